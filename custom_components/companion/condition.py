"""The conditions that features declare."""

from contextlib import suppress
from typing import Any, ClassVar, override

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConditionErrorMessage
from homeassistant.helpers.condition import Condition, ConditionConfig
from homeassistant.helpers.typing import ConfigType

from .const import DOMAIN
from .runtime.automations import AutomationState
from .runtime.features import FEATURES
from .runtime.household import loaded_household
from .text.errors import FeatureDownError


class _Condition(Condition):
    declared: ClassVar[AutomationState[Any]]

    @classmethod
    @override
    async def async_validate_config(
        cls, hass: HomeAssistant, config: ConfigType
    ) -> ConfigType:
        return cls.declared.validate(config)

    def __init__(self, hass: HomeAssistant, config: ConditionConfig) -> None:
        super().__init__(hass, config)
        self._options = config.options or {}

    @override
    def _async_check(self, **kwargs: Any) -> bool:
        reason = "Companion is not running"
        with suppress(FeatureDownError):
            if household := loaded_household(self._hass):
                cases = self.declared.cases(household, self._options)
                if not cases or any(cases.values()):
                    return bool(cases)
                reason = "it is not known just now"
        # False would make its negation true.
        raise ConditionErrorMessage(f"{DOMAIN}.{self.declared.name}", reason)


_CONDITIONS: dict[str, type[Condition]] = {
    each.name: type(each.name, (_Condition,), {"declared": each})
    for feature in FEATURES
    for each in feature.automations
    if isinstance(each, AutomationState)
}


async def async_get_conditions(hass: HomeAssistant) -> dict[str, type[Condition]]:
    """Return every feature's conditions."""
    return _CONDITIONS
