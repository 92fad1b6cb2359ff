"""Which bin a thing goes in."""

from datetime import date
from typing import Any, NamedTuple

from ...errors import InputError
from ...household import Slot
from ...notice import check_text
from .feeds import ITEMS_SHELF
from .garbage import Garbage
from .names import matching_names
from .readers.document import Item
from .readers.items import ItemIndex
from .schedule import Category

_LONGEST_NAME = 200


class Bin(NamedTuple):
    """An item of the town's list, and the household's collection for it if any."""

    item: Item
    category: Category | None
    next_date: date | None


class Bins:
    """Looks items up in the imported lists, which are read when first asked for."""

    def __init__(self, garbage: Garbage) -> None:
        self._garbage = garbage
        self._lists: list[Any] = []
        self._index = ItemIndex([])

    async def async_look_up(self, name: str) -> list[Bin]:
        """Return the items of that name, or else all that contain it."""
        check_text("item", name, _LONGEST_NAME)
        if not name.strip():
            raise InputError("empty_name")
        run = self._garbage.hass.async_add_executor_job
        lists = list(
            (await self._garbage.household.journal.async_shelf(ITEMS_SHELF)).values()
        )
        if lists != self._lists:
            self._index = await run(_indexed, lists)
            self._lists = lists
        if not self._index:
            raise InputError("garbage_no_items")
        items = await run(self._index.find, name)
        categories = {
            each: self._category(each) for each in {item.category for item in items}
        }
        dates = {
            key: self._garbage.next_date(each) if each else None
            for key, each in categories.items()
        }
        return [
            Bin(item, categories[item.category], dates[item.category]) for item in items
        ]

    def _category(self, name: str) -> Category | None:
        by_name = {category.name: category for category in self._garbage.categories}
        found = matching_names(name, by_name, by_part=False)
        return by_name[found[0]] if len(found) == 1 else None


def _indexed(lists: list[Any]) -> ItemIndex:
    items = (
        Item(name, category, note, tuple(aliases))
        for each in lists
        for name, category, note, aliases in each
    )
    return ItemIndex(list(dict.fromkeys(items)))


BINS: Slot[Bins] = Slot()
