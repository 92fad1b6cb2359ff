"""Changing some of a job's days of the week for good: 「毎週月曜はいらない」."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, timedelta
import re

from ....assist.caller import Caller
from ....assist.dialogue import ask, confirm
from ....assist.grammar.sentence import Request, Sentence
from ....text.language import Phrase
from ....text.patterns import pattern
from ....text.stretches import letters
from ....text.times import CLOCKS, DATES, TIMES, TimeError
from ....text.tokens import Token, kinds_of, values_of
from ..reminder import Reminder
from ..schedule import Recurrence
from ..workdays import Days
from .finding import reminders_of
from .implied import are_all_its_days
from .picking import Reference, ask_which, is_settled, picked
from .read_back import read_back
from .replies import amended
from .undoing import note_change

_NAMED_DAYS = {
    "weekdays": range(1, 6),
    "working_days": range(1, 6),
    "weekends": (6, 0),
    "rest_days": (6, 0),
}
_HOW_OFTEN = pattern(
    "(?P<weekly>(?:これから|今後)?は?(?:毎週|毎回|ずっと|いつも)|これから)"
    "|(?:[1一]回|いっかい|[今次来][回週]?|今度|その日|.曜日?|[0-9]+日|明日)(?:の[1一]回|の.曜日?)?(?:だけ)?"
)

_NOT_HOLIDAYS_ALONE = Phrase(
    ja="祝日だけを除けるのは、平日のリマインダーだけです。何も変えていません。日にちを言えば、その日はお休みにできます。",
    en="Only a weekday reminder can leave out holidays, so nothing has changed. Name a "
    "date, and I will skip it.",
)
_FOR_GOOD = Phrase(
    ja="「{name}」は、これから毎週、土日をなしにしますか？",
    en="Shall I leave every weekend out of “{name}”?",
)


def _without(rule: Recurrence, gone: set[int]) -> Recurrence | None:
    """Return a weekly or daily rule less some days, which cron counts from Sunday."""
    kept = []
    for each in rule.expressions:
        *fields, days = each.split()
        named = days.replace("*", "0-6").split(",")
        if fields[2] != "*" or not all(x.replace("-", "").isdecimal() for x in named):
            return None
        spans = (range(int(x[0]), int(x[-1]) + 1) for x in named)
        if left := sorted({day % 7 for span in spans for day in span} - gone):
            kept.append(" ".join([*fields, ",".join(map(str, left))]))
    return replace(rule, cron="; ".join(kept)) if kept else None


def every_week(time: Sequence[Token]) -> set[int]:
    """Return the days, as cron counts them, that 「土日は」 or 「毎週金曜は」 names."""
    kinds = kinds_of(time)
    if kinds & (DATES | {"NEXT", "THIS"}) - {"WEEKDAY", "DAYS"}:
        return set()
    days = {x for each in values_of(time, "DAYS") for x in _NAMED_DAYS[each]}
    if days or "EVERY" in kinds:
        days |= {(int(x) + 1) % 7 for x in values_of(time, "WEEKDAY")}
    return days


def narrowed(days: Sequence[date], time: Sequence[Token]) -> list[date]:
    """Return those of some days that the 平日 or 土日 among some words leaves."""
    named = {x for each in values_of(time, "DAYS") for x in _NAMED_DAYS[each]}
    if not named or kinds_of(time) & {"DAY", "WEEKDAY"}:
        return list(days)
    return [each for each in days if each.isoweekday() % 7 in named]


def is_for_some_days(job: Reminder, time: Sequence[Token]) -> bool:
    """Tell whether 「毎月1日は」 or 「隔週の日曜は」 is for only a part of a job."""
    kinds, rule = kinds_of(time), job.recurrence
    repeats = "EVERY" in kinds and kinds & {"DATE", "WEEKDAY", "MONTH_END"}
    is_weekly = rule and rule.expressions[0].split()[2] == "*"
    return bool(repeats and is_weekly) and not are_all_its_days(time, rule)


def retimed(
    rule: Recurrence,
    days: set[int],
    move: Callable[[Recurrence, Sequence[timedelta]], Recurrence],
    meant: Sequence[timedelta],
) -> Recurrence:
    """Return a rule that has some times moved, on some days of the week."""
    others = set(range(7)) - days
    own = _without(rule, others)
    moved = own and move(own, [x for x in meant if x in own.times_of_day()])
    if not (changed := moved and _without(moved, others)):
        raise TimeError("unclear")
    kept = _without(rule, days)
    return replace(rule, cron=f"{kept.cron}; {changed.cron}") if kept else changed


def with_weekday_swapped(reminder: Reminder, to: Sequence[Token]) -> list[Token]:
    """Return all the weekdays that 「木曜から金曜に」 leaves a reminder with."""
    if not re.match("-*wF-*w(?!.*U)", letters(to)):
        return list(to)
    place = next(n for n, each in enumerate(to) if each.kind == "FROM")
    gone = {(int(x) + 1) % 7 for x in values_of(to[:place], "WEEKDAY")}
    rule = reminder.recurrence and _without(reminder.recurrence, gone)
    if rule and (len(rule.expressions) > 1 or kinds_of(to) & CLOCKS):
        raise TimeError("unclear")
    kept = rule.cron.split()[-1].split(",") if rule else []
    others = [Token("WEEKDAY", str((int(x) - 1) % 7), 0, 0) for x in kept]
    return [*others, *to[place + 1 :]]


def ask_how_often(caller: Caller, question: str, request: Request) -> str:
    """Ask whether a change to a weekday's run is for once or for every week."""
    reference = request.arguments["reference"]
    weekly = (Token("EVERY", "week", 0, 0), *reference.time)

    def read(reply: Sentence) -> Request | None:
        if not (how := _HOW_OFTEN.fullmatch(reply.text)):
            return None
        time = weekly if how["weekly"] else reference.time
        return amended(request, reference=replace(reference, time=time, doubt=None))

    return ask(caller, question, read)


async def async_drop_weekdays(
    caller: Caller, job: Reminder, reference: Reference
) -> str | None:
    """Drop the days that are named, unless only the coming ones are meant."""
    time, kinds = reference.time, kinds_of(reference.time)
    weekends = values_of(time, "DAYS") == ["weekends"]
    gone = {(int(x) + 1) % 7 for x in values_of(time, "WEEKDAY")}
    gone |= {6, 0} if weekends else set()
    dated = kinds & (TIMES | {"NEXT", "THIS"}) - {"EVERY", "WEEKDAY", "DAYS"}
    if not (job.recurrence and gone and (weekends or "EVERY" in kinds)) or dated:
        return None
    if (rule := _without(job.recurrence, gone)) is None:
        return None
    if "EVERY" in kinds:
        return await _async_keep(caller, job.id, rule)
    keep = Request(_async_keep, job_id=job.id, rule=rule)
    return confirm(caller, _FOR_GOOD(caller.language, name=job.name), keep)


async def async_drop_holidays(caller: Caller, reference: Reference) -> str:
    """Leave public holidays out of a job that runs on no weekend."""
    found = [each for each in picked(caller, reference) if each.recurrence]
    if not is_settled(found, reference) or not (rule := found[0].recurrence):
        return ask_which(
            caller, found, Request(async_drop_holidays, reference=reference)
        )
    runs_on_weekends = _without(rule, set(range(1, 6))) or not _without(rule, {0, 6})
    if runs_on_weekends and rule.days not in (Days.WEEKDAYS, Days.WORKING_DAYS):
        return _NOT_HOLIDAYS_ALONE(caller.language)
    return await _async_keep(caller, found[0].id, replace(rule, days=Days.WORKING_DAYS))


async def _async_keep(caller: Caller, job_id: str, rule: Recurrence) -> str:
    before = reminders_of(caller).get(job_id)
    after = await reminders_of(caller).async_update(job_id, when=rule)
    note_change(caller, [before])
    return read_back(caller, after)
