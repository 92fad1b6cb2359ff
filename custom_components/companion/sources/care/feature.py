"""Plugs the care for a person in."""

from typing import TYPE_CHECKING

import probatio

from ...runtime.feature import Feature, Panel, SubentryType
from ...runtime.late import LateModule
from .const import CARE
from .flow import CareForm
from .voice import VOICE

if TYPE_CHECKING:
    from . import start
else:
    start = LateModule(__package__, "start")

FEATURE = Feature(
    subentries=(SubentryType(CARE, CareForm, start.async_start, start.async_remove),),
    voice=VOICE,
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
