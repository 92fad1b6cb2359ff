"""The repair flow that replaces a rejected token."""

from typing import Any

import probatio

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_TOKEN, CONF_URL

from ..runtime.forms import SECRET
from ..runtime.household import Household, loaded_household
from ..runtime.late import LateModule
from ..runtime.translate import in_page_language
from ..text.errors import InputError
from ..text.markdown import as_text
from .line.const import CONF_API_URL
from .web import as_input_error

_FORMS = {
    "aituber": (LateModule(__package__, "aituber"), "AituberForm"),
    "bridge": (LateModule(__package__, "bridge"), "BridgeForm"),
    "line": (LateModule(__package__, "line.form"), "LineForm"),
}


class RenewTokenFlow(RepairsFlow):
    """Checks a new token the way adding the recipient does, and stores it."""

    def __init__(self, subentry_id: str) -> None:
        self._subentry_id = subentry_id

    async def async_step_init(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Start."""
        return await self.async_step_token()

    async def async_step_token(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Ask for the token."""
        household = loaded_household(self.hass)
        if not household or self._subentry_id not in household.entry.subentries:
            return self.async_abort(reason="not_loaded")
        subentry = household.entry.subentries[self._subentry_id]
        errors, placeholders = {}, {"name": as_text(subentry.title)}
        if user_input is not None:
            module, form = _FORMS[subentry.subentry_type]
            check = getattr(await module.async_import(), form).async_check_channel
            try:
                with as_input_error():
                    data = await check(self.hass, {**subentry.data, **user_input})
            except InputError as err:
                errors["base"] = err.key
                placeholders |= in_page_language(self.hass, err.placeholders)
            else:
                _store(household, subentry, data[CONF_TOKEN])
                return self.async_create_entry(data={})
        return self.async_show_form(
            step_id="token",
            data_schema=probatio.Schema({probatio.Required(CONF_TOKEN): SECRET}),
            errors=errors,
            description_placeholders=placeholders,
        )


def _store(household: Household, renewed: ConfigSubentry, token: str) -> None:
    """Give the token to all who shared the old one, as people on one LINE account."""
    entry, account = household.entry, _account(renewed)
    for each in entry.get_subentries_of_type(renewed.subentry_type):
        if _account(each) != account:
            continue
        changed = household.hass.config_entries.async_update_subentry(
            entry, each, data={**each.data, CONF_TOKEN: token}
        )
        if not changed:
            household.desk.recipients[each.subentry_id].stirred(True)


def _account(subentry: ConfigSubentry) -> list[str | None]:
    return [subentry.data.get(key) for key in (CONF_TOKEN, CONF_URL, CONF_API_URL)]
