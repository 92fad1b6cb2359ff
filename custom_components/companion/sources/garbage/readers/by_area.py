"""Tables with a row for each area and rule text in the cells, 5374.jp's among them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from functools import cache
import re
from typing import override

from ....text.errors import InputError
from ..const import MAX_CATEGORIES
from ..names import is_garbage_word, name_key
from ..rules.cell import is_cell, read_cell
from ..rules.model import Rule
from ..rules.parser import parse_rule
from ..rules.tokeniser import normalise
from .dates import looks_like_date
from .document import Document, SideFiles, Timetable, check_names
from .entries import Unread
from .site5374 import SIDE_FILES, Site
from .table import Table, plain

_CENTRE = "センター"
_NOT_A_CATEGORY = (
    "^$|pdf|url|備考|注意|メモ|更新|問い?合|電話|note|remark|^id$|^no\\.?$"
)
_NOT_A_NAME = (
    "^$|ふりがな|フリガナ|よみ|読み|かな|カナ|五十音|マスター|コード|^id$"
    "|^no\\.?$|センター"
)
_AREA = "^(地名|町名|住所|地域名?|校下・地区|area)$"
_RULE_HEADER = "^(収集|回収)?(曜日|日|日程)$|^(ルール|rule|schedule|days?)$"
_ABOUT_DAYS = (
    "曜|週|[回度]|随時|申し?込|予約|拠点|[0-9０-９][月火水木金土日/]"
    "|(?i:day|week|month|request)"
)
_BLANK = re.compile("[-‐–—―ー−×/]*")
_TOTAL = re.compile("[合総小]?計|総数|(grand )?total", re.IGNORECASE)
_SAMPLED_CELLS = 20


def rule_columns(table: Table, today: date) -> list[int]:
    """Return the columns that hold rule text."""

    @cache
    def is_rule(cell: str) -> bool:
        try:
            parse_rule(plain(cell, "\n"), today, in_file=True)
        except InputError:
            return is_cell(normalise(cell))
        return True

    others = table.headed(f"{_NOT_A_CATEGORY}|{_CENTRE}|五十音|{_AREA}")
    found = []
    for index in range(len(table.header)):
        common = Counter(table.column(index)).most_common(_SAMPLED_CELLS)
        rules = sum(is_rule(cell) for cell, _ in common) if index not in others else 0
        if rules and rules * 3 >= len(common):
            found.append(index)
    return found


def has_categories_down_the_side(table: Table) -> bool:
    """Tell whether the first column names the categories and the header the areas."""
    names = table.column(0)
    return (
        len(names) <= MAX_CATEGORIES
        and sum(map(is_garbage_word, names)) * 2 > len(names)
        and not any(map(is_garbage_word, table.header[1:]))
    )


class AreaTable(Document):
    """A row an area, a column a category."""

    def __init__(self, table: Table, rules: list[int]) -> None:
        self._table = table
        centre = table.headed(_CENTRE)
        self._in_shorthand = bool(centre) or _all_in_shorthand(table, rules)
        others = table.headed(f"{_NOT_A_CATEGORY}|{_AREA}")
        first = centre[0] + 1 if centre and centre[0] < rules[0] else rules[0]
        self._categories = [
            index
            for index, name in enumerate(table.header)
            if index in rules
            or (
                index not in others
                and is_garbage_word(name)
                and (index or _speaks_of_days(table, index))
            )
            or (index >= first and index not in others + centre and self._in_shorthand)
            or (index > first and index not in others and _speaks_of_days(table, index))
        ]
        if len(self._categories) > MAX_CATEGORIES:
            raise InputError("garbage_too_many", limit=MAX_CATEGORIES)
        check_names(table.header[index] for index in self._categories)
        rest = [i for i in range(len(table.header)) if i not in self._categories]
        areas = table.headed(_AREA)
        self._labels = [i for i in rest if i < rules[0] or i in areas] or rest
        if not self._labels:
            raise InputError("import_layout")
        self._centre = centre[0] if centre else self._labels[-1]
        self._rows = self._named_rows()
        self.areas = list(self._rows)
        if sum(map(looks_like_date, self.areas)) * 2 > len(self.areas):
            raise InputError("import_not_understood", text=self.areas[0][:40])

    def _named_rows(self) -> dict[str, list[str]]:
        table = self._table
        fit, unfit = table.headed(_AREA), table.headed(_NOT_A_NAME)

        def fitness(index: int) -> tuple[bool, bool, int]:
            names = {cell for cell in table.column(index) if not cell.isdigit()}
            return index in fit, index not in unfit, len(names)

        main = max(self._labels, key=fitness)
        rows = [list(row) for row in dict.fromkeys(map(tuple, table.rows))]
        rows = [
            row
            for row in rows
            if not any(_TOTAL.fullmatch(row[i]) for i in self._labels)
            or any(re.search("[月火水木金土日/]|day", row[i]) for i in self._categories)
        ]
        uses = Counter(row[main] for row in rows)
        named: dict[str, list[str]] = {}
        for number, row in enumerate(rows, 1):
            name = plain(row[main])
            if uses[row[main]] > 1 or not name:
                rest = "・".join(row[i] for i in self._labels if i != main and row[i])
                name = f"{name}（{rest}）" if rest else name
            named[f"{name} #{number}" if name in named or not name else name] = row
        return named

    @override
    def aliases(self, area: str) -> Iterable[str]:
        return (
            self._rows[area][i]
            for i in self._labels
            if i != self._centre or not self._in_shorthand
        )

    @override
    def side_files(self, file_name: str) -> Sequence[str]:
        return SIDE_FILES if self._in_shorthand else ()

    @override
    def timetable(self, area: str | None, today: date, sides: SideFiles) -> Timetable:
        row = self._rows[area or ""]
        table = self._table
        cells = [
            (table.header[i], _spelled_out_mondays(row[i], table.column(i)))
            for i in self._categories
        ]
        timetable = _read_cells(cells, today, in_file=self._in_shorthand)
        timetable.remarks = [
            plain(row[i], " ") for i in table.headed("^備考$") if row[i]
        ]
        master = next((row[i] for i in self._table.headed("マスター")), None)
        Site(sides, row[self._centre], master, today).complete(timetable, dict(cells))
        return timetable


class CategoryTable(Document):
    """A row a category, with its rule in one column and perhaps its area in another."""

    def __init__(self, table: Table, rule: int) -> None:
        self._table = table
        self._rule = rule
        self._area = next(iter(table.headed("地[区域名]|町名|area")), None)
        named = table.headed("種[類別]|区分|品目|ごみ|ゴミ|category|name|type")
        self._name = next(
            (i for i in [*named, *range(rule)] if i not in (self._area, rule)), 0
        )
        if self._area is not None:
            self.areas = list(dict.fromkeys(table.column(self._area)))

    @staticmethod
    def fits(table: Table, rules: list[int]) -> bool:
        """Tell whether the only rule column is headed as one, not as a category."""
        return len(rules) == 1 and rules[0] in table.headed(_RULE_HEADER)

    @override
    def timetable(self, area: str | None, today: date, sides: SideFiles) -> Timetable:
        rows = self._table.rows_of(area, self._area)
        cells = [(plain(row[self._name]), row[self._rule]) for row in rows]
        check_names(name for name, _ in cells)
        return _read_cells(cells, today, in_file=False)


def _speaks_of_days(table: Table, index: int) -> bool:
    """Tell a category of which no cell can be read from a column of something else."""
    cells = table.column(index)
    return sum(bool(re.search(_ABOUT_DAYS, cell)) for cell in cells) * 2 > len(cells)


def _spelled_out_mondays(cell: str, column: list[str]) -> str:
    """Return 1月・3月 as Mondays where its neighbours are written like 1金・3金."""
    is_compact = re.fullmatch(
        "([1-5]月?[・、, ]?){0,4}[1-5]月", normalise(cell)
    ) and any(re.match("[1-5][火水木金土]", normalise(other)) for other in set(column))
    return cell.replace("月", "月曜") if is_compact else cell


def _all_in_shorthand(table: Table, rules: list[int]) -> bool:
    cells = {normalise(cell) for index in rules for cell in table.column(index)}
    counts_other_days = any(re.search("[火水木金土日][0-9]", cell) for cell in cells)
    in_shorthand = sum(is_cell(cell) and not looks_like_date(cell) for cell in cells)
    return counts_other_days and in_shorthand * 2 > len(cells)


def _read_cells(
    cells: list[tuple[str, str]], today: date, *, in_file: bool
) -> Timetable:
    by_name: dict[str, list[Unread]] = {}
    for name, cell in dict.fromkeys(cells):
        if not _BLANK.fullmatch(normalise(cell)):
            by_name.setdefault(name_key(name), []).append(Unread(name, cell))
    if len(by_name) > MAX_CATEGORIES:
        raise InputError("garbage_too_many", limit=MAX_CATEGORIES)
    timetable = Timetable()
    for own in by_name.values():
        try:
            rules = [_read_cell(cell, today, in_file=in_file) for _, cell in own]
        except InputError:
            rules = []
        if rules and all(rule == rules[0] for rule in rules):
            timetable.rules[own[0].name] = rules[0]
        elif rules and all(rule == Rule(dates=rule.dates) for rule in rules):
            dates = frozenset().union(*(rule.dates for rule in rules))
            timetable.rules[own[0].name] = Rule(dates=dates)
        else:
            # Two rules under one name may be two areas', or two years'.
            timetable.unread += own
    return timetable


def _read_cell(cell: str, today: date, *, in_file: bool) -> Rule:
    text = plain(cell, "\n")
    if "隔" in text and is_cell(shorthand := normalise(text)):
        # Towns leave 隔水20150114 in their files for as long as it holds.
        return replace(read_cell(shorthand, date.min), end=None)
    return parse_rule(text, today, in_file=in_file)
