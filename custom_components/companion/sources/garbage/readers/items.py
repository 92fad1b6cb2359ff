"""Lists of things and the bin that each goes in: 5374's and the national layout."""

from collections.abc import Sequence
from datetime import date
import re
from typing import override

from .document import Document, SideFiles, Timetable
from .entries import Item
from .table import plain

_COLUMNS = {
    "master": "mastercode",
    "category": "type|label|(.*_)?分別区分",
    "name": "name|(.*_)?((ごみ|ゴミ)の)?品目名?",
    "aliases": ".*品目[_ ]?(カナ|かな|英字)",
    "note": "notice|(.*_)?(注意点|備考)",
    "fee": ".*料金",
}
_WITHOUT_HEADER = {"category": [0], "name": [1], "note": [2]}
_TITLE_ROWS = 10


def item_header(
    rows: Sequence[Sequence[str]],
) -> tuple[int, dict[str, list[int]]] | None:
    """Return the number of an item list's header row, and what its columns hold."""
    for number, row in enumerate(rows[:_TITLE_ROWS]):
        columns = {
            role: [
                i
                for i, name in enumerate(row)
                if re.fullmatch(pattern, name, re.IGNORECASE)
            ]
            for role, pattern in _COLUMNS.items()
        }
        if columns["category"] and columns["name"]:
            return number, columns
    return None


def read_items(rows: list[list[str]], master: str | None = None) -> list[Item]:
    """Return the items, of one district if the list has several."""
    header, columns = item_header(rows) or (-1, _WITHOUT_HEADER)
    items = []
    for row in rows[header + 1 :]:
        cells = {
            role: [
                text
                for i in indexes
                if i < len(row) and (text := plain(row[i], " ")) not in ("", "{}")
            ]
            for role, indexes in columns.items()
        }
        elsewhere = master is not None and cells.get("master", []) not in ([], [master])
        if cells["name"] and cells["category"] and not elsewhere:
            fees = [
                f"{fee}円" if fee.isdigit() else fee for fee in cells.get("fee", [])
            ]
            note = " ".join([*cells["note"], *fees])
            items.append(
                Item(
                    cells["name"][0],
                    cells["category"][0],
                    note,
                    tuple(cells.get("aliases", ())),
                )
            )
    return list(dict.fromkeys(items))


class ItemList(Document):
    """A file that holds items and no dates."""

    def __init__(self, rows: list[list[str]]) -> None:
        self._rows = rows

    @override
    def timetable(self, area: str | None, today: date, sides: SideFiles) -> Timetable:
        return Timetable(items=read_items(self._rows))
