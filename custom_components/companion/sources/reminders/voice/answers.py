"""Stopping, resuming and snoozing. Jobs that call an agent can only be listed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, time as time_type, timedelta
from functools import partial

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.grammar.sentence import Request
from ....desk.recipient import local_time
from ....text import spoken
from ....text.language import Phrase
from ....text.stretches import stretch_of
from ....text.times import (
    DATES,
    LENGTHS,
    TIMES,
    MissingError,
    TimeError,
    days_of,
)
from ....text.tokens import Token, kinds_of, values_of
from ..reminder import WAITING, Reminder
from ..reminders import SNOOZE
from .finding import (
    is_held,
    named,
    reminders_of,
    runs_on,
    time_of_day,
    times_of_day,
    waiting,
)
from .how_long import ask_how_long, last_day
from .implied import are_all_its_days
from .moving import async_move
from .picking import (
    Reference,
    ask_which,
    async_which_run,
    doubted,
    is_at,
    is_settled,
    picked,
)
from .questions import about_time, ask
from .read_back import MOST_SAID, described, read_back
from .replies import amended
from .undoing import note_change
from .weekdays import ask_how_often, async_drop_weekdays, is_for_some_days, narrowed

_DAY = timedelta(1)
# Stands for a day that was named by an event, and has to be asked for.
SOME_DAY = Token("ODD", "some day", 0, 0)
_PAID_AHEAD = timedelta(14)

_CANCELLED = Phrase(ja="{names}を取り消しました。", en="I cancelled {names}.")
_DONE = Phrase(ja="{names}は済んだことにしました。", en="I ticked off {names}.")
_PAUSED = Phrase(
    ja="{names}を一時停止しました。再開と言うまで止めておきます。",
    en="I paused {names}, until you resume it.",
)
_ENDED = Phrase(
    ja="{names}は、残りの回がないので終わりにしました。",
    en="That leaves nothing of {names}, so it is over.",
)
_RESUMED = Phrase(ja="{names}を再開しました。", en="I resumed {names}.")
_NOT_PAUSED = Phrase(
    ja="{names}は、止まっていません。", en="You have {names}, which is not paused."
)
_WHICH_DAY = Phrase(ja="それは何日ですか？", en="Which day is that?")
_UNTIL_WHEN = Phrase(ja="いつまでですか？", en="Until when?")
_HOW_LONG = Phrase(
    ja="{names}をやめるのは、次の1回だけですか、ずっとですか？",
    en="Shall I drop {names} just once, or for good?",
)
_HOW_OFTEN = Phrase(
    ja="{names}をやめるのは、{days}だけですか、毎週ですか？",
    en="Shall I drop {names} just for {days}, or every week?",
)
_LEAVE_OUT = Phrase(
    ja="{names}を、{days}はお休みにしますか？",
    en="Shall I skip {names} {days}?",
)
_OFFERS = {
    "remove": Phrase(ja="{names}を取り消しますか？", en="Shall I cancel {names}?"),
    "pause": Phrase(ja="{names}を一時停止しますか？", en="Shall I pause {names}?"),
    "resume": Phrase(ja="{names}を再開しますか？", en="Shall I resume {names}?"),
    "skip": Phrase(
        ja="{names}の、次の1回をお休みにしますか？", en="Shall I skip {names} once?"
    ),
}
_SOME_RUNS = Phrase(ja="{names}の{times}の分", en="just the {times} run of {names}")
_CHANGED = Phrase(ja="{names}にしました。", en="You now have {names}.")


def _days_meant(reference: Reference) -> tuple[list[date], bool]:
    """Return the days that a change is for, and whether they are a stretch."""
    today = dt_util.now().date()
    if "EVERY" in (said := kinds_of(reference.time)):
        if said & {"DAY", "WEEK"}:
            raise TimeError("unclear")
        return [], False
    stretch = stretch_of(reference.time, today, japanese=reference.japanese)
    kinds = kinds_of(stretch.rest)
    is_odd = "ODD" in kinds and (kinds & DATES or any(values_of(stretch.rest, "ODD")))
    if is_odd or kinds & (LENGTHS | {"UNTIL", "FROM"}):
        raise MissingError("end")
    days = days_of(stretch.rest, today)
    first = stretch.first or (days[0] if days else today)
    if last := stretch.last_from(first):
        if last < first:
            raise TimeError("past")
        every = [first + _DAY * n for n in range((last - first).days + 1)]
        # 「今月いっぱい木曜は」
        only = {
            x.weekday() for x in days if stretch.last and kinds & DATES == {"WEEKDAY"}
        }
        return [x for x in every if not only or x.weekday() in only], True
    if stretch.first or (not days and "DAYS" in kinds):
        raise MissingError("end")
    return [day for day in days if day >= today] or days, False


async def async_change(caller: Caller, verb: str, reference: Reference) -> str:
    """Remove, pause, stop, skip or resume a reminder, or just some of its runs."""
    reference = doubted(caller, reference)
    again = Request(async_change, verb=verb, reference=reference)
    try:
        if verb == "remove" and (last := last_day(caller, reference)):
            return await async_move(caller, replace(reference, time=()), last)
        # 来週から再開して
        words = (x for x in reference.time if verb != "resume" or x.kind != "FROM")
        reference = replace(reference, time=tuple(words))
        found, days, stretch = _meant(caller, verb, reference)
    except TimeError as err:
        return _ask_about_time(caller, err, again)
    if verb == "resume":
        return await _async_resume(caller, found, days, reference)
    if reference.doubt == "weekly" and len(found) == 1:
        names = described(found, caller.language)
        when = spoken.days(days, dt_util.now(), caller.language)
        return ask_how_often(
            caller, _HOW_OFTEN(caller.language, names=names, days=when), again
        )
    drops = len(found) == 1 and (verb != "skip" or "EVERY" in kinds_of(reference.time))
    if (drops and reference.doubt != "name") and (
        answer := await async_drop_weekdays(caller, found[0], reference)
    ):
        return answer
    is_loose = not (reference.pick or reference.name)
    wants_jobs = stretch or verb == "skip" or (is_loose and verb == "stop" and not days)
    if wants_jobs or (days and is_loose):
        found = [x for x in found if bool(x.recurrence) == wants_jobs] or found
    repeats = any(each.recurrence for each in found)
    verb = "pause" if verb == "stop" and (stretch or repeats) else verb
    # A misheard word must not empty the whole list.
    is_all = reference.pick == "all" and reference.among is None and len(found) > 1
    empties = is_all and verb in ("remove", "stop") and not days
    if empties or not is_settled(found, reference):
        offer = _offer(caller, verb if repeats else "remove", days if repeats else ())
        offer = _narrowed(caller, offer, found, reference)
        # In English, a schedule would run into the days that follow it.
        short = spoken.listed([f"“{x.name}”" for x in found] or [""], "en")
        plain = days and repeats and caller.language == "en"
        brief = (lambda language, **_: offer(language, names=short)) if plain else offer
        return ask_which(caller, found, again, brief)
    is_all_of_it = reference.doubt == "job" and any(
        are_all_its_days(reference.time, each.recurrence) for each in found
    )
    if reference.doubt and verb == "remove" and repeats and (is_all_of_it or not days):
        # 「もう飲んだからいらない」 is no reason to lose tomorrow's.
        if reference.doubt != "done" or not all(map(_is_at_hand, found)):
            names = described(found, caller.language)
            return ask_how_long(caller, _HOW_LONG(caller.language, names=names), again)
        verb = "skip"
    return await _async_stop_all(caller, found, verb, reference, days)


def _ask_about_time(caller: Caller, err: TimeError, request: Request) -> str:
    if SOME_DAY in (reference := request.arguments["reference"]).time:
        undated = amended(request, reference=replace(reference, time=()))
        return ask_how_long(caller, _WHICH_DAY(caller.language), undated)
    if isinstance(err, MissingError) and err.part == "end":
        return ask_how_long(caller, _UNTIL_WHEN(caller.language), request)
    return ask(caller, about_time(err, caller.language, request))


def _meant(
    caller: Caller, verb: str, reference: Reference
) -> tuple[list[Reminder], list[date], bool]:
    days, stretch = _days_meant(reference)
    days = narrowed(days, reference.time) or days
    found = picked(caller, reference, () if verb == "resume" else days)
    if not found and kinds_of(reference.time) & DATES == {"WEEKDAY"}:
        # Today's has passed, so it is next week's.
        days = [day + 7 * _DAY for day in days]
        found = picked(caller, reference, days)
    elif kinds_of(reference.time) & TIMES == {"LENGTH"} and verb != "resume":
        now = time_of_day(dt_util.now().timestamp())
        if all(x < now for each in found for x in times_of_day(each)):
            # Today's has passed, so 「3日間」 counts from tomorrow.
            days = [day + _DAY for day in days]
            found = picked(caller, reference, days)
    return found, days, stretch


def _is_at_hand(job: Reminder) -> bool:
    """Tell whether what was just done is surely what a job's next run is for."""
    if not (job.next and job.recurrence):
        return False
    ahead = local_time(job.next).date() - dt_util.now().date()
    is_monthly = job.recurrence.expressions[0].split()[2] != "*"
    return not ahead or (is_monthly and ahead <= _PAID_AHEAD)


def _offer(caller: Caller, verb: str, days: Sequence[date]) -> Callable[..., str]:
    if not days:
        return _OFFERS[verb]
    when = spoken.days(days, dt_util.now(), caller.language)
    if caller.language == "en":
        when = f"{'from' if len(days) > 1 else 'for'} {when}"
    return partial(_LEAVE_OUT, days=when)


def _narrowed(
    caller: Caller,
    offer: Callable[..., str],
    found: Sequence[Reminder],
    reference: Reference,
) -> Callable[..., str]:
    """Let an offer say so, where it is for only some of a job's times of day."""
    every = times_of_day(found[0]) if len(found) == 1 else []
    meant = [each for each in every if is_at(each, reference.time, caller)]
    if len(meant) == len(every):
        return offer
    clocks = [
        spoken.clock(time_type(*divmod(x.seconds // 60, 60)), caller.language)
        for x in meant
    ]
    times = spoken.listed(clocks, caller.language)
    return lambda language, names: offer(
        language, names=_SOME_RUNS(language, names=names, times=times)
    )


async def _async_stop_all(
    caller: Caller,
    found: Sequence[Reminder],
    verb: str,
    reference: Reference,
    days: Sequence[date],
) -> str:
    if any(is_for_some_days(each, reference.time) for each in found):
        return await async_which_run(caller)
    language = caller.language
    said: dict[Phrase, list[Reminder]] = {}
    for each in found:
        phrase, after = await _async_stop(caller, each, verb, reference, days)
        said.setdefault(phrase, []).append(after)
    note_change(
        caller, found, made_by=Request(async_change, verb=verb, reference=reference)
    )
    return caller.join(
        *(
            phrase(
                language,
                names=spoken.quoted([x.name for x in some], language)
                if phrase in (_PAUSED, _ENDED) and len(some) <= 2 * MOST_SAID
                else described(some, language),
            )
            for phrase, some in said.items()
        )
    )


async def _async_resume(
    caller: Caller, found: list[Reminder], days: Sequence[date], reference: Reference
) -> str:
    held = [*filter(is_held, found)]
    found = held or found
    if not is_settled(found, reference):
        again = Request(async_change, verb="resume", reference=reference)
        return ask_which(caller, found, again, _OFFERS["resume"])
    reminders, resumed = reminders_of(caller), []
    for each in found:
        after = await reminders.async_resume(each.id)
        if days and days[0] > dt_util.now().date() and each.recurrence:
            after = await reminders.async_pause_for(each.id, None, days[0] - _DAY)
        resumed.append(after)
    note_change(caller, found)
    later = days and days[0] > dt_util.now().date()
    return (_CHANGED if later else _RESUMED if held else _NOT_PAUSED)(
        caller.language, names=described(resumed, caller.language)
    )


async def _async_stop(
    caller: Caller,
    reminder: Reminder,
    verb: str,
    reference: Reference,
    days: Sequence[date],
) -> tuple[Phrase, Reminder]:
    reminders, rule = reminders_of(caller), reminder.recurrence
    times = times_of_day(reminder)
    others = [at for at in times if not is_at(at, reference.time, caller)]
    if not rule or not (days or others or verb == "skip"):
        if verb == "pause" and not (days and rule) and len(days) != 1:
            return _PAUSED, await reminders.async_pause(reminder.id)
        await reminders.async_cancel(reminder.id)
        return _CANCELLED, reminder
    if days and not others:
        whole = len(days) == (days[-1] - days[0]).days + 1
        for first, last in (
            [(days[0], days[-1])] if whole else zip(days, days, strict=True)
        ):
            reminder = await reminders.async_pause_for(reminder.id, first, last)
    elif days or verb == "skip":
        first = local_time(reminder.next or 0).date()
        runs = runs_on(caller, reminder, days or [first, first + _DAY])
        if not (days or others):
            runs = [0] * reference.runs
        meant = [run for run in runs if not run or time_of_day(run) not in others]
        for run in meant if days else meant[: reference.runs] or [0]:
            reminder = await reminders.async_skip(reminder.id, run)
    else:
        kept = replace(rule, cron=rule.cron_at({at: [at] for at in others}))
        reminder = await reminders.async_update(reminder.id, when=kept)
    return (_CHANGED if reminder.status in WAITING else _ENDED), reminder


async def async_tick_off(caller: Caller, name: str) -> str:
    """Mark a one-shot as done before its time."""
    found = named(waiting(caller, name), name, whole=True)
    found = [each for each in found if not each.is_job]
    if len(found) != 1:
        return ask_which(caller, found, Request(async_tick_off, name=name))
    await reminders_of(caller).async_complete(found[0].id)
    reference = Reference(name=name)
    as_a_stop = Request(async_change, verb="remove", reference=reference)
    note_change(caller, found, made_by=as_a_stop)
    return _DONE(caller.language, names=described(found, caller.language))


async def async_snooze(
    caller: Caller, name: str | None = None, delay: timedelta | None = None
) -> str:
    """Have the reminder that was just given, or a named one, come back later."""
    reminders = reminders_of(caller)
    if name:
        found = named(reminders.recent(1), name) or waiting(caller, name)
        if len(found) != 1:
            return ask_which(
                caller, found, Request(async_snooze, name=name, delay=delay)
            )
    reminder = found[0] if name else reminders.last_fired(caller.recipient_id)
    return read_back(caller, await reminders.async_snooze(reminder.id, delay or SNOOZE))
