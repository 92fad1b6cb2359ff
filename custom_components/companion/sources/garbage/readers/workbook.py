"""The sheets of an Excel workbook."""

from datetime import datetime
from io import BytesIO
import re
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.worksheet.cell_range import CellRange

from ....text.errors import InputError
from .table import MAX_CELLS, MAX_TABLES, Rows, too_large, unmerged

_MAX_UNPACKED_BYTES = 20 * 1024 * 1024
_MAX_SPANNED_CELLS = 200_000
# openpyxl makes an object for every cell in these ranges.
_RANGE = re.compile(
    rb"""(?:mergeCell|hyperlink)\s[^<>]{0,500}?ref=["']([$\w]+:[$\w]+)"""
)


def read_sheets(data: bytes) -> list[Rows]:
    """Return the rows of each sheet that is shown."""
    try:
        _check_size(data)
        book = load_workbook(BytesIO(data), data_only=True, keep_links=False)
    except InputError:
        raise
    # A damaged workbook raises whatever its zip, XML or style reader does.
    except Exception as error:
        raise InputError("import_workbook") from error
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    cells = sum(sheet.max_row * sheet.max_column for sheet in sheets)
    if len(sheets) > MAX_TABLES or cells > MAX_CELLS:
        raise too_large()
    return [_rows(sheet) for sheet in sheets]


def _check_size(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > _MAX_UNPACKED_BYTES:
            raise too_large()
        ranges = (r for part in parts for r in _RANGE.findall(archive.read(part)))
        sizes = (CellRange(each.decode()).size for each in ranges)
        if sum(size["rows"] * size["columns"] for size in sizes) > _MAX_SPANNED_CELLS:
            raise too_large()


def _rows(sheet: Any) -> Rows:
    rows = [list(map(_text, row)) for row in sheet.iter_rows(values_only=True)]
    for merged in sheet.merged_cells.ranges:
        for row, column in merged.cells:
            rows[row - 1][column - 1] = rows[merged.min_row - 1][merged.min_col - 1]
    return unmerged(rows)


def _text(value: object) -> str:
    if isinstance(value, datetime):
        value = value.date()
    return "" if value is None else str(value)
