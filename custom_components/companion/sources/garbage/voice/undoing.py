"""What 「さっきのキャンセル」 can put back."""

from ....assist.undo import Undoable
from ....runtime.household import Household
from ..garbage import GARBAGE
from ..reminders import GARBAGE_REMINDERS, Reminder, Setting


async def _async_restore(household: Household, which: Reminder, old: Setting) -> None:
    await household[GARBAGE_REMINDERS].async_set(
        which, at=old.time, enabled=old.enabled
    )


CATEGORIES = Undoable(
    lambda household: household[GARBAGE].snapshot(),
    lambda household, key, old: household[GARBAGE].async_restore(key, old),
)
REMINDERS = Undoable(
    lambda household: {x: household[GARBAGE_REMINDERS].setting(x) for x in Reminder},
    _async_restore,
)
