"""First run: what the household has so far, and the automations that it could have."""

from homeassistant.components import automation
from homeassistant.const import STATE_ON
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ..const import DOMAIN
from ..runtime.blueprint_files import blueprint_path
from ..runtime.household import Household
from ..runtime.views import Blueprint, Json, View, titles_of
from .pieces import async_contents, async_pieces
from .recipients import recipient_types

RING_PHONE = Blueprint("ring_phone", rank=40, phone_input="phones", phone_in_list=True)


def _inputs(household: Household, blueprint: Blueprint) -> Json:
    find, owner = er.async_get(household.hass).async_get_entity_id, household.entry
    return {
        name: entity_id
        for name, (platform, key) in blueprint.entities.items()
        if (entity_id := find(platform, DOMAIN, f"{owner.entry_id}_{key}"))
    }


def _offer(household: Household, blueprint: Blueprint) -> Json:
    hass, path = household.hass, blueprint_path(blueprint.name)
    made = map(hass.states.get, automation.automations_with_blueprint(hass, path))
    best = max(filter(None, made), key=lambda x: x.state == STATE_ON, default=None)
    return {
        "name": blueprint.name,
        "needs_choices": blueprint.needs_choices,
        "phone_input": blueprint.phone_input,
        "phone_in_list": blueprint.phone_in_list,
        "use_blueprint": {"path": path, "input": _inputs(household, blueprint)},
        "automation": best
        and {
            "entity_id": best.entity_id,
            "id": best.attributes.get("id"),
            "on": best.state == STATE_ON,
        },
    }


def _phones(household: Household) -> list[Json]:
    hass = household.hass
    return [
        {"id": device.id, "name": device.name_by_user or device.name}
        for entry in hass.config_entries.async_entries("mobile_app")
        for device in dr.async_entries_for_config_entry(
            dr.async_get(hass), entry.entry_id
        )
    ]


async def _async_read(household: Household) -> Json:
    types = recipient_types(household)
    contents = await async_contents(household)
    blueprints = [each for content in contents for each in content.blueprints]
    blueprints.sort(key=lambda each: each.rank)
    return await async_pieces(household, "first_run") | {
        "recipients": titles_of(household, *types),
        "recipient_types": types,
        "phones": _phones(household),
        "blueprints": [_offer(household, each) for each in blueprints],
    }


VIEW = View(_async_read, every=0.5)
