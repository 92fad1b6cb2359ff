"""Giving a stored reminder another time. What is not said stays as it was."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import NamedTuple

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.grammar.sentence import Request
from ....desk.recipient import local_time
from ....text.day_times import Context, times_of
from ....text.figures import Clock, Date
from ....text.language import Phrase
from ....text.plans import plan_of
from ....text.repeats import Repeat
from ....text.stretches import stretch_of
from ....text.times import (
    CLOCKS,
    DATES,
    LENGTHS,
    TIMES,
    MissingError,
    TimeError,
    days_of,
)
from ....text.tokens import Token, kinds_of, values_of
from ..reminder import Reminder
from ..reminders import Details, When
from ..schedule import Recurrence, recurrence_of
from .drafts import DAYS
from .finding import reminders_of, runs_on, time_of_day, times_of_day
from .picking import Reference, ask_which, date_words, doubted, is_at, picked
from .questions import Question, about_time, ask
from .read_back import described, in_words, read_back
from .setting import context_of
from .undoing import note_change
from .weekdays import every_week, retimed, with_weekday_swapped

_DAY = timedelta(1)
_DAWN, _EARLY, _MID_MORNING = (timedelta(hours=each) for each in (6, 7, 9))
_IN_EVERY_MONTH = 28
_ONE_OFF = frozenset({"DAY", "WEEK", "NEXT", "THIS", "DATE"})

_TO_WHEN = Phrase(
    ja="{names}を、いつに変えますか？", en="To when shall I move {names}?"
)
_MOVE = Phrase(
    ja="{names}を、{when}に変えますか？", en="Shall I change {names} to {when}?"
)
_MOVE_ONE = Phrase(
    ja="{names}を、1回だけ{when}にしますか？",
    en="Shall I change {names} just once, to {when}?",
)
_ADD = Phrase(
    ja="{names}を、{when}にもお知らせしますか？",
    en="Shall I repeat {names} {when}?",
)
_OTHERWISE = Phrase(
    ja="ほかの回はそのままです。", en="Its other times stay as they are."
)


class _Plan(NamedTuple):
    """A new time, and what a job gives up if that is for a copy of it."""

    when: When
    is_copy: bool = False
    run: float | None = None
    days: tuple[date, date] | None = None
    ends: date | None = None


async def async_move(
    caller: Caller,
    reference: Reference,
    to: Sequence[Token] = (),
    by: timedelta | None = None,
    *,
    also: bool = False,
) -> str:
    """Move a reminder to a time or by a length, or just some of a job's runs.

    With `also`, the time or the weekday is added to a job's.
    """
    reference, language = doubted(caller, reference), caller.language
    again = Request(async_move, reference=reference, to=to, by=by, also=also)
    found: list[Reminder] = []
    try:
        which = kinds_of(reference.time)
        if which & {"FROM", "UNTIL"} and not which & CLOCKS:
            # 「来週から薬を9時にして」
            to, reference = (*reference.time, *to), replace(reference, time=())
        days = [] if "EVERY" in which else days_of(reference.time, dt_util.now().date())
        if len(found := picked(caller, reference, days)) != 1:
            return ask_which(caller, found, again)
        if not (by or kinds_of(to) & TIMES):
            raise MissingError("time")
        plan = _plan(caller, found[0], reference, days, to, by, also=also)
    except TimeError as err:
        if found and reference.doubt == "name":
            return ask_which(caller, found, again)
        if found and not (by or kinds_of(to) & TIMES):
            text = _TO_WHEN(language, names=described(found, language))
            return ask(caller, Question("time", text, again))
        return ask(caller, about_time(err, language, again))
    if reference.doubt == "name":
        when = in_words([plan.when], language)
        adds = also and plan.is_copy
        offer = partial(_ADD if adds else _MOVE_ONE if plan.run else _MOVE, when=when)
        return ask_which(caller, found, again, offer)
    return await _async_carry_out(caller, found[0], plan, again)


def _plan(
    caller: Caller,
    reminder: Reminder,
    reference: Reference,
    days: Sequence[date],
    to: Sequence[Token],
    by: timedelta | None,
    *,
    also: bool,
) -> _Plan:
    context = context_of(caller, japanese=reference.japanese)
    to, every = _with_its_eve(reminder, to), times_of_day(reminder)
    is_there = kinds_of(to) & (TIMES | {"EVE"}) == {"PART"} and not also
    if is_there and any(is_at(each, to, caller) for each in every):
        # 「朝だけでいい」 does not move eight o'clock to the usual morning hour.
        if len(every) > 1:
            raise MissingError("time")
        return _Plan(reminder.recurrence or local_time(reminder.due or 0))
    if not (rule := reminder.recurrence):
        to = with_weekday_swapped(reminder, to)
        return _Plan(_one_shot(reminder.due, to, by, context), is_copy=also)
    if also:
        return _Plan(_with_more(rule, to, context))
    times = [x for x in every if is_at(x, reference.time, caller)]
    if weekdays := every_week(reference.time):
        if "WEEKDAY" not in kinds_of(to):
            return _Plan(retimed(rule, weekdays, _job(rule, times, to, by, context)))
        old = [each for each in reference.time if each.kind == "WEEKDAY"]
        to, days = [*old, Token("FROM", "", 0, 0), *to], []
    to = with_weekday_swapped(reminder, to)
    return _for_some_runs(caller, reminder, reference, days, to, by)


def _with_its_eve(reminder: Reminder, to: Sequence[Token]) -> Sequence[Token]:
    """Put the day before its own for the 前の晩 of 「前の晩の8時に」."""
    rule, kinds = reminder.recurrence, kinds_of(to)
    if "EVE" not in kinds or kinds & DATES or not reminder.next:
        return to
    eve, rest = (
        local_time(reminder.next).date() - _DAY,
        [x for x in to if x.kind != "EVE"],
    )
    if not rule:
        return [*date_words(eve), *rest]
    is_weekly = len(rule.expressions) == 1 and rule.cron.split()[-1].isdecimal()
    return [Token("WEEKDAY", str(eve.weekday()), 0, 0), *rest] if is_weekly else to


def _for_some_runs(
    caller: Caller,
    reminder: Reminder,
    reference: Reference,
    days: Sequence[date],
    to: Sequence[Token],
    by: timedelta | None,
) -> _Plan:
    """Move one run of a job, those of some days, or all from a day on."""
    context, rule = context_of(caller, japanese=reference.japanese), reminder.recurrence
    assert rule
    times = [x for x in times_of_day(reminder) if is_at(x, reference.time, caller)]
    today, first, last = context.now.date(), None, None
    if not days:
        to = _at_its_pace(rule, to)
        stretch = stretch_of(to, today, japanese=context.japanese)
        if stretch.first or (stretch.last and (by or kinds_of(stretch.rest) & CLOCKS)):
            to, first = _at_its_pace(rule, stretch.rest), stretch.first or today
            last = stretch.last_from(first)
    elif len(runs_on(caller, reminder, days)) > len(times) and days[-1] > days[0]:
        first, last = max(days[0], today), days[-1]
        if len(days) <= (days[-1] - days[0]).days or kinds_of(to) & DAYS:
            raise TimeError("unclear")
    if first:
        return _from_a_day(reminder, _job(rule, times, to, by, context), first, last)
    kinds = kinds_of(to)
    if not days and (not kinds & (_ONE_OFF | LENGTHS) or kinds & {"EVERY", "UNTIL"}):
        return _Plan(_job(rule, times, to, by, context))
    if kinds & DATES <= {"WEEKDAY", "DATE"} and kinds & DATES:
        # 「来週は木曜に」
        within = "WEEK" if "WEEKDAY" in kinds else "MONTH"
        to = [*(each for each in reference.time if each.kind == within), *to]
    run = _run_meant(caller, reminder, days or _days_around(to, today, rule), times)
    return _Plan(_one_shot(run, to, by, context), is_copy=True, run=run)


def _days_around(to: Sequence[Token], today: date, rule: Recurrence) -> list[date]:
    """Return where the run is that 「来週の木曜に」 moves: maybe anywhere that week."""
    weekly = rule.cron.split()[-1].isdecimal() and len(rule.expressions) == 1
    week = [each for each in to if each.kind == "WEEK"]
    return days_of(week if week and weekly else to, today)


def _from_a_day(
    job: Reminder, new: Recurrence, first: date, last: date | None
) -> _Plan:
    """Let a job run by a new rule from some day on, or on some days."""
    new = replace(new, start=first.isoformat())
    if last:
        new = replace(new, until=last.isoformat())
        return _Plan(new, is_copy=True, days=(first, last))
    if not job.next or local_time(job.next).date() >= first:
        return _Plan(new)
    return _Plan(new, is_copy=True, ends=first - _DAY)


async def _async_carry_out(
    caller: Caller, reminder: Reminder, plan: _Plan, request: Request
) -> str:
    reminders = reminders_of(caller)
    if not plan.is_copy:
        updated = await reminders.async_update(reminder.id, when=plan.when)
        note_change(caller, [reminder], made_by=request)
        return read_back(caller, updated)
    copy = await _async_copy(caller, reminder, plan.when)
    said = [read_back(caller, copy)]
    if plan.run:
        await reminders.async_skip(reminder.id, plan.run)
    elif plan.days:
        await reminders.async_pause_for(reminder.id, *plan.days)
    elif plan.ends and reminder.recurrence:
        old = replace(reminder.recurrence, until=plan.ends.isoformat())
        said[:0] = [
            read_back(caller, await reminders.async_update(reminder.id, when=old))
        ]
    note_change(caller, [reminder], [copy], made_by=request)
    return caller.join(*said, _OTHERWISE(caller.language) * bool(plan.run or plan.days))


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
    return await reminders_of(caller).async_set(job.message, when, **details)


def _with_more(rule: Recurrence, to: Sequence[Token], context: Context) -> Recurrence:
    if kinds_of(to) & _ONE_OFF:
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
    return [_likeliest(readings, old) for readings in times_of(to, context)]


def _likeliest(readings: Sequence[timedelta], old: Sequence[timedelta]) -> timedelta:
    """Take a bare 5時 for before dawn only where the reminder is that early."""

    def distance(new: timedelta) -> timedelta:
        return min((abs(new - each) for each in old), default=_DAY)

    near = min(readings, key=distance)
    if len(readings) == 1 or near >= _DAWN or any(x <= _EARLY for x in old):
        return near
    if any(each < _MID_MORNING for each in old):
        raise TimeError("unclear")
    return max(readings)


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


def _keeps_its_days(rule: Recurrence, to: Sequence[Token]) -> bool:
    """Tell whether 「毎朝7時に」 or 「毎週8時に」 only repeats how a job runs."""
    dates, _, weekdays = rule.expressions[0].split()[2:]
    pace, kinds = values_of(to, "EVERY"), kinds_of(to)
    if not kinds & CLOCKS or kinds & (DATES | LENGTHS | {"ODD", "NTH"}):
        return False
    if pace == ["day"]:
        return "PART" in kinds and dates == "*" and not weekdays.isdecimal()
    return (pace, True) in ((["week"], weekdays != "*"), (["month"], dates != "*"))


def _by_whole_days(rule: Recurrence, days: int) -> Recurrence:
    """Move a job that has one day of the month or of the week."""
    *time_fields, date_field, month, weekday = rule.cron.split()
    if len(rule.expressions) > 1 or rule.every > 1:
        raise TimeError("unclear")
    if date_field.isdecimal() and 0 < int(date_field) + days <= _IN_EVERY_MONTH:
        date_field = str(int(date_field) + days)
    elif weekday.isdecimal() and abs(days) < 7:
        weekday = str((int(weekday) + days) % 7)
    else:
        raise TimeError("unclear")
    return replace(rule, cron=" ".join([*time_fields, date_field, month, weekday]))


def _on_other_days(
    rule: Recurrence, to: Sequence[Token], context: Context
) -> Recurrence:
    weekly = [Token("EVERY", "week", 0, 0)] * (
        "WEEKDAY" in kinds_of(to) and not values_of(to, "EVERY")
    )
    plan = plan_of([*weekly, *_with_times(to, rule.times_of_day(), context)], context)
    if not isinstance(plan, Repeat):
        raise TimeError("unclear")
    new = recurrence_of(plan)
    if weekly and rule.every > 1:
        new = replace(new, every=rule.every, unit=rule.unit)
    return replace(new, time_zone=rule.time_zone, until=rule.until, breaks=rule.breaks)


def _job(
    rule: Recurrence,
    meant: Sequence[timedelta],
    to: Sequence[Token],
    by: timedelta | None,
    context: Context,
) -> Recurrence:
    if by and not by % _DAY:
        return _by_whole_days(rule, by.days)
    every = rule.times_of_day()
    stretch = stretch_of(to, context.now.date(), japanese=context.japanese)
    if stretch.last and not stretch.first and not kinds_of(stretch.rest) - {"AT"}:
        return replace(rule, until=stretch.last.isoformat())
    # It cannot keep its old time until a day, and have another from then.
    if stretch.first or stretch.last or "EVE" in kinds_of(to):
        raise TimeError("unclear")
    to = [x for x in to if x.kind != "EVERY" or not _keeps_its_days(rule, to)]
    if kinds_of(to) & (DAYS | {"ODD"}):
        return _on_other_days(rule, to, context)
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
