"""Listing, stopping and snoozing. Jobs that call an agent can only be listed."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.grammar.sentence import Request
from ....desk.recipient import local_time
from ....text import spoken
from ....text.language import Phrase
from ....text.stretches import stretch_of
from ....text.times import DATES, LENGTHS, MissingError, TimeError, days_of
from ....text.tokens import kinds_of, values_of
from ..reminder import WAITING, Reminder
from ..reminders import SNOOZE
from ..waiting import MOST_SEARCHED
from .finding import (
    named,
    reminders_of,
    runs_on,
    time_of_day,
    times_of_day,
    waiting,
)
from .following import keep_in_mind
from .picking import (
    NONE_NAMED,
    Reference,
    ask_which,
    doubted,
    in_other_language,
    is_at,
    is_settled,
    picked,
)
from .questions import about_time, ask
from .read_back import MOST_SAID, described, read_back
from .weekdays import async_drop_weekdays

_DAY = timedelta(1)

_NONE = Phrase(ja="リマインダーはありません。", en="There are no reminders.")
_NONE_THEN = Phrase(
    ja="{days}のリマインダーはありません。", en="There are no reminders for {days}."
)
_OTHERS = Phrase(ja="あるのは{names}です。", en="You have {names}.")
_COUNT = Phrase(ja="リマインダーは{count}件です。", en="There are {count} reminders.")
_IS = Phrase(ja="{one}です。", en="You have {one}.")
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
_CHANGED = Phrase(ja="{names}にしました。", en="You now have {names}.")


async def async_list(
    caller: Caller,
    name: str | None = None,
    days: Sequence[date] = (),
    *,
    soonest: bool = False,
) -> str:
    """Say the waiting reminders, soonest first."""
    language = caller.language
    found = waiting(caller, name, days)[: 1 if soonest else None]
    found = found or ([] if days else in_other_language(caller, name))
    if not found:
        return _none_found(caller, name, days)
    if len(found) == MOST_SEARCHED:
        total = _COUNT(language, count=reminders_of(caller).count(*WAITING))
        return caller.join(
            total, _IS(language, one=described(found[:MOST_SAID], language))
        )
    keep_in_mind(caller, found, changed=False)
    return _IS(language, one=described(found, language))


def _none_found(caller: Caller, name: str | None, days: Sequence[date]) -> str:
    """Say what was looked for, and what there is, since it may have been no name."""
    language = caller.language
    if name and (others := waiting(caller, None, days)):
        there = _OTHERS(language, names=described(others, language))
        return caller.join(NONE_NAMED(language, name=name), there)
    if not days:
        return _NONE(language)
    return _NONE_THEN(language, days=spoken.days(days, dt_util.now(), language))


def _days_meant(reference: Reference) -> tuple[list[date], bool]:
    """Return the days that a change is for, and whether they are a stretch."""
    today = dt_util.now().date()
    if "EVERY" in kinds_of(reference.time):
        return [], False
    stretch = stretch_of(reference.time, today, japanese=reference.japanese)
    kinds = kinds_of(stretch.rest)
    if kinds & (LENGTHS | {"UNTIL", "FROM"}) or any(values_of(stretch.rest, "ODD")):
        raise MissingError("end")
    days = days_of(stretch.rest, today)
    first = stretch.first or (days[0] if days else today)
    if last := stretch.last_from(first):
        if last < first:
            raise TimeError("past")
        return [first + _DAY * n for n in range((last - first).days + 1)], True
    if stretch.first or (not days and "DAYS" in kinds):
        raise MissingError("end")
    return [day for day in days if day >= today] or days, False


async def async_change(caller: Caller, verb: str, reference: Reference) -> str:
    """Remove, pause, stop, skip or resume a reminder, or just some of its runs."""
    reference = doubted(caller, reference)
    again = Request(async_change, verb=verb, reference=reference)
    try:
        # 来週から再開して
        words = (x for x in reference.time if verb != "resume" or x.kind != "FROM")
        reference = replace(reference, time=tuple(words))
        days, stretch = _days_meant(reference)
        found = picked(caller, reference, () if verb == "resume" else days)
        if not found and kinds_of(reference.time) & DATES == {"WEEKDAY"}:
            # Today's has passed, so it is next week's.
            days = [day + 7 * _DAY for day in days]
            found = picked(caller, reference, days)
    except TimeError as err:
        return ask(caller, about_time(err, caller.language, again))
    if verb == "resume":
        return await _async_resume(caller, found, days, reference)
    drops = verb in ("remove", "stop") and len(found) == 1 and not reference.doubt
    if drops and (answer := await async_drop_weekdays(caller, found[0], reference)):
        return answer
    if stretch or verb == "skip":
        found = [each for each in found if each.recurrence] or found
    elif days and reference.pick != "all" and not reference.name:
        found = [each for each in found if not each.recurrence] or found
    repeats = any(each.recurrence for each in found)
    if reference.doubt == "done" and verb == "remove" and repeats and not days:
        # 「もう飲んだからいらない」 is no reason to lose tomorrow's.
        today = all(runs_on(caller, x, [dt_util.now().date()], 1) for x in found)
        verb = "skip" if today else verb
        reference = replace(reference, doubt=None if today else "name")
    if not is_settled(found, reference):
        return ask_which(caller, found, again)
    verb = "pause" if verb == "stop" and (stretch or repeats) else verb
    return await _async_stop_all(caller, found, verb, reference, days)


async def _async_stop_all(
    caller: Caller,
    found: Sequence[Reminder],
    verb: str,
    reference: Reference,
    days: Sequence[date],
) -> str:
    language = caller.language
    keep_in_mind(caller, found)
    said: dict[Phrase, list[Reminder]] = {}
    for each in found:
        phrase, after = await _async_stop(caller, each, verb, reference, days)
        said.setdefault(phrase, []).append(after)
    return caller.join(
        *(
            phrase(
                language,
                names=spoken.quoted([x.name for x in some[:MOST_SAID]], language)
                if phrase in (_PAUSED, _ENDED)
                else described(some, language),
            )
            for phrase, some in said.items()
        )
    )


async def _async_resume(
    caller: Caller, found: list[Reminder], days: Sequence[date], reference: Reference
) -> str:
    held = [x for x in found if not x.next or (x.recurrence and x.recurrence.breaks)]
    found = held or found
    if not is_settled(found, reference):
        again = Request(async_change, verb="resume", reference=reference)
        return ask_which(caller, found, again)
    reminders, resumed = reminders_of(caller), []
    for each in found:
        after = await reminders.async_resume(each.id)
        if days and days[0] > dt_util.now().date() and each.recurrence:
            after = await reminders.async_pause_for(each.id, None, days[0] - _DAY)
        resumed.append(after)
    return _RESUMED(caller.language, names=described(resumed, caller.language))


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
        meant = [run for run in runs if time_of_day(run) not in others]
        for run in meant if days else meant[:1] or [0]:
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
