"""The form that every terminal has. It ends by showing how to connect."""

from collections.abc import Callable
from typing import Any, override

import probatio
from yarl import URL

from homeassistant.config_entries import SubentryFlowResult
from homeassistant.const import CONF_ADDRESS, CONF_TOKEN
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ...runtime import validators
from ...runtime.forms import ADDRESS, folded
from ..settings import RecipientForm
from .access import CONF_LOCAL_ONLY
from .terminal import Links

_CONF_RENEW = "renew_token"


class TerminalForm(RecipientForm):
    """Makes the terminal's token, and replaces it on request."""

    # Returns a token that nobody can guess.
    new_token: Callable[[], str]
    # Returns values for the closing text, which says how to connect.
    directions: Links

    @override
    def channel_fields(self) -> VolDictType:
        switch = selector.BooleanSelector()
        renew: VolDictType = {probatio.Optional(_CONF_RENEW, default=False): switch}
        network: VolDictType = {
            probatio.Optional(CONF_LOCAL_ONLY, default=True): switch,
            probatio.Optional(CONF_ADDRESS): ADDRESS,
        }
        return (renew if self.subentry else {}) | folded("network", network)

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        if address := data.pop(CONF_ADDRESS, "").strip():
            # People copy the address of whichever page they have open.
            page = URL(validators.web_address(address, CONF_ADDRESS))
            data[CONF_ADDRESS] = str(page.origin())
        if data.pop(_CONF_RENEW, False) or not data.get(CONF_TOKEN):
            data[CONF_TOKEN] = self.new_token()
        return data

    @override
    async def async_continue(self, data: dict[str, Any]) -> SubentryFlowResult:
        result = self.store(data)
        result["description_placeholders"] = self.directions(self.hass, data)
        return result
