"""Tell from a file's content which reader it needs."""

from codecs import BOM_UTF8
from datetime import date, tzinfo

from ....text.errors import InputError
from .by_area import (
    AreaTable,
    CategoryTable,
    has_categories_down_the_side,
    rule_columns,
)
from .by_date import WEEKDAY_HEADER, date_column, dated_document
from .dates import looks_like_date
from .document import Document
from .gomi_data import RouteFeed
from .items import ItemList, item_header
from .table import Table, decode, read_rows

_SPREADSHEET_OR_PDF = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")


def recognise(data: bytes, today: date, zone: tzinfo) -> Document:
    """Return the reader for a file."""
    if data.startswith(_SPREADSHEET_OR_PDF):
        raise InputError("import_layout")
    if data.removeprefix(BOM_UTF8).lstrip().startswith(b"{"):
        return RouteFeed(data)
    text = decode(data).strip("\r\n \ufeff")
    if not text:
        raise InputError("import_nothing")
    if text[:15].upper() == "BEGIN:VCALENDAR":
        from .ical import ICalendar  # noqa: PLC0415 - its libraries are slow to import

        return ICalendar(text, zone)
    if text.startswith("<"):
        raise InputError("import_web_page")
    return _recognise_table(read_rows(text), today)


def _recognise_table(rows: list[list[str]], today: date) -> Document:
    table = Table.of(rows)
    if not table.rows:
        raise InputError("import_nothing")
    dates = date_column(table)
    if dates is None and item_header(rows):
        return ItemList(rows)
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
    raise InputError("import_layout")
