"""Starts the flow that fixes a repair."""

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow
from homeassistant.core import HomeAssistant

from .runtime.features import FEATURES


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, str | int | float | None] | None
) -> RepairsFlow:
    """Return the flow of the feature that raised a repair."""
    key, about = (str((data or {}).get(name)) for name in ("key", "about"))
    for feature in FEATURES:
        if key in feature.fix_flows:
            return feature.fix_flows[key](about)
    return ConfirmRepairFlow()
