"""Tell from a file's content which reader it needs.

The libraries for iCalendar, web pages and Excel are slow to import, so they load late.
"""

# ruff: noqa: PLC0415

from codecs import BOM_UTF8
from collections import defaultdict
from contextlib import suppress
from datetime import date, tzinfo
import re

from ....text.errors import InputError
from .by_area import (
    AreaTable,
    CategoryTable,
    has_categories_down_the_side,
    rule_columns,
)
from .by_date import WEEKDAY_HEADER, date_column, dated_document, town_groups
from .columns import joined, with_one_header
from .dates import looks_like_date
from .document import Document
from .gomi_data import RouteFeed
from .items import ItemList, item_header
from .table import Rows, Table, decode, read_rows

_WORKBOOK = b"PK\x03\x04"
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_CALENDAR = "BEGIN:VCALENDAR"
# A calendar may fold a line inside a character, which must be whole to be decoded.
_FOLD_IN_CHARACTER = re.compile(rb"\r?\n[ \t](?=[\x80-\xbf])")


def recognise(data: bytes, today: date, zone: tzinfo) -> Document:
    """Return the reader for a file."""
    if data.startswith(b"%PDF"):
        raise InputError("import_pdf")
    if data.startswith(_OLD_WORKBOOK):
        raise InputError("import_workbook")
    if data.startswith(_WORKBOOK):
        from .workbook import read_sheets

        return _recognise_among(read_sheets(data), today, "import_layout")
    start = data.removeprefix(BOM_UTF8).lstrip()
    if start.startswith(b"{"):
        return RouteFeed(data)
    if start.startswith(_CALENDAR.encode()):
        data = _FOLD_IN_CHARACTER.sub(b"", data)
    text = decode(data).strip("\r\n \ufeff")
    if text[: len(_CALENDAR)].upper() == _CALENDAR:
        from .ical import ICalendar

        return ICalendar(text, zone)
    if text.startswith("<"):
        from .web_page import read_tables

        return _recognise_among(read_tables(text), today, "import_web_page")
    return _recognise_table(read_rows(text), today)


def _recognise_among(tables: list[Rows], today: date, refusal: str) -> Document:
    """Return the one schedule among a page's tables or a workbook's sheets."""
    if len(tables) == 1 and refusal == "import_layout":
        return _recognise_table(tables[0], today)
    alike = defaultdict(list)
    for rows in tables:
        if header := next((row for row in rows if len(row) > 1), None):
            alike[tuple(header)].append(rows)
    found = []
    for group in sorted(alike.values(), key=lambda each: -sum(map(len, each))):
        with suppress(InputError):
            document = _recognise_table([row for rows in group for row in rows], today)
            # Tables that name no area may each be about another one.
            if len(document.areas) > 1:
                return document
            found += [document] * len(group)
    if len(found) != 1:
        raise InputError("import_several_tables" if found else refusal)
    return found[0]


def _recognise_table(rows: Rows, today: date) -> Document:
    if not rows:
        raise InputError("import_empty")
    table = Table.of(with_one_header(rows))
    if not table.rows:
        raise InputError("import_empty")
    dates = date_column(table)
    if dates is None and item_header(rows):
        return ItemList(rows)
    if dates is None:
        table = joined(table)
    rules = rule_columns(table, today)
    weekdays = table.headed(WEEKDAY_HEADER)
    recurring = [
        index
        for index in rules
        if index not in (dates, *weekdays)
        and not all(map(looks_like_date, table.column(index)))
    ]
    if dates is not None and not recurring:
        return dated_document(table, dates)
    if CategoryTable.fits(table, rules):
        return CategoryTable(table, rules[0])
    if rules and has_categories_down_the_side(table):
        table = table.transposed()
        rules = rule_columns(table, today)
    if rules:
        return AreaTable(table, rules)
    raise InputError("import_towns_only" if town_groups(rows) else "import_layout")
