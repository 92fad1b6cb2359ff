"""The household's yearly closure, which is among the config entry's options."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Any, Self

import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ...runtime.forms import TEXT, choice, folded
from ...runtime.values import frozen
from ...text.errors import InputError
from .reading import read_yearly_spans
from .rules.canonical import yearly_span_text
from .rules.model import Closure, YearlySpan

CONF_DAYS = "garbage_closure"
CONF_EFFECT = "garbage_closure_effect"
CONF_CONFIRMED = "garbage_closure_confirmed"

_NEW_YEAR = YearlySpan((1, 1), (1, 3))
_USUAL_DAYS = yearly_span_text(_NEW_YEAR)


class Effect(StrEnum):
    """What a closure does to the collections in it."""

    NONE = "none"
    DROP = "drop"
    SHIFT = "shift"


def _usual_effect(hass: HomeAssistant) -> Effect:
    config = hass.config
    in_japan = (
        config.country == "JP" if config.country else config.time_zone == "Asia/Tokyo"
    )
    return Effect.DROP if in_japan else Effect.NONE


@lru_cache(maxsize=4)
def closure_spans(text: str) -> tuple[YearlySpan, ...]:
    """Return the days that a closure's text names."""
    if text == _USUAL_DAYS:
        return (_NEW_YEAR,)
    try:
        return read_yearly_spans(text)
    except InputError as err:
        raise InputError("garbage_closure", text=text[:60]).at(CONF_DAYS) from err


@frozen()
class HouseholdClosure:
    """The days of each year without collection."""

    spans: tuple[YearlySpan, ...]
    effect: Effect
    confirmed: bool

    @classmethod
    def from_options(cls, hass: HomeAssistant, options: Mapping[str, Any]) -> Self:
        """Read the options. Whoever changed the closure has also confirmed it."""
        spans = closure_spans(options.get(CONF_DAYS, _USUAL_DAYS))
        effect = Effect(options.get(CONF_EFFECT, _usual_effect(hass)))
        is_usual = spans == (_NEW_YEAR,) and effect is Effect.DROP
        return cls(spans, effect, options.get(CONF_CONFIRMED, False) or not is_usual)

    @property
    def closures(self) -> list[Closure]:
        """Return the closures to apply to rules. Only January is ever shifted."""
        return [
            Closure(span, shifts=self.effect is Effect.SHIFT and span.last[0] == 1)
            for span in self.spans
            if self.effect is not Effect.NONE
        ]


def option_fields(hass: HomeAssistant) -> VolDictType:
    """Return the closure's part of the options form."""
    effect = _usual_effect(hass).value
    return folded(
        "garbage",
        {
            probatio.Optional(CONF_DAYS, default=_USUAL_DAYS): TEXT,
            probatio.Optional(CONF_EFFECT, default=effect): choice(Effect, CONF_EFFECT),
            probatio.Optional(
                CONF_CONFIRMED, default=False
            ): selector.BooleanSelector(),
        },
    )


def check_options(options: Mapping[str, Any]) -> None:
    """Refuse a closure that cannot be read."""
    closure_spans(options.get(CONF_DAYS, _USUAL_DAYS))
