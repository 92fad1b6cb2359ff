"""What the time words of a sentence come to. Whatever is in doubt is refused."""

from calendar import monthrange
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import Literal

from .figures import Clock, Date
from .patterns import pattern
from .tokens import Token, kinds_of, values_of

CLOCKS = frozenset({"CLOCK", "NOON", "MIDNIGHT"})
LENGTHS = frozenset({"LENGTH", "UNIT"})
DATES = frozenset({"DAY", "WEEKDAY", "WEEK", "MONTH", "DATE", "MONTH_END", "DAYS"})
REPEATS = frozenset({"EVERY", "NTH"})
TIMES = CLOCKS | LENGTHS | DATES | REPEATS | {"PART", "ODD", "UNTIL"}

_DAY = timedelta(1)
# Japanese timetables count on past midnight, to 29時.
_LAST_HOUR = 29
# With no other clue, "at 5" is in the afternoon and "at 6" in the morning.
_FIRST_MORNING_HOUR = 6
_SATURDAY = 5
_FIRST_YEAR, _LAST_YEAR = 2000, 2999
_HINTS = (
    (
        "morning",
        pattern(
            r"^(?!.*(?:明日|あした)).*朝(?!顔)|起き(?!てる)|起こ|\b(?:morning|breakfast|wake"
            r"|get up)\b"
        ),
    ),
    (
        "pm",
        pattern(
            r"夕|[夜晩]ご|(?<!持って)帰[る宅]|飲み会|晩酌|戸締|風呂(?!の?掃除|を?洗|の栓)|\b(?:dinner|supper)\b"
        ),
    ),
    (
        "night",
        pattern(
            r"[夜晩]|寝(?:る|なさい|ろ|よう)|おやすみ|^(?:明日|あした)の(?:準備|用意|支度|時間割)|\b(?:evening|night|bed|bedtime)\b"
        ),
    ),
)

type Doubt = Literal["missing", "impossible", "past", "unclear"]
type Missing = Literal["time", "times", "day", "weekday", "date", "event", "end"]
type BareHour = Literal["likeliest", "as_written"]
"""Whether 5時 is the likelier five o'clock, as said, or 5:00, as typed in a field."""


class TimeError(Exception):
    """The time has to be asked for."""

    def __init__(self, doubt: Doubt, passed: datetime | None = None) -> None:
        super().__init__(doubt)
        self.doubt, self.passed = doubt, passed


class MissingError(TimeError):
    """One part of the time was not said."""

    def __init__(self, part: Missing) -> None:
        super().__init__("missing")
        self.part = part


def only[T](values: Sequence[T]) -> T | None:
    """Return the one value, if there is any. Several are a doubt."""
    if len(values) > 1:
        raise TimeError("unclear")
    return values[0] if values else None


def _numbers(tokens: Sequence[Token], kind: str) -> list[int]:
    return [int(value) for value in values_of(tokens, kind)]


def hint_in(message: str) -> str | None:
    """Return the part of the day that a message suggests, as 朝ごはん does."""
    # What is to be done counts for more than its reason.
    texts = (message.rpartition("から、")[2], message)
    return next((part for x in texts for part, y in _HINTS if y.search(x)), None)


def length_of(tokens: Sequence[Token]) -> timedelta | None:
    """Return the sum of the lengths of time, if there are any."""
    lengths = [
        token.value if token.kind == "LENGTH" else timedelta(seconds=int(token.value))
        for token in tokens
        if token.kind in LENGTHS
    ]
    return sum(lengths, timedelta()) if lengths else None


def clocks_of(
    tokens: Sequence[Token],
    hint: str | None = None,
    *,
    bare_hour: BareHour = "likeliest",
) -> list[timedelta]:
    """Return the times since midnight that may be meant, the likelier first."""
    kinds = kinds_of(tokens)
    named = [Clock(12, 0, True)] * ("NOON" in kinds)
    named += [Clock(24, 0, True)] * ("MIDNIGHT" in kinds)
    clock: Clock | None = only(values_of(tokens, "CLOCK") + named)
    if clock is None:
        return []
    if clock.hour > _LAST_HOUR or clock.minute >= 60:
        raise TimeError("impossible")
    parts = values_of(tokens, "PART")
    part = parts[-1] if parts else None if clock.exact else hint
    as_written = not part and (clock.exact or bare_hour == "as_written")
    hours = [clock.hour] if as_written else _hours(clock, part)
    return [timedelta(hours=hour, minutes=clock.minute) for hour in hours]


def _hours(clock: Clock, part: str | None) -> list[int]:
    hour = clock.hour
    if part == "night" and (hour <= 4 or (hour == 12 and not clock.exact)):
        return [24 + hour % 12]
    if part in ("morning", "am") and hour > 12:
        raise TimeError("unclear")
    # The zero of 午後03:30 and 午後0時 does not make it morning.
    if clock.am_or_pm or hour > 12 or (clock.exact and hour == 12):
        return [hour]
    match part:
        case "morning":
            return [hour]
        case "am":
            return [hour % 12]
        case "pm" | "night":
            return [hour % 12 + 12]
    later = hour < _FIRST_MORNING_HOUR or hour == 12
    both = [hour % 12 + 12, hour % 12] if later else [hour, hour + 12]
    return both[:1] if part or hour == 12 else both


def days_of(tokens: Sequence[Token], today: date) -> list[date]:
    """Return the days that are named, in order. A week or a month is all its days."""
    weekdays = _numbers(tokens, "WEEKDAY")
    days = [today + offset * _DAY for offset in _numbers(tokens, "DAY")]
    month = only(_numbers(tokens, "MONTH"))
    days += [_date(each, month, today) for each in values_of(tokens, "DATE")]
    if "MONTH_END" in kinds_of(tokens):
        days.append(_month_days(today, month or 0)[-1])
    if (length := length_of(tokens)) and not length % _DAY:
        days.append(today + length)
    if days:
        if weekdays and {day.weekday() for day in days} != set(weekdays):
            raise TimeError("unclear")
        return sorted(set(days))
    if "weekends" in values_of(tokens, "DAYS"):
        weekdays = [_SATURDAY, _SATURDAY + 1]
    span = _span(tokens, month, today)
    if weekdays and not span:
        first = today + _DAY * ("NEXT" in kinds_of(tokens))
        span = [first + offset * _DAY for offset in range(7)]
    return [day for day in span if not weekdays or day.weekday() in weekdays]


def _span(tokens: Sequence[Token], month: int | None, today: date) -> list[date]:
    if (week := only(_numbers(tokens, "WEEK"))) is not None:
        monday = today + (7 * week - today.weekday()) * _DAY
        return [monday + offset * _DAY for offset in range(7)]
    return [] if month is None else _month_days(today, month)


def _month_days(today: date, ahead: int) -> list[date]:
    year, month = divmod(today.year * 12 + today.month - 1 + ahead, 12)
    last = monthrange(year, month + 1)[1]
    return [date(year, month + 1, day) for day in range(1, last + 1)]


def _date(said: Date, months_ahead: int | None, today: date) -> date:
    if said.year and not _FIRST_YEAR <= said.year <= _LAST_YEAR:
        raise TimeError("impossible")
    try:
        if said.month is None:
            ahead = said.day < today.day if months_ahead is None else months_ahead
            return _month_days(today, ahead)[0].replace(day=said.day)
        passed = (said.month, said.day) < (today.month, today.day)
        return date(said.year or today.year + passed, said.month, said.day)
    except ValueError as err:
        raise TimeError("impossible") from err


def when_of(
    tokens: Sequence[Token],
    now: datetime,
    hint: str | None = None,
    *,
    bare_hour: BareHour = "likeliest",
    today: date | None = None,
) -> datetime | timedelta:
    """Return a moment or a delay. `hint` is a likely part of the day."""
    kinds, length = kinds_of(tokens), length_of(tokens)
    if kinds & {"ODD", "UNTIL", "EVERY", "DAYS"}:
        raise TimeError("unclear")
    clocks = clocks_of(tokens, hint, bare_hour=bare_hour)
    if "NTH" in kinds or (length is not None and kinds & DATES):
        raise TimeError("unclear")
    if length is not None and not clocks and "PART" not in kinds:
        if not length:
            raise TimeError("impossible")
        return length
    if not clocks:
        raise TimeError("missing")
    if length is not None and (length % _DAY or not length):
        raise TimeError("unclear")
    today = today or now.date()
    day = only(days_of(tokens, today))
    return moment_on(day, clocks, now, today, weekday=kinds & DATES == {"WEEKDAY"})


def moment_on(
    day: date | None,
    clocks: Sequence[timedelta],
    now: datetime,
    today: date,
    *,
    weekday: bool = False,
) -> datetime:
    """Return the first reading to come. A bare `weekday` may be next week's."""
    if day is None:
        days = [today - _DAY, today, today + _DAY]
    elif day == today and weekday:
        days = [day, day + 7 * _DAY]
    else:
        days = [day]
    # Only what is close at hand is taken for the less likely half of the day.
    moments = [
        moment
        for each in days
        for place, clock in enumerate(clocks)
        if now < (moment := datetime.combine(each, time(), now.tzinfo) + clock)
        and (not place or (each == today and moment.hour >= 12))
    ]
    if not moments:
        raise TimeError(
            "past", datetime.combine(days[0], time(), now.tzinfo) + clocks[0]
        )
    return min(moments)
