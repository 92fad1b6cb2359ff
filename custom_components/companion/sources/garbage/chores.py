"""Garbage as chores that a rota can share out: each category, or all of it."""

from ...people.rotas import ALL_GARBAGE, Chore
from ...text.language import Phrase
from .garbage import Garbage
from .schedule import Category

_ALL = Phrase(ja="ゴミ出し", en="All garbage")


class GarbageChores:
    """A category with no rota of its own follows the one for all garbage."""

    def __init__(self, garbage: Garbage) -> None:
        self._garbage = garbage

    def chores(self) -> list[Chore]:
        """Return them all."""
        garbage = self._garbage
        whole = Chore(
            ALL_GARBAGE,
            _ALL(garbage.household.language),
            lambda day: bool(garbage.on(day).collected),
            parts=tuple(each.id for each in garbage.categories),
        )
        return [whole, *map(self._of, garbage.categories)]

    def chore(self, chore_id: str) -> Chore | None:
        """Return the one that has an id."""
        return next((each for each in self.chores() if each.id == chore_id), None)

    def _of(self, category: Category) -> Chore:
        return Chore(
            category.id,
            category.name,
            lambda day: category in self._garbage.on(day).collected,
            part_of=ALL_GARBAGE,
        )
