"""What is said of a watched entity."""

from homeassistant.components.sensor import async_rounded_state
from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_UNIT_OF_MEASUREMENT,
    STATE_OFF,
    STATE_ON,
)
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.translation import async_translate_state

from ...text.language import Language, Phrase, language_of
from .conditions import Condition, number_in, sensor_class
from .meanings import meaning

PROBLEM = Phrase(
    ja="{name}が、お知らせする条件に当てはまっています",
    en="{name} meets the condition that you set",
)
NORMAL = Phrase(ja="{name}は正常に戻りました", en="{name} is back to normal")
UNAVAILABLE = Phrase(
    ja="{name}と通信できなくなっています", en="{name} cannot be reached"
)
UNDECIDED = Phrase(
    ja="{name}の条件を判定できなくなっています",
    en="The condition of {name} cannot be worked out",
)
_SWITCHED = {
    STATE_ON: Phrase(ja="{name}がオンになっています", en="{name} is on"),
    STATE_OFF: Phrase(ja="{name}がオフになっています", en="{name} is off"),
}
_STATE = Phrase(ja="{name}の状態が「{state}」です", en="{name} is “{state}”")
_ABOVE = Phrase(
    ja="{name}が{value}で、{limit}を超えています", en="{name} is {value}, above {limit}"
)
_BELOW = Phrase(
    ja="{name}が{value}で、{limit}を下回っています",
    en="{name} is {value}, below {limit}",
)
_LOW = Phrase(ja="{name}が残り{value}です", en="{name} is down to {value}")
_BACK = Phrase(ja="{name}は{value}に戻りました", en="{name} is back at {value}")


def statement(
    hass: HomeAssistant,
    language: Language,
    name: str,
    state: State,
    condition: Condition | None,
) -> str:
    """Return the words for a state that meets a condition, or else is normal again."""
    if state.state in (STATE_ON, STATE_OFF):
        on = state.state == STATE_ON
        meant = meaning(sensor_class(state) or "", name, language, on=on)
        return meant or (_SWITCHED[state.state] if condition else NORMAL)(
            language, name=name
        )
    if (value := number_in(state.state)) is None:
        phrase = _STATE if condition else NORMAL
        return phrase(language, name=name, state=_spoken(hass, language, state))
    unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) or ""
    shown = rounded(hass, state)
    if condition is None:
        return _BACK(language, name=name, value=shown + unit)
    above, below, _ = condition.limits(state)
    if above is not None and value > above:
        phrase, limit = _ABOVE, above
    elif below is not None and value < below:
        is_battery = state.attributes.get(ATTR_DEVICE_CLASS) == "battery"
        phrase, limit = _LOW if is_battery else _BELOW, below
    else:
        return _STATE(language, name=name, state=shown + unit)
    # Rounded, 90.04 would be "90, above 90".
    shown = state.state if float(shown) == limit else shown
    return phrase(language, name=name, value=shown + unit, limit=f"{limit:.10g}{unit}")


def rounded(hass: HomeAssistant, state: State) -> str:
    """Return a state with as many decimals as Home Assistant shows."""
    return async_rounded_state(hass, state.entity_id, state)


def _spoken(hass: HomeAssistant, language: Language, state: State) -> str:
    """Return a state as Home Assistant shows it, if that is in our language."""
    if language_of(hass.config.language) != language:
        return state.state
    entry = er.async_get(hass).async_get(state.entity_id)
    platform, key = (entry.platform, entry.translation_key) if entry else (None, None)
    return async_translate_state(hass, state.state, state.domain, platform, key, None)
