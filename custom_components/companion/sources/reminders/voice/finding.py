"""Which of the stored reminders a name, a day or a time picks out."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import islice, takewhile

from ....assist.caller import Caller
from ....assist.grammar.sentence import Sentence
from ....desk.recipient import local_time
from ....people.privacy import Viewer
from ....runtime.household import Household
from ....text.language import comparable
from ....text.patterns import pattern
from ..reminder import WAITING, Reminder
from ..reminders import REMINDERS, Reminders

# A sentence picks among the soonest; the actions and the panel reach the rest.
MOST_SEARCHED = 1000
_MOST_RUNS = 1440
_AFTER_A_NAME = ("のやつ", "の件", "の時間", "の予定", "は", "が", "を", "もう", "買")
_PARTICLES = pattern("[をのにへ]")


def reminders_of(caller: Caller) -> Reminders:
    """Return the reminders that a caller may see and change."""
    return caller.household[REMINDERS].seen_by(caller.viewer)


def recognisable(sentence: Sentence) -> list[Reminder]:
    """Return the reminders that a sentence may name. No answer is made of these."""
    return _all_waiting(sentence.household)


def _all_waiting(household: Household) -> list[Reminder]:
    if (reminders := household.get(REMINDERS)) is None:
        return []
    everything = reminders.seen_by(Viewer(household, sees_all=True))
    return everything.find(*WAITING, limit=MOST_SEARCHED)


def last_set_here(caller: Caller) -> float:
    """Return when a reminder was last set in this place, even one that is private."""
    here = (x for x in _all_waiting(caller.household) if x.owner == caller.recipient_id)
    return max((each.created for each in here), default=0)


def named(
    reminders: Sequence[Reminder], name: str, *, whole: bool = False
) -> list[Reminder]:
    """Return the reminders of just that name, or else those that contain it."""
    wanted = comparable(name)
    same = [each for each in reminders if comparable(each.name) == wanted]
    if same or whole:
        return same
    wanted = wanted.removeprefix("お") or wanted
    plain = _PARTICLES.sub("", wanted) or wanted
    return [
        each for each in reminders if plain in _PARTICLES.sub("", comparable(each.name))
    ] or [
        each
        for each in reminders
        if wanted.startswith(tuple(comparable(each.name) + x for x in _AFTER_A_NAME))
        or wanted == comparable(each.name)
    ]


def waiting(
    caller: Caller, name: str | None, days: Sequence[date] = ()
) -> list[Reminder]:
    """Return the waiting reminders of a name that fall on any of some days."""
    found = reminders_of(caller).find(*WAITING, limit=MOST_SEARCHED)
    found = named(found, name) if name else found
    return [x for x in found if not days or runs_on(caller, x, days, 1)]


def runs_on(
    caller: Caller, reminder: Reminder, days: Sequence[date], most: int = _MOST_RUNS
) -> list[float]:
    """Return a reminder's first coming runs on some days."""
    if reminder.next is None:
        return []
    if not reminder.recurrence:
        return [reminder.next] * (local_time(reminder.next).date() in days)
    schedule, runs = reminders_of(caller).schedule(reminder.recurrence), list[float]()
    for day in days:
        begins, ends = schedule.span(day, day)
        coming = schedule.runs_after(max(begins, reminder.next) - 1)
        runs += islice(takewhile(ends.__gt__, coming), most)
        if len(runs) >= most:
            break
    return runs


def time_of_day(moment: float) -> timedelta:
    """Return the time since local midnight, to the minute."""
    at = local_time(moment)
    return timedelta(hours=at.hour, minutes=at.minute)


def times_of_day(reminder: Reminder) -> list[timedelta]:
    """Return the times of day at which a reminder fires."""
    if reminder.recurrence:
        return reminder.recurrence.times_of_day()
    return [time_of_day(reminder.due)] if reminder.due else []
