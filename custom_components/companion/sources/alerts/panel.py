"""Alerts in the panel: the open faults."""

from ...people.privacy import Viewer
from ...runtime.household import Household
from ...runtime.views import (
    LISTED,
    Content,
    Json,
    Piece,
    Sources,
    excerpt,
)
from .faults import describe


def _today(_household: Household, viewer: Viewer) -> Json:
    faults = list(viewer.faults())
    return {
        "count": len(faults),
        "newest": [
            describe(fault) | {"text": excerpt(fault.text)} for fault in faults[:LISTED]
        ],
    }


def _changes(household: Household) -> Sources:
    return (household.desk.faults.changed,)


CONTENT = Content(pieces=(Piece("today", "faults", _today, _changes),))
