"""The way to the grammar and the readers. Call these off the event loop.

Starting needs none of them, so each is imported when it is first used.
"""

# ruff: noqa: PLC0415

from typing import TYPE_CHECKING

from homeassistant.util import dt as dt_util

from .rules.model import Rule, YearlySpan

if TYPE_CHECKING:
    from .readers.document import Document


def read_rule(text: str) -> Rule:
    """Return the rule that a text states."""
    from .rules.parser import parse_rule

    return parse_rule(text, dt_util.now().date(), just_typed=True)


def read_yearly_spans(text: str) -> tuple[YearlySpan, ...]:
    """Return the days of every year that a text names."""
    from .rules.parser import parse_yearly_spans

    return parse_yearly_spans(text)


def read_document(data: bytes) -> Document:
    """Return a file's reader."""
    from .readers.recognise import recognise

    return recognise(data, dt_util.now().date(), dt_util.get_default_time_zone())


def read_leaflet(text: str) -> Document:
    """Return the reader for a leaflet's text."""
    from .readers.leaflet import Leaflet

    return Leaflet(text)


def read_link(listing: bytes, pattern: str) -> str:
    """Return the address of a file that a city's page or catalogue lists."""
    from .readers.listing import find_link

    return find_link(listing, pattern)


def read_towns(data: bytes) -> dict[str, dict[str, str]]:
    """Return the towns in japan-gomi-data's index."""
    from .readers.gomi_data import read_index

    return read_index(data)
