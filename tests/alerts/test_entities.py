"""Entities that stay in a problem state."""

import pytest

from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

LEAK = "binary_sensor.leak"
PROBLEM, NORMAL = "漏水がオンになっています。", "漏水は正常に戻りました。"
UNREACHABLE = "漏水と通信できなくなっています。"


async def become(home, state, minutes=0, entity_id=LEAK, **attributes):
    home.hass.states.async_set(
        entity_id, state, {"friendly_name": "漏水", **attributes}
    )
    await home.settle()
    await home.wait(step=60, minutes=minutes)


@pytest.fixture
async def watch(home):
    await become(home, "off")
    return await home.add("entities", name="house", entities=[LEAK])


@pytest.mark.parametrize(
    ("course", "told"),
    [
        ([("on", 4), ("off", 1), ("on", 4), ("off", 9)], []),
        ([("on", 30), ("off", 0)], [PROBLEM, NORMAL]),
        ([("unavailable", 14), ("off", 1), ("unavailable", 14)], []),
        ([("on", 6), ("unavailable", 2), ("unknown", 1), ("on", 6)], [PROBLEM]),
        ([("on", 6), ("unavailable", 20)], [PROBLEM]),
        ([("on", 3), ("unavailable", 1), ("on", 1)], [PROBLEM]),
        ([("on", 3), ("unavailable", 5), ("off", 9)], []),
        ([("unavailable", 16), ("off", 0)], [UNREACHABLE, NORMAL]),
        ([("unavailable", 16), ("on", 6)], [UNREACHABLE, PROBLEM]),
        ([("unknown", 30)], []),
    ],
)
async def test_what_is_told(home, watch, course, told):
    for state, minutes in course:
        await become(home, state, minutes)
    assert await home.texts() == told


async def test_a_fault_present_at_start_is_told_once(home):
    await become(home, "on", 10)
    await home.add("entities", name="house", entities=[LEAK])
    assert await home.texts() == [PROBLEM]
    home.hass.states.async_remove(LEAK)
    await home.restart(hours=13)
    await become(home, "on", 10)
    assert await home.texts() == [PROBLEM]


async def test_a_recovery_while_stopped_is_told(home, watch):
    await become(home, "on", 6)
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    await become(home, "off")
    await home.hass.config_entries.async_setup(home.entry.entry_id)
    await home.settle()
    assert await home.texts() == [PROBLEM, NORMAL]


@pytest.mark.parametrize(
    ("entity_id", "state", "device_class", "settings", "told"),
    [
        (LEAK, "off", "connectivity", {}, ["漏水の接続が切れています。"]),
        (LEAK, "on", "connectivity", {}, []),
        ("lock.door", "jammed", None, {}, ["漏水の状態が「jammed」です。"]),
        (
            "switch.pump",
            "off",
            None,
            {"states": ["unknown, OFF"]},
            ["漏水がオフになっています。"],
        ),
        (LEAK, "unavailable", None, {"tell_unavailable": False}, []),
    ],
)
async def test_problem_states(home, entity_id, state, device_class, settings, told):
    await become(home, state, 20, entity_id, device_class=device_class)
    await home.add("entities", name="house", entities=[entity_id], **settings)
    assert await home.texts() == told


async def test_an_urgent_blip_with_no_wait_is_told_in_order(home):
    settings = {"for": {"seconds": 0}, "level": "urgent"}
    await home.add("entities", name="house", entities=[LEAK], **settings)
    home.hass.states.async_set(LEAK, "on")
    await become(home, "off")
    await become(home, "unavailable", 16)
    levels = [notice["level"] for notice in reversed(await home.history())]
    assert levels == ["urgent", "info", "alert"]


async def test_it_tries_again_when_the_disk_is_back(home, watch, bridge, full_disk):
    with full_disk():
        await become(home, "on", 6)
    await home.wait(minutes=1)
    assert bridge.texts == [PROBLEM]


async def test_an_entity_that_is_no_longer_watched_is_no_fault(home, watch):
    await become(home, "on", 6)
    assert home.state("sensor", "open_faults").state == "1"
    await home.flow(
        "entities", {"name": watch.title, "entities": ["lock.door"]}, reconfigure=watch
    )
    assert home.state("sensor", "open_faults").state == "0"


async def test_it_follows_a_renamed_entity(home):
    registry = er.async_get(home.hass)
    old = registry.async_get_or_create("binary_sensor", "test", "1").entity_id
    await home.add("entities", name="house", entities=[old])
    registry.async_update_entity(old, new_entity_id=LEAK)
    await become(home, "on", 20)
    assert await home.texts() == [PROBLEM]


async def test_a_state_is_said_as_home_assistant_shows_it(home):
    await home.set_options(language="en")
    home.hass.config.language = "en"
    await async_setup_component(home.hass, "lock", {})
    await become(home, "jammed", 6, "lock.door", friendly_name="Door")
    await home.add("entities", name="house", entities=["lock.door"])
    assert await home.texts() == ["Door is “Jammed”."]


async def test_it_needs_an_entity(home):
    result = await home.flow("entities", {"name": "house", "entities": []})
    assert result["errors"] == {"entities": "alert_no_entities"}
