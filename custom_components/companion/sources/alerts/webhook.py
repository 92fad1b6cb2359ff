"""The webhook listener's subentry."""

from typing import TYPE_CHECKING, Any, override

import probatio
from yarl import URL

from homeassistant.config_entries import SubentryFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.helpers.typing import VolDictType

from ...runtime.forms import TEXT
from ...runtime.late import LateModule
from ...runtime.part import Part
from .address import AddressForm
from .listener import Listener
from .settings import ListenerForm

if TYPE_CHECKING:
    from . import last_body
else:
    last_body = LateModule(__package__, "last_body")

HEALTHCHECKS_TEMPLATE = (
    '{"source":"healthchecks","name":$NAME_JSON,"slug":"$SLUG",'
    '"status":"$STATUS","at":"$NOW"}'
)


class WebhookForm(ListenerForm, AddressForm):
    """Adds or changes a webhook, and then shows its address."""

    _last = ""

    @override
    def fields(self) -> VolDictType:
        return {
            probatio.Required(CONF_NAME): TEXT,
            **self.address_fields(),
            **self.rule_fields(),
        }

    @override
    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        if household := self.household:
            own = self._get_reconfigure_subentry().subentry_id
            self._last = await last_body.async_describe(household, own)
        return await super().async_step_reconfigure(user_input)

    @override
    def placeholders(self) -> dict[str, str]:
        return {"last": self._last}

    @override
    def address_placeholders(self, url: URL) -> dict[str, str]:
        secure = "s" * (url.scheme == "https")
        return {
            "url": str(url),
            "apprise": f"json{secure}:{str(url).partition(':')[2]}",
            "template": HEALTHCHECKS_TEMPLATE,
        }


async def async_start(part: Part) -> None:
    """Listen at the address."""
    await Listener.async_start(part, chat=False)
