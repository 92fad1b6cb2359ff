"""A feature's documents in the journal."""

from collections.abc import Callable, ItemsView, Iterator, MutableMapping, ValuesView
from typing import Any, override


class StoredDict(MutableMapping[str, Any]):
    """A feature's JSON documents, read from memory and written behind.

    Assign a document again after changing it. Await `Journal.async_commit` where
    the change must be on disk before going on.
    """

    def __init__(self, items: dict[str, Any], changed: Callable[[str], None]) -> None:
        self._items = items
        self._changed = changed

    @override
    def __getitem__(self, key: str) -> Any:
        return self._items[key]

    @override
    def __setitem__(self, key: str, value: Any) -> None:
        self._items[key] = value
        self._changed(key)

    @override
    def __delitem__(self, key: str) -> None:
        del self._items[key]
        self._changed(key)

    # The inherited ones raise and catch an error for each key that is missing.
    @override
    def __contains__(self, key: object) -> bool:
        return key in self._items

    @override
    def get(self, key: str, default: Any = None) -> Any:
        return self._items.get(key, default)

    @override
    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    @override
    def __len__(self) -> int:
        return len(self._items)

    @override
    def values(self) -> ValuesView[Any]:
        return self._items.values()

    @override
    def items(self) -> ItemsView[str, Any]:
        return self._items.items()
