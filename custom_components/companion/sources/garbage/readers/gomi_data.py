"""The routes of the japan-gomi-data project, and its index of them."""

from calendar import monthrange
from collections import Counter, defaultdict
from datetime import date
import json
import re
from typing import Any, override

from ....text.errors import InputError
from ..rules.model import FIRST_YEAR, LAST_YEAR, Span
from .document import COLOUR, Document, SideFiles, Timetable
from .table import Table, decode, read_rows

CREDIT = "japan-gomi-data (tecolicom), CC BY 4.0"

_INDEX_COLUMNS = {"code", "name_ja", "course", "course_name_ja", "areas", "ics"}
_COURSE_LENGTH = 20


def read_index(data: bytes) -> dict[str, dict[str, str]]:
    """Return each town's places, each with the address of its route."""
    table = Table.of(read_rows(decode(data)))
    header = [name.lower() for name in table.header]
    if not table.rows or not set(header) >= _INDEX_COLUMNS:
        raise InputError("import_layout")
    rows = [dict(zip(header, row, strict=True)) for row in table.rows]
    places = [
        (row, place or row["course_name_ja"] or row["course"])
        for row in sorted(rows, key=lambda row: row["code"])
        for place in dict.fromkeys(row["areas"].split("；"))
    ]
    routes = Counter((row["name_ja"], place) for row, place in places)
    towns: dict[str, dict[str, str]] = defaultdict(dict)
    for row, place in places:
        town, course = row["name_ja"], row["course_name_ja"][:_COURSE_LENGTH]
        # A place that several routes share is told apart by its route.
        shared = f"{place}［{row['course']} {course}".rstrip() + "］"
        towns[town][shared if routes[town, place] > 1 else place] = (
            row["ics"].removesuffix(".ics") + ".json"
        )
    return {town: dict(sorted(urls.items())) for town, urls in towns.items()}


class RouteFeed(Document):
    """One route as JSON."""

    def __init__(self, data: bytes) -> None:
        try:
            self._timetable = _read(json.loads(data))
        except (
            AttributeError,
            LookupError,
            RecursionError,
            TypeError,
            ValueError,
        ) as error:
            raise InputError("import_layout") from error

    @override
    def timetable(self, area: str | None, today: date, sides: SideFiles) -> Timetable:
        return self._timetable


def _read(feed: dict[str, Any]) -> Timetable:
    names = {key: label["label"].strip() for key, label in feed["labels"].items()}
    dates = defaultdict(list)
    for day, keys in feed["days"].items():
        for key in keys:
            dates[names[key]].append(_date(day))
    first, last = (_date(f"{month}-01") for month in feed["period"].split("--"))
    period = Span(first, last.replace(day=monthrange(last.year, last.month)[1]))
    unknown = [
        Span(_date(gap["from"]), _date(gap["to"])) for gap in feed.get("unknown") or ()
    ]
    timetable = Timetable.of_dates(dates, period, unknown)
    timetable.colours = {
        names[key]: label["color"].lower()
        for key, label in feed["labels"].items()
        if re.fullmatch(COLOUR, label.get("color") or "")
    }
    timetable.credit = CREDIT
    return timetable


def _date(text: str) -> date:
    day = date.fromisoformat(text)
    if not FIRST_YEAR <= day.year <= LAST_YEAR:
        raise ValueError(text)
    return day
