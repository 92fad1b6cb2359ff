"""Listing, stopping and snoozing. Jobs that call an agent can only be listed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
import time

from homeassistant.util import dt as dt_util

from ....assist import dialogue
from ....assist.caller import Caller
from ....assist.grammar.sentence import Request, Sentence
from ....desk.recipient import local_time
from ....text import spoken
from ....text.day_times import times_of
from ....text.language import Phrase
from ....text.stretches import stretch_of
from ....text.times import CLOCKS, DATES, LENGTHS, MissingError, TimeError, days_of
from ....text.tokens import Token, kinds_of, values_of
from ..reminder import WAITING, Reminder
from ..reminders import SNOOZE
from .choosing import chosen, is_all
from .finding import (
    MOST_SEARCHED,
    last_set_here,
    named,
    reminders_of,
    runs_on,
    time_of_day,
    times_of_day,
    waiting,
)
from .questions import about_time, ask
from .read_back import MOST_SAID, described, read_back
from .replies import amended
from .setting import context_of

_DAY = timedelta(1)
_HOUR = timedelta(hours=1)
# For this long, さっきの means a reminder that was set.
RECENT_SECONDS = 3600
_HOURS_OF = {
    "morning": range(4, 11),
    "am": range(12),
    "noon": range(11, 15),
    "afternoon": range(12, 24),
    "pm": range(15, 20),
}
_NIGHT = (*range(18, 24), *range(4))

_NONE = Phrase(ja="リマインダーはありません。", en="There are no reminders.")
_NONE_SUCH = Phrase(
    ja="当てはまるリマインダーはありません。", en="There is no such reminder."
)
_COUNT = Phrase(ja="リマインダーは{count}件です。", en="There are {count} reminders.")
_IS = Phrase(ja="{one}です。", en="You have {one}.")
_SEVERAL = Phrase(
    ja="当てはまるリマインダーが{count}件あります。{names}のうち、どれですか？",
    en="There are {count} such reminders: {names}. Which one?",
)
_OTHER_LANGUAGE = Phrase(
    ja="「{name}」という名前では見つかりません。{names}のうち、どれですか？",
    en="I found none by the name “{name}”. Which do you mean: {names}?",
)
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


@dataclass(frozen=True, slots=True, kw_only=True)
class Reference:
    """The words that pick out stored reminders, and perhaps some of their runs."""

    name: str | None = None
    time: tuple[Token, ...] = ()
    japanese: bool = True
    # all, soonest, newest, or recent: the newest, if it was just set in this place.
    pick: str | None = None
    # The ids of those that an answer has narrowed it to.
    among: frozenset[str] | None = None


def is_at(at: timedelta, tokens: Sequence[Token], caller: Caller) -> bool:
    """Tell whether a time of day fits any clock or part of the day in some words."""
    if kinds_of(tokens) & CLOCKS:
        times = times_of(tokens, context_of(caller, japanese=True))
        return any(at == each % _DAY for readings in times for each in readings)
    parts = values_of(tokens, "PART")
    return not parts or any(at // _HOUR in _HOURS_OF.get(x, _NIGHT) for x in parts)


def _changed_something_else(caller: Caller) -> bool:
    """Tell whether 「さっきの」 is no longer the reminder that was set last."""
    if (last := caller.household[dialogue.DIALOGUES].last_change(caller)) is None:
        return False
    if reference := last.arguments.get("reference"):
        return bool(reference.pick != "recent")
    return not last.ability.__module__.startswith(__package__)


def picked(
    caller: Caller, reference: Reference, days: Sequence[date] = ()
) -> list[Reminder]:
    """Return the reminders that a reference may mean."""
    found, pick = waiting(caller, reference.name, days), reference.pick
    if reference.among is not None:
        found = [each for each in found if each.id in reference.among]
    if kinds_of(reference.time) & (CLOCKS | {"PART"}):
        found = [
            each
            for each in found
            if any(is_at(at, reference.time, caller) for at in times_of_day(each))
        ]
    if pick == "recent" and _changed_something_else(caller):
        return []
    if pick == "recent":
        since = max(time.time() - RECENT_SECONDS, last_set_here(caller))
        found = [
            x for x in found if x.created >= since and x.owner == caller.recipient_id
        ]
    if pick == "all":
        return [each for each in found if not each.agent]
    if pick in ("newest", "recent") and found:
        return [max(found, key=lambda each: each.created)]
    return found[:1] if pick else found


def _in_other_language(caller: Caller, name: str | None) -> list[Reminder]:
    """Return the reminders that a name in a foreign language may be a word for."""
    if not name or name.isascii() == (caller.household.language == "en"):
        return []
    return [x for x in waiting(caller, None) if x.name.isascii() != name.isascii()]


def ask_which(caller: Caller, found: Sequence[Reminder], request: Request) -> str:
    """Ask which of several is meant, or say that there is none."""
    language = caller.language
    reference = request.arguments.get("reference")
    if found:
        text = _SEVERAL(language, count=len(found), names=described(found, language))
    elif reference and (found := _in_other_language(caller, reference.name)):
        names = described(found, language)
        text = _OTHER_LANGUAGE(language, name=reference.name, names=names)
        reference = replace(reference, name=None)
    else:
        return _NONE_SUCH(language)

    def fits(reminder: Reminder, tokens: Sequence[Token]) -> bool:
        days = days_of(tokens, dt_util.now().date())
        return (not days or bool(runs_on(caller, reminder, days))) and any(
            is_at(at, tokens, caller) for at in times_of_day(reminder)
        )

    def read(reply: Sentence) -> Request | None:
        if not (meant := chosen(reply, found, fits)):
            return None
        if reference is None:
            return amended(request, name=meant[0].name) if len(meant) == 1 else None
        pick = "all" if len(meant) == len(found) and is_all(reply) else None
        among = frozenset(each.id for each in meant)
        return amended(request, reference=replace(reference, among=among, pick=pick))

    return dialogue.ask(caller, text, read)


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
    found = found or ([] if days else _in_other_language(caller, name))
    if not found:
        return (_NONE_SUCH if name or days else _NONE)(language)
    if len(found) == MOST_SEARCHED:
        total = _COUNT(language, count=reminders_of(caller).count(*WAITING))
        return caller.join(
            total, _IS(language, one=described(found[:MOST_SAID], language))
        )
    return _IS(language, one=described(found, language))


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
    again = Request(async_change, verb=verb, reference=reference)
    try:
        if verb == "resume":
            # 来週から再開して
            words = tuple(x for x in reference.time if x.kind != "FROM")
            reference = replace(reference, time=words)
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
    if stretch or verb == "skip":
        found = [each for each in found if each.recurrence] or found
    elif days and reference.pick != "all" and not reference.name:
        found = [each for each in found if not each.recurrence] or found
    if not found or (len(found) > 1 and reference.pick != "all"):
        return ask_which(caller, found, again)
    language = caller.language
    if verb == "stop" and (stretch or any(each.recurrence for each in found)):
        verb = "pause"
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
    if not found or (len(found) > 1 and reference.pick != "all"):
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
        if verb == "pause" and not (days and rule):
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
