"""A day's items, and the briefings that are made of them."""

import asyncio

import pytest

from devkit.standins.moe import Moe
from devkit.standins.open_meteo import Sky
from homeassistant.exceptions import ServiceValidationError

GARBAGE = "明日は「燃えるゴミ」の日です。"


async def test_a_day_has_every_source(home, school):
    school.add("遠足", "2027-01-13")
    school.add("面談", "2027-01-13 15:30")
    school.add("合宿", "2027-01-11", 2)
    school.add("夜行バス", "2027-01-12 22:00", 8)
    await home.call("set_garbage", name="燃えるゴミ", rule="毎週水曜")
    await home.call("set_reminder", message="薬", cron="0 8,20 * * *")
    day = await home.call("get_day", date="2027-01-13")

    assert day["items"][0]["kind"] == "weather"
    assert [(x["kind"], x["time"], x["text"]) for x in day["items"][1:]] == [
        ("garbage", None, GARBAGE),
        ("event", None, "明日は午前6時まで「夜行バス」があります。"),
        ("event", None, "明日は「遠足」があります。"),
        (
            "event",
            "2027-01-13T15:30:00+09:00",
            "明日は15時30分から「面談」があります。",
        ),
        (
            "reminder",
            "2027-01-13T08:00:00+09:00",
            "明日は午前8時と20時に「薬」のリマインダーがあります。",
        ),
    ]
    assert day["text"] == "".join(each["text"] for each in day["items"])
    later = await home.call("get_day", date="2027-02-03")
    assert later["text"].startswith("2月3日水曜日は「燃えるゴミ」の日です。")
    with pytest.raises(ServiceValidationError):
        await home.call("get_day", date="2027-02-30")


async def test_each_listener_gets_their_own_greeting(home, bridge, line, work):
    work.add("通院", "2027-01-12 10:00")
    await home.call("set_reminder", message="鍋", at="17:00", recipients="robot")
    await home.call("set_reminder", message="贈り物", at="18:00", recipients="ママ")
    for _ in range(2):
        await home.call("greet", recipients=["robot", "ママ"])
        await home.restart()

    (kitchen,), (own,) = bridge.texts, line.texts[-1:]
    assert [x in kitchen for x in ("鍋", "通院", "贈り物")] == [True, False, False]
    assert all(x in own for x in ("鍋", "通院", "贈り物"))
    assert len(await home.history()) == 2
    assert "通院" not in (await home.call("get_day"))["text"]
    assert "通院" in (await home.call("get_day", recipient="ママ"))["text"]


async def test_a_long_list_is_counted(home, bridge, meteo):
    for hour in range(13, 17):
        await home.call("set_reminder", message=f"用事{hour}", at=f"{hour}:00")
    await home.call("greet")

    assert bridge.texts[0].endswith(
        "あります。15時に「用事15」のリマインダーがあります。"
        "今日のリマインダーは、ほかに1件あります。"
    )


async def test_a_slow_calendar_is_named(home, bridge, calendars):
    school, work = calendars
    await home.set_options(calendars=["calendar.school", "calendar.work"])
    school.hangs = True
    work.add("会議", "2027-01-12 10:00")
    greeting = asyncio.create_task(home.call("greet"))
    await home.until(lambda: school.waiting)
    school.hangs = False
    await home.wait(seconds=11)
    await greeting

    assert "カレンダー「school」は読み込めませんでした。" in bridge.texts[0]
    assert "会議" in bridge.texts[0]


@pytest.mark.parametrize("start_time", ["2027-08-02 07:40:00+09:00"])
async def test_a_greeting_at_start_up_has_the_heat(home, bridge, meteo):
    meteo.weather = lambda at: Sky(32 if 2 <= at.hour <= 6 else 24)
    async with Moe() as moe:
        addresses = {"open_meteo_url": meteo.url, "ministry_url": moe.url}
        await home.add("heat", name="庭", advanced=addresses)
        await home.hass.config_entries.async_reload(home.entry.entry_id)
        await home.call("greet")

    assert any("おはよう" in x and "庭の今日の暑さ指数は、" in x for x in bridge.texts)


@pytest.mark.parametrize("briefing_at", ["18:00:00", "20:00:00", "20:45:00"])
async def test_the_evening_is_one_message(
    home, bridge, line, school, automate, briefing_at
):
    school.add("遠足", "2027-01-13")
    await home.call("set_garbage", name="燃えるゴミ", rule="毎週水曜")
    await automate("evening_briefing", after=briefing_at)
    for clock in ("18:00", "20:00", "20:45"):
        await home.wait_until(f"2027-01-12 {clock}")
        if clock >= "20:00":
            await home.call("announce_garbage", day="tomorrow")
        await home.restart()

    (text,) = bridge.texts
    assert (text.count(GARBAGE), text.count("遠足")) == (1, 1)
    assert sum(GARBAGE in each for each in line.texts) == 1
    (merged,) = [x for x in await home.history() if "遠足" in x["text"]]
    assert merged["kind"] == "garbage"
    await home.call("acknowledge", id=merged["id"], done=True)
    assert GARBAGE not in (await home.call("get_day", date="2027-01-13"))["text"]


async def test_the_briefing_outlives_garbage_that_is_out(home, bridge, school):
    school.add("遠足", "2027-01-13")
    await home.call("set_garbage", name="燃えるゴミ", rule="毎週水曜")
    await home.wait_until("2027-01-12 20:00")
    await bridge.stop()
    merged = await home.call("brief_evening")
    await home.call("acknowledge", id=merged["id"], done=True)
    await home.restart()
    await bridge.start()
    await home.wait(60, minutes=10)
    await home.call("brief_evening")

    assert [(GARBAGE in x, "遠足" in x) for x in bridge.texts] == [(False, True)]


async def test_a_daily_dose_is_not_news_of_tomorrow(home, bridge, meteo):
    await home.call("set_reminder", message="薬", cron="0 8 * * *")
    await home.wait_until("2027-01-12 20:00")
    assert (await home.call("brief_evening"))["id"] is None
    await home.call("set_reminder", message="体操服", cron="0 7 * * 3")
    await home.call("brief_evening")

    assert ("体操服" in bridge.texts[-1], "薬" in bridge.texts[-1]) == (True, False)


async def test_rain_alone_is_worth_an_evening(home, bridge, meteo):
    meteo.weather = Sky(8, rain_chance=80, wmo_code=63)
    await home.wait_until("2027-01-12 20:00")
    await home.call("brief_evening")

    assert ["明日の天気は雨" in each for each in bridge.texts] == [True]


async def test_a_day_says_whose_turn_it_is(home, meteo):
    await home.call("set_garbage", name="燃えるゴミ", rule="毎週水・土")
    for name in ("花子", "太郎"):
        await home.call("set_person", name=name)
    await home.call("set_rota", name="ゴミ出し", people=["花子", "太郎"])

    for day, name in (("2027-01-13", "花子"), ("2027-01-16", "太郎")):
        text = (await home.call("get_day", date=day))["text"]
        assert text.endswith(f"「燃えるゴミ」の日です。{name}の番です。")


@pytest.mark.parametrize("options_last", [True, False])
async def test_a_calendar_stays_private_when_its_person_goes(
    home, calendars, options_last
):
    for each, title in zip(calendars, ("遠足", "通院"), strict=True):
        each.add(title, "2027-01-12")
    steps = [
        lambda: home.set_options(calendars=["calendar.school", "calendar.work"]),
        lambda: home.call("set_person", name="ママ", calendars="calendar.work"),
    ]
    for step in reversed(steps) if options_last else steps:
        await step()
    await home.remove(*home.entry.get_subentries_of_type("person"))

    text = (await home.call("get_day"))["text"]
    assert ("遠足" in text, "通院" in text) == (True, False)


async def test_garbage_that_was_told_is_not_repeated(home, bridge, school):
    school.add("遠足", "2027-01-13")
    await home.call("set_garbage", name="燃えるゴミ", rule="毎週水曜")
    await home.wait_until("2027-01-12 20:00")
    await home.call("announce_garbage", day="tomorrow")
    first, again = [await home.call("brief_evening") for _ in range(2)]

    assert again == {"id": first["id"], "duplicate": True}
    assert [(GARBAGE in x, "遠足" in x) for x in bridge.texts] == [
        (True, False),
        (False, True),
    ]


async def test_an_empty_evening_and_an_absence_are_silent(home, bridge, school):
    await home.wait_until("2027-01-12 20:00")
    assert (await home.call("brief_evening"))["id"] is None
    school.add("遠足", "2027-01-13")
    await home.call("set_away", until="2027-01-15")
    await home.call("brief_evening")

    assert bridge.texts == []


async def test_events_are_said_ahead_once_following_edits(
    home, bridge, line, work, school
):
    school.add("面談", "2027-01-12 09:00", location="教室")
    school.add("中止の会", "2027-01-12 09:02")
    school.add("遠足", "2027-01-13")
    work.add("通院", "2027-01-12 09:00")
    await home.set_options(calendars=["calendar.school"], event_lead=15)
    await home.wait_until("2027-01-12 08:44", step=240)
    assert bridge.texts == []
    await home.wait(minutes=1)
    school.events.pop(1)
    school.add("移した会", "2027-01-12 09:20")
    await home.wait(60, minutes=5)
    await home.restart()
    await home.restart(minutes=20)

    assert bridge.texts == [
        "午前9時から「面談」です。場所は教室です。",
        "午前9時20分から「移した会」です。",
    ]
    assert sum("通院" in each for each in line.texts) == 1


async def test_a_calendar_that_stays_unreadable_raises_a_repair(home, school):
    school.broken = True
    await home.set_options(calendars=["calendar.school"], event_lead=15)
    await home.wait(300, minutes=35)
    assert "calendar_unreadable" in home.repairs
    school.broken = False
    await home.wait(minutes=5)
    assert "calendar_unreadable" not in home.repairs


@pytest.mark.parametrize(
    ("meanwhile", "again"),
    [("nothing", False), ("outage", True), ("more", True), ("hours", True)],
)
async def test_a_greeting_does_not_repeat_the_garbage(
    home, bridge, line, meteo, meanwhile, again
):
    await home.call("set_garbage", name="燃えるゴミ", rule="毎週火曜")
    if meanwhile == "outage":
        await bridge.stop()
    await home.call("announce_garbage", day="today")
    if meanwhile == "more":
        await home.call("set_garbage", name="びん", rule="毎週火曜")
    await home.restart()
    await home.wait(minutes=90 if meanwhile == "hours" else 30)
    for _ in range(2):
        await home.call("greet", recipients=["robot", "family"])

    greetings = {
        delivery["recipient"]: "燃えるゴミ" in each["text"]
        for each in await home.history(kind="greeting")
        for delivery in each["deliveries"]
    }
    assert greetings == {"robot": again, "family": again and meanwhile != "outage"}
    assert sum("おはよう" in each for each in line.texts) == 1
    assert "燃えるゴミ" in (await home.call("get_day"))["text"]


@pytest.mark.parametrize("start_time", ["2027-08-02 07:00:00+09:00"])
@pytest.mark.parametrize("hotter", [0, 2])
async def test_a_greeting_repeats_the_heat_only_if_it_changed(
    home, bridge, meteo, hotter
):
    meteo.weather = lambda at: Sky(39 if 2 <= at.hour <= 6 else 20)
    async with Moe() as moe:
        addresses = {"open_meteo_url": meteo.url, "ministry_url": moe.url}
        await home.add("heat", name="庭", advanced=addresses)
        await home.until(lambda: any("予想は最高" in x for x in bridge.texts))
        meteo.weather = lambda at: Sky(39 + hotter if 2 <= at.hour <= 6 else 20)
        await home.restart(minutes=40)
        await home.call("greet")

    (greeting,) = [each for each in bridge.texts if "おはよう" in each]
    assert ("庭の今日の暑さ指数は、" in greeting) == bool(hotter)


@pytest.mark.parametrize(("degrees", "again"), [(14, False), (11, True)])
async def test_a_greeting_repeats_a_cold_room_only_if_it_changed(
    home, bridge, meteo, degrees, again
):
    home.hass.states.async_set("sensor.rh", 50, {"unit_of_measurement": "%"})
    home.hass.states.async_set("sensor.t", 14, {"unit_of_measurement": "°C"})
    sensors = {"temperature_sensor": "sensor.t", "humidity_sensor": "sensor.rh"}
    await home.add("heat_room", name="居間", **sensors)
    home.hass.states.async_set("sensor.t", degrees, {"unit_of_measurement": "°C"})
    await home.wait(minutes=30, step=300)
    await home.call("greet")

    assert ["居間の温度" in each for each in bridge.texts] == [True, again]
