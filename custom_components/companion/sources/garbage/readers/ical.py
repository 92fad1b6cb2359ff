"""iCalendar files, in which an event's title names its category."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import accumulate, takewhile
from pathlib import PurePosixPath
import re
from typing import Any, override

from dateutil.rrule import rrulestr
from icalendar import Calendar, vRecur

from ....text.errors import InputError
from ..rules.model import FIRST_YEAR, LAST_YEAR, Span
from .document import MAX_EVENTS, Document, SideFiles, Timetable
from .entries import Unread
from .gomi_data import CREDIT, RouteFeed
from .titles import BIN_MARK, by_category, category_in

MAX_REPEATING_EVENTS = 200

_MAX_NESTING = 8
_APPOINTMENTS_FROM = time(9)
_MAX_DAILY_REPEATS = 30
_MAX_POSITIONS = 60
_MAX_REPEAT_VALUES = 100
_NESTING = re.compile("^(BEGIN|END):", re.IGNORECASE | re.MULTILINE)
# Spaces before a fold belong to the text.
_TRAILING_SPACE = re.compile(r"(?<![ \t])[ \t]++(?=\n(?![ \t]))")
_TIME_CUT_OFF = re.compile(
    r"^(DTSTART|DTEND|RECURRENCE-ID|EXDATE|RDATE)([^:\n]*):([0-9]{8})T([0-9]{0,5})(Z?)$",
    re.MULTILINE,
)
_REPEATS_AHEAD = timedelta(2 * 366)
_REPEATS_BEHIND = timedelta(366)
_SAME_CALENDAR = 8000
_CALENDAR_CYCLE = 28
_MALFORMED = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    OverflowError,
    OSError,
    RecursionError,
)
_FREQUENCIES = ("DAILY", "WEEKLY", "MONTHLY", "YEARLY")
_GOMI_DATA = "//tecoli//gomi"
_UNANNOUNCED_MARK = "⚠"


class ICalendar(Document):
    """A calendar of collections."""

    has_titles = True

    def __init__(self, text: str, zone: tzinfo) -> None:
        if text.upper().count("BEGIN:VEVENT") > MAX_EVENTS:
            raise InputError("import_too_many_events", limit=MAX_EVENTS)
        steps = (
            1 if word.upper() == "BEGIN" else -1 for word in _NESTING.findall(text)
        )
        if max(accumulate(steps), default=0) > _MAX_NESTING:
            raise InputError("import_calendar_complex")
        try:
            calendar = Calendar.from_ical(_mended(text))
        except _MALFORMED as error:
            raise InputError("import_calendar") from error
        self._events: list[Any] = calendar.walk("VEVENT")
        self._zone = zone
        self._is_gomi_data = _GOMI_DATA in str(calendar.get("PRODID", ""))
        if sum("RRULE" in event for event in self._events) > MAX_REPEATING_EVENTS:
            raise InputError("import_too_many_events", limit=MAX_REPEATING_EVENTS)
        repeats = (event.get("RRULE") for event in self._events)
        if _are_too_complex([each for each in repeats if isinstance(each, vRecur)]):
            raise InputError("import_calendar_complex")
        if not self._events:
            raise InputError("import_empty")

    @override
    def side_files(self, file_name: str) -> Sequence[str]:
        # Its JSON twin has the colours and the period.
        return [f"{PurePosixPath(file_name).stem}.json"] if self._is_gomi_data else []

    @override
    def timetable(self, area: str | None, today: date, sides: SideFiles) -> Timetable:
        for twin in sides.values():
            with suppress(InputError):
                route = RouteFeed(twin).timetable(area, today, {})
                route.only_collections = True
                return route
        by_title: dict[str, set[date]] = defaultdict(set)
        unannounced, unread, appointments = [], [], set()
        replaced: dict[str, set[date]] = defaultdict(set)
        for event in self._events:
            if "RECURRENCE-ID" in event:
                uid = str(event.get("UID"))
                try:
                    replaced[uid].add(self._day(event["RECURRENCE-ID"].dt))
                except _MALFORMED:
                    unread.append(Unread(str(event.get("SUMMARY", "")), uid))
        series = {
            str(event["UID"]): event.get("SUMMARY", "")
            for event in self._events
            if "UID" in event and "RECURRENCE-ID" not in event
        }
        for event in self._events:
            # A moved occurrence need not repeat its series' title.
            inherited = series.get(str(event.get("UID")), "")
            title = str(event.get("SUMMARY") or inherited).strip().lstrip(BIN_MARK)
            try:
                if self._is_gomi_data and title.startswith(_UNANNOUNCED_MARK):
                    unannounced.append(self._span(event))
                elif (
                    str(event.get("STATUS", "")).upper() != "CANCELLED"
                    and (name := category_in(title, self._span(event).first))
                    is not None
                ):
                    by_title[name].update(
                        self._days(event, today, replaced[str(event.get("UID"))])
                    )
                    if self._is_appointment(event["DTSTART"].dt):
                        appointments.add(name)
            except _MALFORMED:
                unread.append(Unread(title, str(event.get("UID", ""))))
        dates = by_category(by_title, always_lists=self._is_gomi_data)
        timetable = Timetable.of_dates(dates, None, unannounced)
        timetable.unread, timetable.appointments = unread, appointments
        timetable.only_collections = self._is_gomi_data
        timetable.credit = CREDIT if self._is_gomi_data else None
        return timetable

    def _is_appointment(self, start: date) -> bool:
        if not isinstance(start, datetime):
            return False
        local = start.astimezone(self._zone) if start.tzinfo else start
        return local.time() >= _APPOINTMENTS_FROM

    def _day(self, moment: date) -> date:
        if isinstance(moment, datetime):
            moment = (moment.astimezone(self._zone) if moment.tzinfo else moment).date()
        if not FIRST_YEAR <= moment.year <= LAST_YEAR:
            raise ValueError(moment)
        return moment

    def _span(self, event: Any) -> Span:
        first = self._day(event["DTSTART"].dt)
        end = event["DTEND"].dt if "DTEND" in event else first
        # An all-day event ends on the day after its last.
        return Span(
            first,
            first
            if isinstance(end, datetime)
            else max(first, self._day(end) - timedelta(1)),
        )

    def _days(self, event: Any, today: date, replaced: set[date]) -> set[date]:
        if len(span := self._span(event)) > 7:
            raise ValueError(span)
        days = set(span)
        if "RRULE" in event:
            days = {
                day
                for day in (*days, *self._repeats(event, today))
                if day >= today - _REPEATS_BEHIND
            } or days
        days.update(self._listed(event, "RDATE"))
        days.difference_update(self._listed(event, "EXDATE"))
        return days if "RECURRENCE-ID" in event else days - replaced

    def _listed(self, event: Any, name: str) -> Iterator[date]:
        lines = event.get(name, [])
        for line in lines if isinstance(lines, list) else [lines]:
            yield from (self._day(value.dt) for value in line.dts)

    def _repeats(self, event: Any, today: date) -> Iterator[date]:
        start = event["DTSTART"].dt
        if not isinstance(start, datetime):
            start = datetime.combine(start, time())
        parts = {
            k: v
            for k, v in event["RRULE"].items()
            if k not in ("BYHOUR", "BYMINUTE", "BYSECOND")
        }
        if parts["FREQ"][0] not in _FREQUENCIES or parts.get("INTERVAL", [1])[0] < 1:
            raise ValueError(parts)
        # dateutil refuses the UNTIL that calendars write for all-day events.
        until = parts.pop("UNTIL", [date.max])[0]
        last = today + _REPEATS_AHEAD
        if until.year <= last.year:
            last = min(last, self._day(until))
        moments = _recurrences(vRecur(parts).to_ical().decode(), start, last.year)
        return takewhile(lambda day: day <= last, map(self._day, moments))


def _mended(text: str) -> str:
    """Return a calendar without the slips that would make `icalendar` drop a date."""

    def whole_time(match: re.Match[str]) -> str:
        name, parameters, day, clock, zone = match.groups()
        if not clock:
            return f"{name};VALUE=DATE:{day}"
        return f"{name}{parameters}:{day}T{clock:0<6}{zone}"

    # Text without a line break would be taken for a file's name.
    lines = _TRAILING_SPACE.sub("", re.sub("[\r\n]+", "\n", f"{text}\n"))
    return _TIME_CUT_OFF.sub(whole_time, lines)


def _are_too_complex(repeats: list[Any]) -> bool:
    """Tell repeats that would take seconds to follow, and that no town has."""
    stepwise = sum(each.get("FREQ") == ["DAILY"] for each in repeats)
    return (
        stepwise > _MAX_DAILY_REPEATS
        or sum(len(each.get("BYSETPOS", ())) for each in repeats) > _MAX_POSITIONS
        or any(
            ("BYSETPOS" in each and each.get("FREQ") == ["DAILY"])
            or sum(map(len, each.values())) > _MAX_REPEAT_VALUES
            for each in repeats
        )
    )


def _recurrences(rule: str, start: datetime, last_year: int) -> Iterator[datetime]:
    """Yield a rule's moments, at least to the end of a year.

    dateutil follows a rule that never matches up to the year 9999, which takes
    seconds. So it is run in the last years before then that have the same calendar.
    """
    if start.year > last_year:
        return
    years = _SAME_CALENDAR + (1998 - last_year) // _CALENDAR_CYCLE * _CALENDAR_CYCLE
    for moment in rrulestr(rule, dtstart=start.replace(start.year + years)):
        yield moment.replace(moment.year - years)
