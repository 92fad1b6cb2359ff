"""Finding whom a Japanese sentence's reminder is for, and where it is to be said."""

from typing import NamedTuple

from ....assist.grammar.sentence import Sentence
from ....people.person import HONORIFIC
from ....people.voice.addressing import (
    DEVICE,
    Addressed,
    Particle,
    is_everyone,
    is_me,
    lookup,
    names_at,
    names_in,
    particle_at,
)
from ....text.patterns import pattern
from .drafts import EVERYONE, HERE, ME, ON_LINE
from .message_ja import ends_a_remark
from .time_runs import Span
from .verbs_ja import Verb

_LINE = pattern("(?:line|らいん)[にへで]")
_OTHER_PARTICLE = pattern("(?P<only>だけ)?(?:で|を$)(?P<just>だけ)?")
_ROOM = pattern("(?:りびんぐ|きっちん|台所|居間|寝室|子(?:ども|供)部屋)で")
_HONOURED = pattern(
    rf"[^\dぁ-ん]{{1,4}}(?:{HONORIFIC})|(?:うち|上|下)の子"
    "|(?!あか|わん|ねこ)[ぁ-ん]{2,4}(?:くん|ちゃん)"
)
_ANY_NAME = pattern(r"[^\dにをはがでの]{1,6}(?<![前後時日頃中間めう])(?=に)")
TO_SOMEONE = pattern(
    "電話|でんわ|連絡|メール|LINE|ライン|返[事信しす]|渡|送|あげ|会[いう]|聞|頼|[まべたか着][せさ]|させ|お礼|相談|確認|プレゼント|もら|借り"
    "|届け|貸|預け|運ぶ|作[るっ]|お茶を?[出入]|話す|言う|伝える|教える|謝る|絵本|貼る"
)
_SECRET = pattern(
    "内緒|ないしょ|秘密|さぷらいず|(?:聞こえ|聞かれ|ばれ|知られ|気づかれ)ない"
)
_QUOTE = pattern("って|ように|(?<=[るたすだいよ])と")
_A_FAVOUR = pattern("あげ|やって(?!な|[いる])")
_TOLD_TO = pattern("(?:[てで][ねよ]?|なさい|[ろれ])って$")
PLAIN_VERB = pattern("[うくぐすつぬぶむる](?<!よう)(?:の|こと)?を?、?(?:って|と)?$")


class Addressee(NamedTuple):
    """Some names, and the stretch that they take with their particle."""

    names: tuple[str, ...]
    start: int
    end: int
    # Nothing in a message would be put so.
    certain: bool = False


def marked(sentence: Sentence, name: str) -> str:
    """Return a name, or the mark for the speaker or for everyone."""
    if lookup(sentence, name):
        return name
    return ME if is_me(name) else EVERYONE if is_everyone(name) else name


def addressee_at(
    sentence: Sentence, place: int, end: int, *, anyone: bool = False
) -> Addressee | None:
    """Return the names at a place. With `anyone`, any noun is taken for one."""
    text, found = sentence.text, names_at(sentence, place)
    if not found and (line := _LINE.match(text, place, end)):
        return Addressee((ON_LINE,), place, line.end(), certain=True)
    if not found and not place and (room := _ROOM.match(text, place, end)):
        name = sentence.utterance.spelling(place, room.end() - 1)
        return Addressee((name,), place, room.end(), certain=True)
    if stranger := (_ANY_NAME if anyone else _HONOURED).match(text, place, end):
        name = sentence.utterance.spelling(*stranger.span())
        found.append(Addressed((name,), *stranger.span()))
        if text.startswith("と", stranger.end()):
            others = names_at(sentence, stranger.end() + 1)
            found += [Addressed((name, *x.names), place, x.end) for x in others]
    for each in found:
        if text.startswith("以外に", each.end, end):
            name = sentence.utterance.spelling(place, each.end + 2)
            return Addressee((name,), place, each.end + 3, certain=True)
        if each.end < end and (who := _with_particle(sentence, each, end)):
            return who
    return None


def _with_particle(sentence: Sentence, said: Addressed, end: int) -> Addressee | None:
    """Return names that a particle makes addressees, or the place to be said in."""
    text, names = sentence.text, [marked(sentence, name) for name in said.names]
    device = DEVICE.match(text, said.end, end)
    at = device.end() if device else said.end
    to, is_place = particle_at(sentence, at) if at < end else None, False
    if not to and (other := _OTHER_PARTICLE.match(text, at, end)):
        to = Particle(other.end(), only=bool(other["only"] or other["just"]))
        is_place = "で" in other[0] and not device
    recipients = sentence.household.desk.recipients
    if not to or (
        is_place and any(lookup(sentence, x) not in recipients for x in names)
    ):
        return None
    stop = min(to.end, end)
    if names == [ME] and not (to.only or device or any(sentence.household.people)):
        # Where no people are set up, it is said where it was asked for.
        return Addressee((), said.start, stop, certain=True)
    names += [ON_LINE] * bool(device and device["line"]) + [HERE] * to.too
    certain = bool(is_place or to.only or device) or names == [ME]
    return Addressee(tuple(names), said.start, stop, certain)


def addressees(sentence: Sentence, verb: Verb, spans: list[Span]) -> list[Addressee]:
    """Return the names that the verb takes, and not the message, as in 母に電話."""
    found: list[Addressee] = []
    for start, end in spans:
        found += _after_a_remark(sentence, verb, start, end) if not found else []
        name = sentence.utterance.spelling(start, end).removesuffix("だけ")
        is_known = lookup(sentence, name) or is_everyone(name)
        if verb.wake and end == verb.start and is_known:
            return [Addressee((marked(sentence, name),), start, end)]
        place = start
        while who := addressee_at(
            sentence, place, end, anyone=verb.relay and not found
        ):
            rest = sentence.utterance.spelling(
                who.end, verb.start if start < verb.start else end
            )
            if sentence.utterance.is_quoted(place) or not (
                who.certain or _takes(sentence, verb, who, rest, apart=who.end == end)
            ):
                break
            found.append(who)
            place = who.end
        later = [x.end() for x in _QUOTE.finditer(sentence.text, place, end)][-1:]
        for at in (*later, *range(place + 1, end)):
            anyone = at in later and sentence.text.endswith("って", 0, at)
            who = addressee_at(sentence, at, end, anyone=anyone)
            opens = at in later or sentence.utterance.may_split(at)
            if (
                who
                and who not in found
                and who.end == end
                and opens
                and (end >= verb.start or at in later)
            ):
                found.append(who)
                # 「LINEで私に」
                found += filter(None, [_line_before(sentence, place, at)])
                break
    return found


def _line_before(sentence: Sentence, start: int, end: int) -> Addressee | None:
    line = _LINE.search(sentence.text, start, end)
    return Addressee((ON_LINE,), *line.span()) if line and line.end() == end else None


def implied_audience(sentence: Sentence, verb: Verb) -> tuple[str, ...]:
    """Return whom 「太郎が忘れるから、言ってあげて」 is for, or a secret."""
    if _SECRET.search(sentence.text):
        return (ME,)
    favour = _A_FAVOUR.match(sentence.text, verb.end)
    named = [x.names for x in names_in(sentence) if favour and not is_me(x.names[0])]
    return tuple(marked(sentence, x) for x in named[0]) if len(named) == 1 else ()


def _after_a_remark(
    sentence: Sentence, verb: Verb, start: int, end: int
) -> list[Addressee]:
    """Return the name in 「宿題がまだだから、太郎に8時に…」."""
    for place in range(start + 1, min(end, verb.start)):
        begins = sentence.utterance.pause_after(place) == place
        if begins or sentence.text.endswith(("から", "ので"), 0, place):
            who = addressee_at(sentence, place, end)
            rest = sentence.utterance.spelling(who.end, verb.start) if who else ""
            if (
                who
                and (who.certain or _takes(sentence, verb, who, rest))
                and who.end < verb.start
            ):
                return [who]
    return []


def _takes(
    sentence: Sentence, verb: Verb, who: Addressee, rest: str, *, apart: bool = False
) -> bool:
    """Tell whether a name is the verb's. One that a time follows stands `apart`."""
    is_quotation = sentence.utterance.is_quoted(who.end)
    if verb.relay or verb.asks or verb.wake or not rest or is_quotation:
        return True
    if not verb.sure and _TOLD_TO.search(rest):
        return True
    # 「花子を5時に迎えに行く」
    if sentence.text.endswith("を", 0, who.end) and verb.said != "呼んで":
        return False
    known = lookup(sentence, who.names[0])
    if TO_SOMEONE.search(rest) or (ends_a_remark(rest) and not known):
        return False
    apart = apart or sentence.utterance.pause_after(who.end) == who.end
    return bool(known and apart) or not PLAIN_VERB.search(rest)
