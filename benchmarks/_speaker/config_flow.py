"""A voice can only be added by a config entry."""

from typing import Any, override

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult


class SpeakerFlow(ConfigFlow, domain="speaker"):
    """Asks nothing."""

    @override
    async def async_step_user(self, user_input: Any = None) -> ConfigFlowResult:
        return self.async_create_entry(title="Speaker", data={})
