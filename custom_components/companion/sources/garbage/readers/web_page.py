"""The tables and the links of a web page."""

from collections.abc import Iterator
from typing import NamedTuple

from bs4 import BeautifulSoup, NavigableString, ParserRejectedMarkup, SoupStrainer, Tag

from ....text.errors import InputError
from .table import MAX_CELLS, MAX_COLUMNS, MAX_TABLES, Rows, too_large, unmerged

_MAX_TAGS = 300_000
_STRUCK_OUT = ("del", "s", "strike")


class _Cell(NamedTuple):
    texts: list[str]
    height: int
    width: int


def _elements(text: str, name: str) -> list[Tag]:
    if text.count("<") > _MAX_TAGS:
        raise too_large()
    try:
        page = BeautifulSoup(text, "html.parser", parse_only=SoupStrainer(name))
    except ParserRejectedMarkup as error:
        raise InputError("import_web_page") from error
    return list(page.find_all(name))


def read_links(text: str) -> list[tuple[str, str]]:
    """Return each link's words and address."""
    return [(a.get_text(), str(a.get("href", ""))) for a in _elements(text, "a")]


def read_tables(text: str) -> list[Rows]:
    """Return each table that is not just a frame around another."""
    tables = _elements(text, "table")
    if len(tables) > MAX_TABLES:
        raise too_large()
    grids = [_cells(table) for table in tables if not table.find("table")]
    cells = (cell for grid in grids for row in grid for cell in row)
    if sum(cell.height * cell.width for cell in cells) > MAX_CELLS:
        raise too_large()
    return [unmerged(_rows(grid)) for grid in grids]


def _cells(table: Tag) -> list[list[_Cell]]:
    # In the order of the text, since pages may leave cells and rows unclosed.
    rows: list[list[_Cell]] = [[]]
    for node in table.descendants:
        name = node.name if isinstance(node, Tag) else None
        if name == "tr":
            rows.append([])
        elif isinstance(node, Tag) and name in ("td", "th"):
            rows[-1].append(_Cell([], _span(node, "rowspan"), _span(node, "colspan")))
        elif rows[-1] and name in ("br", "p", "li"):
            rows[-1][-1].texts.append("\n")
        elif (
            rows[-1]
            and type(node) is NavigableString
            and not (node.parent and node.parent.name in _STRUCK_OUT)
        ):
            rows[-1][-1].texts.append(node.replace("\n", " "))
    return rows


def _span(cell: Tag, attribute: str) -> int:
    written = str(cell.get(attribute, "")).strip()[:9]
    return max(int(written), 1) if written.isdecimal() else 1


def _rows(grid: list[list[_Cell]]) -> Iterator[list[str]]:
    placed: list[dict[int, str]] = [{} for _ in grid]
    for number, cells in enumerate(grid):
        row, column = placed[number], 0
        for texts, height, width in cells:
            while column in row:
                column += 1
            if (column + width) * len(grid) > MAX_CELLS or column > MAX_COLUMNS:
                raise too_large()
            spanned = dict.fromkeys(range(column, column + width), "".join(texts))
            for below in placed[number : number + height]:
                below.update(spanned)
        yield [row.get(index, "") for index in range(max(row, default=-1) + 1)]
