"""Which changes of a sensor a person must have caused."""

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_RESTORED,
    ATTR_UNIT_OF_MEASUREMENT,
    STATE_ON,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
    UnitOfPower,
)
from homeassistant.core import State
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_conversion import PowerConverter

# Standby power wavers by less.
RISE_WATTS = 30
# Their state is the time of the last press.
_PRESSED = ("event", "input_button")
_JUST_NOW = 60
# These turn off by themselves.
_MOVEMENT = ("motion", "occupancy", "presence", "vibration", "sound", "moving")
_NOT_PEOPLE = ("battery", "battery_charging", "connectivity", "update", "timestamp")


def can_tell(state: State) -> bool:
    """Return whether an entity is of a sort that does not change all by itself."""
    unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)
    sort = state.attributes.get(ATTR_DEVICE_CLASS)
    return sort not in _NOT_PEOPLE and (not unit or unit in PowerConverter.VALID_UNITS)


def is_working(state: State | None) -> bool:
    """Return whether a sensor could give a sign now."""
    if state is None or state.attributes.get(ATTR_RESTORED) or not can_tell(state):
        return False
    unused = state.state == STATE_UNKNOWN and state.domain not in _PRESSED
    return state.state != STATE_UNAVAILABLE and not unused


def is_sign(old: State | None, new: State | None) -> bool:
    """Return whether a change is a sign of life."""
    if not (old and new and is_working(old) and is_working(new)):
        return False
    if old.state == new.state or new.context.parent_id:
        return False
    if new.domain in _PRESSED:
        pressed = dt_util.parse_datetime(new.state)
        now = new.last_changed_timestamp
        return pressed is not None and now - pressed.timestamp() < _JUST_NOW
    if new.attributes.get(ATTR_DEVICE_CLASS) in _MOVEMENT:
        return new.state == STATE_ON
    try:
        rise = float(new.state) - float(old.state)
    except ValueError:
        return True
    unit = new.attributes.get(ATTR_UNIT_OF_MEASUREMENT) or UnitOfPower.WATT
    return PowerConverter.convert(rise, unit, UnitOfPower.WATT) >= RISE_WATTS
