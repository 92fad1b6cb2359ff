"""Alerts in the panel: the open faults."""

from itertools import islice

from ...runtime.household import Household
from ...runtime.views import (
    Content,
    Json,
    Piece,
    Sources,
    excerpt,
)
from .faults import describe

FAULTS_LISTED = 20


def _today(household: Household) -> Json:
    faults = household.desk.faults.open
    return {
        "count": len(faults),
        "newest": [
            describe(fault) | {"text": excerpt(fault.text)}
            for fault in islice(reversed(faults.values()), FAULTS_LISTED)
        ],
    }


def _changes(household: Household) -> Sources:
    return (household.desk.faults.changed,)


CONTENT = Content(pieces=(Piece("today", "faults", _today, _changes),))
