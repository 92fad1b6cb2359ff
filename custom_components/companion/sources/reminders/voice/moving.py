"""Giving a stored reminder another time. What is not said stays as it was."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from ....assist.caller import Caller
from ....assist.grammar.sentence import Request
from ....desk.recipient import local_time
from ....text.day_times import Context, times_of
from ....text.figures import Clock, Date
from ....text.language import Phrase
from ....text.plans import plan_of
from ....text.repeats import Repeat
from ....text.stretches import stretch_of
from ....text.times import CLOCKS, DATES, LENGTHS, MissingError, TimeError, days_of
from ....text.tokens import Token, kinds_of, values_of
from ..reminder import Reminder
from ..reminders import Details, When
from ..schedule import Recurrence, recurrence_of
from .drafts import DAYS
from .finding import reminders_of, runs_on, time_of_day, times_of_day
from .following import keep_in_mind
from .picking import Reference, ask_which, doubted, is_at, is_settled, picked
from .questions import about_time, ask
from .read_back import read_back
from .setting import context_of
from .weekdays import with_weekday_swapped

_DAY = timedelta(1)
_ONE_OFF = frozenset({"DAY", "WEEK", "NEXT", "THIS", "DATE"})

_OTHERWISE = Phrase(
    ja="ほかの回はそのままです。", en="Its other times stay as they are."
)


async def async_move(
    caller: Caller,
    reference: Reference,
    to: Sequence[Token] = (),
    by: timedelta | None = None,
    *,
    also: bool = False,
) -> str:
    """Move a reminder to a time or by a length, or just one day's run of a job.

    With `also`, the time or the weekday is added to a job's.
    """
    reference = doubted(caller, reference)
    again = Request(async_move, reference=reference, to=to, by=by, also=also)
    context = context_of(caller, japanese=reference.japanese)
    reminders, today = reminders_of(caller), context.now.date()
    try:
        if "FROM" in (which := kinds_of(reference.time)) and not which & CLOCKS:
            # 「来週から薬を9時にして」
            to, reference = (*reference.time, *to), replace(reference, time=())
        days = [] if "EVERY" in which else days_of(reference.time, today)
        found = picked(caller, reference, days)
        if len(found) != 1 or not is_settled(found, reference):
            return ask_which(caller, found, again)
        (reminder,) = found
        if also and not reminder.recurrence:
            when: When = _one_shot(reminder.due, to, by, context)
            return read_back(caller, await _async_copy(caller, reminder, when))
        to = with_weekday_swapped(reminder, to)
        if (rule := reminder.recurrence) and not days:
            to = _at_its_pace(rule, to)
            stretch = stretch_of(to, today, japanese=context.japanese)
            if stretch.first and not stretch.last and not also:
                new = _job(rule, rule.times_of_day(), stretch.rest, by, context)
                return await _async_change_from(caller, reminder, stretch.first, new)
        times = [x for x in times_of_day(reminder) if is_at(x, reference.time, caller)]
        kinds = kinds_of(to)
        one_off = days or (
            kinds & (_ONE_OFF | LENGTHS) and not kinds & {"EVERY", "FROM", "UNTIL"}
        )
        if also:
            when = _with_more(reminder.recurrence, to, context)
        elif reminder.recurrence and one_off:
            run = _run_meant(caller, reminder, days or days_of(to, today), times)
            when = _one_shot(run, to, by, context)
            moved = await _async_copy(caller, reminder, when)
            await reminders.async_skip(reminder.id, run)
            return caller.join(read_back(caller, moved), _OTHERWISE(caller.language))
        elif reminder.recurrence:
            when = _job(reminder.recurrence, times, to, by, context)
        else:
            when = _one_shot(reminder.due, to, by, context)
    except TimeError as err:
        return ask(caller, about_time(err, caller.language, again))
    updated = await reminders.async_update(reminder.id, when=when)
    keep_in_mind(caller, [updated])
    return read_back(caller, updated)


def _at_its_pace(rule: Recurrence, to: Sequence[Token]) -> Sequence[Token]:
    """Take 「27日に」 for every month's, where the job is monthly."""
    dates, month, _ = rule.expressions[0].split()[2:]
    said = values_of(to, "DATE")
    if dates == "*" or kinds_of(to) & (
        DAYS - {"DATE", "MONTH_END"} | {"UNTIL", "FROM"}
    ):
        return to
    if not (said or "MONTH_END" in kinds_of(to)):
        return to
    if any(bool(each.month) != (month != "*") for each in said):
        return to
    return [Token("EVERY", "month" if month == "*" else "year", 0, 0), *to]


async def _async_change_from(
    caller: Caller, job: Reminder, first: date, new: Recurrence
) -> str:
    """Let a job run as it is until some day, and by a new rule from then on."""
    assert job.recurrence
    reminders, new = reminders_of(caller), replace(new, start=first.isoformat())
    if not job.next or local_time(job.next).date() >= first:
        return read_back(caller, await reminders.async_update(job.id, when=new))
    later = await _async_copy(caller, job, new)
    old = replace(job.recurrence, until=(first - _DAY).isoformat())
    job = await reminders.async_update(job.id, when=old)
    return caller.join(read_back(caller, job), read_back(caller, later))


async def _async_copy(caller: Caller, job: Reminder, when: When) -> Reminder:
    """Set a reminder like another, for some other time."""
    details = Details(
        title=job.title,
        audience=job.audience,
        owner=job.owner,
        sender=job.sender,
        signed=job.signed,
        level=job.level,
        ask=job.ask,
        agent=job.agent,
    )
    copy = await reminders_of(caller).async_set(job.message, when, **details)
    keep_in_mind(caller, [copy])
    return copy


def _with_more(
    rule: Recurrence | None, to: Sequence[Token], context: Context
) -> Recurrence:
    if rule is None or kinds_of(to) & _ONE_OFF:
        raise TimeError("unclear")
    added = _job(rule, rule.times_of_day()[:1], to, None, context)
    if (added.days, added.every) != (rule.days, rule.every):
        raise TimeError("unclear")
    both = replace(rule, cron=f"{rule.cron}; {added.cron}")
    return replace(both, cron=both.cron_at({x: [x] for x in both.times_of_day()}))


def _run_meant(
    caller: Caller, job: Reminder, days: Sequence[date], times: Sequence[timedelta]
) -> float:
    runs = [x for x in runs_on(caller, job, days) if time_of_day(x) in times]
    if len(runs) != 1:
        raise TimeError("unclear")
    return runs[0]


def _clock(at: timedelta) -> Token:
    return Token("CLOCK", Clock(*divmod(at.seconds // 60, 60), True, True), 0, 0)


def _nearest(
    to: Sequence[Token], old: Sequence[timedelta], context: Context
) -> list[timedelta]:
    """Return the new times of day. After 18時, 7時 is in the evening."""
    return [
        min(readings, key=lambda new: min((abs(new - x) for x in old), default=_DAY))
        for readings in times_of(to, context)
    ]


def _with_times(
    to: Sequence[Token], old: Sequence[timedelta], context: Context
) -> list[Token]:
    if "PART" in kinds_of(to):
        return list(to)
    times = _nearest(to, old, context) or old
    return [x for x in to if x.kind not in CLOCKS] + [*map(_clock, times)]


def _one_shot(
    due: float | None, to: Sequence[Token], by: timedelta | None, context: Context
) -> When:
    kinds, was = kinds_of(to), local_time(due) if due else None
    if by:
        if was is None:
            raise MissingError("time")
        return was + by
    old = [time_of_day(due)] if due else []
    if was and not kinds & (DAYS | LENGTHS | CLOCKS | {"PART"}):
        raise MissingError("time")
    if was and not kinds & (DAYS | LENGTHS | {"ODD", "UNTIL", "FROM", "EVE"}):
        times = _nearest(to, old, context)
        if len(times) != 1:
            raise TimeError("unclear")
        moment = datetime.combine(was, time(), was.tzinfo) + times[0]
        if moment <= context.now:
            raise TimeError("past")
        return moment
    if was and not kinds & DATES:
        # 「毎週にして」 keeps its day.
        days = {
            "week": Token("WEEKDAY", str(was.weekday()), 0, 0),
            "month": Token("DATE", Date(was.day), 0, 0),
            "year": Token("DATE", Date(was.day, was.month), 0, 0),
        }
        to = [*to, *(days[x] for x in values_of(to, "EVERY") if x in days)]
    plan = plan_of(to if kinds & LENGTHS else _with_times(to, old, context), context)
    if isinstance(plan, Repeat):
        return recurrence_of(plan)
    if isinstance(plan, list) and len(plan) > 1:
        raise TimeError("unclear")
    return plan[0] if isinstance(plan, list) else plan


def _job(
    rule: Recurrence,
    meant: Sequence[timedelta],
    to: Sequence[Token],
    by: timedelta | None,
    context: Context,
) -> Recurrence:
    every = rule.times_of_day()
    stretch = stretch_of(to, context.now.date(), japanese=context.japanese)
    if stretch.last and not stretch.first and not kinds_of(stretch.rest) - {"AT"}:
        return replace(rule, until=stretch.last.isoformat())
    # It cannot keep its old time until a day, and have another from then.
    if stretch.first or stretch.last or "EVE" in kinds_of(to):
        raise TimeError("unclear")
    if kinds_of(to) & (DAYS | {"ODD"}):
        weekly = [Token("EVERY", "week", 0, 0)] * (
            "WEEKDAY" in kinds_of(to) and not values_of(to, "EVERY")
        )
        plan = plan_of([*weekly, *_with_times(to, every, context)], context)
        if not isinstance(plan, Repeat):
            raise TimeError("unclear")
        new = recurrence_of(plan)
        if weekly and rule.every > 1:
            new = replace(new, every=rule.every, unit=rule.unit)
        return replace(
            new, time_zone=rule.time_zone, until=rule.until, breaks=rule.breaks
        )
    times = [at + by for at in meant] if by else _nearest(to, meant, context)
    if len(times) == 1 < len(meant) and "PART" in kinds_of(to):
        meant = [min(meant, key=lambda at: abs(at - times[0]))]
    if not times:
        raise MissingError("time")
    if any(at.days for at in times):
        raise TimeError("unclear")
    if len(times) < len(meant):
        raise MissingError("times")
    moves = {at: [at] for at in every} | dict.fromkeys(meant, times)
    return replace(rule, cron=rule.cron_at(moves))
