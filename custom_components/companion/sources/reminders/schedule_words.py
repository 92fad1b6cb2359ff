"""When a job runs, as a person would say it."""

from calendar import monthrange
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime, time, timedelta
from itertools import groupby, pairwise, product
import re

from cronsim import CronSim

from homeassistant.util import dt as dt_util

from ...desk.recipient import local_time
from ...text import spoken
from ...text.durations import say_duration
from ...text.language import Language, Phrase
from .schedule import Recurrence, Span, Unit, fields_of, month_ends_for
from .workdays import Days

_MOST_TIMES = 6
_MOST_BREAKS = 5
_SHORTEST_RANGE = 3

_DAYS = {
    Days.EVERY_DAY: Phrase(ja="毎日", en="every day"),
    Days.WEEKDAYS: Phrase(ja="月曜から金曜", en="on weekdays"),
    Days.WEEKENDS: Phrase(ja="毎週土日", en="on weekends"),
    Days.WORKING_DAYS: Phrase(ja="祝日を除く平日", en="on working days"),
    Days.REST_DAYS: Phrase(ja="土日と祝日", en="on days off"),
}
_EVERY = {
    Unit.DAYS: Phrase(ja="{count}日ごと", en="every {count} days"),
    Unit.WEEKS: Phrase(ja="{count}週間ごと", en="every {count} weeks"),
    Unit.MONTHS: Phrase(ja="{count}か月ごと", en="every {count} months"),
}
_YEARLY = Phrase(
    ja="毎年{day.month}月{day.day}日", en="every year on {day:%B} {day.day}"
)
_MONTH = Phrase(ja="{day.month}月", en="{day:%B}")
_IN_MONTHS = Phrase(ja="{months}の{days}", en="{days} ({months})")
_LAST_WEEKDAY = Phrase(ja="毎月最後の平日", en="on the last weekday of the month")
_EITHER = Phrase(ja="{a}と{b}", en="{a} and {b}")
_BOTH = Phrase(ja="{a}のうち{b}", en="{a}, if that is {b}")
_OR_MONTH_END = Phrase(
    ja="（その日がなければ月末）", en=" (or a shorter month's last day)"
)
_IF_THERE = Phrase(ja="（その日がなければ休み）", en=" (but not in a shorter month)")
_AT = Phrase(ja="{days}の{times}", en="{days} at {times}")
_PACE = Phrase(
    ja="{days}、{first}から{last}まで{step}ごと",
    en="{days} every {step} from {first} to {last}",
)
_MANY_TIMES = Phrase(ja="{days}、1日{count}回", en="{days}, {count} times a day")
_FROM = Phrase(ja="{day}から", en="starting {day}")
_UNTIL = Phrase(ja="{day}まで", en="until {day}")
_OFF = Phrase(ja="{when}は休み", en="but not {when}")
_RANGE = Phrase(ja="{first}から{last}まで", en="from {first} to {last}")


def _day(day: date, language: Language) -> str:
    now = dt_util.now()
    said = spoken.near(day, now, language) or spoken.day(day, now, language)
    return said.removeprefix("on ")


def moment_in_words(moment: float | None, language: Language) -> str:
    """Return a Unix time as it is said now."""
    return spoken.moment(local_time(moment or 0), dt_util.now(), language)


def _runs(numbers: Iterable[int], say: Callable[[int], str], language: Language) -> str:
    """Return some numbers in words, with three or more in a row as a range."""
    said = []
    for _, run in groupby(enumerate(sorted(numbers)), lambda x: x[1] - x[0]):
        words = [say(number) for _, number in run]
        is_range = len(words) >= _SHORTEST_RANGE
        said += (
            [_RANGE(language, first=words[0], last=words[-1])] if is_range else words
        )
    return spoken.listed(said, language)


def _month_days(days: set[int], language: Language) -> str:
    dated = [each for each in days if each > 0]
    said = (
        [_runs(dated, lambda x: spoken.month_day(x, language), language)]
        if dated
        else []
    )
    said += [spoken.month_day(spoken.LAST, language)] * (CronSim.LAST in days)
    said += [_LAST_WEEKDAY(language)] * (CronSim.LAST_WEEKDAY in days)
    # 毎月1日と15日
    return re.sub("(?<=.)毎月", "", spoken.listed(said, language))


def _weekdays(days: Iterable[int | tuple[int, int]], language: Language) -> str:
    pairs = (each if isinstance(each, tuple) else (each, 0) for each in days)
    ranked = {((x - 1) % 7, spoken.LAST if nth < 0 else nth) for x, nth in pairs}
    return spoken.listed(spoken.weekdays(sorted(ranked), language), language)


def _dates(fields: str, language: Language) -> str:
    """Return the last three fields of a cron expression in words."""
    dates, months, weekdays = fields.split()
    cron = fields_of(f"0 0 {fields}")
    if weekdays == "*" and months != "*" and re.fullmatch(r"[\d,]+", dates):
        year = product(sorted(cron.months), sorted(cron.days))
        days = [date(2000, x, y) for x, y in year if y <= monthrange(2000, x)[1]]
        if len(days) <= _MOST_TIMES:
            return spoken.listed([_YEARLY(language, day=x) for x in days], language)
    said = [] if dates == "*" else [_month_days(cron.days, language)]
    if weekdays != "*":
        said.append(_weekdays(cron.weekdays, language))
    if len(said) > 1:
        said = [(_BOTH if cron.day_and else _EITHER)(language, a=said[0], b=said[1])]
    each_month = said[0] if said else _DAYS[Days.EVERY_DAY](language)
    if months == "*":
        return each_month
    named = _runs(
        cron.months, lambda x: _MONTH(language, day=date(2000, x, 1)), language
    )
    return _IN_MONTHS(language, months=named, days=each_month.replace("毎月", ""))


def _days(rule: Recurrence, fields: str, language: Language) -> str:
    said = [] if fields == "* * *" else [_dates(fields, language)]
    if month_ends_for(f"0 0 {fields}"):
        said[0] += (_OR_MONTH_END if rule.or_month_end else _IF_THERE)(language)
    if rule.days is not Days.EVERY_DAY or not (
        said or (rule.unit is Unit.DAYS and rule.every > 1)
    ):
        said.append(_DAYS[rule.days](language))
    if rule.every > 1:
        pace = _EVERY[rule.unit](language, count=rule.every)
        plain = (x.replace("毎週", "").replace("毎月", "") for x in said)
        said = [pace, *(x.replace("every ", "on ", x != "every day") for x in plain)]
    return ("の" if language == "ja" else " ").join(said)


def _on_days(days: str, times: Sequence[timedelta], language: Language) -> str:
    said = [spoken.clock(time(*divmod(x.seconds // 60, 60)), language) for x in times]
    if len(times) <= _MOST_TIMES:
        return _AT(language, days=days, times=spoken.listed(said, language))
    step, *others = {later - earlier for earlier, later in pairwise(times)}
    if others:
        return _MANY_TIMES(language, days=days, count=len(times))
    hours, minutes = divmod(step.seconds // 60, 60)
    length = f"{hours}h " * bool(hours) + f"{minutes}m" * bool(minutes)
    pace = say_duration(length, japanese=language == "ja")
    return _PACE(language, days=days, first=said[0], last=said[-1], step=pace)


def _break(span: Span, language: Language) -> str:
    begins, ends = span
    first, last = (local_time(each).date() for each in (begins, ends - 1))
    if ends - begins <= 1:
        when = moment_in_words(begins, language)
    elif first == last:
        when = _day(first, language)
    else:
        first = max(first, dt_util.now().date())
        when = _RANGE(language, first=_day(first, language), last=_day(last, language))
    return _OFF(language, when=when)


def schedule_in_words(rule: Recurrence, language: Language) -> str:
    """Return when a job runs, as a person would say it."""
    by_days: dict[str, list[str]] = defaultdict(list)
    for each in rule.expressions:
        by_days[each.split(maxsplit=2)[2]].append(each)
    now = dt_util.now()
    said = [
        _on_days(
            _days(rule, fields, language),
            Recurrence("; ".join(crons)).times_of_day(),
            language,
        )
        for fields, crons in by_days.items()
    ]
    start = date.fromisoformat(rule.start) if rule.start else now.date()
    if start > now.date() and rule.every == 1:
        said.append(_FROM(language, day=_day(start, language)))
    if rule.until:
        last = datetime.fromisoformat(rule.until)
        at = f" {spoken.clock(last.time(), language)}" if "T" in rule.until else ""
        said.append(_UNTIL(language, day=_day(last.date(), language) + at))
    ahead = [each for each in rule.breaks if each[1] > now.timestamp()]
    said += [_break(each, language) for each in ahead[:_MOST_BREAKS]]
    return ("、" if language == "ja" else ", ").join(said)
