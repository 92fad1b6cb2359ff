"""Time words that repeat, as cron expressions."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from .cron import cron_of
from .day_times import Context, times_of
from .figures import Date, Months, Often
from .patterns import pattern
from .stretches import Stretch, letters
from .times import DATES, MissingError, TimeError, days_of, length_of, only
from .tokens import Token, kinds_of, values_of

_DAY = timedelta(1)
_HOUR = timedelta(hours=1)
_MINUTE = timedelta(minutes=1)
_UNITS = {"day": "days", "week": "weeks", "month": "months"}
_WEEKDAYS = {"weekdays": range(5), "weekends": range(5, 7)}
_HOURS_FROM = {True: pattern("(P?-?C)F"), False: pattern("F(CP?)")}
_HOURS_UNTIL = {True: pattern("(P?-?C)U"), False: pattern("U(CP?)")}
_EXCEPT = {True: pattern(r"((?:w&?)+|\?)x"), False: pattern(r"x-*((?:v?w&?)+|\?)")}


class Repeat(NamedTuple):
    """Cron expressions, and the days that they are narrowed to."""

    cron: str
    days: str = "every_day"
    every: int = 1
    unit: str = "weeks"
    start: date | None = None
    until: date | None = None


def repeat_of(stretch: Stretch, context: Context, before: timedelta) -> Repeat:
    """Return a repeat whose runs come some time `before` those that are named."""
    tokens = _without_exceptions(stretch.rest, japanese=context.japanese)
    every = set(values_of(tokens, "EVERY"))
    step = length_of(tokens) or ("hour" in every and _HOUR)
    if step and step < _DAY and every:
        return _interval(stretch._replace(rest=tokens), step, context)
    count, unit = _pace(tokens, every)
    if unit == "week" and count > 1 and stretch.first and not _numbers(tokens):
        # 「土曜から1週おき」 is on Saturdays.
        tokens = [*tokens, Token("WEEKDAY", str(stretch.first.weekday()), 0, 0)]
    kinds = kinds_of(tokens)
    if kinds & {"UNTIL", "FROM"}:
        raise TimeError("unclear") if "FROM" in kinds else MissingError("end")
    dates = _dates(tokens, unit)
    times = [each[0] - before for each in times_of(tokens, context)]
    if not times and dates:
        times = [context.hours["morning"] - before]
    weekdays = _weekdays(tokens, unit, 0)
    days = only(values_of(tokens, "DAYS"))
    if not (dates or weekdays or days) and unit not in (None, "day"):
        raise MissingError("weekday" if unit == "week" else "date")
    if not times:
        raise MissingError("time")
    _check_count(tokens, times)
    if (dates and (weekdays or days)) or (weekdays and days in _WEEKDAYS):
        raise TimeError("unclear")
    if (dates or weekdays or days) and (shift := only(list({x.days for x in times}))):
        if days and days not in _WEEKDAYS:
            raise TimeError("unclear")
        dates, weekdays = _shifted(tokens, unit, shift)
        days = None
    cron = cron_of(times, f"{dates or '* *'} {weekdays or '*'}")
    repeat = Repeat(cron, days or "every_day", count, _UNITS.get(unit or "", "weeks"))
    return _bounded(repeat, stretch._replace(rest=tokens), context.now, max(times))


def _check_count(tokens: Sequence[Token], times: Sequence[timedelta]) -> None:
    """Ask for the rest, where 1日3回 comes with fewer than three times."""
    for often in (x for x in values_of(tokens, "ODD") if isinstance(x, Often)):
        given = len(times if often.within == _DAY else values_of(tokens, "WEEKDAY"))
        if often.times > 1 and often.times != given:
            raise MissingError("times" if often.within == _DAY else "weekday")


def _without_exceptions(tokens: list[Token], *, japanese: bool) -> list[Token]:
    """Turn 日曜以外 into the other six weekdays."""
    marks = "".join("x" if x.value == "except" else letters([x]) for x in tokens)
    if not (found := _EXCEPT[japanese].search(marks)):
        return tokens
    named = tokens[slice(*found.span(1))]
    rest = tokens[: found.start()] + tokens[found.end() :]
    out = _numbers(named)
    if not out or "WEEKDAY" in kinds_of(rest):
        raise TimeError("unclear")
    working = "working_days" in values_of(rest, "DAYS")
    among = _numbers(rest) or range(5 if working else 7)
    return [x for x in rest if x.kind != "DAYS" or x.value not in _WEEKDAYS] + [
        Token("WEEKDAY", str(day), 0, 0) for day in among if day not in out
    ]


def _numbers(tokens: Sequence[Token]) -> list[int]:
    named = [int(day) for day in values_of(tokens, "WEEKDAY")]
    return named + [
        x for days in values_of(tokens, "DAYS") for x in _WEEKDAYS.get(days, ())
    ]


def _pace(tokens: Sequence[Token], every: set[str]) -> tuple[int, str | None]:
    """Return one in how many days, weeks, months or years it runs."""
    unit = next((x for x in ("year", "month", "week", "day") if x in every), None)
    lengths: list[timedelta | Months] = list(values_of(tokens, "LENGTH"))
    count = 1
    for odd in values_of(tokens, "ODD"):
        if isinstance(odd, Months | Often):
            lengths.append(odd.within if isinstance(odd, Often) else odd)
        elif odd == "other":
            count = 2
        elif odd != "last":
            raise TimeError("unclear")
    if (length := only(lengths)) is None:
        return count, unit
    if isinstance(length, Months):
        count, unit = length.number, "month"
    elif length % _DAY:
        raise TimeError("unclear")
    else:
        weekly = not length.days % 7
        count, unit = (length.days // 7, "week") if weekly else (length.days, "day")
    # Japanese speakers disagree on what 2日おき is.
    if not count or ("gap" in every and unit == "day" and count > 1):
        raise TimeError("unclear")
    return (2 if "gap" in every and count == 1 else count), unit


def _dates(tokens: Sequence[Token], unit: str | None, shift: int = 0) -> str:
    dates: list[Date] = values_of(tokens, "DATE")
    ends = "MONTH_END" in kinds_of(tokens)
    if not (dates or ends):
        return ""
    month = only(list({each.month for each in dates}))
    if unit != ("year" if month else "month") or (ends and shift):
        raise TimeError("unclear")
    # In a leap year's January, whatever can be a date at all is one.
    for each in dates:
        said = Token("DATE", each._replace(year=2000), 0, 0)
        days_of([said], date(2000, 1, 1))
        if shift and not 1 <= each.day + shift <= (31 if shift < 0 else 28):
            raise TimeError("unclear")
    days = [str(each.day + shift) for each in dates] + ["L"] * ends
    return f"{','.join(days)} {month or '*'}"


def _weekdays(tokens: Sequence[Token], unit: str | None, shift: int) -> str:
    days = _numbers(tokens) if shift else map(int, values_of(tokens, "WEEKDAY"))
    numbers = sorted((day + 1 + shift) % 7 for day in days)
    nths = [int(each) for each in values_of(tokens, "NTH")]
    if ranks := [f"#{n}" for n in nths] + ["L"] * ("last" in values_of(tokens, "ODD")):
        if len(numbers) != 1 or shift or not all(1 <= nth <= 5 for nth in nths):
            raise TimeError("unclear")
        return ",".join(f"{numbers[0]}{rank}" for rank in ranks)
    if numbers and unit in ("month", "year"):
        raise TimeError("unclear")
    return ",".join(map(str, numbers))


def _shifted(tokens: Sequence[Token], unit: str | None, shift: int) -> tuple[str, str]:
    """Return the dates and weekdays of runs that fall on another day than is named."""
    fields = _dates(tokens, unit, shift), _weekdays(tokens, unit, shift)
    if not any(fields):
        raise TimeError("unclear")
    return fields


def _bounded(
    repeat: Repeat, stretch: Stretch, now: datetime, latest: timedelta
) -> Repeat:
    """Add the first and the last day. 来週は毎朝 gives both."""
    today, first = now.date(), stretch.first
    named = [x for x in stretch.rest if x.kind in ("WEEK", "MONTH")]
    if kinds_of(stretch.rest) & {"DAY", "NEXT", "THIS"} or (named and first):
        raise TimeError("unclear")
    if named:
        days = days_of(named, today)
        return repeat._replace(start=max(days[0], today), until=days[-1])
    passed = latest.seconds <= now.hour * 3600 + now.minute * 60
    return repeat._replace(
        start=first, until=stretch.last_from(first or today + _DAY * passed)
    )


def _interval(stretch: Stretch, step: timedelta, context: Context) -> Repeat:
    """Count from a time or from now, in steps that come out even where they wrap."""
    now, tokens = context.now, list(stretch.rest)
    ends: list[list[timedelta]] = []
    for words in (_HOURS_FROM, _HOURS_UNTIL):
        found = words[context.japanese].search(letters(tokens))
        ends.append(
            times_of(tokens[slice(*found.span(1))], context)[0] if found else []
        )
        if found:
            del tokens[slice(*found.span())]
    if values_of(tokens, "PART") == ["noon"] and not any(ends):
        # 日中 is from the household's morning to its night.
        tokens = [each for each in tokens if each.kind != "PART"]
        tokens.append(Token("EVERY", "day", 0, 0))
        ends = [[context.hours["morning"]], [context.hours["night"]]]
    kinds, days = kinds_of(tokens), only(values_of(tokens, "DAYS"))
    others = (DATES - {"DAYS", "DAY"}) | {"PART", "CLOCK", "ODD", "UNTIL", "FROM"}
    if kinds & others or step % _MINUTE or (ends[0] and not ends[1]):
        raise TimeError("unclear")
    day = only(days_of([x for x in tokens if x.kind == "DAY"], now.date()))
    daily = days or ("day" in values_of(tokens, "EVERY") and not day)
    first = stretch.first or day
    last = stretch.last_from(first or now.date()) or day
    if not ends[1]:
        return Repeat(_all_day(step, now), days or "every_day", start=first, until=last)
    begins = ends[0][0] if ends[0] else now.hour * _HOUR + now.minute * _MINUTE + step
    until = min((x for x in ends[1] if x >= begins), default=None)
    if until is None or (daily and not ends[0]):
        raise TimeError("unclear")
    times = [begins + step * count for count in range((until - begins) // step + 1)]
    last = last or (None if daily else first or now.date())
    return Repeat(cron_of(times), days or "every_day", start=first, until=last)


def _all_day(step: timedelta, now: datetime) -> str:
    minutes = step // _MINUTE
    if minutes < 60 and not 60 % minutes:
        return f"{now.minute % minutes}-59/{minutes} * * * *"
    hours, rest = divmod(minutes, 60)
    if rest or 24 % hours:
        raise TimeError("unclear")
    return f"{now.minute} {now.hour % hours}-23/{hours} * * *"
