"""Setting a rota, by its form or its action."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, override

import probatio

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_NAME
from homeassistant.core import ServiceCall
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ..runtime.forms import MAX_NAME, SubentryForm, folded, pick
from ..runtime.household import Household, loaded_household
from ..text.errors import FeatureDownError, InputError
from .rotas import CONF_CHORE, CONF_PEOPLE, ROTA, ROTAS, WEEKDAYS

_MOST_OFFERED = 200


def _settings(household: Household, data: Mapping[str, Any]) -> dict[str, Any]:
    """Return what a rota's subentry stores, given names or ids."""
    try:
        chore = household[ROTAS].find(data[CONF_NAME])
    except InputError as err:
        raise err.at(CONF_NAME) from None
    find = household.people.find
    people = [find(each).id for each in data.get(CONF_PEOPLE, ())]
    days = {day: find(data[day]).id for day in WEEKDAYS if data.get(day)}
    if not (people or days):
        raise InputError("rota_needs_people")
    name = chore.name[:MAX_NAME]
    return {CONF_NAME: name, CONF_CHORE: chore.id, CONF_PEOPLE: people, **days}


def _rota_of(household: Household, chore_id: str) -> ConfigSubentry | None:
    rotas = household.entry.get_subentries_of_type(ROTA)
    return next((each for each in rotas if each.data[CONF_CHORE] == chore_id), None)


class RotaForm(SubentryForm):
    """Adds or changes a rota."""

    @override
    def fields(self) -> VolDictType:
        household = loaded_household(self.hass)
        people = {each.id: each.name for each in household.people} if household else {}
        chores = household[ROTAS].all_chores() if household else []
        names = list(dict.fromkeys(each.name[:MAX_NAME] for each in chores))
        return {
            probatio.Required(CONF_NAME): selector.SelectSelector(
                {"options": names[:_MOST_OFFERED], "custom_value": True}
            ),
            probatio.Optional(CONF_PEOPLE): pick(people, multiple=True),
            **folded(
                "weekdays", {probatio.Optional(x): pick(people) for x in WEEKDAYS}
            ),
        }

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        if (household := loaded_household(self.hass)) is None:
            raise FeatureDownError
        if self.unchanged(data, CONF_NAME) and household[ROTAS].chore(data[CONF_CHORE]):
            data = data | {CONF_NAME: data[CONF_CHORE]}
        settings = _settings(household, data)
        if _rota_of(household, settings[CONF_CHORE]) not in (None, self.subentry):
            raise InputError("name_taken", name=settings[CONF_NAME]).at(CONF_NAME)
        return settings


async def async_set(household: Household, call: ServiceCall) -> None:
    """Add or replace a chore's rota."""
    data, entries = _settings(household, call.data), household.hass.config_entries
    if own := _rota_of(household, data[CONF_CHORE]):
        entries.async_update_subentry(
            household.entry, own, title=data[CONF_NAME], data=data
        )
    else:
        new = ConfigSubentry(
            data=MappingProxyType(data),
            subentry_type=ROTA,
            title=data[CONF_NAME],
            unique_id=None,
        )
        entries.async_add_subentry(household.entry, new)
    await household.async_sync()
