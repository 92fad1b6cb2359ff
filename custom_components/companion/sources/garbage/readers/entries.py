"""What a file lists beside its days, which is kept with its feed."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple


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


class FeedState(NamedTuple):
    """What a feed gave when it was last read."""

    read_at: float = 0
    names: Sequence[str] = ()
    unread: Sequence[Unread] = ()
    earlier_until: date = date.max
    """Up to this day, the dates are those of an edition that it no longer gives."""
