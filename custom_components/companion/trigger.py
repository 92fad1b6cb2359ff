"""The triggers that features declare. They outlast the household's reloads."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, ClassVar, override

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.trigger import Trigger, TriggerActionRunner, TriggerConfig
from homeassistant.helpers.typing import ConfigType

from .const import DOMAIN
from .runtime.automations import AutomationEvent, AutomationState
from .runtime.features import FEATURES
from .runtime.household import Household, loaded_household
from .text.errors import FeatureDownError


class _Trigger(Trigger):
    declared: ClassVar[AutomationEvent | AutomationState[Any]]

    @classmethod
    @override
    async def async_validate_config(
        cls, hass: HomeAssistant, config: ConfigType
    ) -> ConfigType:
        return cls.declared.validate(config)

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        super().__init__(hass, config)
        self._options = config.options or {}

    @override
    async def async_attach_runner(
        self, run_action: TriggerActionRunner, did_not_trigger: object = None
    ) -> CALLBACK_TYPE:
        declared = self.declared

        def fire(variables: dict[str, Any]) -> None:
            run_action(variables, f"{DOMAIN} {declared.name}")

        if isinstance(declared, AutomationState):
            return _Follower(self._hass, declared, self._options, fire).stop

        @callback
        def announced(variables: dict[str, Any]) -> None:
            if declared.matches(self._options, variables):
                fire(variables)

        return async_dispatcher_connect(self._hass, declared.signal, announced)


class _Follower:
    """Fires for each case that begins, after those found at the first look."""

    def __init__(
        self,
        hass: HomeAssistant,
        state: AutomationState[Any],
        options: ConfigType,
        fire: Callable[[dict[str, Any]], None],
    ) -> None:
        self._hass, self._state, self._options, self._fire = hass, state, options, fire
        self._held: set[Any] | None = None
        self._following = ExitStack()
        self._disconnect = async_dispatcher_connect(
            hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._follow
        )
        self._follow()

    def stop(self) -> None:
        self._disconnect()
        self._following.close()

    @callback
    def _follow(self, *_change: object) -> None:
        # While the household reloads, its cases go without having ended.
        self._following.close()
        if household := loaded_household(self._hass):
            look = partial(self._look, household)
            with suppress(FeatureDownError):
                self._following.callback(self._state.changed(household).add(look))
                look()

    def _look(self, household: Household) -> None:
        before, cases = self._held, self._state.cases(household, self._options)
        self._held = {key for key in cases if cases[key] or key in (before or ())}
        for key, case in cases.items():
            if case and before is not None and key not in before:
                self._fire(self._state.variables(case))


_TRIGGERS: dict[str, type[Trigger]] = {
    each.name: type(each.name, (_Trigger,), {"declared": each})
    for feature in FEATURES
    for each in feature.automations
}


async def async_get_triggers(hass: HomeAssistant) -> dict[str, type[Trigger]]:
    """Return every feature's triggers."""
    return _TRIGGERS
