"""Triggers and conditions, in automations that load before Companion does."""

import probatio
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from homeassistant.helpers import condition, trigger
from homeassistant.setup import async_setup_component
from tests.heat.conftest import report
from tests.heat.weather import SENSORS

__all__ = ["report"]


@pytest.fixture
def start_time():
    return "2027-01-12 12:00:00+09:00"


@pytest.fixture
def home(empty_home):
    return empty_home


@pytest.fixture
def automate(home):
    """Return what the trigger has fired with, and a way to ask the condition."""

    async def set_up(name, shown, /, **options):
        hass, key = home.hass, f"companion.{name}"

        def rule(when, event, value="", conditions=()):
            action = {"event": event, "event_data": {"value": value}}
            return {"triggers": when, "conditions": [*conditions], "actions": action}

        asked = {"trigger": "event", "event_type": "ask"}
        test = {"condition": key, "options": options}
        rules = [rule({"trigger": key, "options": options}, "fired", shown)]
        if name != "notice":
            negated = {"condition": "not", "conditions": [test]}
            rules += [
                rule(asked, "is", "yes", [test]),
                rule(asked, "is", "no", [negated]),
            ]
        assert await async_setup_component(hass, "automation", {"automation": rules})
        fired, answers = (async_capture_events(hass, x) for x in ("fired", "is"))

        async def look():
            await home.settle()
            answers.clear()
            hass.bus.async_fire("ask")
            await home.settle()
            return [[x.data["value"] for x in events] for events in (fired, answers)]

        assert await look() == [[], []]
        await home.set_up()
        return look

    return set_up


async def test_a_notice_by_kind_and_level(home, automate):
    look = await automate("notice", "{{ trigger.text }}", kind="message", level="alert")
    await home.call("say", message="low")
    await home.call("say", message="first", level="alert")
    await home.restart()
    await home.call("say", message="second", level="urgent")
    await home.add("garbage", name="びん", rule="毎週火")
    assert await look() == [["first", "second"], []]


async def test_garbage_tomorrow(home, automate):
    look = await automate(
        "garbage_day", "{{ trigger.date }}", day="tomorrow", name="びん"
    )
    await home.add("garbage", name="びん", rule="毎週木")
    await home.add("garbage", name="古紙", rule="毎週水")
    assert await look() == [[], ["no"]]
    await home.wait(hours=13)
    assert await look() == [["2027-01-14"], ["yes"]]
    await home.restart()
    assert await look() == [["2027-01-14"], ["yes"]]
    await home.wait(days=1)
    assert await look() == [["2027-01-14"], ["no"]]


async def test_a_heat_band_fires_once_through_a_gap(home, automate, report):
    look = await automate("heat_band", "{{ trigger.name }} {{ trigger.band }}")
    await report(20, 50)
    await home.add("heat_room", name="寝室", **SENSORS)
    assert await look() == [[], ["no"]]
    await report(30, 75)
    await home.wait(minutes=10)
    assert await look() == [["寝室 severe"], ["yes"]]
    await report("unavailable", 75)
    await home.restart()
    assert await look() == [["寝室 severe"], []]
    await report(30, 75)
    await home.wait(minutes=10)
    assert await look() == [["寝室 severe"], ["yes"]]


async def test_an_open_fault(home, automate):
    look = await automate("open_fault", "{{ trigger.name }}", name="ＮＡＳ")
    await home.add("entities", name="機器", entities=["binary_sensor.nas"])
    about = {"device_class": "problem", "friendly_name": "NAS"}
    for state, expected in (("off", [[], ["no"]]), ("on", [["NAS"], ["yes"]])):
        home.hass.states.async_set("binary_sensor.nas", state, about)
        await home.wait(minutes=10)
        assert await look() == expected
    await home.restart()
    assert await look() == [["NAS"], ["yes"]]


async def test_each_is_described_and_refuses_bad_options(home):
    await home.set_up()
    hass = home.hass
    with pytest.raises(probatio.Invalid, match="band"):
        await trigger.async_validate_trigger_config(
            hass, [{"platform": "companion.heat_band", "options": {"band": "hot"}}]
        )
    for helper, count in ((trigger, 4), (condition, 3)):
        described = await helper.async_get_all_descriptions(hass)
        ours = [described[key] for key in described if key.startswith("companion.")]
        assert len(ours) >= count
        assert all(each["fields"] for each in ours)
