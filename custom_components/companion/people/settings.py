"""Adding and changing a person, by form or by `companion.set_person`."""

from collections.abc import Iterable, Mapping
import re
from types import MappingProxyType
from typing import Any, override

import probatio

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.const import CONF_NAME
from homeassistant.core import ServiceCall
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ..desk.notice import check_text
from ..runtime.forms import MAX_NAME, TEXT, SubentryForm, clean_name, pick
from ..runtime.household import BUILT_IN_RECIPIENT, Household, loaded_household
from ..text.errors import InputError
from ..text.language import comparable
from .calendars import CALENDAR_CHOICE, CONF_CALENDARS
from .person import (
    CONF_ALIASES,
    CONF_ELSEWHERE,
    CONF_PRESENCE,
    CONF_RECIPIENTS,
    PERSON,
    Person,
    people_in,
)
from .phones import add_phone, phones

MAX_ALIASES = 20
_SEPARATORS = re.compile(r"[,、，､/／;；\n]")


def _checked(
    entry: ConfigEntry, data: Mapping[str, Any], own: ConfigSubentry | None
) -> dict[str, Any]:
    """Return settings tidied. Nothing in them may be another person's."""
    aliases = _aliases(data.get(CONF_ALIASES, ()))
    names = {comparable(x): CONF_ALIASES for x in aliases}
    names[comparable(data[CONF_NAME])] = CONF_NAME
    for other in people_in(entry):
        if own and other.id == own.subentry_id:
            continue
        for name in other.names:
            if field := names.get(comparable(name)):
                raise _taken(name, other).at(field)
        for each in data.get(CONF_RECIPIENTS, ()):
            if each in other.recipients and each in entry.subentries:
                raise _taken(entry.subentries[each].title, other).at(CONF_RECIPIENTS)
        if other.presence and other.presence == data.get(CONF_PRESENCE):
            raise _taken(other.presence, other).at(CONF_PRESENCE)
    return {**data, CONF_ALIASES: aliases}


def _taken(what: str, other: Person) -> InputError:
    return InputError("person_taken", what=what, person=other.name)


def _aliases(written: Iterable[str]) -> list[str]:
    parts = (part.strip() for each in written for part in _SEPARATORS.split(each))
    aliases = list(dict.fromkeys(filter(None, parts)))
    if len(aliases) > MAX_ALIASES:
        raise InputError("too_many_aliases", limit=MAX_ALIASES).at(CONF_ALIASES)
    for each in aliases:
        check_text(CONF_ALIASES, each, MAX_NAME)
    return aliases


class PersonForm(SubentryForm):
    """Offers the home's persons, and their phones that are no recipients yet."""

    @override
    def fields(self) -> VolDictType:
        own = self.subentry
        others = [
            each
            for each in people_in(self._get_entry())
            if not own or each.id != own.subentry_id
        ]
        taken = {BUILT_IN_RECIPIENT, *(x for each in others for x in each.recipients)}
        household = loaded_household(self.hass)
        recipients = household.desk.recipients.values() if household else ()
        labels = {x.id: x.name for x in recipients if x.id not in taken}
        labels |= {x.action: x.label for x in phones(self.hass, self._get_entry())}
        linked = [each.presence for each in others if each.presence]
        return {
            probatio.Required(CONF_NAME): TEXT,
            probatio.Optional(CONF_ALIASES): selector.TextSelector({"multiple": True}),
            probatio.Optional(CONF_RECIPIENTS): pick(labels, multiple=True),
            probatio.Optional(CONF_ELSEWHERE): selector.BooleanSelector(),
            probatio.Optional(CONF_PRESENCE): selector.EntitySelector(
                {"domain": PERSON, "exclude_entities": linked}
            ),
            probatio.Optional(CONF_CALENDARS): CALENDAR_CHOICE,
        }

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        entry = self._get_entry()
        data = _checked(entry, data, self.subentry)
        new = {each.action: each for each in phones(self.hass, entry)}
        data[CONF_RECIPIENTS] = [
            add_phone(self.hass, entry, new[each]) if each in new else each
            for each in data.get(CONF_RECIPIENTS, ())
        ]
        return data


async def async_set_person(household: Household, call: ServiceCall) -> None:
    """Add a person, or change the one of that name."""
    hass, entry, given = household.hass, household.entry, dict(call.data)
    name = clean_name(given.pop(CONF_NAME))
    subentries = entry.get_subentries_of_type(PERSON)
    own = next((x for x in subentries if comparable(x.title) == comparable(name)), None)
    if CONF_RECIPIENTS in given:
        ids = [household.desk.find_recipient(x) for x in given[CONF_RECIPIENTS]]
        if BUILT_IN_RECIPIENT in ids:
            raise InputError("person_built_in")
        given[CONF_RECIPIENTS] = list(dict.fromkeys(ids))
    if (presence := given.get(CONF_PRESENCE)) and not hass.states.get(presence):
        raise InputError("unknown_presence", entity=presence)
    data = _checked(entry, {**(own.data if own else {}), **given, CONF_NAME: name}, own)
    if own:
        hass.config_entries.async_update_subentry(entry, own, title=name, data=data)
    else:
        new = ConfigSubentry(
            data=MappingProxyType(data),
            subentry_type=PERSON,
            title=name,
            unique_id=None,
        )
        hass.config_entries.async_add_subentry(entry, new)
    await household.async_sync()
