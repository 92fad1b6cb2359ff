"""Warnings in the panel."""

from ...runtime.views import Content, Piece, changes_of, titles_of
from .const import AREA
from .places import PLACES

CONTENT = Content(
    pieces=(
        Piece("today", "warnings", lambda x: x[PLACES].summary(), changes_of(PLACES)),
        Piece("first_run", "warnings", lambda household: titles_of(household, AREA)),
    ),
)
