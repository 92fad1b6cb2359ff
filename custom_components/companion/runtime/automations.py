"""What a feature offers to automations, as triggers and conditions."""

from collections.abc import Callable, Mapping
from typing import Any

import probatio

from homeassistant.const import CONF_OPTIONS
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.typing import ConfigType, VolDictType

from ..const import DOMAIN
from .household import Household
from .listeners import Listeners
from .values import frozen


@frozen(slots=False)
class _Declared:
    name: str
    fields: VolDictType

    def validate(self, config: ConfigType) -> ConfigType:
        """Return an automation's settings with their defaults."""
        options = probatio.Required(CONF_OPTIONS, default=dict)
        return dict(probatio.Schema({options: self.fields})(config))


@frozen(slots=False)
class AutomationEvent(_Declared):
    """Something that happens. It gives a trigger."""

    # Gets the options and what was announced.
    matches: Callable[[ConfigType, dict[str, Any]], bool]

    @property
    def signal(self) -> str:
        """Return the dispatcher's signal, which outlasts a reload."""
        return f"{DOMAIN}_trigger_{self.name}"

    def announce(self, hass: HomeAssistant, variables: dict[str, Any]) -> None:
        """Fire the triggers that match."""
        async_dispatcher_send(hass, self.signal, variables)


@frozen(slots=False)
class AutomationState[T](_Declared):
    """Something that holds for a while: a condition, and a trigger as a case begins."""

    # The cases that hold and match the options, by key. None is not known just now.
    cases: Callable[[Household, ConfigType], Mapping[Any, T | None]]
    variables: Callable[[T], dict[str, Any]]
    changed: Callable[[Household], Listeners[[]]]
