"""What every reader gives, whichever file it reads."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple, Self

from ....text.errors import InputError
from ....text.language import comparable
from ..rules.model import Rule, Span

COLOUR = "#[0-9a-fA-F]{6}"

_LISTED_AREAS = 12

type SideFiles = Mapping[str, bytes]
"""The files that lie beside the main one, by their relative address."""


class Item(NamedTuple):
    """A thing to throw away, and how the town wants it."""

    name: str
    category: str
    note: str = ""
    aliases: Sequence[str] = ()


class Unread(NamedTuple):
    """A cell that could not be read."""

    name: str
    text: str


@dataclass
class Timetable:
    """All that a file says about one area."""

    rules: dict[str, Rule] = field(default_factory=dict)
    colours: dict[str, str] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    unread: list[Unread] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    credit: str | None = None

    @classmethod
    def of_dates(
        cls,
        dates: Mapping[str, Iterable[date]],
        period: Span | None = None,
        unannounced: Iterable[Span] = (),
    ) -> Self:
        """List each category's dates. The period is by default that of them all."""
        lists = {name: frozenset(days) for name, days in dates.items()}
        if not (every := frozenset().union(*lists.values())):
            return cls()
        period = period or Span(min(every), max(every))
        shared = Rule(
            start=period.first,
            end=period.last,
            unannounced=frozenset(filter(None, unannounced)),
        )
        return cls(
            {name: replace(shared, dates=days) for name, days in lists.items() if days}
        )


class Document(ABC):
    """A file whose layout has been recognised."""

    areas: Sequence[str] = ()
    """The areas to choose from; none if the file is about one."""

    def side_files(self, file_name: str) -> Sequence[str]:
        """Return the relative addresses of files that would add to this one."""
        return ()

    @abstractmethod
    def timetable(self, area: str | None, today: date, sides: SideFiles) -> Timetable:
        """Return what the file says about an area that `find_area` gave."""

    def aliases(self, area: str) -> Iterable[str]:
        """Return the other names that the file gives an area."""
        return ()

    def find_area(self, asked: str | None) -> str | None:
        """Return the area of that whole name, or say which there are."""
        if not self.areas or (len(self.areas) == 1 and not asked):
            return next(iter(self.areas), None)
        return choose_area(asked or "", self.areas, self.aliases)


def choose_area(
    asked: str,
    areas: Sequence[str],
    aliases: Callable[[str], Iterable[str]] = lambda _: (),
) -> str:
    """Return the area of that whole name, or say which come near it."""
    if asked in areas:
        return asked
    wanted = _area_key(asked)
    found = [area for area in areas if _area_key(area) == wanted] or [
        area for area in areas if wanted in map(_area_key, filter(None, aliases(area)))
    ]
    if len(found) == 1:
        return found[0]
    near = found or [area for area in areas if wanted in _area_key(area)] or areas
    raise InputError(
        "import_area_unknown" if asked else "import_area_needed",
        area=asked[:100],
        areas=" / ".join(near[:_LISTED_AREAS])
        + (" …" if len(near) > _LISTED_AREAS else ""),
    )


def _area_key(area: str) -> str:
    return comparable(area).replace("〜", "~")
