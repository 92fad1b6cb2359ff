"""Dataclasses that are made and stored for every notice, so must be cheap."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, fields
from itertools import compress
from operator import attrgetter, ne
from typing import Any, dataclass_transform


@dataclass_transform(frozen_default=True)
def frozen[T](*, kw_only: bool = False) -> Callable[[type[T]], type[T]]:
    """Make a dataclass that only mypy freezes. Python's own is five times slower."""
    return dataclass(slots=True, unsafe_hash=True, kw_only=kw_only)


def without_defaults(cls: type[Any], *skipped: str) -> Callable[[Any], dict[str, Any]]:
    """Return a function that gives the fields which are not at their defaults."""
    kept = [each for each in fields(cls) if each.name not in skipped]
    names = [each.name for each in kept]
    defaults = [
        x.default if x.default_factory is MISSING else x.default_factory() for x in kept
    ]
    values_of = attrgetter(*names)

    def write(item: Any) -> dict[str, Any]:
        values = values_of(item)
        differs = map(ne, values, defaults)  # noqa: B912 - a keyword slows the call
        return dict(compress(zip(names, values), differs))  # noqa: B905

    return write
