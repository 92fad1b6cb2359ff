"""All that a reminder's time words come to. Each is used, or there is a doubt."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from .day_times import Context, Readings, times_of
from .figures import Clock, Month, Months, Often
from .patterns import pattern
from .repeats import Repeat, repeat_of
from .stretches import letters, month_end, months_after, stretch_of
from .times import (
    CLOCKS,
    DATES,
    LENGTHS,
    MissingError,
    TimeError,
    days_of,
    length_of,
    moment_on,
    only,
    when_of,
)
from .tokens import Token, kinds_of, values_of

type Plan = list[datetime] | timedelta | Repeat

_DAY = timedelta(1)
_DAYS = DATES | {"EVERY"}
_TWO_DELAYS = pattern("[hL].*l.*[hL]")
_BEFORE = pattern("[hL]+@?b")
_STARTS_AT = pattern("CF$")
_CLOCK_BEFORE = pattern("Cb")
_WEEKDAY_RANGE = {True: pattern("wFwU?"), False: pattern("F?wUw")}
_MOST_TO_THE_HOUR = 20
# How long before eight 8時前 is.
_SHORTLY = timedelta(minutes=10)


def is_relative(tokens: Sequence[Token]) -> bool:
    """Tell whether the time is counted back from something else, as 30分前 is."""
    return "EVE" in kinds_of(tokens) or bool(_BEFORE.search(letters(tokens)))


def clauses_of(tokens: Sequence[Token]) -> list[list[Token]]:
    """Split 「平日は7時、土日は9時」 into parts with their own days and time."""
    joints = [place for place, each in enumerate(tokens) if each.kind == "AND"]
    if is_relative(tokens) or _TWO_DELAYS.search(letters(tokens)):
        return _at_one_time(_each_counted(list(tokens), joints))
    starts = [place for place, each in enumerate(tokens) if each.kind in _DAYS]
    for place in joints + starts:
        left, right = tokens[:place], tokens[place:]
        before, after = kinds_of(left), kinds_of(right)
        differ = after & _DAYS - {"EVERY"} and after & (CLOCKS | {"PART"})
        if not (before & _DAYS and before & CLOCKS and differ):
            continue
        if (before | after) & {"FROM", "UNTIL"}:
            raise TimeError("unclear")
        if (own := _days_set_apart(left, right)) and tokens[place].kind != "AND":
            weekly = Token("EVERY", "week", 0, 0)
            but = Token("ODD", "except", 0, 0)
            return [[*own, but, *left], [weekly, *right]]
        # 毎週月曜の7時と金曜の18時
        shares = after & _DAYS == {"WEEKDAY"} and "WEEKDAY" in before
        shared = [x for x in left if x.kind in ("EVERY", "WEEK", "ODD")] * shares
        return [list(left), *clauses_of([*shared, *right])]
    return [list(tokens)]


def _days_set_apart(left: Sequence[Token], right: Sequence[Token]) -> list[Token]:
    """Return the 水曜 of 「毎朝7時、水曜は8時」, which the first time leaves out."""
    days = [x for x in right if x.kind in _DAYS - {"EVERY"}]
    kinds, before = kinds_of(days), kinds_of(left) & DATES
    daily = not before and "day" in values_of(left, "EVERY")
    midweek = before == {"DAYS"} and all(x.value in (*"01234",) for x in days)
    return days if kinds <= {"WEEKDAY", "DAYS"} and (daily or midweek) else []


def _each_counted(tokens: list[Token], joints: list[int]) -> list[list[Token]]:
    """Split 「1時間前と30分前」 and 「10分後と20分後」."""
    for place in joints:
        left, right = tokens[:place], tokens[place + 1 :]
        if (is_relative(left) or "LATER" in kinds_of(left)) and right:
            return [left, *clauses_of(right)]
    return [tokens]


def _at_one_time(clauses: list[list[Token]]) -> list[list[Token]]:
    """Give the hour of 「前日と当日の朝8時」 to each of its days."""
    times = [[x for x in each if x.kind in CLOCKS | {"PART"}] for each in clauses]
    shared: list[Token] = next(filter(None, reversed(times)), [])
    return [
        each if time or "h" in letters(each) else each + shared
        for each, time in zip(clauses, times, strict=True)
    ]


def plan_of(
    tokens: Sequence[Token], context: Context, event: Sequence[Token] = ()
) -> Plan:
    """Return moments, a delay or a repeat. `event` is what 30分前 counts back from."""
    tokens, before = _counted_back(list(tokens))
    if before % _DAY:
        if not kinds_of([*event, *tokens]) & CLOCKS:
            raise MissingError("event")
        # In 「9時からだから今晩5分前に」, the night is the event's.
        parts = [x for x in tokens if x.kind == "PART" and kinds_of(event) & CLOCKS]
        rest = [x for x in tokens if x not in parts]
        tokens = [*parts * ("PART" not in kinds_of(event)), *event, *rest]
    elif before:
        tokens = [x for x in event if x.kind not in CLOCKS | {"PART"}] + tokens
        if not kinds_of(tokens) & DATES:
            raise MissingError("day")
    tokens = _with_ranges_spelled(_with_year(tokens, context.now.year), context)
    if _STARTS_AT.search(letters(tokens)) and not kinds_of(tokens) & LENGTHS:
        # 「毎週火曜の6時から」 is at six.
        tokens = tokens[:-1]
    stretch = stretch_of(tokens, context.now.date(), japanese=context.japanese)
    if stretch.first or stretch.last or _repeats(tokens, context):
        return repeat_of(stretch, context, before)
    # 3日間 lasts, and 3日後 has its LATER.
    timed = kinds_of(tokens) & (CLOCKS | {"PART"})
    if stretch.lasting and timed and "LATER" not in kinds_of(tokens):
        return repeat_of(stretch, context, before)
    return _once(tokens, context, before)


def _with_year(tokens: list[Token], year: int) -> list[Token]:
    """Put the year of 「来年の3月5日」 in its date."""
    dated = any(each.month for each in values_of(tokens, "DATE"))
    if not (dated and "next_year" in values_of(tokens, "ODD")):
        return tokens
    return [
        x._replace(value=x.value._replace(year=year + 1)) if x.kind == "DATE" else x
        for x in tokens
        if x.value != "next_year"
    ]


def _counted_back(tokens: list[Token]) -> tuple[list[Token], timedelta]:
    for place, each in enumerate(tokens):
        # The 前の夜 of 2日前の夜 is no eve.
        if place and each.kind == "EVE" and tokens[place - 1].kind == "LENGTH":
            tokens[place] = each._replace(kind="ODD", value="before")
    before = _DAY * ("EVE" in kinds_of(tokens))
    tokens = [each for each in tokens if each.kind != "EVE"]
    if found := _BEFORE.search(letters(tokens)):
        if before or not (length := length_of(tokens[slice(*found.span())])):
            raise TimeError("unclear")
        before = length
        del tokens[slice(*found.span())]
    elif found := _CLOCK_BEFORE.search(letters(tokens)):
        # 8時10分前 is ten to eight.
        said = tokens[found.start()]
        clock = said.value if isinstance(said.value, Clock) else Clock(0)
        if before or not isinstance(said.value, Clock):
            raise TimeError("unclear")
        if 0 < clock.minute <= _MOST_TO_THE_HOUR:
            before, clock = timedelta(minutes=clock.minute), clock._replace(minute=0)
        else:
            before = _SHORTLY
        tokens[slice(*found.span())] = [said._replace(value=clock)]
    return tokens, before


def _with_ranges_spelled(tokens: list[Token], context: Context) -> list[Token]:
    """Turn 毎週月曜から木曜 into its four weekdays."""
    found = _WEEKDAY_RANGE[context.japanese].search(letters(tokens))
    if not found or "week" not in values_of(tokens, "EVERY"):
        return tokens
    said = tokens[slice(*found.span())]
    first, last = (int(x.value) for x in said if x.kind == "WEEKDAY")
    days = [
        Token("WEEKDAY", str((first + ahead) % 7), 0, 0)
        for ahead in range((last - first) % 7 + 1)
    ]
    return tokens[: found.start()] + days + tokens[found.end() :]


def _repeats(tokens: Sequence[Token], context: Context) -> bool:
    kinds, odd = kinds_of(tokens), values_of(tokens, "ODD")
    if "EVERY" in kinds or "except" in odd or any(isinstance(x, Often) for x in odd):
        return True
    if "DAYS" in kinds:
        return not kinds & {"WEEK", "NEXT"} or values_of(tokens, "DAYS") != ["weekends"]
    if kinds & {"WEEK", "MONTH", "NEXT", "THIS", "DAY", "DATE"}:
        return False
    if any(isinstance(each, Month) for each in odd):
        return False
    # 月水金 is a habit.
    several = context.japanese and len(values_of(tokens, "WEEKDAY")) > 1
    return several or "NTH" in kinds or "last" in odd


def _days(tokens: list[Token], today: date) -> list[date]:
    kinds, odd = kinds_of(tokens), values_of(tokens, "ODD")
    match odd:
        case [Months(count)] if "LATER" in kinds and not kinds & DATES:
            return [months_after(today, count)]
        case [Month(number, True)] if not kinds & DATES:
            return [month_end(number, today)]
    if ("NTH" in kinds or "last" in odd) and "WEEKDAY" in kinds:
        return [_ranked_day(tokens, today)]
    if odd or kinds & {"NTH", "UNTIL"} or (kinds & LENGTHS and kinds & DATES):
        raise TimeError("unclear")
    days = days_of(tokens, today)
    weeks = [x for x in tokens if x.kind == "WEEK"]
    if weeks and "AND" not in kinds and not {*days} <= {*days_of(weeks, today)}:
        # 「来週の15日」, if the 15th is this week.
        raise TimeError("unclear")
    named = sum(len(values_of(tokens, each)) for each in ("DAY", "DATE", "WEEKDAY"))
    if len(days) > max(named, 1):
        raise MissingError("weekday" if "WEEK" in kinds else "date")
    if len(days) > 1 and "AND" not in kinds and "WEEKDAY" not in kinds:
        raise TimeError("unclear")
    return days


def _ranked_day(tokens: list[Token], today: date) -> date:
    """Return the day of 「8月最後の金曜」 or 「来月の第2土曜」."""
    odd = [x for x in values_of(tokens, "ODD") if x != "last"]
    month = only([*odd, *values_of(tokens, "MONTH")])
    rank = only(values_of(tokens, "NTH")) or 0
    weekday = only(values_of(tokens, "WEEKDAY"))
    if isinstance(month, Month):
        months = [(month_end(month.number, today).month - today.month) % 12]
    elif odd or kinds_of(tokens) & {"DAY", "DATE", "WEEK", "UNTIL"}:
        raise TimeError("unclear")
    else:
        months = [int(month)] if month else [0, 1]
    for ahead in months:
        named = [Token("MONTH", ahead, 0, 0), Token("WEEKDAY", weekday, 0, 0)]
        days = days_of(named, today)
        if rank <= len(days) and days[rank - 1] >= today:
            return days[rank - 1]
    raise TimeError("impossible")


def _once(tokens: list[Token], context: Context, before: timedelta) -> Plan:
    kinds, now = kinds_of(tokens), context.now
    if _TWO_DELAYS.search(letters(tokens)):
        raise TimeError("unclear")
    length = length_of(tokens)
    if length is not None and (length % _DAY or not kinds & (CLOCKS | {"PART"})):
        # 今日 adds nothing to a delay.
        delay = when_of([x for x in tokens if (x.kind, x.value) != ("DAY", "0")], now)
        if before or not isinstance(delay, timedelta):
            raise TimeError("unclear")
        return delay
    days, times = _days(tokens, now.date()), times_of(tokens, context)
    if not times and kinds & {"DATE", "MONTH_END", "ODD"}:
        times = [[context.hours["morning"]]]
    if not times:
        raise MissingError("time")
    if len(days) > 1 and len(times) > 1:
        raise TimeError("unclear")
    on: Sequence[date | None] = days or (None,)
    return sorted(
        {
            _moment(day, readings, tokens, context, before)
            for day in on
            for readings in times
        }
    )


def _moment(
    day: date | None,
    readings: Readings,
    tokens: Sequence[Token],
    context: Context,
    before: timedelta,
) -> datetime:
    kinds, now = kinds_of(tokens), context.now
    weekday = kinds & DATES == {"WEEKDAY"}
    if day is None and before:
        # It is the event that comes next, however little time is left before it.
        moment = moment_on(None, readings, now, now.date()) - before
    elif day and weekday and before >= _DAY and day - before < now.date():
        moment = datetime.combine(day + 7 * _DAY, time(), now.tzinfo) + readings[0]
        moment -= before
    else:
        try:
            on = day and day - _DAY * before.days
            moment = moment_on(on, readings, now, now.date(), weekday=weekday)
        except TimeError as err:
            raise (err if kinds & CLOCKS else MissingError("time")) from None
        moment -= before % _DAY
    if moment <= now:
        raise TimeError("past")
    # At half past five, 夕方に does not mean tomorrow's.
    missed = day is None and not kinds & CLOCKS and moment.date() > now.date()
    if missed and moment.hour >= 12 and len(values_of(tokens, "PART")) == 1:
        raise MissingError("time")
    return moment
