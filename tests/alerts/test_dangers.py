"""Watched sensors that warn of a danger, and what each kind of sensor means."""

import pytest

from custom_components.companion.sources.alerts.meanings import meaning
from homeassistant.components.binary_sensor import BinarySensorDeviceClass

from .test_entities import LEAK, become

WET, DRY = "漏水が濡れています。水漏れのおそれがあります。", "漏水は乾いています。"


async def sense(home, state, minutes=0, device_class="moisture"):
    await become(home, state, minutes, device_class=device_class)


async def watch(home, **settings):
    return await home.add("entities", name="house", entities=[LEAK], **settings)


async def faults(home):
    return home.state("sensor", "open_faults").attributes["faults"]


@pytest.mark.parametrize(
    ("device_class", "word"),
    [
        ("smoke", "煙"),
        ("heat", "高温"),
        ("gas", "ガス"),
        ("carbon_monoxide", "一酸化炭素"),
        ("moisture", "濡れ"),
        ("safety", "危険"),
    ],
)
async def test_it_is_spoken_at_once_at_night(home, bridge, device_class, word):
    await watch(home)
    await home.wait_until("2027-01-13 02:00")
    await sense(home, "on", device_class=device_class)

    last = list(bridge.received.values())[-1]
    assert (last["level"], word in last["text"]) == ("urgent", True)


async def test_a_stored_watch_tells_of_one_that_is_on_at_the_start(home, bridge):
    added = await watch(home)
    stored = {x: y for x, y in added.data.items() if x != "dangers_at_once"}
    home.hass.config_entries.async_update_subentry(home.entry, added, data=stored)
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    await sense(home, "on")
    await home.hass.config_entries.async_setup(home.entry.entry_id)
    await home.settle()
    await home.restart()

    assert bridge.texts == [WET]


@pytest.mark.parametrize(
    ("settings", "levels"),
    [
        ({"for": {"hours": 1}, "level": "info", "states": ["jammed"]}, ["urgent"]),
        ({"dangers_at_once": False}, ["alert"]),
        ({"states": ["off"]}, []),
    ],
)
async def test_only_a_plain_choice_makes_it_less(home, settings, levels):
    await watch(home, **settings)
    await sense(home, "on", 6)

    assert [notice["level"] for notice in await home.history()] == levels


@pytest.mark.parametrize("state", ["unavailable", "unknown"])
async def test_losing_the_sensor_is_no_all_clear(home, bridge, state):
    await watch(home)
    await sense(home, "on")
    await sense(home, state, 20)

    assert bridge.texts == [WET]
    assert [fault["level"] for fault in await faults(home)] == ["urgent"]


@pytest.mark.parametrize(
    ("device_class", "on", "off"),
    [
        ("moisture", WET, DRY),
        ("door", "漏水が開いています。", "漏水は閉まっています。"),
    ],
)
async def test_each_trip_is_told(home, bridge, device_class, on, off):
    await watch(home, **{"for": {"seconds": 0}})
    for state in ("on", "off", "on", "off", "on"):
        await sense(home, state, 3, device_class)
    await home.wait(minutes=15, step=60)

    assert bridge.texts == [on, off, on, off, on]


async def test_a_connection_can_flap(home, bridge):
    await watch(home, **{"for": {"seconds": 0}})
    for state in ("off", "on", "off", "on", "off"):
        await sense(home, state, 3, "connectivity")

    assert "不安定" in bridge.texts[-1]


async def test_closing_it_while_wet_only_acknowledges(home, bridge):
    await watch(home)
    await sense(home, "on")
    await home.call("close_fault", topic="漏水")
    assert [fault["acknowledged"] for fault in await faults(home)] == [True]

    await sense(home, "off")
    assert (bridge.texts, await faults(home)) == ([WET, DRY], [])


async def test_one_closed_while_unreachable_opens_again(home, bridge):
    await watch(home)
    await sense(home, "on")
    await sense(home, "unavailable")
    await home.call("close_fault", topic="漏水")
    assert await faults(home) == []

    await sense(home, "on")
    assert bridge.texts == [WET, WET]


async def test_a_full_disk_neither_silences_nor_repeats_it(home, bridge, full_disk):
    await watch(home)
    with full_disk():
        await sense(home, "on", 3)
        await become(home, "on", device_class="moisture", battery=50)
    await sense(home, "off", 1)

    assert bridge.texts == [WET, DRY]


def test_every_device_class_has_its_meaning():
    for each in BinarySensorDeviceClass:
        on, off = (meaning(each, "x", "ja", on=state) for state in (True, False))
        assert on != off
