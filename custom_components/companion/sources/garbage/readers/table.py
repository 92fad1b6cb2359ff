"""Turn a file's bytes into text, and its text into a header and rows."""

from collections import Counter
from collections.abc import Iterable, Iterator
import csv
import html
import io
import re
import unicodedata

from ....runtime.values import frozen
from ....text.errors import InputError

MAX_COLUMNS = 1000
MAX_CELLS = 2_000_000
MAX_TABLES = 200

type Rows = list[list[str]]

_DELIMITERS = ",\t;|"
_SAMPLE_CHARACTERS = 20_000
_PADDING = " \t\n\0\xa0\u200b\u3000\ufeff"
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_HEADER_PREFIX = re.compile("^(ごみ|ゴミ)の(収集日程|分別方法)[_ ]")


def too_large() -> InputError:
    """Return the refusal of a table that is larger than any town's."""
    return InputError("import_table_size", columns=MAX_COLUMNS, cells=f"{MAX_CELLS:,}")


def decode(data: bytes) -> str:
    """Return the text of a file in Unicode or in Windows' Japanese code page."""
    from charset_normalizer import from_bytes  # noqa: PLC0415 - slow to import

    # A table of codes and place names looks like noise to the default threshold.
    match = from_bytes(
        data, cp_isolation=["utf_8", "cp932", "utf_16"], threshold=1.0
    ).best()
    if match is None:
        raise InputError("import_encoding")
    return str(match)


def plain(cell: str, line_break: str = "") -> str:
    """Return a cell without the markup that 5374 sites put in it."""
    text = html.unescape(_TAG.sub("", _BREAK.sub("\n", cell)))
    return line_break.join(filter(None, map(str.strip, text.splitlines())))


def _trimmed(rows: Iterable[list[str]]) -> Rows:
    return [
        cells for row in rows if any(cells := [cell.strip(_PADDING) for cell in row])
    ]


def unmerged(rows: Iterable[list[str]]) -> Rows:
    """Trim rows whose merged cells were repeated; one across a whole row is a title."""
    return [[max(row)] if len(set(row) - {""}) == 1 else row for row in _trimmed(rows)]


def read_rows(text: str) -> list[list[str]]:
    """Return the rows that hold anything, their cells trimmed."""

    def rows(text: str, delimiter: str) -> list[list[str]]:
        reader = csv.reader(
            io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True
        )
        return _trimmed(reader)

    def regularity(delimiter: str) -> tuple[int, int]:
        widths = Counter(len(row) for row in rows(text[:_SAMPLE_CHARACTERS], delimiter))
        return max(
            ((n, width) for width, n in widths.items() if width > 1), default=(0, 0)
        )

    try:
        return rows(text, max(_DELIMITERS, key=regularity))
    except csv.Error as error:
        raise InputError("import_layout") from error


@frozen(slots=False)
class Table:
    """A header, and rows of the same width."""

    header: list[str]
    rows: list[list[str]]

    @classmethod
    def of(cls, rows: list[list[str]]) -> Table:
        """Make a table, leaving out titles above it and notes within or below it."""
        rows = [row for row in rows if _filled(row) > 1]
        if not rows:
            raise InputError("import_layout")
        usual = Counter(map(_filled, rows)).most_common(1)[0][0]
        start = next(
            i for i, row in enumerate(rows) if _filled(row) >= usual - (usual > 3)
        )
        header, body = rows[start], rows[start + 1 :]
        table = cls.padded(header, body)
        return cls(
            [_HEADER_PREFIX.sub("", plain(name)) for name in header],
            [row for row in table.rows if row != header],
        )

    @classmethod
    def padded(cls, header: list[str], rows: Rows) -> Table:
        """Make a table of rows that may be shorter or longer than the header."""
        width = len(header)
        if (
            max(map(len, [header, *rows])) > MAX_COLUMNS
            or width * len(rows) > MAX_CELLS
        ):
            raise too_large()
        return cls(header, [(row + [""] * width)[:width] for row in rows])

    def column(self, index: int) -> list[str]:
        """Return the cells of a column that are not empty."""
        return [row[index] for row in self.rows if row[index]]

    def rows_of(self, area: str | None, index: int | None) -> Iterator[list[str]]:
        """Yield an area's rows, or all where no column names areas."""
        current = None
        for row in self.rows:
            # A spreadsheet's merged cells leave the area in their first row only.
            current = current if index is None else row[index] or current
            if current == area:
                yield row

    def transposed(self) -> Table:
        """Return the table with its first column as the header."""
        header, *rows = map(list, zip(self.header, *self.rows, strict=True))
        return Table(header, rows)

    def headed(self, pattern: str) -> list[int]:
        """Return the columns whose header holds the pattern."""
        return [
            index
            for index, name in enumerate(self.header)
            if re.search(pattern, unicodedata.normalize("NFKC", name), re.IGNORECASE)
        ]


def _filled(row: list[str]) -> int:
    return len(row) - row.count("")


def legend(rows: list[list[str]], key: str, value: str = "") -> dict[str, str]:
    """Return what the column headed `key` stands for, wherever its header is.

    The meaning is in the column headed `value`, or else in the first other one.
    """
    for number, row in enumerate(rows):
        keys, values = (
            [i for i, name in enumerate(row) if re.fullmatch(each, name, re.IGNORECASE)]
            for each in (key, value or f"(?!({key})$).+")
        )
        if keys and values:
            return {
                cells[keys[0]].removesuffix(".0"): cells[values[0]]
                for cells in rows[number + 1 :]
                if len(cells) > max(keys[0], values[0])
            }
    return {}
