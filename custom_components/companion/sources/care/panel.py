"""Each watch on Today. See docs/care.md."""

from ...people.privacy import Viewer
from ...runtime.household import Household
from ...runtime.local_time import local_iso
from ...runtime.views import Content, Json, Piece
from ...text.errors import InputError
from .const import CARE_CHANGED, WATCHES


def _today(household: Household, viewer: Viewer) -> list[Json]:
    return [
        {
            "id": watch.part.id,
            "person": watch.name,
            "state": watch.state,
            "last_sign": local_iso(watch.memory.seen),
            "last_sensor": watch.memory.seen_by,
            "asks_at": local_iso(watch.asks_at),
            "paused_since": local_iso(watch.memory.paused),
            "dead_sensors": list(watch.memory.dead),
        }
        for watch in household.all(WATCHES)
        if viewer.sees((watch.person_id, *watch.family))
    ]


def _pauses(household: Household) -> list[tuple[str, bool]]:
    return [(x.part.id, x.memory.paused is not None) for x in household.all(WATCHES)]


async def _async_pause(household: Household, watch: str, paused: bool) -> None:
    for each in household.all(WATCHES):
        if each.part.id == watch:
            return await each.async_set_paused(paused=paused)
    raise InputError("panel_gone")


CONTENT = Content(
    commands={"pause_care": _async_pause},
    pieces=(
        Piece("today", "care", _today, lambda x: [x[CARE_CHANGED]]),
        Piece("settings", "pauses", _pauses, lambda x: [x[CARE_CHANGED]], blank=[]),
    ),
)
