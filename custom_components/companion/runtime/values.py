"""Dataclasses that are cheap to define, to make and to store."""

# ruff: noqa: SLF001 - these functions are methods of the classes that are made here.

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields
from itertools import compress
from operator import attrgetter, ne
from typing import Any, cast, dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen[T](
    *, kw_only: bool = False, slots: bool = True
) -> Callable[[type[T]], type[T]]:
    """Make a dataclass that only mypy freezes.

    Python's own compiles six methods for each class, which was a quarter of set-up,
    and its objects are five times slower to make.
    """

    def make(plain: type[T]) -> type[T]:
        cls: Any = dataclass(plain, eq=False, repr=False, slots=slots, kw_only=kw_only)
        cls._compared = attrgetter(*(each.name for each in fields(cls) if each.compare))
        cls.__eq__, cls.__repr__ = _equals, _shown
        cls.__hash__ = vars(cls).get("__hash__") or _hash
        return cast("type[T]", cls)

    return make


def _equals(one: Any, other: Any) -> Any:
    if type(one) is not type(other):
        return NotImplemented
    return one._compared(one) == one._compared(other)


def _hash(item: Any) -> int:
    return hash(item._compared(item))


def _shown(item: Any) -> str:
    shown = (f"{x.name}={getattr(item, x.name)!r}" for x in fields(item) if x.repr)
    return f"{type(item).__qualname__}({', '.join(shown)})"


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
