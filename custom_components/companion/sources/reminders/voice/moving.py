"""Giving a stored reminder, or some of a job's runs, another time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from homeassistant.util import dt as dt_util

from ....assist import dialogue
from ....assist.caller import Caller
from ....assist.grammar.sentence import Request
from ....desk.recipient import local_time
from ....text.language import Phrase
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
from ..schedule import Recurrence
from .drafts import DAYS
from .finding import reminders_of, runs_on, time_of_day, times_of_day
from .implied import are_all_its_days
from .new_time import NewTime
from .picking import Reference, ask_which, date_words, doubted, is_at, picked
from .questions import Question, about_time, ask
from .read_back import described, in_words, read_back
from .setting import context_of
from .undoing import note_change
from .weekdays import ask_how_often, every_week, narrowed, retimed, with_weekday_swapped

_DAY = timedelta(1)
_ONE_OFF = frozenset({"DAY", "WEEK", "NEXT", "THIS", "DATE"})

_ONCE_OR_WEEKLY = Phrase(
    ja="{names}を{when}にするのは、1回だけですか、毎週ですか？",
    en="Shall I change {names} to {when} just once, or every week?",
)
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
    drops_times: bool = False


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
        days = narrowed(days, reference.time) or days
        if len(found := picked(caller, reference, days)) != 1:
            return ask_which(caller, found, again)
        if left_open := values_of(to, "OPEN"):
            raise MissingError(left_open[0])
        if not (by or kinds_of(to) & TIMES):
            raise MissingError("time")
        new = NewTime(to, by, context_of(caller, japanese=reference.japanese))
        plan = _Runs(caller, found[0], reference.time, days).moved(new, also=also)
    except TimeError as err:
        if found and reference.doubt == "name":
            return ask_which(caller, found, again)
        if found and not (by or kinds_of(to) & TIMES):
            text = _TO_WHEN(language, names=described(found, language))
            return ask(caller, Question("time", text, again))
        return ask(caller, about_time(err, language, again))
    if plan.drops_times or (plan.run and reference.doubt == "weekly"):
        return _ask_first(caller, found[0], plan, again)
    if reference.doubt == "name" or (
        reference.doubt == "job"
        and are_all_its_days(reference.time, found[0].recurrence)
    ):
        when = in_words([plan.when], language)
        adds = also and plan.is_copy
        offer = partial(_ADD if adds else _MOVE_ONE if plan.run else _MOVE, when=when)
        return ask_which(caller, found, again, offer)
    return await _async_carry_out(caller, found[0], plan, again)


def _ask_first(caller: Caller, job: Reminder, plan: _Plan, request: Request) -> str:
    """Ask before 「朝だけにして」 drops a run, or how often 「月曜は8時に」 is."""
    language = caller.language
    said = {
        "names": described([job], language),
        "when": in_words([plan.when], language),
    }
    go_on = Request(_async_carry_out, reminder=job, plan=plan, request=request)
    if plan.drops_times:
        return dialogue.confirm(caller, _MOVE(language, **said), go_on)
    return ask_how_often(caller, _ONCE_OR_WEEKLY(language, **said), request)


@dataclass(frozen=True, slots=True)
class _Runs:
    """A reminder, and the words and days that pick out some of its runs."""

    caller: Caller
    reminder: Reminder
    which: Sequence[Token]
    days: Sequence[date]

    @property
    def times(self) -> list[timedelta]:
        """Return the times of day that are meant."""
        every = times_of_day(self.reminder)
        return [each for each in every if is_at(each, self.which, self.caller)]

    def moved(self, new: NewTime, *, also: bool) -> _Plan:
        """Return what a move comes to."""
        reminder, rule = self.reminder, self.reminder.recurrence
        new = new.worded(_with_its_eve(reminder, new.words))
        # Neither 「第2週だけ」 nor the おき of 「1日おきに」 may go unheeded.
        is_bare_length = new.kinds & (TIMES | {"LATER"}) == {"LENGTH"}
        which = kinds_of(self.which)
        is_odd = "ODD" in which or ("EVERY" in which and which & {"DAY", "WEEK"})
        if is_odd or (is_bare_length and new.context.japanese):
            raise TimeError("unclear")
        every = times_of_day(reminder)
        is_there = new.kinds & (TIMES | {"EVE"}) == {"PART"} and not also
        if kept := [x for x in every if is_there and is_at(x, new.words, self.caller)]:
            # 「朝だけでいい」 does not move eight o'clock to the usual morning hour.
            if rule and len(kept) < len(every):
                cron = rule.cron_at({at: [at] for at in kept})
                return _Plan(replace(rule, cron=cron), drops_times=True)
            return _Plan(rule or local_time(reminder.due or 0))
        stays = (
            rule and len(every) == 1 and not (also or new.kinds & (CLOCKS | {"EVE"}))
        )
        if stays and new.kinds & DATES and is_at(every[0], new.words, self.caller):
            # 「火曜の朝に」 keeps a job's hour, if that is in the morning.
            new = new.worded([x for x in new.words if x.kind != "PART"])
        if not rule:
            new = new.worded(with_weekday_swapped(reminder, new.words))
            return _Plan(new.for_one_run(reminder.due), is_copy=also)
        if also and new.kinds & _ONE_OFF:
            raise TimeError("unclear")
        if also:
            return _Plan(new.added_to(rule))
        days, words = self.days, new.words
        if weekdays := every_week(self.which):
            if "WEEKDAY" not in new.kinds:
                return _Plan(retimed(rule, weekdays, new.for_job, self.times))
            old = [each for each in self.which if each.kind == "WEEKDAY"]
            days, words = (
                (),
                [*old, Token("FROM", "", 0, 0), *words],
            )
        new = new.worded(with_weekday_swapped(reminder, words))
        return self._of_a_job(rule, days, new)

    def _of_a_job(self, rule: Recurrence, days: Sequence[date], new: NewTime) -> _Plan:
        """Move one run of a job, those of some days, or all from a day on."""
        today = new.context.now.date()
        if not days:
            new = new.worded(_at_its_pace(rule, new.words))
            stretch = new.stretch
            has_a_time = new.by or kinds_of(stretch.rest) & CLOCKS
            if stretch.first or (stretch.last and has_a_time):
                new = new.worded(_at_its_pace(rule, stretch.rest))
                first = stretch.first or today
                return self._from(first, stretch.last_from(first), rule, new)
            if not new.kinds & (_ONE_OFF | LENGTHS) or new.kinds & {"EVERY", "UNTIL"}:
                return _Plan(new.for_job(rule, self.times))
        elif len(days) > 1 and len(self._on(days)) > len(self.times):
            if len(days) <= (days[-1] - days[0]).days or new.kinds & DAYS:
                raise TimeError("unclear")
            return self._from(max(days[0], today), days[-1], rule, new)
        if set() < new.kinds & DATES <= {"WEEKDAY", "DATE"}:
            # 「来週は木曜に」
            within = "WEEK" if "WEEKDAY" in new.kinds else "MONTH"
            new = new.worded([*(x for x in self.which if x.kind == within), *new.words])
        if len(runs := self._on(days or _days_around(new.words, today, rule))) != 1:
            raise TimeError("unclear")
        if isinstance(when := new.for_one_run(runs[0]), Recurrence):
            # One run cannot become a second job.
            raise TimeError("unclear")
        return _Plan(when, is_copy=True, run=runs[0])

    def _on(self, days: Sequence[date]) -> list[float]:
        runs, times = runs_on(self.caller, self.reminder, days), self.times
        return [each for each in runs if time_of_day(each) in times]

    def _from(
        self, first: date, last: date | None, rule: Recurrence, new: NewTime
    ) -> _Plan:
        """Let a job run by a new rule from some day on, or on some days."""
        rule = replace(new.for_job(rule, self.times), start=first.isoformat())
        if last:
            rule = replace(rule, until=last.isoformat())
            return _Plan(rule, is_copy=True, days=(first, last))
        if not self.reminder.next or local_time(self.reminder.next).date() >= first:
            return _Plan(rule)
        return _Plan(rule, is_copy=True, ends=first - _DAY)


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


def _days_around(to: Sequence[Token], today: date, rule: Recurrence) -> list[date]:
    """Return where the run is that 「来週の木曜に」 moves: maybe anywhere that week."""
    weekly = rule.cron.split()[-1].isdecimal() and len(rule.expressions) == 1
    week = [each for each in to if each.kind == "WEEK"]
    return days_of(week if week and weekly else to, today)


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
