"""A household that watches Nagoya's warnings, and asks about the weather."""

import pytest

from devkit.standins.jma import NAGOYA, Jma
from tests.assist.conftest import say
from tests.wording.conftest import automate, meteo

__all__ = ["automate", "meteo", "say"]


@pytest.fixture
async def agency(home):
    async with Jma() as standin:
        standin.form = {"advanced": {"jma_url": standin.url}}
        yield standin


@pytest.fixture
async def jma(home, agency):
    agency.subentry = await home.add("weather_warnings", area=NAGOYA, **agency.form)
    return agency


@pytest.fixture
def issue(home, jma):
    """Issue a report, and wait for the next poll."""

    async def issue(report, *codes, status="発表"):
        jma.issue(report, *((code, status) for code in codes))
        await home.wait(minutes=2)

    return issue
