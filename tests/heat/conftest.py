"""A summer morning in Nagoya, with stand-ins for the two weather services."""

import pytest

from devkit.standins.moe import Moe
from devkit.standins.open_meteo import OpenMeteo


@pytest.fixture
def start_time():
    return "2027-08-01 10:00:00+09:00"


@pytest.fixture
async def meteo(empty_home):
    async with OpenMeteo() as standin:
        yield standin


@pytest.fixture
async def moe(empty_home):
    async with Moe() as standin:
        yield standin


@pytest.fixture
def addresses(meteo, moe):
    return {"open_meteo_url": meteo.url, "ministry_url": moe.url}


@pytest.fixture
def add_place(home, addresses):
    async def add(advanced=None, **answer):
        return await home.add("heat", advanced=addresses | (advanced or {}), **answer)

    return add


@pytest.fixture
def said(home):
    """Return (level, text) of every notice, oldest first."""

    async def read():
        return [
            (each["level"], each["text"]) for each in reversed(await home.history())
        ]

    return read


@pytest.fixture
def report(home):
    """Set a thermometer and a hygrometer."""

    async def set_states(temperature, humidity, unit="°C"):
        states = home.hass.states
        states.async_set("sensor.rh", humidity, {"unit_of_measurement": "%"})
        states.async_set("sensor.t", temperature, {"unit_of_measurement": unit})
        await home.settle()

    return set_states
