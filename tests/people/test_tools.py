"""What a model can do for people."""

import pytest

from tests.assist.test_tools import api, use

__all__ = ["api", "use"]


async def test_a_model_passes_a_message_on(home, family, use):
    await family.move(dad="not_home")
    told = await use("tell", {"to": "夫", "message": "milk", "when_home": True})
    assert told.data["answer"].startswith("When パパ is home")
    await family.move(dad="home")
    assert family.heard == {"dad": ["milk"]}


@pytest.mark.parametrize("to", [["Ken"], [], ["me"], ["パパ", "Ken"]])
async def test_a_model_reaches_nobody_by_a_wrong_name(home, family, use, to):
    assert (await use("tell", {"to": to, "message": "milk"})).error
    await home.settle()
    assert family.heard == {}


async def test_a_model_sets_and_calls_off_an_absence(home, family, use):
    trip = {"start": "2027-01-15", "until": "2027-01-20", "person": "パパ"}
    assert "January 20" in (await use("set_away", trip)).data["answer"]
    assert "called off" in (await use("end_away", {"person": "パパ"})).data["answer"]
    sensor = home.state("binary_sensor", "away", family.person("パパ"))
    assert "until" not in sensor.attributes
