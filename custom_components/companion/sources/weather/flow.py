"""The forms for an area whose warnings are watched."""

from contextlib import suppress
from typing import Any, override

import probatio

from homeassistant.config_entries import SubentryFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ...runtime import validators
from ...runtime.forms import ADDRESS, TEXT, SubentryForm, folded
from ...runtime.http import HttpError
from ...text.errors import InputError
from .agency import Agency
from .areas import Area, search
from .const import (
    CONF_ADVISORIES,
    CONF_AREA,
    CONF_AREA_NAME,
    CONF_JMA_URL,
    CONF_OFFICE,
    JMA_URL,
)


class AreaForm(SubentryForm):
    """Takes a code or a name. Where that is not one area, a list follows."""

    _data: dict[str, Any]
    _choices: dict[str, Area]

    @override
    def fields(self) -> VolDictType:
        address = probatio.Optional(CONF_JMA_URL, default=JMA_URL)
        return {
            probatio.Optional(CONF_AREA): TEXT,
            probatio.Optional(CONF_NAME, default=""): TEXT,
            probatio.Optional(CONF_ADVISORIES, default=False): bool,
            **folded("advanced", {address: ADDRESS}),
        }

    @override
    def _unique_name(self, written: str) -> str:
        return super()._unique_name(written) if written.strip() else ""

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        url = validators.server_address(data[CONF_JMA_URL], CONF_JMA_URL, "bosai")
        written = validators.pasted(data.get(CONF_AREA, ""))
        data, self._choices = data | {CONF_JMA_URL: url, CONF_AREA: written}, {}
        if self.unchanged(data, CONF_AREA, CONF_JMA_URL, CONF_NAME):
            return data
        agency = Agency(self.hass, url)
        try:
            areas = await agency.async_areas()
        except HttpError as err:
            raise InputError("weather_no_list", reason=err.reason) from err
        if not written:
            self._choices, home = areas, self.hass.config
            with suppress(HttpError):
                here = await agency.async_code_at(home.latitude, home.longitude)
                return data | {CONF_AREA: here}
            return data
        found, exact = await self.hass.async_add_executor_job(
            search, areas.values(), written
        )
        if not found:
            raise InputError("weather_unknown_area", area=written).at(CONF_AREA)
        if exact:
            return self._with_area(data, found[0])
        self._choices = {each.code: each for each in found}
        return data | {CONF_AREA: found[0].code if len(found) == 1 else None}

    @override
    async def async_continue(self, data: dict[str, Any]) -> SubentryFlowResult:
        self._data = data
        return await self.async_step_area() if self._choices else self.store(data)

    async def async_step_area(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Confirm the area that was found, or pick one."""
        errors = {}
        if user_input is not None:
            try:
                return self.store(self._with_area(self._data, self._picked(user_input)))
            except InputError as err:
                errors[CONF_AREA] = err.key
        # Only a list that takes typing can be searched. It shows values, not labels.
        options = [each.label for each in self._choices.values()]
        listed = selector.SelectSelector({"options": options, "custom_value": True})
        found = self._choices.get(self._data[CONF_AREA])
        default = found.label if found else probatio.UNDEFINED
        field = probatio.Required(CONF_AREA, default=default)
        schema = probatio.Schema({field: listed})
        return self.async_show_form(step_id="area", data_schema=schema, errors=errors)

    def _picked(self, answers: dict[str, Any]) -> Area:
        areas, written = self._choices.values(), answers[CONF_AREA]
        if picked := next((each for each in areas if each.label == written), None):
            return picked
        found, exact = search(areas, written)
        if not exact:
            raise InputError("weather_pick_area")
        return found[0]

    def _with_area(self, data: dict[str, Any], area: Area) -> dict[str, Any]:
        others = [each for each in self.namesakes() if each is not self.subentry]
        if any(each.data[CONF_AREA] == area.code for each in others):
            raise InputError("weather_area_taken").at(CONF_AREA)
        name = data[CONF_NAME]
        # A name that nobody chose follows the area.
        if name in ("", data.get(CONF_AREA_NAME)):
            taken = any(each.title == area.name for each in others)
            name = area.region * taken + area.name
        return data | {
            CONF_NAME: name,
            CONF_AREA: area.code,
            CONF_AREA_NAME: area.name,
            CONF_OFFICE: area.office,
        }
