"""The first run offers what the home has, and ends with tomorrow's briefing."""

import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_mock_service,
)

from devkit.standins.open_meteo import HOT, OpenMeteo
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
)
from homeassistant.setup import async_setup_component


async def offered(page):
    return {x["id"]: x["name"] for x in (await page.read("first_run"))["offers"]}


@pytest.mark.parametrize("order", [list, reversed])
async def test_a_person_and_their_phone(home, page, order):
    hass = home.hass
    hass.states.async_set("person.m", "home", {"user_id": "u", "friendly_name": "ママ"})
    data = {"device_name": "Pixel", "user_id": "u"}
    MockConfigEntry(domain="mobile_app", data=data).add_to_hass(hass)
    async_mock_service(hass, "notify", "mobile_app_pixel")
    offers = await offered(page)
    assert offers == {"person.m": "ママ", "notify.mobile_app_pixel": "Pixel"}

    for offer in order(offers):
        assert await page.run("take_offer", offer=offer) == {"refused": None}

    (mum,) = home.entry.get_subentries_of_type("person")
    (phone,) = home.entry.get_subentries_of_type("notify")
    assert mum.data["recipients"] == [phone.subentry_id]
    assert await offered(page) == {}
    assert await page.refusal("take_offer", offer="person.m") == "panel_gone"


async def test_a_speaker_that_cannot_speak_is_refused_by_its_form(home, page):
    set_state = home.hass.states.async_set
    set_state("assist_satellite.kitchen", "idle", {"supported_features": 1})
    set_state("media_player.hall", "idle", {"supported_features": 512})
    set_state("media_player.remote", "idle", {"supported_features": 1})

    await page.run("take_offer", offer="assist_satellite.kitchen")
    answer = await page.run("take_offer", offer="media_player.hall")

    assert answer["refused"]["errors"] == ["speaker_no_voice"]
    assert not home.hass.config_entries.subentries.async_progress()
    assert (await page.read("first_run"))["recipients"] == ["kitchen"]
    assert list(await offered(page)) == ["media_player.hall"]


async def test_calendars_the_weather_and_a_room(home, page):
    hass = home.hass
    (entry := MockConfigEntry(domain="meter")).add_to_hass(hass)
    devices = dr.async_get(hass)
    device = devices.async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("meter", "1")}
    )
    area = ar.async_get(hass).async_create("寝室")
    devices.async_update_device(device.id, area_id=area.id)
    for measures, unit, value in (("temperature", "°C", 22), ("humidity", "%", 50)):
        sensor = er.async_get(hass).async_get_or_create(
            "sensor", "meter", measures, device_id=device.id
        )
        attributes = {"device_class": measures, "unit_of_measurement": unit}
        hass.states.async_set(sensor.entity_id, value, attributes)
    for entity_id in ("calendar.school", "calendar.club", "weather.town"):
        hass.states.async_set(entity_id, "off")

    for offer in await offered(page):
        await page.run("take_offer", offer=offer)

    shown = await page.read("first_run")
    assert sorted(shown["calendars"]) == ["club", "school"]
    assert (shown["weather"], shown["heat"], shown["offers"]) == ("town", ["寝室"], [])
    events = (await page.read("events", language="ja"))["items"]
    assert {each["missing"] for each in events} == {True}
    assert "school" in str(events)


async def test_tomorrows_briefing_comes_in_the_chosen_voice(home, page, bridge):
    await home.call("set_garbage", name="燃えるゴミ", rule="毎週水")
    await home.call("set_reminder", message="通院", delay=86400, recipients=["robot"])
    await home.add("mailbox", name="box")
    await home.call("set_person", name="ママ", recipients=["box"])
    await home.call("set_reminder", message="内緒", delay=86400, recipients=["ママ"])
    await page.run("choose_style", style="friendly")
    assert await page.refusal("choose_style", style="rude") == "panel_gone"
    listener, _ = (await page.read("first_run"))["listeners"]

    async with OpenMeteo(HOT) as meteo:
        await home.set_options(greeting={"open_meteo_url": meteo.url}, style="friendly")
        await page.run("test_briefing", recipient=listener["id"])

    (heard,) = bridge.texts
    assert "明日は「燃えるゴミ」の日だよ。" in heard
    assert "通院" in heard
    assert "内緒" not in heard


async def test_with_both_switches_off_the_reminder_is_off(home, page):
    use = {"use_blueprint": {"path": "companion/garbage_reminder.yaml"}}
    await async_setup_component(home.hass, "automation", {"automation": use})

    async def turn_off(domain, entity_id):
        data = {"entity_id": entity_id}
        await home.hass.services.async_call(domain, "turn_off", data, True)
        return (await page.read("first_run"))["blueprints"][0]["automation"]["on"]

    assert await turn_off("switch", "switch.companion_garbage_evening")
    assert not await turn_off("switch", "switch.companion_garbage_morning")
    assert not await turn_off("automation", "all")
