"""Questions about the forecast, and the watch for rain."""

from datetime import date

import pytest

from custom_components.companion.runtime.weather import FORECASTS
from devkit.standins.open_meteo import JST, Sky
from homeassistant.core import SupportsResponse
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM


def showery(at):
    """Rain from 15:00 to 17:00 on the 12th, and as many degrees as the hour."""
    local = at.astimezone(JST)
    wet = local.day == 12 and local.hour in (16, 17)
    return Sky(local.hour - 4, rain_chance=70 if wet else 0, wmo_code=61 if wet else 0)


@pytest.fixture(autouse=True)
def weather(meteo):
    meteo.weather = showery


ANSWERS = {
    "傘いる？": "Open-Meteoの予報では、今日の12時から24時までのうち、15時から17時ごろに"
    "雨になりそうです。降水確率は最大70%です。傘を持っていってください。",
    "明日は傘持っていったほうがいい": "傘はいらなさそうです",
    "傘いらない？": "傘を持って",
    "今日傘必要かな": "傘を持って",
    "洗濯物干して大丈夫？": "部屋干し",
    "洗濯物外に干して大丈夫？": "18時まで",
    "明日布団干せる？": "外に干して大丈夫",
    "今日雨降る？": "15時から17時",
    "雨降りそう": "15時から17時",
    "何時から雨？": "15時から17時",
    "今夜は雨降るかな": "今日の18時から明日の午前6時まで、雨は降らない",
    "10分後に雨が降るか教えて": "12時10分から13時10分まで",
    "明日の朝寒い？": "明日の午前5時から午前10時まで、気温は1度から5度の",
    "今日の最低気温は": "最低気温は-4度",
    "明日の天気は": "明日の天気は晴れの予報です。最高気温は19度、最低気温は-4度",
    "明日晴れる？": "明日の天気は晴れ",
    "明日の9時の天気教えて": "明日の午前9時から午前10時まで、天気は晴れ",
    "週末の天気はどう": "1月17日日曜日の天気は晴れ",
    "1月30日の天気は": "予報がありません",
    "昨日の天気は": "わかりません",
    "what's the weather tomorrow": "The forecast is from Open-Meteo.",
    "will it rain today": "expect rain from about 3:00 PM to 5:00 PM.",
    "do I need an umbrella": "Take an umbrella.",
    "should I take an umbrella tomorrow": "You should not need",
    "can I hang the laundry outside": "indoors",
    "will it be cold tomorrow morning": "expect 1°C to 5°C.",
    "tell me if it will rain tomorrow": "no rain is expected",
    "15時に雨だったら洗濯物って教えて": "設定していません",
    "雨だったら3時に洗濯物取り込んでって言って": "設定していません",
}
NOT_OURS = ("今日は寒いね", "いい天気だね", "雨が降ってる", "洗濯物干した", "気温は？")


async def test_questions_share_one_fetch(home, meteo, say):
    said = {question: await say(question) or "" for question in ANSWERS}
    assert {x: said[x] for x in ANSWERS if ANSWERS[x] not in said[x]} == {}
    assert [x for x in NOT_OURS if await say(x)] == []
    assert (await home.call("list_reminders"))["reminders"] == []
    assert len(meteo.queries) == 1


async def test_the_heat_watchs_fetch_serves_all(home, meteo, say):
    advanced = {"open_meteo_url": meteo.url, "ministry_url": meteo.url}
    await home.add("heat", advanced=advanced)
    meteo.queries.clear()
    forecasts = home.entry.runtime_data[FORECASTS]

    assert "傘を持って" in await say("傘いる？")
    assert await forecasts.async_night_low() == -4
    outlook = await forecasts.async_outlook(date(2027, 1, 13), "en")
    assert outlook.sentences[0] == "Tomorrow's forecast is clear skies."
    assert meteo.queries == []


async def test_late_in_the_day_it_looks_on_to_the_morning(home, say):
    await home.wait_until("2027-01-12 22:30")
    assert "22時30分から明日の12時まで" in await say("傘いる？")


async def test_no_forecast_is_not_dry(home, meteo, say):
    meteo.faults.append(500)
    assert await say("傘いる？") == "天気予報を取得できませんでした。"
    meteo.weather = Sky(5, rain_chance=None, wmo_code=None)
    assert "予報がありません" in await say("傘いる？")


async def test_the_homes_units(home, bridge, say):
    home.hass.config.units = US_CUSTOMARY_SYSTEM
    await home.set_options(language="en")
    await home.wait_until("2027-01-13 07:30")
    await home.call("greet")
    assert "a high of 66°F, a low of 25°F" in bridge.texts[0]
    assert "34°F to 41°F. It will be cold" in await say("is it cold tomorrow morning")


async def test_the_chosen_entity(home, meteo, say):
    day = {"condition": "cloudy", "precipitation_probability": 40, "templow": 2}
    forecast = [day | {"datetime": f"2027-01-{x}T00:00:00+09:00"} for x in (12, 13)]
    attributes = {"supported_features": 1, "friendly_name": "気象台"}
    home.hass.states.async_set("weather.home", "sunny", attributes)
    home.hass.services.async_register(
        "weather",
        "get_forecasts",
        lambda _: {"weather.home": {"forecast": forecast}},
        supports_response=SupportsResponse.ONLY,
    )
    await home.set_options(weather="weather.home")

    assert await say("傘いる？") == (
        "気象台の予報では、今日一日のうちに雨が降るかもしれません。"
        "降水確率は最大40%です。折りたたみ傘があると安心です。"
    )
    assert await home.entry.runtime_data[FORECASTS].async_night_low() == 2
    assert "取得できていません" in await say("雨が降ったら知らせて")
    assert meteo.queries == []


@pytest.mark.parametrize(
    "wish", ["雨が降りそうになったら教えて", "let me know if it's going to rain today"]
)
async def test_the_watch_speaks_once_across_restarts(home, bridge, say, wish):
    await say(wish)
    await say(wish)
    await home.restart()
    await home.wait_until("2027-01-12 13:50", step=600)
    assert bridge.texts == []
    await home.wait(minutes=10)
    await home.restart()
    await home.wait(600, hours=2)

    (text,) = bridge.texts
    assert "15時から17時ごろ" in text or "3:00 PM to 5:00 PM" in text
    assert (await say("雨が降ったら教えて")).startswith("もう降りそうです。")


async def test_the_watch_ends_at_midnight_or_when_called_off(home, bridge, meteo, say):
    await say("雨が降りそうになったら教えて")
    assert await say("雨のお知らせやめて") == "雨のお知らせをやめました。"
    await home.wait_until("2027-01-12 20:00", step=1800)
    await say("雨が降りそうになったら教えて")
    await home.wait_until("2027-01-13 00:00", step=1800)
    meteo.weather = Sky(5, rain_chance=90)
    await home.wait(1800, hours=9)
    assert await home.history() == []


async def test_a_watch_that_cannot_see_says_so_once(home, bridge, meteo, say):
    await say("雨が降りそうになったら教えて")
    await meteo.stop()
    await home.wait(600, hours=3)
    await meteo.start()
    await home.wait(minutes=10)
    assert ["取得できない" in text for text in bridge.texts] == [True, False]
