"""First run: what the household has so far, and the automations that it could have."""

from dataclasses import dataclass, field

from homeassistant.components import automation
from homeassistant.const import STATE_ON, Platform
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ..const import DOMAIN
from ..runtime.blueprint_files import blueprint_path
from ..runtime.household import Household
from ..sources.garbage.const import CATEGORY
from ..sources.garbage.reminders import Reminder
from ..sources.heat.const import PLACE, ROOM
from .recipients import recipient_types
from .view import Json, View


@dataclass(frozen=True, slots=True)
class Blueprint:
    """A bundled blueprint, as the page offers it."""

    name: str
    # It does nothing until devices are picked in the automation editor.
    needs_choices: bool = False
    # The input that takes the phone which a person picks.
    phone_input: str | None = None
    phone_in_list: bool = False
    # Inputs that are Companion's own entities, whose ids a person may have changed.
    entities: dict[str, tuple[Platform, str]] = field(default_factory=dict)


BLUEPRINTS = (
    Blueprint(
        "garbage_reminder",
        entities={
            f"{reminder}_{platform}": (platform, f"garbage_{reminder}{ending}")
            for reminder in Reminder
            for platform, ending in ((Platform.TIME, "_time"), (Platform.SWITCH, ""))
        },
    ),
    Blueprint("morning_greeting"),
    Blueprint("idle_chat"),
    Blueprint("ring_phone", phone_input="phones", phone_in_list=True),
    Blueprint("review_on_phone", phone_input="phone"),
    Blueprint("cool_room", needs_choices=True),
)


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


def _names(household: Household, *types: str) -> list[str]:
    subentries = household.entry.subentries.values()
    return [each.title for each in subentries if each.subentry_type in types]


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
    return {
        "garbage": _names(household, CATEGORY),
        "recipients": _names(household, *types),
        "recipient_types": types,
        "heat": _names(household, PLACE, ROOM),
        "phones": _phones(household),
        "blueprints": [_offer(household, each) for each in BLUEPRINTS],
    }


VIEWS = {"first_run": View(_async_read, lambda _household: (), every=0.5)}
