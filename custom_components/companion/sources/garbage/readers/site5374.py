"""The files that a 5374.jp site keeps beside `area_days.csv`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date, timedelta
import re

from ....runtime.values import frozen
from ....text.errors import InputError
from ..rules.model import Closure, Rule, Span
from ..rules.occurrences import occurrences
from ..rules.tokeniser import normalise
from .dates import read_dates
from .document import COLOUR, SideFiles, Timetable
from .entries import Unread
from .items import read_items
from .table import decode, legend, plain, read_rows

_CENTRES = "center.csv"
_REMARKS = "remarks.csv"
_DESCRIPTIONS = "description.csv"
_ITEMS = "target.csv"
_SETTINGS = "../js/setting.js"
SIDE_FILES = (_CENTRES, _REMARKS, _DESCRIPTIONS, _ITEMS, _SETTINGS)

_LONGEST_CLOSURE_DAYS = 62
_MOST_CLOSURES = 100
_REST_OF_MONTH = timedelta(31)


@frozen(slots=False)
class Site:
    """The side files, as they bear on one area."""

    files: SideFiles
    centre: str
    master: str | None
    today: date

    def complete(self, timetable: Timetable, cells: Mapping[str, str]) -> None:
        """Add closures, remarks, colours and items; a bad file stops no other."""
        for name, add in (
            (_CENTRES, self._add_closures),
            (_REMARKS, lambda table, rows: _add_remarks(table, rows, cells)),
            (_DESCRIPTIONS, _add_colours),
            (_ITEMS, self._add_items),
        ):
            try:
                if name in self.files and (rows := read_rows(decode(self.files[name]))):
                    add(timetable, rows)
            except InputError:
                timetable.unread.append(Unread(name, ""))

    def _add_items(self, timetable: Timetable, rows: list[list[str]]) -> None:
        timetable.items = read_items(rows, self.master)

    def _add_closures(self, timetable: Timetable, rows: list[list[str]]) -> None:
        closed, recent = [], self.today - _REST_OF_MONTH
        for span, written in _closures(rows, self.centre):
            if span is not None and max(span.first, span.last) < recent:
                continue
            if not span or len(span) > _LONGEST_CLOSURE_DAYS:
                timetable.unread.append(Unread(_CENTRES, written))
            else:
                closed.append(span)
        if len(closed) > _MOST_CLOSURES:
            raise InputError("import_layout")
        shifts = self._is_set("WeekShift") and not self._is_set("SkipSuspend")
        for name, rule in timetable.rules.items():
            if rule.on and closed:
                timetable.rules[name] = _with_closures(rule, closed, shifts=shifts)

    def _is_set(self, setting: str) -> bool:
        pattern = rf"^\s*(var|let|const)\s+{setting}\s*=\s*true".encode()
        return bool(re.search(pattern, self.files.get(_SETTINGS, b""), re.MULTILINE))


def _closures(rows: list[list[str]], centre: str) -> Iterator[tuple[Span | None, str]]:
    """Yield a centre's closures, each with its text; None where that is no span."""
    header = next((row for row in rows if "休止" in "".join(row[1:])), rows[0])
    firsts, lasts = (
        [i for i, name in enumerate(header) if re.search(pattern, name)]
        for pattern in ("開始", "終了")
    )
    ends: list[tuple[str, str]] = []
    for row in rows:
        if centre not in row:
            continue
        padded = row + [""] * len(header)
        ends += [(padded[i], padded[j]) for i, j in zip(firsts, lasts, strict=False)]
        # Dates also run on past the header, or stand under one that names no ends.
        cells = [c for c in row[len(header) if lasts else 0 :] if c not in ("", centre)]
        if "休止日" in header:
            ends += zip(cells, cells, strict=True)
        else:
            ends += zip(cells[::2], [*cells[1::2], ""], strict=False)
    dates = read_dates([cell for pair in ends for cell in pair])
    for first, last in filter(any, ends):
        known = first in dates and last in dates
        yield Span(dates[first], dates[last]) if known else None, f"{first}〜{last}"


def _with_closures(rule: Rule, closed: list[Span], *, shifts: bool) -> Rule:
    """Write the closures into a rule, as the dates that it loses and gains."""
    around = Span(min(closed).first, max(span.last for span in closed) + _REST_OF_MONTH)
    usual = set(occurrences(rule, around))
    actual = set(
        occurrences(rule, around, (), [Closure(span, shifts) for span in closed])
    )
    lost = {
        next((s for s in closed if day in s), Span(day, day)) for day in usual - actual
    }
    return replace(rule, closed=rule.closed | lost, dates=rule.dates | (actual - usual))


def _add_remarks(
    timetable: Timetable, rows: list[list[str]], cells: Mapping[str, str]
) -> None:
    remarks = legend(rows, "id") or legend([["id", "text"], *rows], "id")
    for name, cell in cells.items():
        marks = re.findall(r"\*([0-9]+)", normalise(cell))
        if note := " ".join(plain(remarks[m], " ") for m in marks if m in remarks):
            timetable.notes[name] = note
    timetable.unread = [
        Unread(name, f"{text} {timetable.notes.get(name, '')}".strip())
        for name, text in timetable.unread
    ]


def _add_colours(timetable: Timetable, rows: list[list[str]]) -> None:
    for name, colour in legend(rows, "label", "bgcolor").items():
        if re.fullmatch(COLOUR, colour):
            timetable.colours[plain(name)] = colour.lower()
