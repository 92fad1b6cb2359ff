"""Plugs the care for a person in."""

from functools import partial
from typing import TYPE_CHECKING

import probatio

from ...runtime.feature import Feature, Panel, SubentryType
from ...runtime.late import LateModule, LateStart, late_flow
from ...runtime.part import Part
from .const import CARE, COUNTDOWNS, UNWATCHED_CALLS, WAITING, unwatched_calls

if TYPE_CHECKING:
    from . import calls, countdowns, flow, start
else:
    calls = LateModule(__package__, "calls")
    countdowns = LateModule(__package__, "countdowns")
    flow = LateModule(__package__, "flow")
    start = LateModule(__package__, "start")


async def _async_start(part: Part) -> None:
    unwatched = LateStart(part, calls.async_start_unwatched)
    part.on_stop(part.household.offer(UNWATCHED_CALLS, unwatched))
    if unwatched_calls(part.household):
        await unwatched.async_get()
    stored = await part.household.journal.async_stored_dict("countdowns")
    waiting = LateStart(part, partial(countdowns.async_start, stored=stored))
    part.on_stop(part.household.offer(COUNTDOWNS, waiting))
    part.on_stop(part.household.offer(WAITING, stored))
    if stored:
        await waiting.async_get()


FEATURE = Feature(
    start=_async_start,
    subentries=(
        SubentryType(
            CARE, late_flow(flow, "CareForm"), start.async_start, start.async_remove
        ),
    ),
    voice=LateModule(__package__, "voice"),
    panel=Panel(
        LateModule(__package__, "panel"),
        commands={
            "pause_care": {
                probatio.Required("watch"): str,
                probatio.Required("paused"): bool,
            }
        },
    ),
)
