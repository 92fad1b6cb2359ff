"""Which calendars the family has chosen, and whose they are."""

from homeassistant.const import Platform
from homeassistant.helpers import entity_registry as er, selector

from ..const import DOMAIN
from ..runtime.household import Household
from .person import PERSON

CONF_CALENDARS = "calendars"


CALENDAR_CHOICE = selector.EntitySelector(
    {"domain": Platform.CALENDAR, "multiple": True}
)


def chosen_calendars(household: Household) -> dict[str, tuple[str, ...]]:
    """Return the ids of each calendar's people. With none, it is the household's."""
    entry, registry = household.entry, er.async_get(household.hass)
    owners: dict[str, tuple[str, ...]] = dict.fromkeys(
        entry.options.get(CONF_CALENDARS, ()), ()
    )
    for person in entry.get_subentries_of_type(PERSON):
        for each in person.data.get(CONF_CALENDARS, ()):
            owners[each] = (*owners.get(each, ()), person.subentry_id)
    # Garbage and reminders speak for themselves, and would be said twice.
    return {
        each: people
        for each, people in owners.items()
        if not ((known := registry.async_get(each)) and known.platform == DOMAIN)
    }


def keep_private(household: Household) -> None:
    """Take people's calendars out of the options, which would outlast the person."""
    entry = household.entry
    people = entry.get_subentries_of_type(PERSON)
    private = {x for each in people for x in each.data.get(CONF_CALENDARS, ())}
    chosen = entry.options.get(CONF_CALENDARS, ())
    if private.intersection(chosen):
        shared = [each for each in chosen if each not in private]
        household.hass.config_entries.async_update_entry(
            entry, options={**entry.options, CONF_CALENDARS: shared}
        )
