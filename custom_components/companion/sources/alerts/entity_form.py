"""The subentry that watches entities."""

from typing import Any, override

import probatio

from homeassistant.const import (
    CONF_ENTITIES,
    CONF_NAME,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import State
from homeassistant.exceptions import TemplateError
from homeassistant.helpers import selector
from homeassistant.helpers.template import Template
from homeassistant.helpers.typing import VolDictType

from ...desk.notice import Level
from ...runtime.forms import TEXT, choice
from ...text.errors import InputError
from .conditions import (
    CONF_ABOVE,
    CONF_BELOW,
    CONF_DANGERS,
    CONF_HYSTERESIS,
    CONF_STATES,
    can_have,
    is_comparison,
    number_in,
    states_of,
)
from .settings import CONF_LEVEL, SWITCH, TEXTS, FaultForm, listed
from .treatments import CONF_DIGEST

CONF_BATTERIES = "all_batteries"
CONF_EXCLUDED = "excluded"
CONF_FOR = "for"
CONF_LABELS = "labels"
CONF_MESSAGE = "message"
CONF_TEMPLATE = "template"
CONF_UNAVAILABLE = "tell_unavailable"

_ENTITIES = selector.EntitySelector({"multiple": True})
_BOX = selector.NumberSelectorConfig(mode=selector.NumberSelectorMode.BOX, step="any")
_NUMBER = selector.NumberSelector(_BOX)


class EntitiesForm(FaultForm):
    """Adds or changes a set of watched entities."""

    @override
    def fields(self) -> VolDictType:
        optional = probatio.Optional
        return {
            probatio.Required(CONF_NAME): TEXT,
            optional(CONF_ENTITIES): _ENTITIES,
            optional(CONF_LABELS): selector.LabelSelector({"multiple": True}),
            optional(CONF_BATTERIES, default=False): SWITCH,
            optional(CONF_EXCLUDED): _ENTITIES,
            optional(CONF_ABOVE): _NUMBER,
            optional(CONF_BELOW): _NUMBER,
            optional(CONF_HYSTERESIS): selector.NumberSelector({**_BOX, "min": 0}),
            optional(CONF_STATES): TEXTS,
            optional(CONF_TEMPLATE): selector.TemplateSelector(),
            optional(
                CONF_FOR, default={"hours": 0, "minutes": 5, "seconds": 0}
            ): selector.DurationSelector(),
            optional(CONF_MESSAGE): selector.TemplateSelector(),
            optional(CONF_LEVEL, default=Level.ALERT.value): choice(Level, "level"),
            **self.routing_fields(),
            optional(CONF_DANGERS, default=True): SWITCH,
            optional(CONF_UNAVAILABLE, default=True): SWITCH,
            optional(CONF_DIGEST, default=True): SWITCH,
        }

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        data = await super().async_check(data)
        open_ended = data.get(CONF_LABELS) or data[CONF_BATTERIES]
        chosen = data.get(CONF_ENTITIES, [])
        if not (chosen or open_ended or data.get(CONF_TEMPLATE)):
            raise InputError("alert_no_entities").at(CONF_ENTITIES)
        states = listed(data.get(CONF_STATES, ()), CONF_STATES, ",、，")
        present = list(filter(None, map(self.hass.states.get, chosen)))
        _check_states(
            states, [] if open_ended or len(present) < len(chosen) else present
        )
        limited = CONF_ABOVE in data or CONF_BELOW in data
        if limited:
            _check_thresholds(data, present)
        if data.get(CONF_TEMPLATE) and (states or limited):
            raise InputError("watch_two_conditions").at(CONF_TEMPLATE)
        if chosen or not open_ended:
            self._check_template(data.get(CONF_TEMPLATE), next(iter(chosen), ""))
        return data | {CONF_STATES: states}

    def _check_template(self, source: str | None, entity_id: str) -> None:
        if not source:
            return
        template = Template(source, self.hass)
        try:
            result = template.async_render({"entity_id": entity_id}, strict=True)
        except TemplateError as err:
            error = InputError("watch_bad_template", error=str(err))
            raise error.at(CONF_TEMPLATE) from err
        # As in "{{ states('sensor.cpu') }} > 90", which is text and never true.
        if template.is_static or (isinstance(result, str) and {*result} & {*"<>="}):
            raise InputError("watch_no_condition").at(CONF_TEMPLATE)


def _check_states(states: list[str], present: list[State]) -> None:
    for written in states:
        if is_comparison(written):
            raise InputError("watch_comparison", state=written).at(CONF_STATES)
        if present and not any(can_have(each, written) for each in present):
            known = ", ".join(states_of(present[0])) or "0, 1, 2…"
            error = InputError("watch_no_such_state", state=written, known=known)
            raise error.at(CONF_STATES)


def _check_thresholds(data: dict[str, Any], present: list[State]) -> None:
    field = CONF_ABOVE if CONF_ABOVE in data else CONF_BELOW
    for each in present:
        silent = each.state in (STATE_UNAVAILABLE, STATE_UNKNOWN)
        # A binary sensor beside the numbers goes by its own rule.
        binary = each.domain == "binary_sensor" and len(present) > 1
        if number_in(each.state) is None and not (silent or binary):
            raise InputError("watch_no_number", entity=each.entity_id).at(field)
    if CONF_ABOVE in data and CONF_BELOW in data:
        normal = data[CONF_ABOVE] - data[CONF_BELOW]
        if normal <= 2 * data.get(CONF_HYSTERESIS, 0):
            raise InputError("watch_never_normal").at(field)
