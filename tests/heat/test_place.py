"""A place outdoors, from Open-Meteo to sensors and notices."""

from dataclasses import replace
import io
from unittest.mock import patch

from PIL import Image
import pytest

from custom_components.companion.sources.heat.heat import HEAT, HEAT_CHECKED
from custom_components.companion.storage.journal import NotRecordedError
from custom_components.companion.text.errors import InputError
from devkit.standins.open_meteo import HOT, JST, MILD, Sky, summer_day
from homeassistant.exceptions import HomeAssistantError

from .weather import SENSORS, by_hour, sky


async def check(home, place):
    button = {"entity_id": home.entity_id("button", "heat_check", place)}
    await home.hass.services.async_call("button", "press", button, blocking=True)
    await home.settle()


def value(home, key, place):
    return home.state("sensor", key, place).state


def danger(home, place):
    return home.state("binary_sensor", "heat_danger", place).state


async def test_an_empty_form_needs_only_current_weather(home, aioclient_mock, said):
    current = {
        "temperature_2m": 35,
        "relative_humidity_2m": 60,
        "wind_speed_10m": 2,
        "shortwave_radiation_instant": 800,
    }
    aioclient_mock.get(
        "https://api.open-meteo.com/v1/forecast", json={"current": current}
    )
    place = await home.add("heat")
    await home.wait(minutes=30)

    keys = ("temperature", "humidity", "wbgt", "heat_band", "wbgt_peak_today")
    assert [value(home, key, place) for key in keys] == [
        *("35.0", "60", "33.1", "danger", "unknown")
    ]
    assert home.state("sensor", "wbgt", place).attributes["source"] == "open_meteo"
    assert await said() == [
        (
            "urgent",
            "自宅の暑さ指数は33.1で、「危険」です。外出は控え、涼しい部屋で水分をとってください。",
        )
    ]


@pytest.mark.parametrize("start_time", ["2027-08-01 04:00:00+09:00"])
@pytest.mark.parametrize("restarts", [False, True])
async def test_a_dangerous_day(home, meteo, add_place, restarts):
    meteo.weather = summer_day
    await add_place()
    await home.wait_until("2027-08-01 07:30", step=900)
    assert (await home.texts())[0] == (
        "自宅は今日、9時から18時ごろまで、暑さが「危険」に達するおそれがあります。"
        "暑さ指数の予想は最高32.0です。この時間は外出を避け、早めにエアコンをつけてください。"
    )
    for _ in range(16):
        await home.wait(hours=1, step=900)
        if restarts:
            await home.restart()

    levels = [notice["level"] for notice in reversed(await home.history())]
    assert levels == ["alert", "alert", "urgent", "info"]
    texts = await home.texts()
    assert "「厳重警戒」です" in texts[1]
    assert "達するおそれがあります。18時ごろまで続く" in texts[2]


async def test_flapping_is_one_warning(home, meteo, add_place, said):
    place = await add_place()
    for wbgt in (30.9, 31.0, 30.8, 31.1):
        meteo.current = sky(wbgt)
        await check(home, place)
    assert [level for level, _ in await said()] == ["urgent"]


async def test_a_mild_present_is_stated_plainly(home, meteo, add_place):
    meteo.weather = Sky(21, radiation=None)
    await add_place()
    (place,) = home.entry.runtime_data[HEAT].places
    assert place.in_words("ja").endswith("で、「注意」です。")


async def test_a_cold_present_is_stated_as_a_temperature(home, meteo, add_place):
    meteo.weather = Sky(15, radiation=None)
    await add_place()
    (place,) = home.entry.runtime_data[HEAT].places
    assert place.in_words("ja") == "自宅の温度は15.0℃です。"


async def test_a_place_moves_with_the_home(home, meteo, add_place):
    place = await add_place()
    await home.hass.config.async_update(latitude=48.85, longitude=2.35)
    await home.settle()
    assert meteo.queries[-1]["latitude"] == "48.850"
    assert value(home, "heat_data", place) == "ok"


async def test_english(home, meteo, add_place, said):
    await home.set_options(language="en")
    meteo.current = sky(30)
    place = await add_place()
    assert value(home, "heat_band", place) == "severe"
    assert await said() == [
        (
            "urgent",
            "Home: WBGT is 30.0, and may reach the danger level. "
            "Stay in a cool room and drink water.",
        )
    ]


@pytest.mark.parametrize("start_time", ["2027-08-01 07:00:00+09:00"])
async def test_days_and_hours_are_local(home, meteo, add_place):
    def weather(at):
        local = at.astimezone(JST)
        return sky(
            {(31, 14): 27.5, (1, 14): 27, (2, 13): 26}.get((local.day, local.hour), 20)
        )

    meteo.weather = weather
    place = await add_place()
    assert value(home, "wbgt_peak_today", place) == "27.0"
    assert value(home, "wbgt_peak_today_time", place) == "2027-08-01T05:00:00+00:00"
    assert value(home, "wbgt_peak_tomorrow", place) == "26.0"
    await home.set_options(greeting={"open_meteo_url": meteo.url})
    items = (await home.call("get_day"))["items"]
    briefing = [each["text"] for each in items if each["kind"] == "heat"]
    assert briefing == [
        "自宅の今日の暑さ指数は、14時ごろに最高27.0で「警戒」の見込みです。"
    ]
    (summary,) = (await home.call("get_heat"))["places"]
    assert summary["today"]["time"] == "2027-08-01T14:00:00+09:00"

    await home.wait_until("2027-08-02 00:00")
    assert value(home, "wbgt_peak_today", place) == "26.0"


async def test_missing_radiation_is_estimated_and_flagged(home, meteo, add_place):
    meteo.weather = replace(HOT, radiation=None)
    state = home.state("sensor", "wbgt", await add_place())
    assert float(state.state) > 33
    assert state.attributes["radiation_estimated"]
    (text,) = await home.texts()
    assert "おそれがあります" in text
    assert "晴れとして計算" in text


async def test_it_follows_the_forecast_between_polls(home, meteo, add_place):
    meteo.weather = by_hour({10: 24, 11: 26})
    place = await add_place()
    meteo.queries.clear()
    await home.wait(minutes=30)
    assert (value(home, "wbgt", place), meteo.queries) == ("25.0", [])
    await home.wait(minutes=30)
    assert (value(home, "wbgt_change", place), len(meteo.queries)) == ("2.0", 1)


async def test_the_interval_applies_at_once_and_is_kept(home, meteo, add_place):
    place = await add_place()
    checks = []
    home.entry.runtime_data.offer(HEAT_CHECKED, checks.append)
    number = home.entity_id("number", "heat_interval", place)
    await home.hass.services.async_call(
        "number", "set_value", {"entity_id": number, "value": 15}, blocking=True
    )
    await home.wait(minutes=30, step=300)
    assert len(checks) == 2
    with pytest.raises(InputError, match="heat_interval"):
        await checks[0].async_set_interval(1)
    await home.restart()
    assert home.hass.states.get(number).state == "15"


async def test_a_restart_and_an_outage_keep_the_danger(home, meteo, add_place):
    meteo.current = sky(31.2)
    place = await add_place()
    meteo.always = lambda: 503
    await home.restart(minutes=1)
    assert (value(home, "wbgt", place), danger(home, place)) == ("unknown", "on")

    meteo.always, meteo.current = lambda: None, sky(30.6)
    await home.wait(minutes=10)
    assert (value(home, "wbgt", place), danger(home, place)) == ("30.6", "on")
    assert len(await home.texts()) == 1


@pytest.mark.parametrize(
    ("fault", "problem"),
    [(429, "busy"), (400, "refused"), ("drop", "unreachable"), (200, "incomplete")],
)
async def test_a_failure_at_start_is_no_all_clear(
    home, meteo, add_place, fault, problem
):
    place = await add_place()
    meteo.always = lambda: fault
    await home.restart()
    assert (value(home, "heat_data", place), danger(home, place)) == (
        problem,
        "unknown",
    )
    assert ("heat_refused" in home.repairs) == (problem == "refused")
    with pytest.raises(HomeAssistantError, match="Open-Meteo gave no weather"):
        await check(home, place)

    meteo.always = lambda: None
    await check(home, place)
    assert (value(home, "heat_data", place), danger(home, place)) == ("ok", "off")
    assert "heat_refused" not in home.repairs


async def test_humidity_of_zero_is_no_reading(home, meteo, add_place):
    meteo.weather = Sky(35, 0)
    place = await add_place()
    assert value(home, "wbgt", place) == "unknown"
    assert value(home, "heat_data", place) == "incomplete"


@pytest.mark.parametrize(("wbgt", "count"), [(26, 1), (15, 0)])
async def test_three_blind_hours_in_heat_are_told_once(
    home, meteo, add_place, wbgt, count
):
    meteo.weather = sky(wbgt)
    place = await add_place()
    meteo.always = lambda: 503
    await home.wait(minutes=175, step=1800)
    assert await home.texts() == []
    await home.wait(minutes=5)
    assert (value(home, "wbgt", place), danger(home, place)) == ("unknown", "unknown")
    await home.restart()
    await home.wait(hours=18, step=7200)
    assert ["届いていません" in text for text in await home.texts()] == [True] * count


async def test_an_old_forecast_still_warns_and_never_eases(
    home, meteo, add_place, said
):
    meteo.weather = by_hour({15: 32})
    await add_place()
    meteo.always = lambda: 503
    await home.wait(hours=10, step=3600)
    assert [level for level, _ in await said()] == ["alert", "alert", "urgent"]
    ahead, _, urgent = await home.texts()
    assert "15時から16時ごろまで、暑さが「危険」になる見込み" in ahead
    assert "おそれがあります。最新のデータがないため、以前の予報の値" in urgent


@pytest.mark.parametrize("start_time", ["2027-08-01 21:00:00+09:00"])
@pytest.mark.parametrize(("ends", "state"), [(False, "delivered"), (True, "withdrawn")])
async def test_blindness_at_night_is_heard_in_the_morning_if_it_lasts(
    home, meteo, add_place, bridge, ends, state
):
    meteo.weather = sky(26)
    await add_place()
    meteo.always = lambda: 503
    await home.wait_until("2027-08-02 01:00", step=3600)
    if ends:
        meteo.always = lambda: None
    await home.wait_until("2027-08-02 07:01", step=3600)
    assert await home.states("robot") == [state]


async def test_a_clock_that_jumps_is_not_blindness(home, meteo, add_place):
    meteo.weather = sky(26)
    await add_place()
    await home.wait(hours=5)
    assert await home.texts() == []


async def test_a_warning_that_was_not_recorded_is_tried_again(home, meteo, add_place):
    place = await add_place()
    meteo.weather = sky(28.5)
    desk = home.entry.runtime_data.desk
    with patch.object(desk, "async_post", side_effect=NotRecordedError):
        await check(home, place)
    await home.wait(minutes=5)
    assert len(await home.texts()) == 1


async def test_own_sensors_come_first_while_they_report(home, meteo, add_place, report):
    meteo.weather = replace(MILD, radiation=800)
    await report(95, 60, "°F")
    home.hass.states.async_set("sensor.wind", 7.2, {"unit_of_measurement": "km/h"})
    place = await add_place(
        sensors=SENSORS
        | {"wind_sensor": "sensor.wind", "radiation_sensor": "sensor.sun"}
    )

    def shown():
        state = home.state("sensor", "wbgt", place)
        return state.state, state.attributes["source"]

    assert shown() == ("33.1", "sensors")
    home.hass.states.async_set("sensor.sun", 0, {"unit_of_measurement": "W/m²"})
    await home.settle()
    assert shown() == ("29.9", "sensors")
    await home.wait(hours=3)
    assert shown() == ("22.2", "open_meteo")
    assert value(home, "heat_data", place) == "sensor_silent"


async def test_american_and_home_made_units(home, add_place):
    sensors = SENSORS | {"wind_sensor": "sensor.wind", "radiation_sensor": "sensor.sun"}
    for name, value, unit in (
        ("t", 95, "°F"),
        ("rh", 60, "% RH"),
        ("wind", 4.47, "mph"),
        ("sun", 253.6, "BTU/(h⋅ft²)"),
    ):
        home.hass.states.async_set(
            f"sensor.{name}", value, {"unit_of_measurement": unit}
        )
    place = await add_place(sensors=sensors)
    assert home.state("sensor", "wbgt", place).state == "33.1"


async def test_heat_that_outlasts_the_day_is_given_no_end(home, meteo, add_place):
    meteo.weather = HOT
    await add_place()
    assert await home.texts() == [
        "自宅の暑さ指数は33.1で、「危険」です。外出は控え、涼しい部屋で水分をとってください。"
    ]


async def test_places_are_apart(home, meteo, add_place):
    meteo.current = HOT
    first = await add_place()
    await add_place(name="実家", location={"latitude": 35.69, "longitude": 139.75})
    assert meteo.queries[-1]["longitude"] == "139.750"
    assert [text[:2] for text in await home.texts()] == ["自宅", "実家"]
    await home.remove(first)
    assert [each["name"] for each in (await home.call("get_heat"))["places"]] == [
        "実家"
    ]


@pytest.mark.parametrize("weather", [summer_day, Sky(-20), Sky(30, None)])
async def test_the_chart(home, meteo, add_place, hass_client, weather):
    meteo.weather = weather
    image = home.entity_id("image", "heat_chart", await add_place())
    response = await (await hass_client()).get(f"/api/image_proxy/{image}")
    picture = Image.open(io.BytesIO(await response.read()))
    assert (picture.format, picture.size) == ("PNG", (960, 640))
    red, green, _ = picture.getpixel((100, 80))
    assert red > green + 50


async def test_a_warning_carries_the_chart(home, meteo, add_place):
    records = []
    home.entry.runtime_data.desk.posted.add(records.append)
    meteo.weather = HOT
    place = await add_place()
    assert records[0].notice.image == home.entity_id("image", "heat_chart", place)
