"""What every reader gives, whichever file it reads."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Self

from ....text.errors import InputError
from ....text.language import comparable
from ....text.names import WEEKDAY, WEEKDAYS_JA
from ....text.patterns import pattern
from ..names import name_key
from ..rules.model import Rule, Span
from .dates import looks_like_date
from .entries import Item, Unread
from .places import choose_area

COLOUR = "#[0-9a-fA-F]{6}"
MAX_EVENTS = 20_000

_QUOTED_CELLS = 10
_DAY_WORDS = pattern(
    f"(毎週|隔週|第何週|[第週曜{WEEKDAYS_JA}0-9・、,/.~()-]|{WEEKDAY}s?)+"
)

type SideFiles = Mapping[str, bytes]
"""The files that lie beside the main one, by their relative address."""


@dataclass
class Timetable:
    """All that a file says about one area."""

    rules: dict[str, Rule] = field(default_factory=dict)
    colours: dict[str, str] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    unread: list[Unread] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """What the town says about the whole area."""
    credit: str | None = None
    titles: dict[str, list[str]] = field(default_factory=dict)
    """A calendar's titles, each with the categories that it was taken for."""
    appointments: set[str] = field(default_factory=set)
    """A calendar file's titles that have a time later than collections begin."""
    only_collections: bool = False
    """The file's publisher lists nothing else."""

    def ended(self, today: date) -> date | None:
        """Return its last day, if every rule has run out."""
        ends = (rule.known_until or date.max for rule in self.rules.values())
        return last if (last := max(ends, default=date.max)) < today else None

    @staticmethod
    def refusal(unread: Sequence[Unread]) -> InputError:
        """Return the error for a timetable from which nothing could be read."""
        cells = (f"{name}: {text[:40]}" for name, text in unread[:_QUOTED_CELLS])
        if text := " / ".join(cells):
            return InputError("import_unreadable", text=text)
        return InputError("import_nothing")

    @classmethod
    def of_dates(
        cls,
        dates: Mapping[str, Iterable[date]],
        period: Span | None = None,
        unannounced: Iterable[Span] = (),
    ) -> Self:
        """List each category's dates. The period is by default that of them all."""
        spellings: dict[str, dict[str, frozenset[date]]] = defaultdict(dict)
        for name, days in dates.items():
            spellings[name_key(name)][name] = frozenset(days)
        # A category that is spelled in several ways goes by the most usual.
        lists = {
            max(each, key=lambda name: len(each[name])): frozenset().union(
                *each.values()
            )
            for each in spellings.values()
        }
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
    has_titles = False
    """Whether it is a calendar, whose titles the household may rename."""

    def side_files(self, file_name: str) -> Sequence[str]:
        """Return the relative addresses of files that would add to this one."""
        return ()

    def name_areas(self, sides: SideFiles) -> None:  # noqa: B027 - few have any
        """Take the areas' names from the side files."""

    @abstractmethod
    def timetable(self, area: str | None, today: date, sides: SideFiles) -> Timetable:
        """Return what the file says about an area that `find_area` gave."""

    def aliases(self, area: str) -> Iterable[str]:
        """Return the other names that the file gives an area."""
        return ()

    def find_area(self, asked: str | None) -> str | None:
        """Return the area that was meant, or say which there are."""
        if not self.areas or (len(self.areas) == 1 and not asked):
            return next(iter(self.areas), None)
        return choose_area(asked or "", self.areas, self.aliases)


def check_names(names: Iterable[str]) -> None:
    """Refuse a table whose categories are named like days: it has been misread."""
    for name in names:
        if _DAY_WORDS.fullmatch(comparable(name[:40])) or looks_like_date(name):
            raise InputError("import_not_understood", text=name[:40])
