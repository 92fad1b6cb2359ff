"""Voice: the household's sentences, for Assist and for typed chat."""

import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import EntitySelector
from homeassistant.helpers.typing import VolDictType

from ..const import DOMAIN
from ..runtime.feature import Feature
from ..runtime.forms import folded
from ..runtime.late import LateModule
from .late_commands import async_start

CONF_NEXT_AGENT = "next_agent"


def _options(hass: HomeAssistant) -> VolDictType:
    ours = [
        each.entity_id
        for entry in hass.config_entries.async_entries(DOMAIN)
        for each in er.async_entries_for_config_entry(
            er.async_get(hass), entry.entry_id
        )
        if each.domain == "conversation"
    ]
    agent = EntitySelector({"domain": "conversation", "exclude_entities": ours})
    return folded("assist", {probatio.Optional(CONF_NEXT_AGENT): agent})


FEATURE = Feature(
    start=async_start,
    voice=LateModule(__package__, "notices"),
    options=_options,
)
REPLIES = Feature(voice=LateModule(__package__, "answers"))
