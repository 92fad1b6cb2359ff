"""First run: what the household has so far, what it could have, and a test."""

from datetime import timedelta

from homeassistant.components import automation
from homeassistant.const import STATE_OFF, STATE_ON, Platform
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..desk.notice import Kind, Notice
from ..people.calendars import chosen_calendars
from ..people.person import PERSON
from ..people.privacy import Viewer
from ..runtime.blueprint_files import blueprint_path
from ..runtime.day import DAY
from ..runtime.household import BUILT_IN_RECIPIENT, Household
from ..runtime.views import Blueprint, Command, Json, View, titles_of
from ..text.language import Phrase
from .offers import CONF_WEATHER, async_take, offers
from .pieces import async_contents, async_pieces
from .recipients import recipient_types

_TEST_LIFETIME = timedelta(minutes=5)
_TEST = Phrase(
    ja="テストとして、明日のお知らせです。{day}",
    en="As a test, here is tomorrow. {day}",
)
_NOTHING = Phrase(ja="予定はありません。", en="Nothing is planned.")

RING_PHONE = Blueprint("ring_phone", rank=40, phone_input="phones", phone_in_list=True)


def _switched_off(household: Household, blueprint: Blueprint) -> list[str]:
    """Return a blueprint's switches, if all of them are off."""
    hass, owner = household.hass, household.entry.entry_id
    find = er.async_get(hass).async_get_entity_id
    ids = (find(Platform.SWITCH, DOMAIN, f"{owner}_{x}") for x in blueprint.switches)
    switches = list(filter(None, ids))
    return switches if all(hass.states.is_state(x, STATE_OFF) for x in switches) else []


def _offer(household: Household, blueprint: Blueprint) -> Json:
    hass, path = household.hass, blueprint_path(blueprint.name)
    made = map(hass.states.get, automation.automations_with_blueprint(hass, path))
    off = _switched_off(household, blueprint)
    best = max(filter(None, made), key=lambda x: x.state == STATE_ON, default=None)
    return {
        "name": blueprint.name,
        "needs_choices": blueprint.needs_choices,
        "phone_input": blueprint.phone_input,
        "phone_in_list": blueprint.phone_in_list,
        "use_blueprint": {"path": path, "input": {}},
        "switched_off": off,
        "automation": best
        and {
            "entity_id": best.entity_id,
            "id": best.attributes.get("id"),
            "on": best.state == STATE_ON and not off,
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


def _name(household: Household, entity_id: str) -> str:
    state = household.hass.states.get(entity_id)
    return state.name if state else entity_id


async def _async_read(household: Household) -> Json:
    types = recipient_types(household)
    contents = await async_contents(household)
    blueprints = [each for content in contents for each in content.blueprints]
    blueprints.sort(key=lambda each: each.rank)
    everyone = household.desk.recipients.values()
    listeners = [each for each in everyone if each.id != BUILT_IN_RECIPIENT]
    weather = household.entry.options.get(CONF_WEATHER)
    return await async_pieces(household, "first_run") | {
        "people": titles_of(household, PERSON),
        "recipients": titles_of(household, *types),
        "listeners": [{"id": x.id, "name": x.name} for x in listeners or everyone],
        "calendars": [_name(household, each) for each in chosen_calendars(household)],
        "weather": weather and _name(household, weather),
        "offers": [
            {"kind": x.kind, "id": x.id, "name": x.name, "detail": x.detail}
            for x in offers(household)
        ],
        "recipient_types": types,
        "phones": _phones(household),
        "blueprints": [_offer(household, each) for each in blueprints],
    }


async def _async_test_briefing(household: Household, recipient: str) -> Json:
    """Tell a recipient of tomorrow now. The evening's own briefing still comes."""
    language, now = household.language, dt_util.now()
    (listener,) = audience = household.desk.find_recipients([recipient])
    day = await household[DAY].async_get(
        now.date() + timedelta(1), language, Viewer.at(household, listener).sees
    )
    text = _TEST(language, day=day["text"] or _NOTHING(language))
    posted = await household.desk.async_post(
        Notice(
            kind=Kind.MESSAGE,
            text=text,
            detail=day["attribution"],
            audience=audience,
            expires=dt_util.utcnow() + _TEST_LIFETIME,
            chosen_time=True,
            stays=True,
        )
    )
    return {"id": posted.id, "text": text}


VIEW = View(_async_read, every=1)
COMMANDS: dict[str, Command] = {
    "take_offer": async_take,
    "test_briefing": _async_test_briefing,
}
