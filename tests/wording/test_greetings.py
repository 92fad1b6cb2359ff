"""The morning greeting and idle chat, from their blueprints."""

import pytest

from custom_components.companion.runtime.conversations import CONVERSATIONS
from custom_components.companion.runtime.day import (
    DAY_SOURCES,
    DayItem,
    DayKind,
    DaySource,
)
from devkit.standins.open_meteo import JST, Sky
from homeassistant.core import SupportsResponse


@pytest.fixture
def start_time():
    return "2027-01-12 07:00:00+09:00"


def showery(at):
    local = at.astimezone(JST)
    if local.day != 12:
        return Sky(40, rain_chance=100, wmo_code=95)
    wet = local.hour == 15
    return Sky(
        local.hour - 0.4, rain_chance=70 if wet else 0, wmo_code=61 if wet else 0
    )


async def test_it_greets_once_with_the_days_facts(home, bridge, meteo, automate):
    meteo.weather = showery
    await home.call("set_garbage", name="燃えるゴミ", rule="毎週火曜")
    await home.call("set_reminder", message="歯医者", at="2027-01-12T15:00:00+09:00")
    await automate("morning_greeting")
    await home.wait(minutes=29)
    assert bridge.texts == []

    await home.wait(minutes=1)
    await home.restart()
    home.hass.bus.async_fire("automation_reloaded")
    await home.settle()

    (text,) = bridge.texts
    assert text.startswith(
        "おはようございます。今日の天気は雨の予報です。"
        "最高気温は23度、最低気温は0度、降水確率は70%の見込みです。"
        "今日は「燃えるゴミ」の日です。"
    )
    assert "歯医者" in text
    assert len(meteo.queries) == 1


async def test_it_is_gone_by_eleven(home, bridge, meteo):
    await bridge.stop()
    await home.call("greet")
    await home.wait(hours=4)
    assert await home.states("robot") == ["expired"]

    await home.wait(hours=24)
    assert (await home.call("greet"))["id"] is None


async def test_a_failing_source_leaves_the_rest(home, bridge, meteo):
    async def broken(_day, _language):
        raise ValueError

    async def endless(_day, _language):
        return [DayItem(DayKind.EVENT, x) for x in ("あ" * 10_000, "短い。")]

    for briefing in (broken, endless):
        home.entry.runtime_data.offer(DAY_SOURCES, DaySource(DayKind.HEAT, briefing))
    meteo.faults.append(500)
    await home.call("greet")

    assert bridge.texts == [
        "おはようございます。天気予報は取得できませんでした。暑さの情報は取得できませんでした。短い。今日の予定は、ほかに1件あります。"
    ]


def row(day, hour=3, **values):
    return {"datetime": f"2027-01-{day}T{hour:02}:00:00+00:00", **values}


@pytest.mark.parametrize(
    ("features", "forecast", "said"),
    [
        (
            1,
            [
                row(11, temperature=1),
                row(12, condition="sunny", temperature=90, templow=70),
            ],
            "Today's forecast is clear skies. Expect a high of 90°F, a low of 70°F. "
            "It will be hot, so drink often.",
        ),
        (
            2,
            [row(12, condition="cloudy", temperature=5, precipitation_probability=0)],
            "Today's forecast is cloudy skies. Expect a 0% chance of precipitation.",
        ),
        (
            4,
            [row(12, is_daytime=False, temperature=5)],
            "I could not get the forecast.",
        ),
        (0, [], "I could not get the forecast."),
    ],
)
async def test_a_weather_entity(home, bridge, meteo, features, forecast, said):
    await home.set_options(language="en")
    attributes = {"supported_features": features, "temperature_unit": "°F"}
    home.hass.states.async_set("weather.home", "sunny", attributes)
    home.hass.services.async_register(
        "weather",
        "get_forecasts",
        lambda _: {"weather.home": {"forecast": forecast}},
        supports_response=SupportsResponse.ONLY,
    )
    await home.call("greet", weather="weather.home")

    assert (bridge.texts, meteo.queries) == ([f"Good morning. {said}"], [])


async def test_idle_chat_comes_once_for_each_silence(home, bridge, line, automate):
    home.hass.states.async_set("zone.home", "1")
    await automate("idle_chat")
    await home.wait_until("2027-01-12 08:55", step=1800)
    assert bridge.texts == []
    await home.wait(minutes=5)
    await home.restart()
    await home.wait(1800, hours=2)
    assert len(bridge.texts) == 1

    home.entry.runtime_data[CONVERSATIONS].heard()
    await home.restart()
    await home.wait(minutes=55)
    assert len(bridge.texts) == 1
    await home.wait(minutes=5)

    assert len(bridge.texts) == 2
    assert await home.states("family") == []


async def test_idle_chat_needs_someone_there(
    home, bridge, automate, hass_client_no_auth
):
    home.hass.states.async_set("zone.home", "0")
    mailbox = await home.add("mailbox", name="terminal")
    await automate("idle_chat")
    await home.wait(hours=3)
    assert await home.history() == []

    client = await hass_client_no_auth()
    token = {"X-Companion-Token": mailbox.data["token"]}
    await client.get("/api/companion/mailbox", headers=token)
    await home.call("idle_chat")

    assert (await home.states("terminal"), bridge.texts) == (["queued"], [])


async def test_idle_chat_keeps_its_hours_and_hears_assist(home, bridge):
    await home.wait_until("2027-01-12 22:50")
    home.hass.states.async_set("conversation.agent", "2027-01-12T21:55:00+09:00")
    assert (await home.call("idle_chat", someone_home=True))["id"] is None
    await home.wait(minutes=5)
    await home.call("idle_chat", someone_home=True)
    await home.wait(minutes=5)

    assert (await home.history())[0]["expires"] == "2027-01-12T23:00:00+09:00"
    assert (await home.call("idle_chat", someone_home=True))["id"] is None


@pytest.mark.parametrize(
    ("reply", "used"),
    [("ぼく、歌が好きなんだ。きみは？", True), ("明日は雨だって", False)],
)
async def test_a_model_chats_about_nothing_to_look_up(
    home, bridge, claude, reply, used
):
    claude.replies.append(reply)
    await home.wait(hours=3)
    await home.call("idle_chat", someone_home=True)

    assert (bridge.texts[0] == reply) is used


async def test_a_model_closes_only_a_greeting_with_nothing_delicate(
    home, bridge, claude, meteo
):
    claude.answer = lambda _: "{fact_a}いってらっしゃい！"
    await home.call("set_garbage", name="古着", rule="毎週水曜")
    await home.call("greet")
    await home.wait(hours=24)
    await home.call("greet")

    assert ["いってらっしゃい" in text for text in bridge.texts] == [True, False]
    assert len(claude.requests) == 1
