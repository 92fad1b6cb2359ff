"""A household imports only the code that it uses."""

import asyncio
import importlib.util
import sys
import threading

import pytest

import custom_components
from custom_components.companion import config_flow
from custom_components.companion.runtime.lazy import lazy
from homeassistant.config_entries import HANDLERS

PACKAGE = "custom_components.companion"
UNUSED = {
    "sources.weather.open_meteo",
    "panel.view",
    "panel.websocket",
    "recipients.line.events",
    "recipients.line.recipient",
    "sources.alerts.interpreter",
    "sources.alerts.talk_api",
    "sources.garbage.readers.recognise",
    "sources.briefings.outlook",
    "sources.heat.estimates",
    "sources.heat.instruments",
    "sources.heat.ministry_feeds",
    "sources.heat.warner",
    "wording.guard",
}


def our_modules():
    return {name for name in list(sys.modules) if name.startswith(PACKAGE)}


def imported():
    return {name.removeprefix(f"{PACKAGE}.") for name in our_modules()}


@pytest.fixture
def not_yet_imported(monkeypatch):
    """Have Home Assistant import Companion afresh, and put the usual one back after."""
    for name in our_modules():
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.delattr(custom_components, "companion")
    monkeypatch.delitem(HANDLERS, config_flow.DOMAIN)
    yield
    for name in our_modules():
        del sys.modules[name]


async def test_garbage_days_alone_import_little(not_yet_imported, empty_home):
    home = empty_home
    await home.set_up()
    await home.add("garbage", name="可燃ごみ", rule="水曜日・土曜日")
    await home.restart()
    await home.call("say", message="今日は可燃ごみの日です。")

    assert "sources.garbage.calendar" in imported()
    assert imported() & UNUSED == set()

    await home.add(
        "heat_room",
        name="寝室",
        temperature_sensor="sensor.temperature",
        humidity_sensor="sensor.humidity",
    )
    assert "sources.heat.warner" in imported()


async def test_loads_once_and_off_the_event_loop(hass):
    threads = []

    async def double(number):
        return 2 * number

    @lazy
    def async_double():
        threads.append(threading.get_ident())
        return double

    assert threads == []
    assert await async_double(1) == 2
    assert await asyncio.gather(async_double(2), async_double(number=3)) == [4, 6]
    (thread,) = threads
    assert thread != threading.get_ident()


@pytest.mark.parametrize("name", sorted(UNUSED))
def test_the_unused_modules_exist(name):
    assert importlib.util.find_spec(f"{PACKAGE}.{name}")
