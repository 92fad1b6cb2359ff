"""The files of the Ministry of the Environment's heat illness site (環境省)."""

from collections.abc import Iterable, Iterator
import csv
from datetime import date, datetime, time, timedelta, timezone
from enum import IntEnum
import io
import math
import re

from ...runtime.values import frozen

JST = timezone(timedelta(hours=9))
ISSUE_HOURS = (5, 10, 14, 17)
# The Ministry renames this file when its points change.
POINTS_PATH = "man15NH/wbgt_point_master-20260515.csv"

# South, north, west and east: Japan's inhabited islands without its neighbours.
_JAPAN = (
    (41.3, 45.6, 139.2, 146.0),
    (34.0, 37.0, 130.7, 141.0),
    (37.0, 41.6, 136.0, 142.2),
    (30.0, 34.75, 128.9, 141.0),
    (32.0, 33.4, 128.3, 129.0),
    (23.9, 30.0, 122.8, 131.5),
    (26.5, 27.3, 142.0, 142.4),
)
# Hokkaido's subprefectures that share an area, whose row bears only one of the numbers.
_SHARED_AREAS = (
    ("12", "13"),
    ("14", "15", "16"),
    ("18", "19"),
    ("21", "22"),
    ("23", "24"),
)
# Points are numbered from north to south, and this is the last one on Yakushima.
_LAST_BEFORE_AMAMI = "88706"
_KM_PER_DEGREE = 111.2
# Anything else in a cell is a missing value, and spoils no other hour.
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


class FeedError(ValueError):
    """A file is not what the Ministry's manual describes."""


class Alert(IntEnum):
    """An official alert, valued at its flag."""

    NONE = 0
    ALERT = 1
    SPECIAL = 3

    @property
    def key(self) -> str:
        """The alert's name in states and translations."""
        return self.name.lower()


@frozen()
class Point:
    """A place for which the Ministry publishes WBGT."""

    number: str
    name: str
    latitude: float
    longitude: float

    def distance(self, latitude: float, longitude: float) -> float:
        """Return kilometres on a flat map, which is exact enough at this range."""
        east = (self.longitude - longitude) * math.cos(math.radians(latitude))
        return _KM_PER_DEGREE * math.hypot(self.latitude - latitude, east)


@frozen()
class AreaAlerts:
    """An area's alerts, for the days on which one file gives a verdict."""

    area: str
    days: dict[date, Alert]


def is_in_japan(latitude: float, longitude: float) -> bool:
    """Tell whether the Ministry may have a point nearby."""
    return any(
        south <= latitude <= north and west <= longitude <= east
        for south, north, west, east in _JAPAN
    )


def is_in_season(now: datetime) -> bool:
    """Tell whether it is within 26 weeks of the fourth Wednesday of April."""
    today = now.astimezone(JST).date()
    earliest = date(today.year, 4, 22)
    start = earliest + timedelta(days=(2 - earliest.weekday()) % 7)
    return start <= today <= start + timedelta(weeks=26)


def recent_issues(now: datetime) -> list[datetime]:
    """Return when the alert files that may speak of today came out, newest first."""
    today = now.astimezone(JST).date()
    issues = [datetime.combine(today, time(hour), JST) for hour in ISSUE_HOURS]
    last_evening = issues[-1] - timedelta(days=1)
    return [issue for issue in (*reversed(issues), last_evening) if issue <= now]


def alerts_path(issue: datetime) -> str:
    """Return the path of the alert file of one issue."""
    return f"alert/dl/{issue:%Y}/alert_{issue:%Y%m%d_%H}.csv"


def forecast_path(point: str) -> str:
    """Return the path of a point's forecast."""
    return f"prev15WG/dl/yohou_{point}.csv"


def measured_path(point: str, now: datetime) -> str:
    """Return the path of the month's values; midnight belongs to the day before."""
    month = now.astimezone(JST) - timedelta(hours=1)
    return f"est15WG/dl/wbgt_{point}_{month:%Y%m}.csv"


def parse_points(text: str) -> list[Point]:
    """Read the points that are still open."""
    points = [
        Point(row[2], row[3], _degrees(row[7], row[8]), _degrees(row[9], row[10]))
        for row in _rows(text)
        if len(row) > 12 and row[2].isdecimal() and row[12].startswith("9999")
    ]
    if not points:
        raise FeedError("no open point is listed")
    return points


def parse_forecast(text: str, point: str) -> dict[datetime, float]:
    """Read a point's three-hourly forecast, which is given in tenths."""
    rows = list(_rows(text))
    header = next((row for row in rows if not row[0]), None)
    values = next((row for row in rows if row[0] == point), None)
    if header is None or values is None:
        raise FeedError(f"no forecast for point {point}")
    return _plausible(
        (_hour(stamp[:8], stamp[8:]), float(value) / 10)
        for stamp, value in zip(header[2:], values[2:], strict=False)
        if _NUMBER.fullmatch(value)
    )


def parse_measured(text: str, point: str) -> dict[datetime, float]:
    """Read a point's hourly values; hours still to come are blank."""
    rows = _rows(text)
    header = next((row for row in rows if row[0] == "Date" and point in row), None)
    if header is None:
        raise FeedError(f"no values for point {point}")
    column = header.index(point)
    return _plausible(
        (_hour(row[0], row[1].partition(":")[0]), float(row[column]))
        for row in rows
        if column < len(row) and _NUMBER.fullmatch(row[column])
    )


def parse_alerts(text: str, point: Point) -> AreaAlerts:
    """Read the alerts of a point's area. Drills and undecided days say nothing."""
    rows = [row for row in _rows(text) if len(row) > 1]
    meta = {row[0]: row[1] for row in rows}
    areas = _areas_of(point, [row for row in rows if len(row) > 7])
    if not areas or not {"TargetDate1", "TargetDate2", "Status"} <= meta.keys():
        raise FeedError(f"no alerts for the area of point {point.number}")
    area = areas[0]
    flags = {str(alert.value): alert for alert in Alert}
    days = {
        _day(meta[target]): flags[flag]
        for target, flag in (("TargetDate1", area[6]), ("TargetDate2", area[7]))
        if flag in flags and meta["Status"] == "通常"
    }
    return AreaAlerts(area[0], days)


def _rows(text: str) -> Iterator[list[str]]:
    try:
        for row in csv.reader(io.StringIO(text, newline=None)):
            if any(cells := [cell.strip() for cell in row]):
                yield cells
    except csv.Error as error:
        raise FeedError(str(error)) from error


def _areas_of(point: Point, rows: list[list[str]]) -> list[list[str]]:
    number = point.number[:2]
    shared = next((each for each in _SHARED_AREAS if number in each), ())
    areas = [row for row in rows if row[1] == number] or [
        row for row in rows if row[1] in shared
    ]
    if len(areas) > 1:  # Kagoshima and Amami share a number.
        listed = [x for x in areas if point.name and point.name in _point_names(x)]
        southern = point.number > _LAST_BEFORE_AMAMI
        return listed or [row for row in areas if ("奄美" in row[0]) == southern]
    return areas


def _point_names(area: list[str]) -> set[str]:
    return {item.partition(":")[0] for cell in area[8:] for item in cell.split("/")}


def _degrees(degrees: str, minutes: str) -> float:
    return float(degrees) + float(minutes) / 60


def _day(text: str) -> date:
    return date.strptime(text, "%Y/%m/%d" if "/" in text else "%Y%m%d")


def _hour(day: str, hour: str) -> datetime:
    return datetime.combine(_day(day), time(), JST) + timedelta(hours=int(hour))


def _plausible(values: Iterable[tuple[datetime, float]]) -> dict[datetime, float]:
    return {at: wbgt for at, wbgt in values if -30 <= wbgt <= 45}
