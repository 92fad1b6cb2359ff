"""「やっぱり戻して」: putting reminders back as they were before the last change."""

from collections.abc import Sequence

from ....assist.caller import Caller
from ....assist.dialogue import allow_undo
from ....assist.grammar.sentence import Request
from ....assist.undo import CHANGED_SINCE
from ....text.language import Phrase
from ..reminder import WAITING, Reminder
from ..reminders import Reminders
from .finding import reminders_of
from .following import keep_in_mind
from .read_back import described

_PUT_BACK = Phrase(
    ja="元に戻しました。{names}です。", en="I undid that. You have {names}."
)


def note_change(
    caller: Caller, before: Sequence[Reminder], added: Sequence[Reminder] = ()
) -> None:
    """Let the caller take back, or follow up, what has become of some reminders."""
    reminders = reminders_of(caller)
    after = {x.id: _settings(reminders, x.id) for x in (*before, *added)}
    undo = Request(_async_undo, reminders=reminders, before=before, after=after)
    allow_undo(caller, undo)
    keep_in_mind(caller, added or before, is_new=False)


def _settings(reminders: Reminders, reminder_id: str) -> object:
    """Return what a person may have changed. A job's next run moves on by itself."""
    found = reminders.look_up(reminder_id)
    if found is None or found.status not in WAITING:
        return None
    return found.message, found.audience, found.status, found.recurrence or found.due


async def _async_undo(
    caller: Caller,
    reminders: Reminders,
    before: Sequence[Reminder],
    after: dict[str, object],
) -> str:
    if any(_settings(reminders, key) != was for key, was in after.items()):
        return CHANGED_SINCE(caller.language)
    back = [await reminders.async_put_back(each) for each in before]
    await reminders.async_cancel(*after.keys() - {each.id for each in before})
    keep_in_mind(caller, back, is_new=False)
    return _PUT_BACK(caller.language, names=described(back, caller.language))
