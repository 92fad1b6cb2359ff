"""The form for looking after someone."""

from collections.abc import Mapping
from datetime import time
from typing import Any, override

import probatio

from homeassistant.const import CONF_NAME
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ...runtime.care import SLEEPS
from ...runtime.forms import MAX_NAME, TEXT, SubentryForm, folded, pick
from ...runtime.household import Household, loaded_household
from ...text.errors import FeatureDownError, InputError
from ...text.language import Phrase
from .const import (
    CONF_HOURS,
    CONF_PERSON,
    CONF_ROOMS,
    CONF_SENSORS,
    CONF_TELL,
    CONF_UP_BY,
    CONF_WAIT,
    CONF_WEEKLY,
    DEFAULTS,
)
from .signs import can_tell
from .silence import DAWN

_TITLE = Phrase(ja="{name}の見守り", en="Care for {name}")
_DOMAINS = "binary_sensor sensor event input_button input_boolean lock switch light"


def _number(lowest: int, highest: int) -> selector.NumberSelector:
    return selector.NumberSelector(
        {"min": lowest, "max": highest, "mode": selector.NumberSelectorMode.BOX}
    )


class CareForm(SubentryForm):
    """Adds or changes a watch."""

    @property
    def _household(self) -> Household:
        if (household := loaded_household(self.hass)) is None:
            raise FeatureDownError
        return household

    @override
    def fields(self) -> VolDictType:
        household = loaded_household(self.hass)
        people = {each.id: each.name for each in household.people} if household else {}
        names = household.desk.names() if household else {}
        watched = self._get_entry().get_subentries_of_type("heat_room")
        rooms = {each.subentry_id: each.title for each in watched}
        advanced = {
            CONF_UP_BY: selector.TimeSelector(),
            CONF_HOURS: _number(1, 15),
            CONF_WAIT: _number(5, 120),
            CONF_WEEKLY: selector.BooleanSelector(),
        }
        fields: VolDictType = {
            probatio.Required(CONF_PERSON): pick(people),
            probatio.Required(CONF_SENSORS): selector.EntitySelector(
                {"domain": _DOMAINS.split(), "multiple": True}
            ),
            # With no default, the form ticks the first name, which is the person's own.
            probatio.Required(CONF_TELL, default=[]): pick(names, multiple=True),
        }
        if rooms:
            key = probatio.Optional(CONF_ROOMS, default=list(rooms))
            fields[key] = pick(rooms, multiple=True)
        fields[probatio.Optional(CONF_NAME)] = TEXT
        return fields | folded(
            "advanced",
            {probatio.Optional(x, default=DEFAULTS[x]): y for x, y in advanced.items()},
        )

    @override
    def name_in(self, values: Mapping[str, Any]) -> str:
        household = self._household
        person = household.people.find(values[CONF_PERSON])
        for other in self.namesakes():
            if other is not self.subentry and other.data[CONF_PERSON] == person.id:
                raise InputError("care_twice", name=person.name).at(CONF_PERSON)
        usual = _TITLE(household.language, name=person.name)[:MAX_NAME]
        return str(values.get(CONF_NAME, "")).strip() or usual

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        desk, people = self._household.desk, self._household.people
        person = people.find(data[CONF_PERSON])
        if not desk.reached([person.id]):
            raise InputError("care_no_recipient", name=person.name).at(CONF_PERSON)
        if not data[CONF_SENSORS]:
            raise InputError("care_no_sensor").at(CONF_SENSORS)
        for state in filter(None, map(self.hass.states.get, data[CONF_SENSORS])):
            if not can_tell(state):
                raise InputError("care_sensor", sensor=state.entity_id).at(CONF_SENSORS)
        tell = data[CONF_TELL]
        if not tell or any(
            people.owner_of(each) == person or not desk.reached([each]) for each in tell
        ):
            raise InputError("care_tell", name=person.name).at(CONF_TELL)
        if not DAWN < time.fromisoformat(data[CONF_UP_BY]) <= SLEEPS:
            raise InputError("care_up_by")
        return data
