"""Robots, bridges and satellites send back what they heard."""

import pytest

from .devices import ListeningSatellite, Voice, add_devices

TOKEN = "0123456789abcdef"


async def is_done(home, said):
    desk = home.entry.runtime_data.desk
    return (await desk.async_get(said["id"])).done is not None


@pytest.fixture
async def post(home, hass_client_no_auth):
    client = await hass_client_no_auth()

    def post(token, path="words", **request):
        headers = {"X-Companion-Token": token}
        return client.post(f"/api/companion/{path}", headers=headers, **request)

    return post


@pytest.mark.parametrize(
    ("words", "done", "replies"),
    [
        (["はい"], True, ["確認しました"]),
        (["飲んだよ"], True, ["確認しました"]),
        (["まだ"], False, ["済んだら"]),
        (["いい天気だこと"], False, ["わかりませんでした"]),
        (["リマインダーある？"], False, ["リマインダー"]),
        ([], False, []),
    ],
)
async def test_a_satellite_asks(home, words, done, replies):
    satellite = ListeningSatellite("satellite", "kitchen")
    await add_devices(home.hass, tts=[Voice()], assist_satellite=[satellite])
    await home.add("speaker", name="kitchen", entity_id=satellite.entity_id)
    satellite.to_hear = words

    said = await home.call("say", message="薬", confirm=600)
    await home.settle()

    assert await is_done(home, said) is done
    assert await home.states("kitchen") == ["delivered"]
    assert all(x in y for x, y in zip(["薬", *replies], satellite.texts, strict=True))


@pytest.mark.parametrize(("token", "status"), [(TOKEN, 200), ("abc", 401), ("", 401)])
async def test_a_bridge_answers_with_a_long_token(
    home, bridge_server, post, token, status
):
    await home.add("bridge", name="robot", url=bridge_server.url, token=token)
    said = await home.call("say", message="薬", confirm=600)
    await home.call("say", message="別の話")

    response = await post(token, json={"words": "はい", "notice": said["id"]})

    assert bridge_server.received[said["id"]]["listen"]
    assert response.status == status
    assert await is_done(home, said) is (status == 200)


@pytest.mark.parametrize("words", ["はい", "やったよ"])
async def test_a_late_or_resent_answer_settles_only_its_own_notice(
    home, bridge_server, post, words
):
    await home.add("bridge", name="robot", url=bridge_server.url, token=TOKEN)
    first = await home.call("say", message="戸締まり", confirm=60)
    await home.wait(minutes=3, step=60)
    second = await home.call("say", message="ガスの元栓", confirm=600)

    for _ in range(2):
        await post(TOKEN, json={"words": words, "notice": first["id"]})
        await home.restart()
        assert await is_done(home, first)
        assert not await is_done(home, second)


async def test_a_terminal_answers_only_what_it_was_asked(home, bridge, post):
    token = (await home.add("mailbox", name="box")).data["token"]
    others = bridge.subentry.title
    said = await home.call("say", message="薬", confirm=600, recipients=others)

    await post(token, json={"words": "はい", "notice": said["id"]})

    assert not await is_done(home, said)


async def test_words_under_one_key_are_acted_on_once(home, post):
    token = (await home.add("mailbox", name="box")).data["token"]
    words = {"words": "10分後に薬って教えて", "key": "1"}

    first, second = [await (await post(token, json=words)).json() for _ in "12"]

    assert first == second
    assert len((await home.call("list_reminders"))["reminders"]) == 1


async def test_a_terminal_listens_through_a_dialogue(home, post):
    token = (await home.add("mailbox", name="box")).data["token"]
    for message in ("薬", "水やり"):
        await home.call("set_reminder", message=message, cron="0 8 * * *")

    async def hear(words):
        reply = await (await post(token, json={"words": words})).json()
        return reply["listen"], reply["text"]

    assert (await hear("リマインダーの時間を変えたい"))[0]
    assert (await hear("水やりのほう"))[0]
    listens, text = await hear("そうねえ、7時半ごろかしら")
    assert not listens
    assert "毎日の午前7時30分、「水やり」" in text
    assert "元に戻しました" in (await hear("やっぱり戻して"))[1]
    listed = (await home.call("list_reminders"))["reminders"]
    assert {each["cron"] for each in listed} == {"0 8 * * *"}


@pytest.mark.parametrize("body", ["はい", "[]", "{}", '{"words": 1}'])
async def test_a_bad_body_is_explained(home, post, body):
    token = (await home.add("mailbox", name="box")).data["token"]

    assert (await (await post(token, data=body)).json())["code"] == "invalid_field"


@pytest.mark.parametrize(("prefix", "done"), [("", True), ("open", False)])
async def test_the_robot_listens_once_after_the_receipt(home, post, prefix, done):
    token = (await home.add("mailbox", name="box")).data["token"]
    said = await home.call("say", message="薬", confirm=600)

    async def poll(rest):
        response = await post(token, "mailbox/robrick", data=f"listens=1&ack={rest}")
        return await response.json()

    assert not (await poll(""))["listen"]
    idle = await poll(said["id"])
    assert idle["listen"]
    reply = await poll(f"{said['id']}&turn={prefix}{idle['turn']}&words=はい")
    after = await poll(reply["id"])

    assert reply["text"]
    assert (after["text"], after["listen"]) == ("", "")
    assert await is_done(home, said) is done
