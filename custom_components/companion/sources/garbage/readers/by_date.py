"""Tables with a row for each date: one category a row, or one area a column."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import PurePosixPath
import re
from typing import override

from ....text.errors import InputError
from ..const import TOWNS_FILE
from ..rules.model import Span
from ..rules.tokeniser import normalise
from .dates import looks_like_date, read_dates
from .document import Document, SideFiles, Timetable, check_names
from .entries import Unread
from .table import Rows, Table, decode, legend, plain, read_rows

WEEKDAY_HEADER = "^(曜日?|weekday|day( of week)?)$"
_DATE_HEADER = "年月日|日付|収集日|date"
_CATEGORY_HEADER = "分別|種[類別]|ごみ種|品目|^(収集)?区分$|^(ごみ|ゴミ)$|category|type"
_AREA_HEADER = "地[区域名]|町名|コース|area|district"
_CODE_HEADER = "記号|コード|code"
_CODE_NAME_HEADER = f".*({_CATEGORY_HEADER}|名称|name).*"
_NOT_AN_AREA = f"{WEEKDAY_HEADER}|^$|備考|remark|note|^id$|^no\\.?$"
_MARK = re.compile("[○〇◯●◎✓✔]")
_SAMPLED_CELLS = 200
# Sapporo publishes its key as a separate download, and writes 0 for no collection.
_SAPPORO_WARDS = "^(手稲|厚別|清田|豊平|白石)区"
_SAPPORO_CODES = {
    "1": "燃やせるごみ",
    "2": "燃やせないごみ",
    "8": "びん・缶・ペット",
    "9": "容器プラ",
    "10": "雑がみ",
    "11": "枝・葉・草",
}
_NOTHING = ("0", "-", "収集なし", "なし")


def date_column(table: Table) -> int | None:
    """Return the column that holds a date in most rows."""
    sample = table.rows[:_SAMPLED_CELLS]
    headed = table.headed(_DATE_HEADER)
    found = [
        index
        for index in range(len(table.header))
        if sum(looks_like_date(row[index]) for row in sample) * 2 > len(sample)
        # Five digits are a date only under a header that says so.
        and (index in headed or len(sample[0][index]) != 5)
    ]
    return max(found, key=lambda index: len(set(table.column(index))), default=None)


def dated_document(table: Table, dates: int) -> Document:
    """Return the reader for a table with that column of dates."""
    headed_as_dates = table.headed(_DATE_HEADER)
    categories = table.headed(_CATEGORY_HEADER)
    if dates in categories and headed_as_dates:
        # Iruma's last two headers are swapped against their values.
        categories = headed_as_dates
    if category := [index for index in categories if index != dates]:
        return DateRows(table, dates, category[0])
    return DateMatrix(table, dates)


def town_groups(rows: Rows) -> dict[str, str]:
    """Return each town's group, if the rows are such a list, as Hiroshima's is."""
    groups = legend(rows, "町名|地名|住所", "グループ|地区番号|コース")
    return {town: normalise(group).removesuffix(".0") for town, group in groups.items()}


def _timetable(
    entries: Iterable[tuple[str, str]],
    dates: dict[str, date],
    period: Span | None = None,
    unknown: Iterable[Span] = (),
) -> Timetable:
    """Gather (date cell, category) pairs."""
    days = defaultdict(list)
    unread = []
    for cell, name in entries:
        if cell in dates:
            days[name].append(dates[cell])
        else:
            unread.append(Unread(name, cell))
    check_names(days)
    timetable = Timetable.of_dates(days, period, unknown)
    timetable.unread = unread
    return timetable


class DateRows(Document):
    """A row a date and category."""

    def __init__(self, table: Table, dates: int, category: int) -> None:
        self._table = table
        self._dates = dates
        self._category = category
        areas = [i for i in table.headed(_AREA_HEADER) if i not in (dates, category)]
        self._area = max(areas, key=lambda i: len(set(table.column(i))), default=None)
        if self._area is not None:
            self.areas = list(dict.fromkeys(table.column(self._area)))

    @override
    def timetable(self, area: str | None, today: date, sides: SideFiles) -> Timetable:
        entries = [
            (row[self._dates], plain(row[self._category], " "))
            for row in self._table.rows_of(area, self._area)
            if row[self._category] not in ("", *_NOTHING)
        ]
        return _timetable(entries, read_dates(self._table.column(self._dates)))


class DateMatrix(Document):
    """A row a date, and a column an area with codes or a category with marks."""

    def __init__(self, table: Table, dates: int) -> None:
        self._table = table
        self._dates = dates
        others = [dates, *table.headed(_NOT_AN_AREA)]
        self._columns: dict[str, int] = {}
        for index, name in enumerate(table.header):
            if index not in others:
                self._columns[
                    f"{name} #{index + 1}" if name in self._columns else name
                ] = index
        cells = {
            cell for index in self._columns.values() for cell in table.column(index)
        }
        self._has_marks = all(map(_MARK.fullmatch, cells))
        self._has_codes = sum(cell[0].isdigit() for cell in cells) * 2 > len(cells)
        self.areas = [] if self._has_marks else list(self._columns)

    @override
    def side_files(self, file_name: str) -> Sequence[str]:
        stem = PurePosixPath(file_name).stem
        numbered = all(name.isdigit() for name in self._columns)
        return [f"{stem}-codes.csv", *([stem + TOWNS_FILE] if numbered else [])]

    @override
    def name_areas(self, sides: SideFiles) -> None:
        for name, data in sides.items():
            if not name.endswith(TOWNS_FILE):
                continue
            columns = {normalise(group): i for group, i in self._columns.items()}
            groups = town_groups(read_rows(decode(data)))
            towns = {t: columns[g] for t, g in groups.items() if t and g in columns}
            if not towns:
                raise InputError("import_towns_file")
            self._columns |= towns
            self.areas = list(towns)

    @override
    def find_area(self, asked: str | None) -> str | None:
        # A group's own number holds too.
        is_column = self.areas and asked in self._columns
        return asked if is_column else super().find_area(asked)

    @override
    def timetable(self, area: str | None, today: date, sides: SideFiles) -> Timetable:
        rows = self._table.rows
        dates = read_dates(self._table.column(self._dates))
        period = Span(min(dates.values()), max(dates.values())) if dates else None
        if area is None:
            marked = (
                (r[self._dates], n)
                for r in rows
                for n, i in self._columns.items()
                if r[i]
            )
            return _timetable(marked, dates, period)
        names = self._key(sides)
        entries, unknown = [], []
        for row in rows:
            for code in _codes(row[self._columns[area]]):
                name = names.get(normalise(code))
                if name is None and self._has_codes:
                    unknown.append(Unread(row[self._dates], code))
                elif name not in _NOTHING:
                    entries.append((row[self._dates], name or code))
        if unknown and not names:
            raise InputError("import_codes", text=unknown[0].text)
        # A day whose only code is unknown is not a day without collection.
        unread_days = {cell.name for cell in unknown} - {cell for cell, _ in entries}
        gaps = [Span(dates[cell], dates[cell]) for cell in unread_days & dates.keys()]
        timetable = _timetable(entries, dates, period, gaps)
        timetable.unread += unknown
        return timetable

    def _key(self, sides: SideFiles) -> dict[str, str]:
        keys = (data for name, data in sides.items() if not name.endswith(TOWNS_FILE))
        rows = [row for data in keys for row in read_rows(decode(data))]
        named = legend(rows, _CODE_HEADER, _CODE_NAME_HEADER) or legend(
            rows, _CODE_HEADER
        )
        if names := {normalise(code): name for code, name in named.items() if name}:
            return names
        return _SAPPORO_CODES if self._table.headed(_SAPPORO_WARDS) else {}


def _codes(cell: str) -> list[str]:
    numbers = re.sub(r"\.0+$", "", normalise(cell))
    is_numeric = re.fullmatch("[0-9][0-9 ,、・/]*", numbers)
    codes = re.findall("[0-9]+", numbers) if is_numeric else re.split("[、,\n]", cell)
    return [code.strip() for code in codes if code.strip() not in ("", *_NOTHING)]
