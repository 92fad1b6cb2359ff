"""Adding a person or group on LINE, by id or by a code that they send."""

import re
from typing import Any, override

import probatio

from homeassistant.config_entries import SubentryFlowResult
from homeassistant.const import CONF_TOKEN
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ...runtime import validators
from ...runtime.forms import ADDRESS, SECRET, TEXT, folded
from ...runtime.household import household_language
from ...text.errors import InputError
from ...text.language import Phrase, comparable
from ..answering import ANSWERING_FIELDS
from ..settings import WRITTEN, RecipientForm, Settings
from .api import DEFAULT_API_URL, LineApi
from .const import CONF_API_URL, PATH
from .pairing import PAIRINGS, Pairing
from .recipient import CONF_RESERVE, CONF_SECRET, CONF_TO, DEFAULT_RESERVE_PERCENT
from .webhook import async_address

_ID = re.compile(r"[UCR][0-9a-f]{32}")
_PERCENT = selector.NumberSelector(
    {"min": 0, "max": 90, "step": 1, "unit_of_measurement": "%"}
)
_NO_ADDRESS = Phrase(
    ja="https://（インターネットから届く Home Assistant のアドレス）{path}",
    en="https://(Home Assistant's address on the internet){path}",
)


class LineForm(RecipientForm):
    """Adds or changes a LINE recipient."""

    manner = WRITTEN
    checked = (CONF_TOKEN, CONF_TO, CONF_API_URL)
    _data: Settings

    @override
    def channel_fields(self) -> VolDictType:
        # A household's people usually share one account.
        others = self._get_entry().get_subentries_of_type(self._subentry_type)
        account = others[-1].data if others and not self.subentry else {}

        def shared(key: str) -> dict[str, Any]:
            return {"suggested_value": account.get(key)}

        advanced: VolDictType = {
            **ANSWERING_FIELDS,
            probatio.Optional(CONF_RESERVE, default=DEFAULT_RESERVE_PERCENT): _PERCENT,
            probatio.Optional(
                CONF_API_URL, default=DEFAULT_API_URL, description=shared(CONF_API_URL)
            ): ADDRESS,
        }
        return {
            probatio.Required(CONF_TOKEN, description=shared(CONF_TOKEN)): SECRET,
            probatio.Optional(CONF_SECRET, description=shared(CONF_SECRET)): SECRET,
            probatio.Optional(CONF_TO): TEXT,
            **folded("advanced", advanced),
        }

    @override
    async def async_check(self, data: Settings) -> Settings:
        data[CONF_SECRET] = validators.token(data.get(CONF_SECRET, ""), CONF_SECRET)
        return await super().async_check(data)

    @staticmethod
    @override
    async def async_check_channel(hass: HomeAssistant, data: Settings) -> Settings:
        """Check the token and any id without sending, and tidy the settings."""
        data = data | {
            CONF_API_URL: validators.server_address(
                data.get(CONF_API_URL, DEFAULT_API_URL), CONF_API_URL, "v2/bot"
            ),
            CONF_TOKEN: validators.token(data[CONF_TOKEN], CONF_TOKEN),
            CONF_TO: (
                to := comparable(validators.pasted(data.get(CONF_TO, ""))).capitalize()
            ),
        }
        if not to and not data.get(CONF_SECRET):
            raise InputError("line_no_id").at(CONF_TO)
        if to and not _ID.fullmatch(to):
            raise InputError("line_invalid_id").at(CONF_TO)
        api = LineApi.of(hass, data)
        await api.async_check_token()
        if to and not await api.async_knows(to):
            raise InputError("line_unknown_id").at(CONF_TO)
        return data

    @override
    async def async_continue(self, data: Settings) -> SubentryFlowResult:
        self._data = data
        if not data[CONF_TO]:
            return await self.async_step_pair()
        if data[CONF_SECRET]:
            return await self.async_step_webhook()
        return self.store(data)

    async def async_step_webhook(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Show the address to give to LINE."""
        if user_input is not None:
            return self.store(self._data)
        return await self._async_show("webhook")

    async def async_step_pair(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Show a code, until it has arrived."""
        pairings = self.hass.data.setdefault(PAIRINGS, {})
        error = None
        if pairing := pairings.get(self.flow_id):
            if pairing.chat:
                return self.store(self._data | {CONF_TO: pairing.chat})
            error = "line_code_awaited" if pairing.heard else "line_nothing_heard"
        if pairing is None or pairing.lapsed:
            error = "line_code_lapsed" if pairing else None
            pairings[self.flow_id] = pairing = Pairing(
                LineApi.of(self.hass, self._data), self._data[CONF_SECRET]
            )
        return await self._async_show("pair", error, code=pairing.code)

    async def _async_show(
        self, step_id: str, error: str | None = None, **placeholders: str
    ) -> SubentryFlowResult:
        url = await async_address(self.hass) or _NO_ADDRESS(
            household_language(self.hass), path=PATH
        )
        return self.async_show_form(
            step_id=step_id,
            data_schema=probatio.Schema({}),
            errors={"base": error} if error else {},
            description_placeholders={"url": url, **placeholders},
        )

    @callback
    @override
    def async_remove(self) -> None:
        self.hass.data.get(PAIRINGS, {}).pop(self.flow_id, None)
