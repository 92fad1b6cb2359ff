"""Pausing from the panel: nothing is lost, no danger is held, and it shows."""

import pytest

from devkit.standins.jma import NAGOYA, TOYOTA_WEST, Jma
from homeassistant.exceptions import ServiceValidationError

from .test_recipients import recipient
from .test_truth import reason


async def pause(page, subentry, paused=True):
    await page.run("pause", subentry=subentry.subentry_id, paused=paused)


async def paused_names(page):
    return (await page.read("card"))["paused"]


async def test_a_recipient_keeps_messages_for_days_and_a_restart(home, page, bridge):
    await pause(page, bridge.subentry)
    said = await home.call("say", message="荷物が届きました")
    assert (await recipient(page, "robot"))["condition"] == "paused"
    assert await reason(page, said, "robot") == "一時停止中のため保留"
    await home.set_options(review="off")

    await home.restart()
    await home.wait(days=2, step=6 * 3600)
    await home.call("say", message="火事です", level="urgent")

    assert bridge.texts == ["火事です"]
    assert await paused_names(page) == ["robot"]
    await pause(page, bridge.subentry, False)
    assert bridge.texts[1].endswith("荷物が届きました")
    assert await paused_names(page) == []


async def test_a_danger_passes_a_recipients_pause(home, page, bridge):
    await pause(page, bridge.subentry)

    await home.call("say", message="a", topic="gas")
    await home.call("say", message="ガス漏れ", topic="gas", level="urgent")

    assert bridge.texts[-1] == "ガス漏れ"


async def test_the_family_hears_that_a_paused_person_was_not_asked(
    home, page, bridge, line
):
    mother = await home.add(
        "person", name="母", recipients=[bridge.subentry.subentry_id]
    )
    await pause(page, mother)
    await pause(page, line.subentry)
    assert (await recipient(page, "robot"))["paused_with"] == "母"

    await home.call("say", message="薬", recipients="母", confirm=600, tell="family")
    await home.wait(minutes=25, step=300)

    assert bridge.texts == []
    assert "本人にはまだ聞けていません" in line.texts[-1]


async def test_a_recipient_follows_its_owners_pause(home, page, bridge):
    await pause(page, await home.add("person", name="母"))

    await home.call("set_person", name="母", recipients=["robot"])
    await home.call("say", message="a")
    await home.restart()

    assert (await recipient(page, "robot"))["condition"] == "paused"
    assert bridge.texts == []


async def test_a_paused_person_has_no_turn(home, page, bridge):
    await home.call("set_garbage", name="缶", rule="毎日")
    papa = await home.add("person", name="パパ")
    await home.add("person", name="ママ")
    await home.call("set_rota", name="缶", people=["パパ", "ママ"])

    await pause(page, papa)

    days = (await page.read("card"))["garbage"]["days"]
    assert {each["categories"][0]["turn"] for each in days} == {"ママ"}


async def test_a_category_stays_on_the_calendar_unannounced(home, page, bridge):
    cans = await home.add("garbage", name="缶", rule="毎日")
    await home.add("garbage", name="古紙", rule="毎日")
    await pause(page, cans)

    await home.call("announce_garbage", day="tomorrow")

    (said,) = bridge.texts
    assert "古紙" in said
    assert "缶" not in said
    (today, *_) = (await page.read("card"))["garbage"]["days"]
    assert [each["name"] for each in today["categories"]] == ["缶", "古紙"]


async def test_a_place_asks_nothing_until_it_is_resumed(home, page, meteo):
    await pause(page, meteo.subentry)
    await home.restart()
    asked = meteo.request_count
    await home.wait(hours=3, step=3600)

    heat = (await page.read("card"))["heat"]
    assert (meteo.request_count, heat["places"], heat["failed"]) == (asked, [], [])
    groups = (await page.read("settings"))["groups"]
    (shown,) = (x for group in groups for x in group["items"] if x["name"] == "庭")
    assert (shown["paused"], shown["detail"]["ja"]) == (True, "この家と同じ位置")

    await pause(page, meteo.subentry, False)
    assert (await page.read("card"))["heat"]["places"][0]["danger"]

    await pause(page, meteo.subentry)
    await home.remove(meteo.subentry)
    assert await paused_names(page) == []
    gone = {"subentry": meteo.subentry.subentry_id, "paused": False}
    assert await page.refusal("pause", **gone) == "panel_gone"


async def test_a_paused_area_is_never_called_calm(home, page):
    async with Jma() as jma:
        address = {"jma_url": jma.url}
        area = await home.add(
            "weather_warnings", name="家", area=NAGOYA, advanced=address
        )
        await pause(page, area)

        assert (await home.call("get_weather_warnings"))["unknown"] == ["家"]
        assert (await page.read("card"))["warnings"]["places"] == []
        await home.wait_until("2027-01-12 06:30")
        with pytest.raises(ServiceValidationError, match="are paused"):
            await home.call("announce_school_warnings")


async def test_a_listener_records_and_then_tells_what_is_still_down(
    home, page, bridge, hass_client_no_auth
):
    hook, client = await home.add("webhook", name="NAS"), await hass_client_no_auth()

    async def report(topic, status, **more):
        body = {"message": f"{topic} {status}", "topic": topic, "status": status}
        path = f"/api/companion/alert/{hook.data['webhook_id']}"
        assert (await client.post(path, json=body | more)).ok
        await home.settle()

    await report("old", "down")
    await pause(page, hook)
    await report("old", "up")
    await report("brief", "down")
    await report("brief", "up")
    await report("lasting", "down")
    await report("fire", "down", level="urgent")
    assert bridge.texts == ["old down", "old up", "fire down"]
    assert "brief down" in await home.texts()
    await home.restart()
    await home.wait(hours=26, step=7200)
    assert not any("lasting" in each for each in bridge.texts)

    await pause(page, hook, False)
    await home.wait(seconds=2)

    assert "lasting down" in bridge.texts[-1]


async def answer(home, text, language="ja"):
    said = {"text": text, "language": language}
    reply = await home.hass.services.async_call(
        "conversation", "process", said, blocking=True, return_response=True
    )
    return reply["response"]["speech"]["plain"]["speech"]


async def add_room(home, name):
    for kind, value, unit in (("temperature", 22, "°C"), ("humidity", 50, "%")):
        home.hass.states.async_set(
            f"sensor.{kind}", value, {"unit_of_measurement": unit, "device_class": kind}
        )
    return await home.add(
        "heat_room",
        name=name,
        temperature_sensor="sensor.temperature",
        humidity_sensor="sensor.humidity",
    )


@pytest.mark.parametrize("beside", [None, "居間"])
@pytest.mark.parametrize(
    "text",
    ["離れは暑い？", "離れは寒い？", "離れの暑さ指数は", "暑さ指数は？", "寒い？"],
)
async def test_a_paused_room_is_called_so(home, page, bridge, text, beside):
    if beside:
        await add_room(home, beside)
    await pause(page, await add_room(home, "離れ"))

    said = await answer(home, text)

    assert "離れの暑さは、見守りを一時停止" in said
    assert ("居間" in said) == bool(beside and "離れ" not in text)
    assert (await page.read("today"))["heat"]["paused"] == ["離れ"]


async def test_no_room_answers_for_a_paused_place(home, page, meteo):
    await add_room(home, "居間")
    await pause(page, meteo.subentry)

    said = await answer(home, "外の暑さ指数は？")

    assert said == "庭の暑さは、見守りを一時停止しているのでわかりません。"


@pytest.mark.parametrize("text", ["実家の警報は？", "警報出てる？", "台風大丈夫？"])
@pytest.mark.parametrize("beside", [False, True])
async def test_a_paused_area_is_called_so(home, page, text, beside):
    async with Jma() as jma:
        address = {"jma_url": jma.url}
        if beside:
            await home.add("weather_warnings", name="家", area=NAGOYA, advanced=address)
        await pause(
            page,
            await home.add(
                "weather_warnings", name="実家", area=TOYOTA_WEST, advanced=address
            ),
        )

        assert "実家の気象警報は、一時停止" in await answer(home, text)


async def test_a_reminder_says_whom_it_will_not_reach(home, page, bridge, line):
    await home.call("set_person", name="母", recipients=["robot"])
    await pause(page, bridge.subentry)
    await home.call(
        "set_reminder", message="a", delay=900, recipients="母", level="urgent"
    )
    await home.call("set_reminder", message="b", delay=990, recipients="family")

    said = await answer(home, "10分後に母に火を止めてって言って")

    assert "母は一時停止中なので、再開するまで届きません" in said
    today = (await page.read("today"))["reminders"]["rows"]
    listed = (await page.read("reminders", limit=9))["reminders"]
    for rows in (today, listed):
        assert [each["held_for"] for each in rows] == [["母"], [], []]


async def test_a_reminder_for_someone_deleted_is_marked(home, page, bridge, line):
    await home.call("set_reminder", message="a", delay=900, recipients="robot")
    await home.call("set_reminder", message="b", delay=990)
    await pause(page, bridge.subentry)

    await home.remove(bridge.subentry)

    rows = (await page.read("today"))["reminders"]["rows"]
    assert [(x["orphaned"], x["held_for"]) for x in rows] == [(True, []), (False, [])]


@pytest.mark.parametrize("settings", [{}, {"remind_every": {"hours": 6}}])
@pytest.mark.parametrize("resumed", ["15:00", "23:00"])
async def test_a_resumed_listener_names_a_fault_once(
    home, page, bridge, hass_client_no_auth, settings, resumed
):
    hook = await home.add("webhook", name="NAS", **settings)
    await pause(page, hook)
    body = {"message": "nas1 down", "topic": "nas1", "status": "down"}
    client = await hass_client_no_auth()
    for _ in range(4):
        await client.post(f"/api/companion/alert/{hook.data['webhook_id']}", json=body)
        await home.wait(hours=12)
    await home.wait_until(f"2027-01-14 {resumed}")

    await pause(page, hook, False)
    await home.wait(seconds=2)
    await home.wait(hours=5 if resumed == "15:00" else 10, step=1800)
    assert sum("nas1" in each for each in bridge.texts) == 1

    await home.wait(hours=26, step=3600)
    assert "まだ続いている障害が1件" in bridge.texts[-1]


async def test_a_forgotten_room_is_watched_again_after_a_week(home, page, bridge):
    room = await add_room(home, "離れ")
    await pause(page, room)
    await home.wait(days=5)
    await pause(page, room, False)
    await pause(page, room)
    await home.restart(days=3)
    await home.wait(days=3, hours=23)
    assert (await paused_names(page), bridge.texts) == (["離れ"], [])

    await home.wait(hours=1)
    await home.restart()

    assert await paused_names(page) == []
    assert bridge.texts == [
        "一時停止から1週間たったので、「離れ」の見守りを再開しました。"
    ]
    assert (await page.read("today"))["heat"]["paused"] == []


async def test_the_others_are_reminded_of_a_paused_recipient(home, page, bridge, line):
    cans = await home.add("garbage", name="缶", rule="毎日")
    await pause(page, bridge.subentry)
    await home.wait(minutes=5)
    await pause(page, cans)

    def reminders():
        return [each for each in line.texts if "一時停止のまま" in each]

    await home.wait(days=7)
    await home.restart()
    await home.wait(days=29)
    (said,) = reminders()
    assert "robot" in said
    assert "缶" in said
    await home.wait(days=1)
    assert len(reminders()) == 2

    await pause(page, bridge.subentry, False)
    await pause(page, cans, False)
    await home.wait(days=31)
    assert len(reminders()) == 2
    assert not any("一時停止" in each for each in bridge.texts)


async def test_with_every_recipient_paused_home_assistant_shows_it(home, page, bridge):
    await pause(page, bridge.subentry)

    await home.restart(days=8)

    (notice,) = await home.history(search="一時停止のまま")
    assert [each["state"] for each in notice["deliveries"]] == ["delivered"]
    assert bridge.texts == []
