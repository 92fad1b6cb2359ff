"""The words around a Japanese message: to whom, on whose return, and by which verb.

They may stand before the message or after it, in any order.
"""

from collections.abc import Iterator
import re
from typing import NamedTuple

from ...assist.grammar.sentence import Sentence
from ...text.patterns import pattern
from ...text.times import TIMES
from ...text.tokens import kinds_of
from .addressing import ME, STRANGER, addressee_at, is_everyone, is_me, lookup, names_at

_TE = "(?:て|といて|たって|とって)"
_WORD = "(?:伝言|でんごん|こと[づず][けて]|言[付づ][けて]|言伝)"
_MAIL = "(?:line|らいん|めっせーじ|めーる|連絡|れんらく|一報|ひとこと|一言)"
_SAY = "(?:言[っう]|(?<=[てとに])いっ|ゆ[っう])"
# Each group is a sort of verb. What is `sure` can only be meant for a person, as can a
# `noun` after a name. What `sends` is seldom a reminder, and what `says` often is.
VERB = pattern(
    f"(?P<sure>(?:お?伝え(?:し)?|つたえ|ことづけ|言[付づ]け){_TE}|お伝え(?:ください|願え(?:ます|る))"
    f"|(?:{_WORD}|{_MAIL})を?(?:し|送っ|送信し|入れ|打っ|残し){_TE}"
    f"|{_WORD}(?:です|[をで](?=お願い|頼|$))?)"
    f"|(?P<noun>(?:{_MAIL}|めも)(?!で(?!す))(?:です|を?残して|を(?=お願い))?)"
    f"|(?P<asks>(?:[聞訊き]い|尋ね|たずね|確認し|確かめ|(?<=か)声を?かけ){_TE})"
    f"|(?P<sends>{_SAY}(?:といて|ておいて)|(?:送っ|おくっ|返事?し|返信し|(?:お願い|おねがい|送信)し){_TE}"
    "|頼ん(?:で|どいて)|送れ(?:る|ますか)$|送信$)"
    f"|(?P<says>(?:{_SAY}|声を?かけ|注意し){_TE}|(?<=って)(?:言え|伝えられ)(?:る|ますか)$)"
    "|(?P<other>(?:お?[知し]らせし?|教え|おしえ|呼びかけ|届け|投げ|回し|まわし|飛ばし|申し上げ|流し|謝っ|(?<!電)話し"
    f"|(?:りまいんど|通知|放送|あなうんす|催促|報告|念押し|共有|伝達)を?し){_TE})"
)
_MANNER = (
    "(?:line|らいん|めっせーじ|めーる|すぴーかー)で|今すぐ|すぐに?|大?至急|急い?ぎ?で|一応|ひとこと|一言|そう|もう一[回度]"
    "|[こそ]れ(?:だけ|を)?|(?:ちょこ?|そー?|さ|さら)っと|ちょいと|きちんと|ちゃんと|(?:しっか|はっき|こっそ|やんわ)りと?"
    "|[優や]さ?しく|だけ|以上"
)
_HOW = pattern(f"(?:{_MANNER})*")
_BY = pattern("(?:line|らいん|めっせーじ|めーる|すぴーかー)で")
# All that may follow the verb. 「伝えていい？」 and 「伝えてくれた」 ask for nothing.
_PLEASE = pattern(
    "(?:おいて|おくれ|あげて|やって|みて|もらっても?いい|ください(?:ませ|ます|ません)?|下さい|ちょう(?:だい)?|頂戴|ほしい|欲しい"
    "|(?:くれ|もらえ|いただけ|頂け|くださ|頼め|頼まれてくれ|でき)(?:る|ます|ない|ません|へん|ん)|くれ|(?:もらい|いただき|頼み|おき|し)たい"
    "|お(?:願|ねが)い(?:します|いたします|してもいい|していい)?|頼む|よろしく|と(?:助か(?:る|ります)|うれしい|嬉しい|ありがたい)"
    "|(?:(?:こと|事|話|用事?|の)が?|が)あ(?:る(?=ん|けど|の$)|ります(?!か)|って)|[んの]?(?:だ|です|や|じゃ)(?:けど|けれど|が)|けど"
    f"|です|でしょう|かしら|ありがとう?|{_MANNER}|(?<=[いるす])の|かい|[かねよなやわーぇえぁあ])*"
)
_FILLER = pattern(
    "さ[あー]?|ね[えー]?|あっ?|そうそう|えー?っ?とね?|あのね?|以上(?:です)?|悪いけど"
)
_LAST_WORDS = pattern(f"(?:も|ね|お願い(?:します)?|よろしく|以上(?:です)?|{_MANNER})+$")
_RATHER = pattern(
    "(?:あっ?|ごめん|えっと)*(?:違う|ちがう|違った|いや|じゃな(?:い|くて|かった)|間違えた|まちがえた|やっぱり?|ちゃう(?:わ)?){1,3}(?:ごめん|わ|や)?"
    "|(?P<more>あっ?|あと|それと|それから|ついでに)*"
)
_LEFT_OUT = pattern(
    "に?は(?:除いて|抜きで|いい(?:から|よ|や)?|(?:言わ|伝え|送ら)な(?:いで|くていい)|内緒で?)[ねよ]?$"
)
_PAUSE = pattern("[、。,!?:… ]")
_FROM = pattern("から|より|です(?:けど|が)?|[だや]けど|だよ|ね$")
_OF_THEIRS = pattern("(?:へ|宛て?|あて)の(?=(?:伝言|めっせーじ|連絡)を?(?:お願い|頼))")
COMES_HOME = pattern(
    "[がの]?(?:(?:学校|会社|仕事|塾|部活|でい(?:さーびす)?)から)?(?:(?:家|うち|いえ)に)?"
    "(?:(?:帰|かえ|戻|もど)っ(?:て[き来])?|帰宅し|(?<=に)[着つ]い)た(?:ら|(?:とき|時)に?|たいみんぐで)"
    "|[がの]?(?:帰り|戻り|帰宅し)次第"
)
_ANYONE = pattern("誰か|だれか")
_TO_ME = pattern(f"(?:{ME})に")
_STRANGER = pattern(
    r"([^\Wぁ-ん\d]{1,8}(?<![前後時中日頃的末始週])|[^\Wに]{1,8}?(?:さん|ちゃん"
    r"|くん))[にへ]"
)
# 「駅に迎えに来て」 and 「先に食べてて」 name nobody.
_NO_NAME = pattern(
    "(?:.|一緒|絶対|本当|勝手|最初|最後|無事|適当|代わり|[夕朝昼晩][飯食])に(?!、)"
    "|アレクサ|ルンバ|掃除機|テレビ|エアコン|(?i:alexa|siri|google)"
    "|[^に]+(?<![んま生])に(?:行|[来き][てた]|[いあ]る|寄|着|入|置|迎|向か|帰|出|集合|忘|変|な[るっ]|し[てたと])"
)
# Who comes home, where no one is named.
UNSAID = ("私",)


class Envelope(NamedTuple):
    """What those words have said, up to a place in the sentence."""

    end: int
    to: tuple[str, ...] = ()
    awaited: tuple[str, ...] | None = None
    verb: re.Match[str] | None = None
    sender: str = ""

    @property
    def sort(self) -> str:
        """Return the verb's group in `VERB`, if there is a verb."""
        return (self.verb and self.verb.lastgroup) or ""


def is_paused(sentence: Sentence, place: int) -> bool:
    """Tell whether a comma, a stop or the sentence's end is at a place."""
    if not 0 < place < len(sentence.text):
        return place > 0
    return bool(
        _PAUSE.search(
            sentence.utterance.raw,
            sentence.utterance.raw_span(0, place)[1],
            sentence.utterance.raw_span(place, place + 1)[0],
        )
    )


def grown(sentence: Sentence, envelope: Envelope) -> Iterator[Envelope]:
    """Yield an envelope, and then again with each further piece that follows."""
    yield envelope
    if envelope.end < len(sentence.text):
        pieces = (_verb, _sender, _homecoming, _addressee, _others, _idle)
        if more := next(filter(None, (x(sentence, envelope) for x in pieces)), None):
            yield from grown(sentence, more)


def _after_manner(text: str, place: int) -> int:
    how = _HOW.match(text, place)
    return how.end() if how else place


def verb_at(text: str, place: int) -> re.Match[str] | None:
    """Return the verb at a place, or after the 「そっと」 or 「LINEで」 there."""
    return VERB.match(text, _after_manner(text, place)) or VERB.match(text, place)


def _verb(sentence: Sentence, so_far: Envelope) -> Envelope | None:
    text = sentence.text
    verb = verb_at(text, so_far.end)
    if not verb or (verb["noun"] and not so_far.to):
        return None
    if so_far.sort not in ("", "noun") and not is_paused(sentence, so_far.end):
        # The first was no request, but the 「送った」 of 「送ったって伝えて」.
        return None
    pause = sentence.utterance.pause_after(verb.end()) or len(text)
    end = pause if _PLEASE.fullmatch(text, verb.end(), pause) else verb.end()
    return so_far._replace(end=end, verb=verb)


def _sender(sentence: Sentence, so_far: Envelope) -> Envelope | None:
    """Read the 「ママから」 or 「花子です。」 before an addressee, or at the end."""
    text = sentence.text
    for names, _, end in names_at(sentence, so_far.end):
        if not (said := _FROM.match(text, end)):
            continue
        opens = not so_far.to and addressee_at(sentence, said.end())
        if opens or (so_far.verb and said.end() == len(text)):
            sender = "" if is_me(names[0]) else "と".join(names)
            return so_far._replace(end=said.end(), sender=sender)
    return None


def _homecoming(sentence: Sentence, so_far: Envelope) -> Envelope | None:
    text, start = sentence.text, so_far.end
    if so_far.awaited is not None or not COMES_HOME.search(text, start):
        return None
    subjects = [(x.names, x.end) for x in names_at(sentence, start)]
    if anyone := _ANYONE.match(text, start):
        subjects.append(((), anyone.end()))
    subjects.append((UNSAID, start))
    particle = text.find("が", start) - start
    if (
        0 < particle <= 8
        and start == sentence.opening()
        and "って" not in text[: start + particle]
    ):
        name = sentence.utterance.spelling(start, start + particle)
        subjects.append(((name,), start + particle))
    for names, end in subjects:
        if comes := COMES_HOME.match(text, end):
            return so_far._replace(end=comes.end(), awaited=names)
    return None


def _addressee(sentence: Sentence, so_far: Envelope) -> Envelope | None:
    """Read the first names, or those of 「違う、パパに」 and 「あとママにも」."""
    text, place = sentence.text, so_far.end
    lead = _RATHER.match(text, place) if so_far.to else None
    places = (lead.end() if lead else place, _after_manner(text, place), place)
    for each in () if so_far.to else names_at(sentence, place):
        if theirs := _OF_THEIRS.match(text, each.end):
            return so_far._replace(end=theirs.end(), to=each.names)
    if not (
        found := next(filter(None, (addressee_at(sentence, x) for x in places)), None)
    ):
        return None
    if not so_far.to or (lead and lead[0] and not lead["more"]):
        return so_far._replace(end=found.end, to=found.names)
    too = text.endswith("にも", 0, found.end) or text[found.end :] == "も"
    return so_far._replace(end=found.end, to=so_far.to + found.names) if too else None


def _others(sentence: Sentence, so_far: Envelope) -> Envelope | None:
    """Read a closing 「パパ以外」, 「パパは除いて」 or 「あと花子も」."""
    text, end = sentence.text, len(sentence.text)
    lead = _RATHER.match(text, so_far.end)
    for each in names_at(sentence, lead.end()) if lead and so_far.verb else ():
        if text[each.end :] == "も" and so_far.to:
            return so_far._replace(end=end, to=so_far.to + each.names)
        if text[each.end :] == "も" and so_far.awaited:
            return so_far._replace(end=end, awaited=so_far.awaited + each.names)
    for each in names_at(sentence, so_far.end) if so_far.to and so_far.verb else ():
        if each.end == end and text.endswith("以外"):
            return so_far._replace(end=end, to=each.names)
        if _LEFT_OUT.match(text, each.end):
            people = (x.name for x in sentence.household.people)
            ids = {lookup(sentence, name) for name in each.names}
            meant = people if any(map(is_everyone, so_far.to)) else so_far.to
            rest = tuple(x for x in meant if lookup(sentence, x) not in ids)
            return so_far._replace(end=end, to=rest) if None not in ids else None
    return None


def _idle(sentence: Sentence, so_far: Envelope) -> Envelope | None:
    text, place = sentence.text, so_far.end
    filler = _FILLER.match(text, place)
    said = (
        _BY.match(text, place)
        or (filler if filler and is_paused(sentence, filler.end()) else None)
        or _LAST_WORDS.match(text, place)
        or (_TO_ME.match(text, place) if so_far.awaited is not None else None)
    )
    return so_far._replace(end=said.end()) if said else None


def to_a_stranger(sentence: Sentence, start: int) -> Envelope | None:
    """Return what looks like a name with its 「に」, though it is nobody's here."""
    rest = sentence.utterance.spelling(start, len(sentence.text))
    if (first := STRANGER.match(rest)) and rest.startswith("と", first.end()):
        # 「山田さんとパパに」
        known = addressee_at(sentence, start + first.end() + 1)
        if known and not names_at(sentence, start):
            return Envelope(known.end, (first[0], *known.names))
    said = _STRANGER.match(rest)
    when = sentence.beginning(start, None, {*TIMES, "OF"})
    if (
        not said
        or _NO_NAME.match(said.string)
        or names_at(sentence, start)
        or sentence.read(start, start + len(said[1]))
        or kinds_of(when) & {"PART", "ODD"}
        or (when and names_at(sentence, when[-1].end))
    ):
        return None
    return Envelope(start + said.end(), (said[1],))
