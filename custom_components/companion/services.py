"""Registers the features' actions."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import probatio

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
)
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers.service import async_get_config_entry

from .const import DOMAIN
from .desk.notice import check_storable
from .runtime.feature import Action
from .runtime.household import async_wait_out_reload
from .runtime.permissions import async_right_of
from .runtime.translate import as_validation_error
from .runtime.written_times import async_prepare_times
from .text.errors import InputError

# Fields are checked inside the call, where the error can be translated.
_ANY_FIELDS = probatio.Schema(dict)
_SCHEMAS: dict[str, probatio.Schema] = {}


def async_setup_services(hass: HomeAssistant, actions: Iterable[Action]) -> None:
    """Register each action."""
    for action in actions:
        handle = partial(_async_handle, action)
        hass.services.async_register(
            DOMAIN, action.name, handle, _ANY_FIELDS, action.response
        )


def _schema(action: Action) -> probatio.Schema:
    if action.name not in _SCHEMAS:
        fields = {key: _refusing(x) for key, x in action.fields.items()}
        _SCHEMAS[action.name] = probatio.Schema(fields)
    return _SCHEMAS[action.name]


def _refusing(validator: Any) -> Callable[[Any], Any]:
    """Return a validator that refuses the values on which core's own would crash."""
    schema = probatio.Schema(validator)

    def validate(value: Any) -> Any:
        try:
            return schema(value)
        except OverflowError as err:
            raise probatio.Invalid("too large") from err
        except TypeError as err:
            raise probatio.Invalid(f"cannot be {type(value).__name__}") from err

    return validate


async def _async_handle(action: Action, call: ServiceCall) -> ServiceResponse:
    if await async_right_of(call.hass, call.context.user_id) < action.needs:
        raise Unauthorized(context=call.context)
    if action.fields:
        await async_prepare_times(call.hass)
    for entry in call.hass.config_entries.async_entries(DOMAIN):
        await async_wait_out_reload(call.hass, entry)
    household = async_get_config_entry(call.hass, DOMAIN, None).runtime_data
    with as_validation_error():
        data = check_fields(_schema(action), dict(call.data))
        checked = ServiceCall(call.hass, DOMAIN, action.name, data, call.context)
        response = await action.run(household, checked)
    if action.response is SupportsResponse.NONE or not call.return_response:
        return None
    return response or {}


def check_fields(schema: probatio.Schema, data: dict[str, Any]) -> dict[str, Any]:
    """Return data as a schema reads it, or raise an `InputError` naming the field."""
    for field, value in data.items():
        if isinstance(value, str):
            check_storable(field, value)
    try:
        checked: dict[str, Any] = schema(data)
    except probatio.Invalid as err:
        field = str(err.path[0]) if err.path else "data"
        if err.path and field not in data:
            raise InputError("missing_field", field=field) from err
        raise InputError("invalid_field", field=field, cause=err.msg) from err
    return checked
