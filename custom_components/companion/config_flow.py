"""Setting Companion up, its options, and the flows that add things to it."""

from typing import Any, override

import probatio

from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.core import callback
from homeassistant.helpers.typing import VolDictType

from .const import CONF_LANGUAGE, DOMAIN
from .recipients.new_kinds import MINOR_VERSION
from .runtime.features import FEATURES
from .runtime.forms import answered, choice, prefilled, unfolded
from .runtime.household import AUTOMATIC
from .runtime.translate import in_page_language
from .text.errors import InputError

_LANGUAGE: VolDictType = {
    probatio.Optional(CONF_LANGUAGE, default=AUTOMATIC): choice(
        (AUTOMATIC, "ja", "en"), CONF_LANGUAGE
    )
}


class CompanionConfigFlow(ConfigFlow, domain=DOMAIN):
    """Creates the one household."""

    MINOR_VERSION = MINOR_VERSION

    @override
    async def async_step_user(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask which language to speak, and as which character."""
        if user_input is None:
            fields = dict(_LANGUAGE)
            for feature in FEATURES:
                fields |= feature.first_options
            schema = probatio.Schema(fields)
            return self.async_show_form(step_id="user", data_schema=schema)
        return self.async_create_entry(title="Companion", data={}, options=user_input)

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        """Return the options flow."""
        return CompanionOptionsFlow()

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        """Return every feature's flows."""
        return {
            each.name: each.flow for feature in FEATURES for each in feature.subentries
        }


class CompanionOptionsFlow(OptionsFlow):
    """One form with every feature's options."""

    async def async_step_init(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Show or store the options."""
        fields = dict(_LANGUAGE)
        for feature in FEATURES:
            fields |= feature.options(self.hass) if feature.options else {}
        values, errors, placeholders = dict(self.config_entry.options), {}, {}
        if user_input is not None:
            values = answered(fields, values, user_input)
            try:
                for feature in FEATURES:
                    if feature.check_options:
                        await self.hass.async_add_executor_job(
                            feature.check_options, values
                        )
                    if feature.verify_options:
                        before = self.config_entry.options
                        await feature.verify_options(self.hass, values, before)
            except InputError as err:
                errors, fields = {"base": err.key}, unfolded(fields, err.field)
                placeholders = in_page_language(self.hass, err.placeholders)
            else:
                return self.async_create_entry(data=values)
        return self.async_show_form(
            step_id="init",
            data_schema=prefilled(fields, values),
            errors=errors,
            description_placeholders=placeholders,
        )
