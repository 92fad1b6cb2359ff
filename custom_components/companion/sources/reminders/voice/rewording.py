"""Giving a stored reminder other words, or other listeners."""

from collections.abc import Sequence

from ....assist.caller import Caller
from ....assist.dialogue import confirm
from ....assist.grammar.sentence import Request
from ....text.language import Phrase
from ..reminders import Details
from .audience import UnknownNameError, ask_who, details_for
from .drafts import HERE
from .finding import alike, reminders_of
from .picking import Reference, ask_which, is_settled, picked
from .read_back import read_back
from .replies import amended
from .undoing import note_change

_RENAME = Phrase(
    ja="「{old}」の内容を「{new}」に変えますか？",
    en="Shall I change “{old}” to “{new}”?",
)


async def async_reword(
    caller: Caller,
    reference: Reference,
    message: str | None = None,
    to: Sequence[str] = (),
    instead_of: str = "",
    *,
    sure: bool = True,
) -> str:
    """Change what a reminder says, or some of it, or whom it is for."""
    again = Request(
        async_reword,
        reference=reference,
        message=message,
        to=to,
        instead_of=instead_of,
        sure=sure,
    )
    found = picked(caller, reference)
    if len(found) != 1 or not is_settled(found, reference):
        return ask_which(caller, found, again)
    (reminder,) = found
    details = Details()
    if message:
        if instead_of and instead_of in reminder.message:
            message = reminder.message.replace(instead_of, message, 1)
        elif instead_of or not (sure or alike(found, message)):
            question = _RENAME(caller.language, old=reminder.name, new=message)
            return confirm(caller, question, amended(again, sure=True, instead_of=""))
        details["title"] = None
    else:
        try:
            details = details_for(caller, [x for x in to if x != HERE] or to)
        except UnknownNameError as err:
            return ask_who(caller, err, again)
        if HERE in to:
            # 「パパにも」. One for everyone is already for him.
            both = (*reminder.audience, *details["audience"])
            details["audience"] = reminder.audience and tuple(dict.fromkeys(both))
    updated = await reminders_of(caller).async_update(reminder.id, message, **details)
    note_change(caller, [reminder])
    return read_back(caller, updated)
