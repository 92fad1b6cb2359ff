"""Single dates, as people and spreadsheets write them."""

from datetime import date, timedelta
import re
import unicodedata

from ....text.errors import InputError
from ....text.names import MONTH, WEEKDAYS_JA, month_number, year_number
from ..rules.model import FIRST_YEAR, LAST_YEAR

_DATE = (
    r"(?:(?P<era>令和|R)? ?(?P<a>[0-9]{1,4}) ?[-/.年] ?(?P<b>[0-9]{1,2})"
    r" ?[-/.月] ?(?P<c>[0-9]{1,4})日?"
    r"|(?P<year>[0-9]{4})(?P<month>[0-9]{2})(?P<day>[0-9]{2}))"
    rf"(?: ?\(?[{WEEKDAYS_JA}](?:曜日?)?\)?)?"
    r"(?:[ T][0-9]{1,2}:[0-9:.]+(?:Z|[-+][0-9:]+)?)?"
)
_NAMED = rf"(?:([0-9]{{1,2}}) +({MONTH})|({MONTH}) +([0-9]{{1,2}})) +([0-9]{{4}})"
# A spreadsheet's day numbers, for the years 2017 to 2036.
_SERIAL = "4[3-9][0-9]{3}"
_SERIAL_ZERO = date(1899, 12, 30)


def looks_like_date(cell: str) -> bool:
    """Tell whether a cell is written as one date, valid or not."""
    return _date_numbers(cell) is not None


def read_dates(cells: list[str]) -> dict[str, date]:
    """Return the date in each cell that holds one.

    Where the year comes last, the cells together must show which number is the day.
    """
    numbers = {cell: parts for cell in set(cells) if (parts := _date_numbers(cell))}
    year_last = {
        cell: parts for cell, parts in numbers.items() if parts[2] >= FIRST_YEAR
    }
    day_first, month_first = (
        any(p[i] > 12 for p in year_last.values()) for i in (0, 1)
    )
    if year_last and day_first == month_first:
        raise InputError("import_date_order", text=min(year_last))
    for cell, (one, other, year) in year_last.items():
        numbers[cell] = (year, other, one) if day_first else (year, one, other)
    return {cell: day for cell, parts in numbers.items() if (day := _valid(*parts))}


def _date_numbers(cell: str) -> tuple[int, int, int] | None:
    cell = unicodedata.normalize("NFKC", cell)
    # Microsoft Access writes #2027-01-13#.
    cell = cell.strip("#")
    if re.fullmatch(_SERIAL, cell):
        return (_SERIAL_ZERO + timedelta(int(cell))).timetuple()[:3]
    if named := re.fullmatch(_NAMED, cell.lower().replace(",", "")):
        month, day = named[2] or named[3], named[1] or named[4]
        return int(named[5]), month_number(month), int(day)
    if (match := re.fullmatch(_DATE, cell)) is None:
        return None
    first, second, third = match.group(
        *("abc" if match["a"] else ("year", "month", "day"))
    )
    return year_number(match["era"], first), int(second), int(third)


def _valid(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if FIRST_YEAR <= year <= LAST_YEAR else None
    except ValueError:
        return None
