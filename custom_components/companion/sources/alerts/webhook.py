"""The webhook listener's subentry."""

from typing import Any, override

import probatio

from homeassistant.components import webhook
from homeassistant.config_entries import SubentryFlowResult
from homeassistant.const import CONF_NAME, CONF_WEBHOOK_ID
from homeassistant.helpers.network import NoURLAvailableError, get_url
from homeassistant.helpers.typing import VolDictType

from ...runtime.feature import SubentryType
from ...runtime.forms import TEXT
from ...runtime.part import Part
from .faults import async_close_faults_of
from .hooks import CONF_LOCAL_ONLY, PATH
from .listener import Listener
from .settings import SWITCH, WEBHOOK_TYPE, ListenerForm

HEALTHCHECKS_TEMPLATE = (
    '{"source":"healthchecks","name":$NAME_JSON,"slug":"$SLUG",'
    '"status":"$STATUS","at":"$NOW"}'
)
_USUAL_ADDRESS = "http://homeassistant.local:8123"


class WebhookForm(ListenerForm):
    """Adds or changes a webhook, and then shows its address."""

    _data: dict[str, Any]

    @override
    def fields(self) -> VolDictType:
        return {
            probatio.Required(CONF_NAME): TEXT,
            probatio.Optional(CONF_LOCAL_ONLY, default=True): SWITCH,
            **self.rule_fields(),
        }

    @override
    async def async_continue(self, data: dict[str, Any]) -> SubentryFlowResult:
        self._data = {CONF_WEBHOOK_ID: webhook.async_generate_id()} | data
        return await self.async_step_address()

    async def async_step_address(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Show the address, and what to paste into each monitor."""
        if user_input is not None:
            return self.store(self._data)
        try:
            base = get_url(self.hass, prefer_external=not self._data[CONF_LOCAL_ONLY])
        except NoURLAvailableError:
            base = _USUAL_ADDRESS
        return self.async_show_form(
            step_id="address",
            data_schema=probatio.Schema({}),
            description_placeholders={
                "url": base + PATH.format(webhook_id=self._data[CONF_WEBHOOK_ID]),
                "template": HEALTHCHECKS_TEMPLATE,
            },
            last_step=True,
        )


async def _async_start(part: Part) -> None:
    await Listener.async_start(part, chat=False)


WEBHOOK = SubentryType(WEBHOOK_TYPE, WebhookForm, _async_start, async_close_faults_of)
