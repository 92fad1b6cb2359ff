"""Who is to hear a reminder, from the names that were said."""

from collections.abc import Sequence

from ....assist.caller import Caller
from ....assist.grammar.sentence import Request
from ....desk.answers import USUAL_WAIT
from ....desk.notice import Ask
from ....people.voice.addressing import lookup
from ....text.errors import InputError
from ....text.language import Language, Phrase
from ....text.patterns import pattern
from ....text.spoken import listed
from ..reminders import Details
from .drafts import EVERYONE, HERE, ME, ON_LINE, Asking
from .questions import Question, ask

_SEPARATOR = pattern("(?<=.)と(?=.)|、|, | and ")
_ONESELF = pattern(f"(?i){ME}|私|わたし|僕|ぼく|俺|こっち|ここ|me")
_CHILDREN = pattern("(?:子ども|子供|こども)(?:たち|達|ら)?|kids|children|boys|girls")
_UNKNOWN = Phrase(
    ja="「{name}」がどなたかわかりません。だれにお知らせしますか？",
    en="I do not know who “{name}” is. Who should hear it?",
)
_UNREACHABLE = Phrase(
    ja="{name}への届け先がありません。だれにお知らせしますか？",
    en="I have no way to reach {name}. Who should hear it?",
)
_CALLING = Phrase(ja="{names}、{message}", en="{names}, {message}")
_WHO_ARE_YOU = Phrase(ja="どなたにお知らせしますか？", en="Who is speaking?")
_WHOSE_LINE = Phrase(ja="だれの LINE に送りますか？", en="Whose LINE should it go to?")
_NO_LINE = Phrase(
    ja="送れる LINE がありません。どこにお知らせしますか？",
    en="There is no such LINE chat. Where should it go?",
)


class UnknownNameError(Exception):
    """Who is to hear it has to be asked."""

    def __init__(self, phrase: Phrase, name: str = "") -> None:
        super().__init__(name)
        self._phrase, self._name = phrase, name

    def question(self, language: Language) -> str:
        """Return what to ask."""
        return self._phrase(language, name=self._name)


def ask_who(caller: Caller, err: UnknownNameError, request: Request) -> str:
    """Ask who is to hear it, and make the request again with the answer."""
    return ask(caller, Question("who", err.question(caller.language), request))


def details_for(caller: Caller, names: Sequence[str]) -> Details:
    """Return who hears a caller's reminder, and who it is from."""
    here = (caller.recipient_id,) if caller.recipient_id else ()
    others = [each for each in names if each not in (ME, HERE, ON_LINE)]
    if EVERYONE in names or _children(caller, names) or (HERE in names and not here):
        audience: tuple[str, ...] = ()
    else:
        found = (x for each in names if each != ON_LINE for x in _ids(caller, each))
        audience = tuple(dict.fromkeys(found))
        audience = _on_line(caller, audience) if ON_LINE in names else audience or here
    person = caller.person
    own = person and audience == (person.id,)
    return Details(
        audience=audience,
        owner=caller.recipient_id,
        sender=person.id if person else None,
        signed=bool(others and not own),
    )


def _children(caller: Caller, names: Sequence[str]) -> list[str]:
    """Return any "kids". Who they are is not known, so the house hears it."""
    return [x for x in names if _CHILDREN.fullmatch(x) and not lookup(caller, x)]


def by_name(caller: Caller, names: Sequence[str], message: str) -> str:
    """Return a message that calls whoever will hear it only from a shared speaker."""
    household = caller.household
    named = (household.people.get(lookup(caller, each)) for each in names)
    aloud = [each.name for each in named if each and not each.recipients]
    aloud += _children(caller, names)
    if not (aloud and message):
        return message
    language: Language = "en" if message.isascii() else household.language
    return _CALLING(language, names=listed(aloud, language), message=message)


def ask_for(caller: Caller, asking: Asking, audience: tuple[str, ...]) -> Ask:
    """Return how a reminder is followed up. Who sets it for others hears of silence."""
    desk, person = caller.household.desk, caller.person
    oneself = person.id if person and desk.reached([person.id]) else caller.recipient_id
    if asking.tell is None:
        others = audience and not caller.household.people.includes(audience, oneself)
        names = [oneself] if oneself and others else []
    else:
        said = (
            [asking.tell] if desk.named(asking.tell) else _SEPARATOR.split(asking.tell)
        )
        if oneself is None and any(map(_ONESELF.fullmatch, said)):
            raise InputError("tell_whom")
        names = [oneself if oneself and _ONESELF.fullmatch(x) else x for x in said]
    return Ask(wait=60 * asking.minutes or USUAL_WAIT, tell=desk.find_recipients(names))


def _ids(caller: Caller, name: str) -> tuple[str, ...]:
    desk, here = caller.household.desk, caller.recipient_id
    if name == HERE and here:
        return (here,)
    if name == ME:
        if (person := caller.person) and desk.reached([person.id]):
            return (person.id,)
        if not here or any(caller.household.people):
            raise UnknownNameError(_WHO_ARE_YOU)
        return (here,)
    if (found := lookup(caller, name)) is None:
        raise UnknownNameError(_UNKNOWN, name)
    if not desk.reached(audience := desk.within_earshot([found])):
        raise UnknownNameError(_UNREACHABLE, name)
    return audience


def _on_line(caller: Caller, audience: tuple[str, ...]) -> tuple[str, ...]:
    """Return the LINE chats of an audience, or else the caller's, or the only one."""
    household, person = caller.household, caller.person
    chats = [
        each.subentry_id
        for each in household.entry.subentries.values()
        if each.subentry_type == "line"
    ]
    if caller.recipient_id in chats and not audience:
        return (caller.recipient_id,)
    meant = household.desk.reached(audience or ([person.id] if person else []))
    if theirs := tuple(each for each in meant if each in chats):
        return theirs
    if audience or not chats:
        raise UnknownNameError(_NO_LINE)
    if len(chats) > 1 or household.people.owner_of(chats[0]):
        raise UnknownNameError(_WHOSE_LINE)
    return (chats[0],)
