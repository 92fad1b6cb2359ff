"""The usual shape of a subentry's flow: one form that both adds and reconfigures."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any

import probatio

from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigSubentry,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_NAME
from homeassistant.data_entry_flow import section
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ..desk.notice import check_text
from ..text.errors import InputError
from ..text.language import comparable
from .translate import in_page_language

MAX_NAME = 100

TEXT = selector.TextSelector()
SECRET = selector.TextSelector({"type": selector.TextSelectorType.PASSWORD})
ADDRESS = selector.TextSelector({"type": selector.TextSelectorType.URL})


def choice(
    options: Iterable[str], translation_key: str, *, multiple: bool = False
) -> selector.SelectSelector:
    """Return a list of options that are named under `selector` in a strings.yaml."""
    return selector.SelectSelector(
        {
            "options": [str(option) for option in options],
            "translation_key": translation_key,
            "multiple": multiple,
            "mode": selector.SelectSelectorMode.DROPDOWN,
        }
    )


def pick(
    labels: Mapping[str, str], *, multiple: bool = False
) -> selector.SelectSelector:
    """Return a list of the household's own things, given as labels by id."""
    return selector.SelectSelector(
        {
            "options": [
                selector.SelectOptionDict(value=value, label=label)
                for value, label in labels.items()
            ],
            "multiple": multiple,
            "mode": selector.SelectSelectorMode.DROPDOWN,
        }
    )


def folded(name: str, fields: VolDictType) -> VolDictType:
    """Return fields in a closed section. They are stored beside the others."""
    schema = probatio.Schema(fields)
    return {probatio.Optional(name): section(schema, {"collapsed": True})}


def unfolded(fields: VolDictType, wrong: str) -> VolDictType:
    """Return the fields with the section opened that holds a wrong one."""
    return {
        key: section(field.schema, {"collapsed": False})
        if isinstance(field, section) and wrong in field.schema.schema
        else field
        for key, field in fields.items()
    }


def prefilled(fields: VolDictType, values: Mapping[str, Any]) -> probatio.Schema:
    """Return a form that shows values, and keeps them where it has a default."""
    filled: VolDictType = {}
    for key, field in fields.items():
        name = str(key)
        if isinstance(field, section):
            filled[key] = section(prefilled(field.schema.schema, values), field.options)
        elif (
            isinstance(key, probatio.Required | probatio.Optional)
            and values.get(name) is not None
        ):
            value = _still_offered(field, values[name])
            has_default = key.default is not probatio.UNDEFINED
            filled[
                type(key)(
                    name,
                    default=value if has_default else probatio.UNDEFINED,
                    description={"suggested_value": value},
                )
            ] = field
        else:
            filled[key] = field
    return probatio.Schema(filled)


def _still_offered(field: object, value: Any) -> Any:
    """Return a value without choices that are gone, which would block the form."""
    if not isinstance(field, selector.SelectSelector) or field.config["custom_value"]:
        return value
    offered = [x if isinstance(x, str) else x["value"] for x in field.config["options"]]
    if isinstance(value, list):
        return [each for each in value if each in offered]
    return value if value in offered else None


def answered(
    fields: VolDictType, stored: Mapping[str, Any], answers: Mapping[str, Any]
) -> dict[str, Any]:
    """Return stored values after a form. What it did not ask is kept."""
    flat = dict(answers)
    asked = {str(key) for key in fields}
    for key, field in fields.items():
        if isinstance(field, section):
            inner: VolDictType = field.schema.schema
            if (name := str(key)) in flat:
                asked |= {str(each) for each in inner}
            flat |= prefilled(inner, stored)(flat.pop(name, {}))
    return {key: value for key, value in stored.items() if key not in asked} | flat


def clean_name(name: str) -> str:
    """Return a name as written, trimmed."""
    if not (name := name.strip()):
        raise InputError("empty_name").at(CONF_NAME)
    check_text(CONF_NAME, name, MAX_NAME)
    return name


class SubentryForm(ConfigSubentryFlow, ABC):
    """Steps `user` and `reconfigure`. An `InputError` shows on the form."""

    @abstractmethod
    def fields(self) -> VolDictType:
        """Return the form, which has a `name`."""

    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        """Return what to store for the answers."""
        return data

    def name_in(self, values: Mapping[str, Any]) -> str:
        """Return the name that the answers give it."""
        return str(values[CONF_NAME])

    def placeholders(self) -> dict[str, str]:
        """Return values for the form's text."""
        return {}

    def namesakes(self) -> Iterable[ConfigSubentry]:
        """Return the subentries whose names this one's must differ from."""
        return self._get_entry().get_subentries_of_type(self._subentry_type)

    async def async_continue(self, data: dict[str, Any]) -> SubentryFlowResult:
        """Go on with what `async_check` returned, by default by storing it."""
        return self.store(data)

    @property
    def subentry(self) -> ConfigSubentry | None:
        """Return the subentry that is being reconfigured."""
        reconfiguring = self.source == SOURCE_RECONFIGURE
        return self._get_reconfigure_subentry() if reconfiguring else None

    def unchanged(self, data: Mapping[str, Any], *keys: str) -> bool:
        """Return whether reconfiguring left these as they were, so need no check."""
        stored = self.subentry
        return stored is not None and all(
            (data.get(key) or None) == (stored.data.get(key) or None) for key in keys
        )

    def store(self, data: Mapping[str, Any]) -> SubentryFlowResult:
        """End the flow by adding or changing the subentry."""
        if subentry := self.subentry:
            return self.async_update_and_abort(
                self._get_entry(),
                subentry,
                title=data[CONF_NAME],
                data=data,
                # Unless it is named, core's own text is shown in place of ours.
                reason="reconfigure_successful",
            )
        return self.async_create_entry(title=data[CONF_NAME], data=data)

    async def async_step_user(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Add one."""
        return await self._async_step_form("user", {}, user_input)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Change one."""
        subentry = self._get_reconfigure_subentry()
        stored = {**subentry.data, CONF_NAME: subentry.title}
        return await self._async_step_form("reconfigure", stored, user_input)

    async def _async_step_form(
        self, step_id: str, values: Mapping[str, Any], answers: dict[str, Any] | None
    ) -> SubentryFlowResult:
        fields, placeholders, errors = self.fields(), self.placeholders(), {}
        if answers is not None:
            values = answered(fields, values, answers)
            try:
                name = self._unique_name(self.name_in(values))
                data = await self.async_check({**values, CONF_NAME: name})
            except InputError as err:
                # A closed section cannot show an error of its own.
                errors[err.field if err.field in fields else "base"] = err.key
                fields = unfolded(fields, err.field)
                placeholders |= in_page_language(self.hass, err.placeholders)
            else:
                return await self.async_continue(data)
        return self.async_show_form(
            step_id=step_id,
            data_schema=prefilled(fields, values),
            errors=errors,
            description_placeholders=placeholders,
        )

    def _unique_name(self, written: str) -> str:
        name, own = clean_name(written), self.subentry
        for other in self.namesakes():
            if other is not own and comparable(other.title) == comparable(name):
                raise InputError("name_taken", name=other.title).at(CONF_NAME)
        return name
