"""Warnings in the panel."""

from ...people.privacy import Viewer
from ...runtime.household import Household
from ...runtime.views import Blueprint, Content, Json, Piece, changes_of, titles_of
from .const import AREA
from .places import PLACES


def _today(household: Household, _viewer: Viewer) -> Json:
    places = household[PLACES]
    stale = {each.name: each.seen for each in places.running if not each.known}
    summary = places.summary()
    # The page names what is paused in a row of its own.
    for key in ("places", "unknown"):
        summary[key] = [each for each in summary[key] if each not in places.paused]
    return summary | {"last_read": stale}


CONTENT = Content(
    pieces=(
        Piece("today", "warnings", _today, changes_of(PLACES)),
        Piece("first_run", "warnings", lambda household: titles_of(household, AREA)),
    ),
    blueprints=(Blueprint("school_warning", rank=70),),
)
