"""Pausing what the household has added, and saying what is paused."""

from ..people.privacy import Viewer
from ..runtime.household import Household
from ..runtime.lifetimes import features_of
from ..runtime.pauses import async_set_paused
from ..runtime.views import Command, Piece
from ..text.errors import InputError


def pausable(household: Household) -> set[str]:
    """Return the ids of the subentries that can be paused."""
    types = {
        each.name
        for feature in features_of(household)
        for each in feature.subentries
        if each.pause
    }
    return {
        key
        for key, each in household.entry.subentries.items()
        if each.subentry_type in types or key in household.desk.recipients
    }


async def _async_pause(household: Household, subentry: str, paused: bool) -> None:
    if subentry not in pausable(household):
        raise InputError("panel_gone")
    others = household.paused - {subentry}
    await async_set_paused(household, others | {subentry} if paused else others)


def _names(household: Household, _viewer: Viewer | None = None) -> list[str]:
    subentries, paused = household.entry.subentries, household.paused
    return [each.title for key, each in subentries.items() if key in paused]


COMMANDS: dict[str, Command] = {"pause": _async_pause}
PIECES = (Piece("today", "paused", _names), Piece("first_run", "paused", _names))
