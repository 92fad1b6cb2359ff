"""When an entity's state is a problem."""

from collections.abc import Mapping
from enum import StrEnum
import math
import re
from typing import Any

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_RESTORED,
    ATTR_UNIT_OF_MEASUREMENT,
    STATE_OFF,
    STATE_ON,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import State

from ...text.language import comparable
from .meanings import DANGERS, FINE_WHEN_ON, MACHINES

CONF_ABOVE = "above"
CONF_BELOW = "below"
CONF_DANGERS = "dangers_at_once"
CONF_HYSTERESIS = "hysteresis"
CONF_STATES = "states"

LOW_BATTERY = 20
# A tired battery's level wanders with the temperature.
_BATTERY_HYSTERESIS = 5

_MACHINE_STATES = frozenset({"problem", "error", "fault", "failed", "down", "offline"})
_PROBLEM_STATES = _MACHINE_STATES | {"jammed", "triggered"}
_COMPARISON = re.compile(
    r"^(?:[<>≦≧≤≥]|[!=]=?|(?:above|below|over|under) ?-?\d)"
    r"|\d.{0,4}(?:以[上下]|未満|超)"
)
_MOVING = ("open", "opening", "closed", "closing")
_DOMAIN_STATES = {
    **dict.fromkeys(
        ("binary_sensor", "input_boolean", "switch", "light", "fan", "siren", "update"),
        (STATE_ON, STATE_OFF),
    ),
    "cover": _MOVING,
    "valve": _MOVING,
    "lock": ("locked", "locking", "unlocked", "unlocking", "jammed", "open", "opening"),
    "vacuum": ("cleaning", "docked", "idle", "paused", "returning", "error"),
}


class Cause(StrEnum):
    """Why an entity is a fault."""

    DANGER = "danger"
    PROBLEM = "problem"
    UNAVAILABLE = "unavailable"


def sensor_class(state: State | None) -> str | None:
    """Return a binary sensor's device class."""
    if state is None or state.domain != "binary_sensor":
        return None
    return state.attributes.get(ATTR_DEVICE_CLASS)


def is_machine(state: State) -> bool:
    """Return whether a state is a machine's status, which can flap."""
    if device_class := sensor_class(state):
        return device_class in MACHINES
    return state.state.lower() in _MACHINE_STATES


def number_in(text: str) -> float | None:
    """Return a state as a number, if it is one."""
    try:
        value = float(text)
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def is_comparison(written: str) -> bool:
    """Return whether what was typed as a state is a threshold, as "> 90" is."""
    return bool(_COMPARISON.search(comparable(written)))


def states_of(state: State) -> tuple[str, ...]:
    """Return all the states that an entity can have, where it has a list."""
    listed = state.attributes.get("options") or state.attributes.get("hvac_modes")
    return tuple(map(str, listed or _DOMAIN_STATES.get(state.domain, ())))


def can_have(state: State, written: str) -> bool:
    """Return whether an entity may ever be in a state."""
    wanted = comparable(written)
    if wanted in (STATE_UNAVAILABLE, STATE_UNKNOWN):
        return True
    if known := states_of(state):
        return wanted in map(comparable, known)
    numeric = not {ATTR_UNIT_OF_MEASUREMENT, "state_class"}.isdisjoint(state.attributes)
    return not numeric or number_in(wanted) is not None


class Condition:
    """One watch's idea of a problem."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._data = data
        self.states = {comparable(x) for x in data.get(CONF_STATES, ())}
        self._numbers = {number_in(x) for x in self.states} - {None}

    def cause(
        self, state: State | None, *, told: bool, verdict: bool | None = None
    ) -> Cause | None:
        """Return what is wrong. A template's `verdict` stands for the usual rules."""
        if (
            state is None
            or state.state == STATE_UNAVAILABLE
            or state.attributes.get(ATTR_RESTORED)
        ):
            return Cause.UNAVAILABLE
        if self._data.get(CONF_DANGERS, True) and self._is_danger(state):
            return Cause.DANGER
        problem = self._is_problem(state, told=told) if verdict is None else verdict
        return Cause.PROBLEM if problem else None

    def says_nothing(self, state: State) -> bool:
        """Return whether a state that is no problem is no recovery either."""
        if state.state == STATE_UNKNOWN:
            return True
        measures = ATTR_UNIT_OF_MEASUREMENT in state.attributes
        return measures and not self.states and number_in(state.state) is None

    def limits(self, state: State) -> tuple[float | None, float | None, float]:
        """Return the upper and lower thresholds for an entity, and the hysteresis."""
        data = self._data
        above, below = data.get(CONF_ABOVE), data.get(CONF_BELOW)
        if state.attributes.get(ATTR_DEVICE_CLASS) != "battery":
            return above, below, data.get(CONF_HYSTERESIS, 0)
        if above is None and below is None and not self.states:
            below = LOW_BATTERY
        return above, below, data.get(CONF_HYSTERESIS, _BATTERY_HYSTERESIS)

    def _is_danger(self, state: State) -> bool:
        # Where the owner calls "off" the problem, as for a plant's soil, wet is fine.
        reversed_by_owner = STATE_OFF in self.states and STATE_ON not in self.states
        tripped = state.state == STATE_ON and sensor_class(state) in DANGERS
        return tripped and not reversed_by_owner

    def _is_problem(self, state: State, *, told: bool) -> bool:
        if (value := number_in(state.state)) is not None:
            above, below, hysteresis = self.limits(state)
            margin = hysteresis if told else 0
            return (
                value in self._numbers
                or (above is not None and value > above - margin)
                or (below is not None and value < below + margin)
            )
        if self.states:
            return comparable(state.state) in self.states
        if state.domain in ("binary_sensor", "input_boolean"):
            fine_when_on = sensor_class(state) in FINE_WHEN_ON
            return state.state == (STATE_OFF if fine_when_on else STATE_ON)
        return state.state.lower() in _PROBLEM_STATES
