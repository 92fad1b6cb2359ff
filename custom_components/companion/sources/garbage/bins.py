"""Which bin a thing goes in."""

from collections.abc import Sequence
from datetime import date
import re
from typing import Any, NamedTuple

from ...desk.notice import check_text
from ...runtime.household import OfferKey
from ...text.errors import InputError
from .feeds import ITEMS_DICT
from .garbage import Garbage
from .names import fold, matching_names
from .readers.entries import Item
from .schedule import Category

_LONGEST_NAME = 200
_QUALIFIER = "[(（].*"
_ALTERNATIVES = "[・、,/]"


class Bin(NamedTuple):
    """An item of the town's list, and the household's collection for it if any."""

    item: Item
    category: Category | None
    next_date: date | None


class ItemIndex:
    """Finds items whatever the kana or width in which they are asked for."""

    def __init__(self, items: Sequence[Item]) -> None:
        self._entries = [(item, _keys(item)) for item in items]

    def __len__(self) -> int:
        return len(self._entries)

    def find(self, asked: str) -> list[Item]:
        """Return the items of that name, or else those that contain it."""
        wanted = fold(asked)
        found = [item for item, keys in self._entries if wanted in keys]
        return found or [
            item for item, keys in self._entries if any(wanted in key for key in keys)
        ]


def _keys(item: Item) -> set[str]:
    """アイロン台（木製） is also found as アイロン台, and 傘・日傘 as 傘."""
    names = [item.name, *item.aliases]
    bare = [re.sub(_QUALIFIER, "", name) for name in names]
    return {
        fold(name)
        for name in (*names, *bare, *re.split(_ALTERNATIVES, bare[0]))
        if name
    }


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
            (
                await self._garbage.household.journal.async_stored_dict(ITEMS_DICT)
            ).values()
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


BINS: OfferKey[Bins] = OfferKey()
