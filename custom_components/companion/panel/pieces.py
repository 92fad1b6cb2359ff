"""Gathers what the features bring to the panel."""

from inspect import isawaitable

from ..const import LOGGER
from ..runtime.household import Household
from ..runtime.lifetimes import features_of
from ..runtime.views import Content, Json, Piece
from ..text.errors import FeatureDownError


async def async_contents(household: Household) -> list[Content]:
    """Return the content of each feature that has some, in starting order."""
    panels = (each.panel for each in features_of(household) if each.panel)
    return [(await each.module.async_import()).CONTENT for each in panels]


def pieces_in(contents: list[Content], view: str) -> list[Piece]:
    """Return the pieces of one view."""
    return [
        each for content in contents for each in content.pieces if each.view == view
    ]


async def async_pieces(household: Household, view: str, *about: object) -> Json:
    """Read what the features add to a view. One that fails spoils no other."""
    data: Json = {}
    for piece in pieces_in(await async_contents(household), view):
        value = piece.blank
        try:
            read = piece.read(household, *about)
            value = await read if isawaitable(read) else read
        except FeatureDownError:
            pass
        except Exception:
            LOGGER.exception("Could not read %s for the view %s", piece.key, view)
        data[piece.key] = data[piece.key] + value if piece.key in data else value
    return data
