"""Reading a reminder's time as people type it."""

from datetime import date, datetime, time, timedelta, tzinfo
import re
import unicodedata

from ...errors import InputError

_NOW = frozenset({"now", "今", "いま", "今すぐ"})
# The year comes first, so that no date can be read in two ways.
_TIME = re.compile(
    r"""
    (?: (?P<year>\d{4}) [-/.年] (?P<month>\d\d?) [-/.月] (?P<day>\d\d?) 日?
        (?: \s* \( \w+ \) )? (?: (?<!\d) | [t\s] ) \s* )?
    (?P<before> 午前 | 午後 )? \s* (?P<hour>\d\d?)
    (?: [:時] (?P<minute>\d\d?) 分? (?: :? (?P<second>\d\d) 秒? )? | 時 (?P<half>半)? )
    \s* (?P<after> am | pm )?
    """,
    re.VERBOSE,
)


def parse_time(text: str, zone: tzinfo, now: datetime) -> datetime | timedelta:
    """Return the moment that a text names. A time with no date is the next such."""
    plain = unicodedata.normalize("NFKC", text).strip().lower()
    if plain in _NOW:
        return timedelta()
    try:
        if match := _TIME.fullmatch(plain):
            return _moment(match, zone, now)
        # ISO 8601 would take a date alone for its midnight.
        if not re.search(r"\d[t ]\d", plain):
            raise ValueError("no time of day")
        exact = datetime.fromisoformat(plain.upper())
    except ValueError as err:
        raise InputError("reminder_bad_time", time=text) from err
    return exact.replace(tzinfo=exact.tzinfo or zone)


def _moment(match: re.Match[str], zone: tzinfo, now: datetime) -> datetime:
    hour, minute = int(match["hour"]), int(match["minute"] or 30 * bool(match["half"]))
    if match["after"] and hour <= 12:
        hour %= 12
    if (match["before"] == "午後" or match["after"] == "pm") and hour < 12:
        hour += 12
    clock = time(hour, minute, int(match["second"] or 0), tzinfo=zone)
    if match["year"]:
        day = date(*map(int, match.group("year", "month", "day")))
        return datetime.combine(day, clock)
    today = datetime.combine(now.astimezone(zone), clock)
    return today if today.timestamp() >= now.timestamp() else today + timedelta(days=1)
