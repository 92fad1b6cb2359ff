"""A room, and the blueprint that cools it."""

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from .weather import SENSORS, sky


@pytest.fixture
def add_room(home):
    return lambda: home.add("heat_room", name="寝室", **SENSORS)


def shown(home, room):
    return [
        home.state(platform, key, room).state
        for platform, key in (
            ("sensor", "wbgt"),
            ("binary_sensor", "heat_danger"),
            ("sensor", "heat_data"),
        )
    ]


@pytest.mark.parametrize(
    ("value", "unit"), [(30, "°C"), (30, "℃"), (30, "° c"), (86, "°F")]
)
async def test_any_unit_gives_the_same(home, add_room, report, said, value, unit):
    await report(value, 75, unit)
    assert shown(home, await add_room()) == ["28", "off", "ok"]
    assert await said() == [
        (
            "alert",
            "寝室の暑さ指数は28で、「厳重警戒」です。エアコンをつけて、水分をとってください。",
        )
    ]


async def test_one_report_of_both_values_is_one_reading(home, add_room, report):
    await report(35, 30)
    await add_room()
    await report(25, 90)
    assert await home.texts() == []


async def test_sensors_renamed_with_their_device_are_followed(home, add_room, report):
    registry = er.async_get(home.hass)
    for name in ("t", "rh"):
        registry.async_get_or_create("sensor", "test", name, suggested_object_id=name)
    await report(25, 50)
    room = await add_room()
    for name, value, unit in (("t", "30", "°C"), ("rh", "75", "%")):
        renamed = f"sensor.bedroom_{name}"
        registry.async_update_entity(f"sensor.{name}", new_entity_id=renamed)
        home.hass.states.async_set(renamed, value, {"unit_of_measurement": unit})
    await home.settle()
    assert shown(home, room) == ["28", "off", "ok"]


async def test_a_hot_afternoon(home, add_room, report, said):
    room = await add_room()
    assert shown(home, room) == ["unknown", "unknown", "sensor_unavailable"]
    for temperature in (27, 30.5, 33.5, 32.6, 33.5, 31, 33.5, 27):
        await report(temperature, 75)
    assert [level for level, _ in await said()] == ["alert", "urgent", "urgent", "info"]
    texts = await home.texts()
    assert "再び「危険」です" in texts[2]
    assert texts[3] == "寝室の暑さは和らぎました。暑さ指数は25です。"


@pytest.mark.parametrize(
    ("reading", "problem"),
    [
        ((35, 0), "impossible_humidity"),
        ((35, "nan"), "impossible_humidity"),
        ((95, 60), "impossible_temperature"),
        ((35, 60, "lx"), "unknown_unit"),
        ((35, 60, None), "unknown_unit"),
        (("unavailable", 60), "sensor_unavailable"),
    ],
)
async def test_a_bad_reading_names_its_cause_and_clears_nothing(
    home, add_room, report, reading, problem
):
    await report(35, 75)
    room = await add_room()
    await report(*reading)
    await home.restart()
    assert shown(home, room) == ["unknown", "on", problem]
    await report(35, 75)
    assert len(await home.texts()) == 1


@pytest.mark.parametrize(("outside", "count"), [(28.2, 1), (20, 0)])
async def test_a_silent_sensor_in_a_cool_room_matters_when_it_is_hot_outside(
    home, add_room, add_place, meteo, report, outside, count
):
    meteo.weather = sky(outside)
    await add_place()
    await report(24, 50)
    room = await add_room()
    await home.wait(hours=6, step=3600)
    assert shown(home, room) == ["unknown", "unknown", "sensor_silent"]
    assert sum("寝室の暑さのデータ" in text for text in await home.texts()) == count


@pytest.mark.parametrize(
    ("start_time", "count"),
    [("2027-08-01 10:00+09:00", 1), ("2027-01-12 10:00+09:00", 0)],
)
async def test_a_sensor_that_never_reports_matters_in_summer(home, add_room, count):
    await add_room()
    await home.wait(hours=4, step=3600)
    assert len(await home.texts()) == count


async def test_sensors_get_time_to_come_up_after_a_long_stop(home, add_room, report):
    await report(29, 70)
    await add_room()
    await report("unavailable", "unavailable")
    await home.restart(hours=4)
    await home.wait(minutes=5)
    await report(29, 70)
    assert await home.texts() == []


@pytest.fixture
def stay(home, report):
    """Keep a room at a temperature, reported every half hour."""

    async def keep(temperature, hours):
        await report(temperature, 75)
        for _ in range(int(hours * 2)):
            await home.wait(minutes=30)
            await report(temperature, 75)

    return keep


async def test_every_rise_is_urgent_and_every_easing_is_told(add_room, stay, said):
    await add_room()
    for _ in range(4):
        await stay(35, 0)
        await stay(25, 0)
    assert [level for level, _ in await said()] == ["urgent", "info"] * 4


@pytest.mark.parametrize("start_time", ["2027-08-01 23:20+09:00"])
async def test_danger_is_said_every_two_hours_until_answered(home, add_room, stay):
    await add_room()
    await stay(35, 1.5)
    await home.restart()
    assert len(await home.texts()) == 1
    await stay(35, 8.5)
    notices = await home.history()
    assert [each["level"] for each in notices] == ["urgent"] * 6
    assert "まだ「危険」です" in notices[0]["text"]

    await home.call("acknowledge", id=notices[2]["id"])
    await home.restart()
    await stay(35, 4)
    assert len(await home.texts()) == 6


async def test_an_answer_counts_for_its_own_rise_alone(home, add_room, stay):
    await add_room()
    await stay(35, 0)
    (first,) = await home.history()
    await home.call("acknowledge")
    await stay(31, 0)
    await stay(35, 0)
    await home.call("acknowledge", id=first["id"])
    await stay(32.6, 2)
    texts = await home.texts()
    assert len(texts) == 3
    assert texts[2].startswith("寝室の暑さ指数は30で、まだ「危険」に近い暑さです。")


async def test_danger_that_grows_is_news_after_an_answer(home, add_room, stay, said):
    await add_room()
    await stay(35, 0)
    await home.call("acknowledge")
    await stay(36, 1)
    await stay(39.5, 2)
    notices = await said()
    assert [level for level, _ in notices] == ["urgent"] * 3
    assert "に上がり、「危険」が続いています" in notices[1][1]


async def test_losing_sight_of_unanswered_danger_is_urgent(home, add_room, stay, said):
    await add_room()
    await stay(35, 0)
    await home.wait(hours=3)
    level, text = (await said())[-1]
    assert (level, "届いていません" in text) == ("urgent", True)


@pytest.mark.parametrize(
    ("then", "heard"), [(35, "「危険」です"), (25, "和らぎました")]
)
async def test_a_recipient_back_after_hours_hears_the_latest(
    home, add_room, stay, bridge, then, heard
):
    await bridge.stop()
    await add_room()
    await stay(35, 0)
    await home.call("acknowledge")
    await stay(then, 8)
    await bridge.start()
    await stay(then, 0.5)
    (text,) = bridge.texts
    assert heard in text


async def test_a_removed_room_leaves_nothing_waiting(home, add_room, stay):
    await home.add("mailbox", name="robot")
    room = await add_room()
    await stay(35, 0)
    await home.remove(room)
    assert await home.states("robot") == ["withdrawn"]


async def automate(home, **inputs):
    use = {"path": "companion/cool_room.yaml", "input": inputs}
    config = {"automation": {"alias": "cool", "use_blueprint": use}}
    assert await async_setup_component(home.hass, "automation", config)
    await home.settle()
    assert home.hass.states.get("automation.cool").state == "on"


async def test_the_blueprint_saves_with_no_input(home):
    await automate(home)


@pytest.mark.parametrize(("lowest", "setting"), [(16, 27), (61, 81)])
async def test_the_blueprint_cools_on_a_rise(home, add_room, report, lowest, setting):
    modes = async_mock_service(home.hass, "climate", "set_hvac_mode")
    settings = async_mock_service(home.hass, "climate", "set_temperature")
    home.hass.states.async_set("climate.idle", "off", {"min_temp": lowest})
    home.hass.states.async_set("climate.busy", "cool")
    await automate(
        home,
        band_sensors=[home.entity_id("sensor", "heat_band", await add_room())],
        air_conditioners=["climate.idle", "climate.busy"],
    )
    counts = []
    for temperature in (28, 31, 35, 31):
        await report(temperature, 75)
        counts.append(len(modes))
    assert counts == [0, 1, 2, 2]
    assert modes[0].data == {"entity_id": ["climate.idle"], "hvac_mode": "cool"}
    assert settings[0].data["temperature"] == setting

    await home.hass.services.async_call(
        "automation",
        "trigger",
        {"entity_id": "automation.cool", "skip_condition": False},
        blocking=True,
    )
    assert len(modes) == 3
