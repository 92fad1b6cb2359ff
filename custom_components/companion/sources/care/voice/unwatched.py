"""A call for help that no watch passes on, or a danger, goes to the whole household."""

from typing import TYPE_CHECKING

from ....assist.caller import Caller
from ....assist.dialogue import DIALOGUES, allow_undo
from ....assist.grammar.sentence import Request, Sentence
from ....desk.notice import Kind, Level, Notice
from ....runtime.household import BUILT_IN_RECIPIENT
from ....storage.journal import NotRecordedError
from ....text.language import Phrase
from .. import lines
from ..const import COUNTDOWNS, UNWATCHED_CALLS, WATCHES
from . import replies

if TYPE_CHECKING:
    from ..calls import Calls

_SOMEONE = Phrase(ja="誰か", en="Someone")
_SOMEONE_AT = Phrase(ja="{where}で誰か", en="Someone on {where}")
_SEQUEL = Phrase(
    ja="さきほどの「{first}」の続きです。{name}が「{words}」と言っています。",
    en="Further to “{first}”, {name} said: “{words}”",
)
_MISTAKE = Phrase(ja="さっきのは取り消します", en="I take that back")
_ALREADY = Phrase(
    ja="もう{family}に知らせています。", en="I am already telling {family}."
)
_TOLD_TOO = Phrase(
    ja="{family}に「{words}」と続けて知らせます。",
    en="I will also tell {family}: “{words}”",
)


def others(caller: Caller, about: str | None = None) -> tuple[str, ...]:
    """Return the recipients of all but the speaker and one more.

    Those who are told of a watch are among them. Failing all those, it is the phones
    and chats that are nobody's own, such as the family's group.
    """
    household, speaker = caller.household, caller.person
    desk, people = household.desk, household.people
    carers = (x for watch in household.all(WATCHES) for x in watch.family)
    left_out = {about, speaker.id if speaker else None}

    def elsewhere(audience: list[str]) -> tuple[str, ...]:
        return tuple(
            each
            for each in desk.reached(audience)
            if each not in (caller.recipient_id, BUILT_IN_RECIPIENT)
            and not ((owner := people.owner_of(each)) and owner.id in left_out)
        )

    return elsewhere([*(x.id for x in people), *carers]) or elsewhere(
        [each.id for each in desk.recipients.values() if not each.speaks]
    )


def _saying(phrase: Phrase, caller: Caller, to: tuple[str, ...], **more: str) -> str:
    family = lines.names_of(caller.household, to, caller.language)
    return phrase(caller.language, family=family, **more)


def _name(caller: Caller) -> str:
    language = caller.household.language
    if person := caller.person:
        return person.name
    where = caller.household.desk.names().get(caller.recipient_id or "")
    return _SOMEONE_AT(language, where=where) if where else _SOMEONE(language)


async def _async_calls(caller: Caller) -> Calls:
    every = await caller.household[UNWATCHED_CALLS].async_get()
    return every.of(caller.recipient_id or (caller.person.id if caller.person else ""))


async def async_tell_others(
    caller: Caller, words: str, to: tuple[str, ...], line: Phrase
) -> str:
    """Post the call, and return what is true so far."""
    calls = await _async_calls(caller)
    return await calls.async_call(
        to, line, caller.language, name=_name(caller), words=words
    )


async def async_told_already(caller: Caller, to: tuple[str, ...]) -> str:
    """Answer a yes that comes after the minute."""
    return _saying(_ALREADY, caller, to)


def expect_more(
    caller: Caller, words: str, to: tuple[str, ...], *, is_late: bool = False
) -> None:
    """Have those who were told of some words hear where it is, or that it is over.

    If it `is_late`, the speaker may still think that the question is open.
    """

    def adding(more: str, *, is_over: bool = True) -> Request:
        return Request(async_add, first=words, words=more, to=to, is_over=is_over)

    def read(reply: Sentence) -> Request | None:
        raw = reply.utterance.raw
        if is_late and raw.strip("。.!！ ").lower() in ("はい", "うん", "yes"):
            return Request(async_told_already, to=to)
        if (is_over := replies.is_no(raw)) or replies.is_news(raw):
            return adding(raw, is_over=is_over)
        return None

    caller.household[DIALOGUES].expect(caller, read, is_question=False)
    allow_undo(caller, adding(_MISTAKE(caller.language)))


async def async_add(
    caller: Caller, first: str, words: str, to: tuple[str, ...], *, is_over: bool
) -> str:
    """Tell some more words to those who were told the first."""
    text = _SEQUEL(
        caller.household.language,
        first=lines.quoted(first),
        name=_name(caller),
        words=lines.quoted(words),
    )
    notice = Notice(
        kind=Kind.CARE, text=text, level=Level.URGENT, audience=to, reword=False
    )
    if is_over:
        (await _async_calls(caller)).take_back()
        (await caller.household[COUNTDOWNS].async_get()).stop(caller)
    else:
        expect_more(caller, first, to)
    try:
        await caller.household.desk.async_post(notice)
    except NotRecordedError:
        # What is urgent still goes out from memory.
        return _saying(lines.UNSURE, caller, to)
    return _saying(_TOLD_TOO, caller, to, words=words)
