"""Signs of life, with a test for each way in which such products go wrong."""

import pytest

from homeassistant.core import Context

from ..recipients.devices import Satellite, Voice, add_devices
from .conftest import DOOR, KETTLE, MOTION

ASKED = "お母さん、お変わりありませんか。「大丈夫」とお返事をください。"
TOLD = (
    "お母さんの様子が確認できていません。最後に確認できたのは、12:00の「冷蔵庫」の反応です。"
    "声をかけましたが、返事がありません。連絡してみてください。"
)


@pytest.mark.parametrize("restarts", [False, True])
async def test_she_is_asked_twice_and_the_family_is_told_once(
    home, flat, mother, daughter, son, restarts
):
    for until, asked, told in (("19:59", 0, 0), ("20:00", 1, 0), ("20:30", 2, 0)):
        if restarts:
            await home.restart()
        await home.wait_until(f"2027-01-12 {until}", 1800)
        assert (len(mother.texts), len(daughter.texts)) == (asked, told)
    assert flat.state == "asking"
    await home.wait_until("2027-01-13 13:00", 1800)
    assert (mother.texts[0], len(mother.texts), daughter.texts) == (ASKED, 2, [TOLD])
    assert flat.state == "told"

    for _ in range(20):
        await flat.use(KETTLE)
    assert daughter.texts[1:] == [
        "お母さんの様子は、13:00の「ケトル」の反応で確認できました。"
    ]
    assert (flat.state, son.texts) == ("watching", [])


async def test_sleep_is_no_absence_and_a_night_walk_is_no_morning(home, flat, mother):
    await home.wait_until("2027-01-12 19:00")
    await flat.use()
    await home.wait_until("2027-01-13 03:00", 3600)
    await flat.use(MOTION)
    await home.wait_until("2027-01-13 09:59", 3600)
    assert mother.texts == []
    await home.wait(minutes=1)
    assert mother.texts == [ASKED]


@pytest.mark.parametrize("words", ["大丈夫", "はい", "おはよう", "まだ"])
async def test_any_word_of_hers_ends_it(home, flat, mother, daughter, tell, words):
    await home.wait(hours=8)
    await tell(mother, words)
    await home.wait(hours=3, step=1800)
    assert (mother.texts, daughter.texts) == ([ASKED], [])


async def test_the_familys_words_are_no_sign(home, flat, mother, daughter, tell):
    await home.wait(hours=7)
    assert "12:00の「冷蔵庫」" in await tell(daughter, "お母さんの様子は？")
    await home.wait(hours=1)
    assert mother.texts == [ASKED]


async def test_what_no_person_did_is_no_sign(home, flat, mother):
    await home.wait(hours=7)
    flat.set(DOOR, "unavailable")
    flat.set(DOOR, "on")
    flat.set(DOOR, "off", restored=True)
    flat.set(DOOR, "on")
    flat.set(KETTLE, "1.3")
    home.hass.states.async_set(MOTION, "on", context=Context(parent_id="timer"))
    flat.set(MOTION, "off")
    await home.wait(hours=1)
    assert mother.texts == [ASKED]


async def test_blindness_is_told_as_blindness(home, flat, daughter):
    flat.rest("unavailable")
    await home.settle()
    await home.wait(hours=10, step=1800)
    assert len(daughter.texts) == 2
    assert all("12:00から使えず" in each for each in daughter.texts)
    flat.rest()
    await home.wait(minutes=1)
    assert "また使えるようになりました" in daughter.texts[2]
    assert (len(daughter.texts), flat.state) == (3, "told")


async def test_an_outage_is_owned_up_to(home, flat, daughter):
    await home.restart(hours=9)
    await home.wait(hours=1, step=1800)
    assert "21:00まで Home Assistant が止まっていて" in daughter.texts[0]


async def test_the_family_hears_once_that_a_trip_rests_the_watch(
    home, flat, daughter, tell
):
    await home.call("set_away", start="2027-01-15", until="2027-01-20")
    await home.restart(minutes=5)
    await home.wait(minutes=5, step=60)
    (told,) = daughter.texts
    assert told.startswith(
        "2027年1月15日（金）から2027年1月20日（水）まで家族みんなが留守の予定なので、"
        "その間はお母さんの見守りも休みます。"
    )

    await tell(daughter, "みんなの留守を解除して")
    await home.wait_until("2027-01-15 06:00")
    assert flat.state != "away"


async def test_away_ends_by_itself(home, flat, mother, daughter):
    await home.call("set_away", until="2027-01-14", person="お母さん")
    assert flat.state == "away"
    await home.wait_until("2027-01-15 09:00", 3600)
    assert mother.texts == []
    assert daughter.texts == [
        "2027年1月12日（火）から2027年1月14日（木）までお母さんが留守の予定なので、"
        "その間は見守りを休みます。"
    ]
    await home.wait(hours=1)
    assert mother.texts == [ASKED]


async def test_a_parent_who_lives_elsewhere_does_not_leave_with_the_household(
    home, flat, mother, daughter
):
    await home.call("set_person", name="お母さん", lives_elsewhere=True)
    await flat.add_room()
    await home.call("set_away", until="2027-01-20")
    await home.restart()
    assert (flat.state, daughter.texts) == ("watching", [])

    await home.wait(hours=9, step=1800)
    assert "様子が確認できていません" in daughter.texts[0]

    await home.wait_until("2027-01-13 08:00")
    await flat.stay(6, hours=4)
    assert any("居間" in each for each in daughter.texts)


async def test_an_outing_lasts_until_morning_at_most(home, flat, mother, tell):
    assert "いってらっしゃい" in await tell(mother, "買い物に行ってきます")
    await flat.use()
    await home.wait_until("2027-01-13 09:00", 3600)
    assert (mother.texts, flat.state) == ([], "out")
    await home.wait(hours=1)
    assert mother.texts == [ASKED]
    assert await tell(mother, "ただいま") == "おかえりなさい。"
    assert flat.state == "watching"


async def test_she_can_pause_it_and_the_family_sees_that(
    home, flat, mother, daughter, son, tell
):
    assert "だけ扱えます" in await tell(son, "お母さんの見守りを止めて")
    assert "一時停止しました" in await tell(mother, "見守りを止めて")
    await home.restart()
    await home.wait(days=2, step=7200)
    assert (mother.texts, len(daughter.texts), flat.state) == ([], 1, "paused")
    assert "一時停止中" in await tell(daughter, "お母さん元気？")

    switch = {"entity_id": home.entity_id("switch", "care_watch", flat.watch)}
    await home.hass.services.async_call("switch", "turn_on", switch, True)
    await home.wait(hours=8, step=7200)
    assert mother.texts == ["お母さんの見守りを再開しました。", ASKED]


async def test_the_weekly_note(home, flat, mother, daughter, tell):
    await flat.add_room()
    await home.call(
        "set_reminder",
        message="薬",
        cron="0 13 12,13 1 *",
        recipients=["お母さん"],
        tell=["花子"],
    )
    await home.wait(hours=1)
    await tell(mother, "飲んだよ")
    await flat.air(17.5)
    await home.wait_until("2027-01-13 08:00")
    await flat.use()
    await home.wait_until("2027-01-13 13:00")
    await home.wait(hours=1, step=900)
    await flat.use()
    await home.call("set_away", until="2027-01-20")
    await home.wait_until("2027-01-17 18:00")
    await home.restart()
    await home.wait(hours=1)
    assert daughter.texts[2:] == [
        "お母さんの1週間（1/12〜1/17）\n薬：2回のうち1回を確認\n最初と最後の動き：\n"
        "1/12 12:00〜13:00\n1/13 08:00〜14:00\n"
        + "".join(f"1/{day} 留守\n" for day in range(14, 18))
        + "居間：17.5〜20.0℃\nお知らせしたこと：1件\n"
        "1月13日13:30 お母さんの13時の薬は、確認できていません。"
    ]


async def test_the_form_refuses_a_watch_that_could_not_work(home, unwatched):
    await unwatched.air(20)
    await home.call("set_person", name="祖父")
    for changes, error in (
        ({"sensors": []}, "care_no_sensor"),
        ({"sensors": ["sensor.t"]}, "care_sensor"),
        ({"tell": []}, "care_tell"),
        ({"tell": [unwatched.id_of("robot")]}, "care_tell"),
        ({"person": unwatched.id_of("祖父")}, "care_no_recipient"),
        ({"advanced": {"up_by": "03:00:00"}}, "care_up_by"),
    ):
        result = await home.flow("care", unwatched.answers(**changes))
        assert list(result["errors"].values()) == [error]
    watch = await home.add("care", **unwatched.answers())
    assert watch.title == "お母さんの見守り"
    result = await home.flow("care", unwatched.answers())
    assert result["errors"] == {"person": "care_twice"}


async def test_a_removed_watch_asks_no_more(home, flat, mother, daughter):
    await home.wait(hours=8)
    await home.remove(flat.watch)
    await home.wait(hours=2, step=1800)
    assert (mother.texts, daughter.texts) == ([ASKED], [])


@pytest.mark.parametrize("name", ["お母さん", "花子"])
async def test_a_watch_that_lost_someone_raises_a_repair(home, flat, name):
    await home.restart()
    assert "care_nobody" not in home.repairs

    await home.remove(home.entry.subentries[flat.id_of(name)])

    assert "care_nobody" in home.repairs


async def test_today_shows_and_pauses_it(home, flat, hass_ws_client):
    client = await hass_ws_client(home.hass)
    await client.send_json_auto_id(
        {
            "type": "companion/pause_care",
            "watch": flat.watch.subentry_id,
            "paused": True,
        }
    )
    assert (await client.receive_json())["success"]
    await client.send_json_auto_id({"type": "companion/view/today"})
    await client.receive_json()
    (shown,) = (await client.receive_json())["event"]["data"]["care"]
    assert (shown["state"], shown["last_sensor"]) == ("paused", "冷蔵庫")
    assert shown["last_sign"] == shown["paused_since"] == "2027-01-12T12:00:00+09:00"


async def test_a_pet_before_a_sensor_that_was_left_out(home, unwatched, mother):
    await home.add("care", **unwatched.answers(sensors=[DOOR, KETTLE]))
    for _ in range(8):
        await unwatched.use(MOTION)
        await home.wait(hours=1)
    assert mother.texts[1:] == [ASKED]


async def test_a_swiped_notification_answers_nothing(home, unwatched, daughter, son):
    ids = {"person": unwatched.id_of("太郎")}
    await home.add("care", **unwatched.answers(**ids))
    await home.wait(hours=8)
    assert "お変わりありませんか" in son.texts[-1]
    home.hass.bus.async_fire("mobile_app_notification_cleared", son.shown[-1]["data"])
    await home.wait(hours=1, step=1800)
    assert "返事がありません" in daughter.texts[0]


async def test_her_satellite_presence_and_mailbox_give_signs(
    home, flat, daughter, tell, hass_client_no_auth
):
    states, satellite = home.hass.states, Satellite("satellite", "kitchen")
    await add_devices(home.hass, tts=[Voice()], assist_satellite=[satellite])
    await home.add("speaker", name="kitchen", entity_id=satellite.entity_id)
    token = (await home.add("mailbox", name="box")).data["token"]
    states.async_set("person.mother", "home")
    own = ["robot", "kitchen", "box"]
    await home.call(
        "set_person", name="お母さん", recipients=own, presence="person.mother"
    )

    async def last_sign_after(entity_id, *changes):
        await home.wait(hours=1)
        for each in changes:
            states.async_set(entity_id, each)
        await home.settle()
        return await tell(daughter, "お母さんの様子は？")

    assert "12:00" in await last_sign_after(satellite.entity_id, "responding", "idle")
    assert "14:00" in await last_sign_after(satellite.entity_id, "processing", "idle")
    assert "14:00" in await last_sign_after("person.mother", "unavailable", "home")
    assert "16:00" in await last_sign_after("person.mother", "not_home", "home")
    await home.wait(hours=1)
    await (await hass_client_no_auth()).post(
        "/api/companion/words",
        headers={"X-Companion-Token": token},
        json={"words": "いい天気だこと"},
    )
    assert "17:00の本人の応答" in await tell(daughter, "お母さんの様子は？")


async def test_a_pause_is_brought_back_with_no_weekly_note(
    home, unwatched, mother, daughter, tell
):
    times = {"weekly_note": False}
    await home.add("care", **unwatched.answers(advanced=times))
    await tell(mother, "見守りを止めて")

    await home.wait_until("2027-01-17 18:00")

    assert daughter.texts[1:] == [
        "お母さんの1週間（1/12〜1/17）\n見守りは1月12日12:00から一時停止中です。"
    ]


@pytest.mark.parametrize(
    ("who", "words"),
    [
        ("", "みんなの留守を解除して"),
        ("", "cancel away mode"),
        ("", "お母さんが旅行から帰ってきた"),
        ("お母さん", "お母さんの留守を解除して"),
    ],
)
async def test_a_daughter_elsewhere_can_end_what_rests_the_watch(
    home, flat, daughter, tell, who, words
):
    await home.call("set_person", name="花子", lives_elsewhere=True)
    await tell(daughter, "20日までみんなで旅行に行きます")
    assert flat.state == "watching"
    await home.call("end_away", person="花子")
    await home.call("set_away", until="2027-01-20", person=who)

    await tell(daughter, words)

    assert flat.state == "watching"


@pytest.mark.parametrize(
    ("words", "is_away"),
    [("ただいま", False), ("旅行から帰りました", False), ("留守を解除して", True)],
)
async def test_her_own_return_leaves_the_household_away(
    home, flat, daughter, tell, words, is_away
):
    await home.call("set_person", name="花子", lives_elsewhere=True)
    await home.call("set_away", until="2027-01-20")
    if is_away:
        await home.call("set_away", until="2027-01-20", person="花子")
    await home.wait(days=2)

    await tell(daughter, words)

    assert flat.state == "away"
