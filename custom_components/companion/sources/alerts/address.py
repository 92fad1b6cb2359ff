"""The forms' step that shows an address to post to."""

from typing import Any, override

import probatio
from yarl import URL

from homeassistant.components import webhook
from homeassistant.config_entries import SubentryFlowResult
from homeassistant.const import CONF_WEBHOOK_ID
from homeassistant.helpers.network import NoURLAvailableError, get_url
from homeassistant.helpers.typing import VolDictType

from ...runtime import validators
from ...runtime.forms import TEXT
from ...text.errors import InputError
from .const import CONF_LOCAL_ONLY, PATH
from .settings import SWITCH, FaultForm

CONF_BASE_URL = "base_url"

_USUAL_ADDRESS = "http://homeassistant.local:8123"


class AddressForm(FaultForm):
    """Ends by showing the address, whose host a person can correct."""

    _data: dict[str, Any]

    def address_fields(self) -> VolDictType:
        """Return the fields that say who can reach the address."""
        return {probatio.Optional(CONF_LOCAL_ONLY, default=True): SWITCH}

    def address_placeholders(self, url: URL) -> dict[str, str]:
        """Return values for the step's text."""
        return {"url": str(url)}

    @override
    async def async_continue(self, data: dict[str, Any]) -> SubentryFlowResult:
        self._data = {CONF_WEBHOOK_ID: webhook.async_generate_id()} | data
        return await self.async_step_address()

    async def async_step_address(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Show the address and what to paste, and once more if it is corrected."""
        errors = {}
        if user_input is not None:
            try:
                if not self._correct(user_input.get(CONF_BASE_URL, "")):
                    return self.store(self._data)
            except InputError as err:
                errors[CONF_BASE_URL] = err.key
        base = self._data.get(CONF_BASE_URL) or self._guess()
        url = URL(base + PATH.format(webhook_id=self._data[CONF_WEBHOOK_ID]))
        field = probatio.Optional(CONF_BASE_URL, description={"suggested_value": base})
        return self.async_show_form(
            step_id="address",
            data_schema=probatio.Schema({field: TEXT}),
            errors=errors,
            description_placeholders=self.address_placeholders(url),
            last_step=True,
        )

    def _correct(self, typed: str) -> bool:
        """Keep a typed host, and return whether it differs from the one shown."""
        if not (typed := validators.pasted(typed)):
            return False
        shown = self._data.get(CONF_BASE_URL) or self._guess()
        if "://" not in typed:
            port = "" if ":" in typed else f":{URL(shown).port}"
            typed = f"{URL(shown).scheme}://{typed.partition('/')[0]}{port}"
        base = str(URL(validators.web_address(typed, CONF_BASE_URL)).origin())
        if changed := base != str(URL(shown).origin()):
            self._data[CONF_BASE_URL] = base
        return changed

    def _guess(self) -> str:
        try:
            return get_url(self.hass, prefer_external=not self._data[CONF_LOCAL_ONLY])
        except NoURLAvailableError:
            return _USUAL_ADDRESS
