"""A heat band, for triggers and conditions."""

from typing import Any

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from ...runtime.automations import AutomationState
from ...runtime.household import Household
from ...text.language import comparable
from .heat import HEAT
from .wbgt import Band

_BANDS = {band.key: band for band in Band if band}


def _cases(
    household: Household, options: ConfigType
) -> dict[str, dict[str, Any] | None]:
    heat, name = household[HEAT], comparable(options.get("name", ""))
    cases: dict[str, dict[str, Any] | None] = {}
    for watch in heat.watches:
        if name and name != comparable(watch.name):
            continue
        if (now := watch.now) is None:
            cases[watch.id] = None
        elif now.band >= _BANDS[options["band"]]:
            cases[watch.id] = {
                "name": watch.name,
                "band": now.band.key,
                "wbgt": now.wbgt,
            }
    return cases


HEAT_BAND = AutomationState(
    "heat_band",
    {
        probatio.Optional("band", default="severe"): probatio.In([*_BANDS]),
        probatio.Optional("name"): cv.string,
    },
    _cases,
    dict,
    lambda household: household[HEAT].changed,
)
