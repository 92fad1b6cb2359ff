"""Who a sentence is addressed to, for messages and reminders alike."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
import re
from typing import NamedTuple

from ...assist.caller import Caller
from ...assist.grammar.sentence import Sentence
from ...assist.grammar.utterance import Utterance
from ...assist.voice import LATIN_NAMES
from ...text.errors import InputError
from ...text.language import Phrase
from ...text.patterns import pattern
from ...text.spoken import listed
from .. import kin
from ..directory import People
from ..person import HONORIFIC, Person

# In the grammar's folded spelling, where katakana is hiragana.
_EVERYONE = (
    "(?:家|うち|家族)の(?:みんな|全員)|家族(?:全員|みんな)?|みんな|みなさん|皆さん|皆|全員|(?:家|うち)の(?:者|もん)|家中|家じゅう|うちじゅう|every(?:one|body)"
    "|(?:the |my )?(?:whole )?family|all of us|us all"
)
ME = "私|わたし|あたし|僕|ぼく|俺|おれ|自分|me|myself|i"
# What a family calls its members. One that is nobody's name here is asked about.
_KIN = (
    f"(?:my |our |the |うちの)?(?:{kin.WORDS}|お?(?:兄|姉|にい|ねえ)(?:さん|ちゃん)"
    "|(?:子ども|子供|こども|孫|息子|娘)(?:たち|達|ら)?|むすこ|むすめ|おふくろ|お袋|親父|おやじ|お?義[父母](?:さん)?|お?(?:兄|姉)ちゃんたち|[父母兄姉弟妹]|ろぼほん|ろぼっと"
    "|father|mother|partner|son|daughter|kids|children|boys|girls|brother|sister|robot)"
)
_IS_EVERYONE, _IS_ME = pattern(_EVERYONE), pattern(ME)
_IS_CHILDREN = pattern(
    "(?:the |my |our |うちの)?(?:(?:子ども|子供|こども|孫)(?:たち|達|ら)?|kids"
    "|children)"
)
_AND = pattern("と(?:あと|それと)?|や|か| ?and ")
_EXCEPT = pattern("(?:以外|いがい|を[除の]ぞ?いた|抜き)(?:の?(?:みんな|全員|家族|人))?")
_EXCEPT_EN = pattern(" (?:except|but|other than|apart from)(?: for)?(?= )")
_COUNT = pattern("の?(?:([二三四2-4])人|ふたり|両方)(?:とも)?")
_COUNTS = {"三": 3, "3": 3, "四": 4, "4": 4}
_AT_HOME = pattern(
    "今?(?:家|うち)に[い居]る(?:人|みんな|家族|全員)(?:みんな|全員|たち)?"
)
_LATIN = pattern(" ?([a-z]{3,12}?)(?=s?(?![a-z]))")
_LATIN_WORD = pattern(" ?([a-z]{3,12})(?![a-z])")
# What follows a name. 「パパに内緒で」 names the one who must not hear it.
_TO = pattern(
    "(?P<only>だけ|のみ)?(?:に|へ|宛て?に|あてに)"
    "(?![はも]?(?:内緒|ないしょ|内密|秘密|ひみつ|黙|だま[っり]|(?:言わ|伝え|知らせ|送ら|教え)(?:な[いく]|ず)|いい(?:から|けど)|ばれ|(?:聞か|言わ|怒ら|頼ま|叱ら|褒めら)れ[たてる]|会ったら|知られ|気[づ付]かれ))"
    "(?P<just>だけ)?"
)
DEVICE = pattern(
    "の(?:すまほ|携帯(?:電話)?|けいたい|けーたい|iphone|(?P<line>line|らいん)|すぴーかー)"
)
# 「パパの携帯に電話して」 is what someone else is to do.
_DONE_TO_IT = pattern("電話|でんわ|[か掛]けて|(?:連絡|めーる)してって")
# As in 桃太郎. A word for a time may run on into a name.
_ENDS_A_NAME = pattern("(?![日朝晩夜今週曜方後前時近応局分番半頃際然])[一-龥]{3}")
_COMPOUND = pattern("[一-龥]{2}")
_WORD_WITH_KIN = pattern(
    "丈夫|工夫|夫婦|兄弟|姉妹|[父母]の日|母[屋校]|蓮根|私[立服]|皆[勤無]"
)
_ANOTHERS = pattern("(?:[^ぁ-ん私僕俺]|さん|ちゃん|くん|となり)の$")
_STRESS = pattern("[はも](?:(?![ぁ-ん])|(?=[おご][^ぁ-ん]))")
_SIBLING = pattern("お?(?:(?P<sister>姉|ねえ)|兄|にい)ちゃん")
_SISTER, _BROTHER = ("姉", "ねえ"), ("兄", "にい")
# As it was written. Only such an ending tells a name from a place.
STRANGER = pattern(r"[^\Wにと]{1,6}?(?:さん|ちゃん|くん|君|先生)|友(?:達|だち)")
_ARTICLE = pattern("(?i)^(?:(?:my|our|the) |うちの)")

EVERYONE = Phrase(ja="みんな", en="everyone")
_UNKNOWN = Phrase(
    ja="「{name}」がどなたかわかりません。登録されているのは{known}です。",
    en="I do not know who “{name}” is. I know {known}.",
)


class Addressed(NamedTuple):
    """Names as they were said, and their stretch of the folded text."""

    names: tuple[str, ...]
    start: int
    end: int


class Particle(NamedTuple):
    """The 「に」 after a name, as in 「だけに」, 「には」 or 「にも」."""

    end: int
    only: bool = False
    too: bool = False


def particle_at(sentence: Sentence, place: int) -> Particle | None:
    """Return the particle that makes an addressee of the name before a place."""
    if not (to := _TO.match(sentence.text, place)):
        return None
    # As it was spelled, since the は of 「にはケーキ」 is not that of 「にハム」.
    after = min(to.end() + 3, len(sentence.text))
    stress = _STRESS.match(sentence.utterance.spelling(to.end(), after))
    too = bool(stress and stress[0] == "も")
    return Particle(to.end() + bool(stress), bool(to["only"] or to["just"]), too)


@lru_cache(4)
def _names(known: tuple[str, ...]) -> re.Pattern[str]:
    folded = filter(None, (Utterance(each).text for each in known))
    own = map(re.escape, sorted(folded, key=len, reverse=True))
    either = "|".join([*(f"(?:my |our |the )?{x}" for x in own), _EVERYONE, _KIN, ME])
    # 「息子の浩二」 is 浩二, but 「夫のお母さん」 is not this household's.
    whose = f"(?:(?:息子|娘|孫|嫁|夫|妻|主人|旦那|[兄姉弟妹])の(?!{_KIN}))?"
    return re.compile(
        f" ?{whose}((?:{either})(?:{HONORIFIC})?)(?![a-z]|(?<=[a-z])[0-9])"
    )


def names_at(sentence: Sentence, place: int) -> list[Addressed]:
    """Return each way to read names from a place on, the most names first."""
    household = sentence.household
    aliases = (name for each in household.people for name in each.aliases)
    names = _names((*household.desk.names().values(), *aliases))
    found: list[Addressed] = []
    said: tuple[str, ...] = ()
    following = place
    if _AT_HOME.match(text := sentence.text, place):
        return _those_at_home(sentence, place)
    while name := names.match(text, following) or _in_latin(sentence, following):
        said += (sentence.utterance.spelling(*name.span(1)),)
        found.insert(0, Addressed(said, place, name.end()))
        if not (joint := _AND.match(text, name.end())):
            break
        following = joint.end()
    return found and (_all_but(sentence, found[0]) or _counted(sentence, found))


def _counted(sentence: Sentence, found: list[Addressed]) -> list[Addressed]:
    """Take in the 「二人」 after names, which bears out who the children are."""
    names, start, end = found[0]
    if not (said := _COUNT.match(sentence.text, end)):
        return found
    count = _COUNTS.get(said[1], 2)
    children = _children(sentence.household.people, names[0])
    names = (
        tuple(x.name for x in children)
        if len(children) == count and not names[1:]
        else names
    )
    return [Addressed(names, start, said.end()), *found]


def _in_latin(sentence: Sentence, place: int) -> re.Match[str] | None:
    """Return the "Hanako" that is 花子."""
    word = _LATIN_WORD.match(sentence.text, place)
    # Reading names by sound is slow, so only a word with a capital is tried.
    named = word and sentence.utterance.written[word.start(1)].isupper()
    if not (named and (by_sound := sentence.household.get(LATIN_NAMES))):
        return None
    ways = (word, _LATIN.match(sentence.text, place))
    return next((each for each in ways if each and by_sound(each[1])), None)


def _those_at_home(sentence: Sentence, place: int) -> list[Addressed]:
    people, said = sentence.household.people, _AT_HOME.match(sentence.text, place)
    names = tuple(x.name for x in people if people.presence.is_home(x.id) is not False)
    return [Addressed(names, place, said.end())] if said and names else []


def _all_but(sentence: Sentence, first: Addressed) -> list[Addressed]:
    """Return the others, for 「パパ以外」 or "everyone except Dad"."""
    text, people = sentence.text, sentence.household.people
    if said := _EXCEPT.match(text, first.end):
        left_out = first._replace(end=said.end())
    elif (said := _EXCEPT_EN.match(text, first.end)) and is_everyone(first.names[0]):
        left_out = next(iter(names_at(sentence, said.end())), first)
    else:
        return []
    ids = {lookup(sentence, each) for each in left_out.names}
    rest = tuple(each.name for each in people if each.id not in ids)
    return [Addressed(rest, first.start, left_out.end)] * (
        None not in ids and bool(rest)
    )


def names_in(sentence: Sentence) -> list[Addressed]:
    """Return every run of names in a sentence, from left to right."""
    found: list[Addressed] = []
    utterance, place = sentence.utterance, 0
    while place < len(sentence.text):
        run = [] if utterance.is_mid_word(place) else names_at(sentence, place)
        if run and not _is_in_a_word(sentence, run[0]):
            found.append(run[0])
            place = run[0].end
        else:
            place += 1
    return found


def _is_in_a_word(sentence: Sentence, run: Addressed) -> bool:
    """Tell the まま of 「そのまま」 and the 夫 of 大丈夫 from names."""
    utterance, (names, start, end) = sentence.utterance, run
    around = utterance.written[max(start - 1, 0) : end + 1]
    if start and _ENDS_A_NAME.match(
        utterance.raw, max(utterance.raw_span(start, end)[0] - 1, 0)
    ):
        return True
    if names[0] == "まま":
        return not utterance.may_split(start)
    if len(names[0]) == 1 and _COMPOUND.search(around):
        paused = end in (utterance.pause_after(end), len(sentence.text))
        opens = start in (0, utterance.pause_after(start))
        return not (opens or paused) or bool(_WORD_WITH_KIN.search(around))
    return utterance.cuts_katakana(start, end)


def addressee_at(sentence: Sentence, place: int) -> Addressed | None:
    """Return 「パパとママに」 or 「私だけに」 at a place, or English names."""
    for each in names_at(sentence, place):
        if not sentence.japanese:
            return each
        device = DEVICE.match(sentence.text, each.end)
        to = particle_at(sentence, device.end() if device else each.end)
        if device and to and _DONE_TO_IT.match(sentence.text, to.end):
            return None
        if to and (to.only or device or not all(map(is_me, each.names))):
            return each._replace(end=to.end)
        if other := _with_a_stranger(sentence, each):
            return other
        speaker = sentence.household.desk.recipients.get(
            lookup(sentence, each.names[-1]) or ""
        )
        if speaker and speaker.speaks and sentence.text.startswith("で", each.end):
            return each._replace(end=each.end + 1)
    return None


def _with_a_stranger(sentence: Sentence, known: Addressed) -> Addressed | None:
    """Return both names of 「パパと山田さんに」, so that the second is asked about."""
    start, end = known.end + 1, len(sentence.text)
    if not sentence.text.startswith("と", known.end) or start >= end:
        return None
    name = STRANGER.match(sentence.utterance.spelling(start, end))
    to = name and particle_at(sentence, start + len(name[0]))
    return name and to and Addressed((*known.names, name[0]), known.start, to.end)


def cut_addressee(sentence: Sentence, start: int, end: int) -> Addressed | None:
    """Return the first addressee in a stretch. A plain 「私に」 is none."""
    utterance = sentence.utterance
    for place in range(start, end):
        begins = place == start or utterance.may_split(place)
        if begins or sentence.text[place - 1] in "にらてれ":
            found = addressee_at(sentence, place)
            if found and found.end <= end and not _is_anothers(sentence, found):
                return found
    return None


def _is_anothers(sentence: Sentence, named: Addressed) -> bool:
    """Tell 「花子のママ」 and 「実家の母」 from this household's."""
    utterance = sentence.utterance
    place = utterance.raw_span(named.start, named.end)[0]
    return bool(_ANOTHERS.search(utterance.raw, 0, place))


def is_me(name: str) -> bool:
    """Tell whether a name stands for whoever is speaking."""
    return bool(_IS_ME.fullmatch(Utterance(name).text))


def is_everyone(name: str) -> bool:
    """Tell whether a name stands for the whole household."""
    return bool(_IS_EVERYONE.fullmatch(Utterance(name).text))


def children_for(caller: Caller, name: str) -> list[Person]:
    """Return who 「子どもたち」 seems to be, going by what the others are called."""
    return [x for x in _children(caller.household.people, name) if x != caller.person]


def _children(people: People, name: str) -> list[Person]:
    found = kin.children(people) if _IS_CHILDREN.fullmatch(Utterance(name).text) else []
    return found if len(found) < len([*people]) else []


def lookup(caller: Caller | Sentence, name: str) -> str | None:
    """Return the id of the person or recipient that a spoken name means."""
    desk, plain = caller.household.desk, _ARTICLE.sub("", name)
    if found := desk.named(name) or desk.named(plain):
        return found
    if sibling := _SIBLING.fullmatch(plain):
        spellings = _SISTER if sibling["sister"] else _BROTHER
        ids = {desk.named(f"{o}{x}ちゃん") for o in ("お", "") for x in spellings} - {
            None
        }
        return ids.pop() if len(ids) == 1 else None
    speaker = caller.person if isinstance(caller, Caller) else None
    people = caller.household.people
    relative = kin.relative(people, name, speaker) or kin.relative(
        people, plain, speaker
    )
    if relative is None and plain.isascii() and plain.isalpha():
        by_sound = caller.household.get(LATIN_NAMES)
        return by_sound(plain) if by_sound else None
    return relative.id if relative else None


def stranger_among(caller: Caller, names: Sequence[str]) -> str | None:
    """Return the first name that is nobody's, in a household that has people."""
    unknown = (
        x for x in names if not (lookup(caller, x) or is_me(x) or is_everyone(x))
    )
    return next(unknown, None) if any(caller.household.people) else None


def not_known(caller: Caller, name: str) -> str:
    """Say that a name is nobody's, and whose names there are."""
    known = in_words(caller, caller.household.people)
    return _UNKNOWN(caller.language, name=name, known=known)


def someone(caller: Caller, name: str) -> str:
    """Return the id for one name, or raise an `InputError` that asks who is meant."""
    if found := lookup(caller, name):
        return found
    if is_me(name):
        return _me(caller)
    if not (known := [each.name for each in caller.household.people]):
        raise InputError("no_people", name=name)
    raise InputError("who_is_that", name=name, known=listed(known, caller.language))


def _me(caller: Caller) -> str:
    if person := caller.person:
        return person.id
    people = list(caller.household.people)
    recipient = caller.household.desk.recipients.get(caller.recipient_id or "")
    if recipient and caller.member_id is None and not (people and recipient.speaks):
        return recipient.id
    if caller.member_id and people:
        raise InputError("who_are_you_in_group", example=people[0].name)
    raise InputError("who_are_you")


def people_named(caller: Caller, names: Sequence[str]) -> list[Person]:
    """Return the people who are named. "Everyone" gives none."""
    people, found = caller.household.people, []
    for name in () if any(map(is_everyone, names)) else names:
        if (person := people.owner_of(someone(caller, name))) is None:
            raise InputError(
                "who_are_you" if is_me(name) else "not_a_person", name=name
            )
        found.append(person)
    return found


def resolve(caller: Caller, names: Iterable[str]) -> tuple[str, ...]:
    """Return the audience for some names, which is empty only for "everyone".

    Someone with no recipient of their own is told on the shared speakers.
    """
    desk = caller.household.desk
    audience: list[str] = []
    for name in names:
        if is_everyone(name) and not lookup(caller, name):
            return ()
        found = someone(caller, name)
        audience += [found] if is_me(name) else desk.within_earshot([found])
    return desk.find_recipients(audience)


def audience_in_words(caller: Caller, audience: Iterable[str]) -> str:
    """Return an audience as an answer names it."""
    names = caller.household.desk.names()
    said = dict.fromkeys(names[each] for each in audience if each in names)
    return listed(list(said), caller.language) or EVERYONE(caller.language)


def in_words(caller: Caller, people: Iterable[Person]) -> str:
    """Return some people as an answer names them."""
    return listed([each.name for each in people], caller.language)
