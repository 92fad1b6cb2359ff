"""Reading and answering 「私はパパです」."""

from ...assist.caller import Caller
from ...assist.grammar.sentence import Request, Sentence
from ...text.language import Phrase
from ...text.patterns import pattern
from ..person import Person
from .addressing import ME, lookup, names_at

CUES = "です$|だよ$|と(?:申し|言い|いい)ます|^(?:i am|im|this is) "

_I_AM = pattern(f"(?:(?:{ME})[はが]?|こちら)(?![a-z ])|(?:i am|im|this is|its) |")
_SHORT_END = pattern("(?:です|だ|じゃ|や)?[よねわで]?")
_END = pattern(
    "(?:です|だよ|と(?:申し|言い|いい)ます)(?:よろしく(?:お願いします|ね)?)?"
)
_KNOWN = Phrase(ja="{name}ですね。覚えました。", en="Hello, {name}. I will remember.")
_HELLO = Phrase(ja="はい、{name}ですね。", en="Yes, I know you as {name}.")
_ONLY_IN_GROUPS = Phrase(
    ja="{name}ですね。ここでは、どなたかを覚えられません。本人あての伝言は、{name}の届け先に届けています。",
    en="Hello, {name}. I cannot remember who speaks here. Messages for you go to your "
    "own recipients.",
)
_CLAIMED = Phrase(
    ja="{name}は、もう別の人が名乗っています。その人に名乗り直してもらってください。",
    en="Someone else has said that they are {name}. Ask them to correct that.",
)


def speaker_in(sentence: Sentence, *, bare: bool = True) -> Person | None:
    """Return who says 「パパです」 or, as a `bare` reply, only 「パパよ」."""
    text = sentence.text
    if sentence.is_question(()) or not (i_am := _I_AM.match(text, sentence.opening())):
        return None
    for (name, *others), _, end in names_at(sentence, i_am.end()):
        short = (bare or i_am[0]) and _SHORT_END.fullmatch(text, end)
        if (short or _END.fullmatch(text, end)) and not others:
            return sentence.household.people.get(lookup(sentence, name))
    return None


def read(sentence: Sentence) -> Request | None:
    """Return the request of someone who gives the name of one of the household."""
    goes_on = "ただいま" in sentence.text or sentence.utterance.raw.endswith("、")
    person = None if goes_on else speaker_in(sentence, bare=False)
    return Request(async_introduce, person=person) if person else None


async def async_introduce(caller: Caller, person: Person) -> str:
    """Remember which person a member of a group chat is."""
    people, member, language = (
        caller.household.people,
        caller.member_id,
        caller.language,
    )
    if known := people.owner_of_chat(member):
        return _HELLO(language, name=known.name)
    if not member:
        known = caller.person
        return (_HELLO if known else _ONLY_IN_GROUPS)(
            language, name=(known or person).name
        )
    if any(x != member and who == person.id for x, who in people.members.items()):
        return _CLAIMED(language, name=person.name)
    people.members[member] = person.id
    await caller.household.journal.async_commit()
    return _KNOWN(language, name=person.name)
