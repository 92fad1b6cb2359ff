"""Plugs the care for a person in."""

from typing import TYPE_CHECKING

import probatio

from ...runtime.feature import Feature, Panel, SubentryType
from ...runtime.late import LateModule, late_flow
from .const import CARE

if TYPE_CHECKING:
    from . import flow, start
else:
    flow = LateModule(__package__, "flow")
    start = LateModule(__package__, "start")

FEATURE = Feature(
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
