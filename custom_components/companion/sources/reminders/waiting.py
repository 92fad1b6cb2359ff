"""The reminders that a name can mean."""

from ...desk.recipient import local_time
from ...people.privacy import Viewer
from ...runtime.day import Dated, Sees
from ...runtime.household import Household
from .reminder import WAITING, Reminder
from .reminders import REMINDERS

# A sentence picks among the soonest; the actions and the panel reach the rest.
MOST_SEARCHED = 1000


def all_waiting(household: Household) -> list[Reminder]:
    """Return the soonest, whoever may see them."""
    if (reminders := household.get(REMINDERS)) is None:
        return []
    everything = reminders.seen_by(Viewer(household, sees_all=True))
    return everything.find(*WAITING, limit=MOST_SEARCHED)


def one_shots(household: Household, sees: Sees) -> list[Dated]:
    """Return the one-shots that someone may know of, as if they were events."""
    return [
        Dated(each.name, local_time(each.next))
        for each in all_waiting(household)
        if each.next and not each.recurrence and sees(each.audience, each.shown_at)
    ]
