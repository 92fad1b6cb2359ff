"""Put together what a city spreads over several columns."""

from collections import defaultdict
from collections.abc import Callable, Sequence
import re

from ....text.errors import InputError
from ..rules.tokeniser import normalise
from .table import Rows, Table

_HEADER_ROWS = 10
_WEEKS = "第何週|何週目?|週目?"
_WEEK_NUMBERS = "第?[1-5]([・、, ]?第?[1-5])*"
_WEEKDAY = "曜日?"
_EVERY_WEEK = "毎週"
_NOT_KNOWN = "不明"
_TIME_SLOT = re.compile("(.+)[_ ](午前|午後|.*時間.*|[0-9]{1,2}:[0-9]{2}.*)")
_ADDRESS_PART = "^(地区名[0-9]|区|町|丁目|丁?番地)$"


def with_one_header(rows: Rows) -> Rows:
    """Join a second header row that splits a category into weeks and weekday."""
    for number, lower in enumerate(rows[1:_HEADER_ROWS], 1):
        if not any(re.fullmatch(_WEEKS, cell) for cell in lower):
            continue
        upper = rows[number - 1]
        if len(upper) - upper.count("") < 2 or lower[0] not in ("", upper[0]):
            break
        header = upper + [""] * (len(lower) - len(upper))
        weeks = [i for i, cell in enumerate(lower) if re.fullmatch(_WEEKS, cell)]
        days = [i for i, cell in enumerate(lower) if re.fullmatch(_WEEKDAY, cell)]
        if not all(header[i] and i + 1 in days for i in weeks) or any(
            header[i + 1] not in ("", header[i]) for i in weeks
        ):
            raise InputError("import_split_columns")
        weekly = [i for i, cell in enumerate(lower) if cell == _EVERY_WEEK]
        table = Table.padded(
            header, [r for r in rows[number + 1 :] if r not in (upper, lower)]
        )
        for row in table.rows:
            for i in weekly:
                row[i] = _rule_text(_EVERY_WEEK, row[i])
            for i in weeks:
                row[i], row[i + 1] = _rule_text(row[i], row[i + 1]), ""
        kept = [i for i, name in enumerate(header) if name and i - 1 not in weeks]
        body = table.rows
        return [[row[i] for i in kept] for row in (header, *body)]
    return rows


def _rule_text(weeks: str, weekday: str) -> str:
    """Return 13 and 金 as 第1・3金曜. Kobe writes a dash for what it cannot tell."""
    weeks, weekday = normalise(weeks).removesuffix(".0"), normalise(weekday)
    if not weekday:
        return "" if weeks in ("", _EVERY_WEEK) else _NOT_KNOWN
    if "-" in (weeks, weekday) or not weeks:
        return _NOT_KNOWN
    if re.fullmatch(_WEEK_NUMBERS, weeks):
        weeks = "第" + "・".join(re.findall("[1-5]", weeks))
    return f"{weeks}{weekday}" + ("" if "曜" in weekday else "曜")


def joined(table: Table) -> Table:
    """Give an address one column, and a category one whatever its time of day."""
    for index in table.headed(f"({_WEEKS})\\)?$"):
        # Read alone, the weekday beside these weeks would be every week's.
        if any(re.fullmatch(_WEEK_NUMBERS, normalise(c)) for c in table.column(index)):
            raise InputError("import_split_columns")
    parts = table.headed(_ADDRESS_PART)
    if len(parts) > 2:
        if all(table.header[i].startswith("地区名") for i in parts):
            parts.sort(key=table.header.__getitem__)
        table = _merged(table, {"町名": parts}, " ".join)
    slots = defaultdict(list)
    for index, name in enumerate(table.header):
        if match := _TIME_SLOT.fullmatch(normalise(name)):
            slots[match[1]].append(index)
    return _merged(table, slots, lambda cells: "・".join(dict.fromkeys(cells)))


def _merged(
    table: Table, groups: dict[str, list[int]], join: Callable[[Sequence[str]], str]
) -> Table:
    if not groups:
        return table
    grouped = {index for group in groups.values() for index in group}
    columns = sorted(
        [
            *groups.items(),
            *((name, [i]) for i, name in enumerate(table.header) if i not in grouped),
        ],
        key=lambda column: min(column[1]),
    )
    return Table(
        [name for name, _ in columns],
        [
            [join([row[i] for i in group if row[i]]) for _, group in columns]
            for row in table.rows
        ],
    )
