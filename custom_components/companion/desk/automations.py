"""Notices, for triggers."""

from typing import Any

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType, VolDictType

from ..runtime.automations import AutomationEvent
from .notice import Kind, Level

LOWEST_LEVEL: VolDictType = {
    probatio.Optional("level", default="info"): probatio.In([*map(str, Level)])
}


def _matches(options: ConfigType, notice: dict[str, Any]) -> bool:
    return Level(notice["level"]).rank >= Level(options["level"]).rank and (
        not options.get("kind") or notice["kind"] in options["kind"]
    )


_KINDS = probatio.All(cv.ensure_list, [probatio.In([*map(str, Kind)])])
NOTICE = AutomationEvent(
    "notice", {probatio.Optional("kind"): _KINDS, **LOWEST_LEVEL}, _matches
)
