"""What LINE sends: signatures, pairing, buttons and questions."""

import asyncio
from unittest.mock import AsyncMock, Mock, patch

import pytest

from custom_components.companion.desk.notice import Kind, Level
from custom_components.companion.recipients.line.events import is_signed
from custom_components.companion.runtime.protocols import COMMANDS
from devkit.standins.line import GROUP, SECRET, TOKEN, USER
from homeassistant.components import cloud, webhook
from homeassistant.util.aiohttp import MockRequest

PATH = "/api/companion/line"
STRANGER = "U" + "1" * 32


@pytest.fixture
async def line(line_server, add_line):
    line_server.subentry = await add_line()
    return line_server


@pytest.fixture
async def send(home, line_server, hass_client_no_auth):
    """Returns a function that posts events as LINE does, and returns the status."""
    client = await hass_client_no_auth()

    async def send(*events, patience=3.0, **signing):
        response = await client.post(PATH, **line_server.signed(*events, **signing))
        await home.settle(patience)
        return response.status

    send.client = client
    return send


@pytest.fixture
def asked(home, monkeypatch):
    """The household's sentences, which answer everything."""
    answer = AsyncMock(side_effect=lambda text, *_, **__: f"re: {text}")
    household = type(home.entry.runtime_data)
    get = household.get
    monkeypatch.setattr(
        household,
        "get",
        lambda self, slot: (
            Mock(async_answer=answer) if slot is COMMANDS else get(self, slot)
        ),
    )
    return answer


async def acknowledged(home):
    return [x["text"] for x in reversed(await home.history()) if x["acknowledged"]]


def test_the_signature_is_hmac_sha256_in_base64():
    body = b'{"destination":"U00000000000000000000000000000000","events":[]}'

    assert is_signed(
        body, "Rt6SDYXDhyEdtR21K8t6A4SyUVp1tcrWb2titz3O+0E=", "test-secret"
    )
    assert not is_signed(body, "署名", "test-secret")


async def test_only_signed_requests_are_heard(home, line, send, asked):
    assert await send() == 200
    assert await send(line.typed("hello"), secret="wrong") == 403
    assert (await send.client.post(PATH, data=b"{}")).status == 403
    assert (await send.client.post(PATH, data=bytes(2**20 + 1))).status == 413
    assert not asked.called


async def test_a_recipient_with_no_secret_hears_nothing_and_has_no_buttons(
    home, line_server, add_line, send
):
    await add_line(secret="")
    await home.call("say", message="fire", level="urgent")

    assert line_server.buttons == {}
    assert await send(line_server.typed("hello"), secret="") == 403


async def test_odd_events_do_not_stop_the_rest(home, line, send, asked):
    sticker = {"type": "message", **line.typed(""), "message": {"type": "sticker"}}
    standby = line.typed("standby") | {"mode": "standby"}
    foreign = line.event("postback", postback={"data": "menu=1"})

    assert await send(1, {}, sticker, standby, foreign, line.typed("hello")) == 200
    assert line.replies == ["re: hello"]


async def test_strangers_get_nothing(home, line, send, asked):
    await home.call("say", message="fire", level="urgent")
    await send(line.typed("hello", STRANGER), line.pressed("OK", STRANGER))

    assert (line.replies, await acknowledged(home)) == ([], [])


async def test_an_answer_is_a_free_reply_and_may_not_act(home, line, send, asked):
    await send(line.typed("明日のゴミは？"))

    assert (line.replies, line.used) == (["re: 明日のゴミは？"], 0)
    asked.assert_awaited_once_with(
        "明日のゴミは？", "ja", line.subentry.subentry_id, may_act=False, member_id=None
    )


async def test_the_owner_can_allow_acting(home, line_server, add_line, send, asked):
    await add_line(advanced={"may_act": True})
    await send(line_server.typed("look into it"))

    assert asked.await_args.kwargs == {"may_act": True, "member_id": None}


@pytest.mark.parametrize(
    ("text", "outcome", "reply"),
    [
        ("x", [None], "よくわかりません"),
        (" ", [], "よくわかりません"),
        ("x" * 1001, [], "長すぎます"),
        ("x", [RuntimeError("secret")], "答えられません"),
    ],
    ids=["unknown", "blank", "long", "broken"],
)
async def test_there_is_always_an_answer(home, line, send, asked, text, outcome, reply):
    asked.side_effect = outcome
    await send(line.typed(text))

    assert reply in line.replies[0]


async def test_a_group_is_answered_only_when_it_calls(
    home, line_server, add_line, send, asked
):
    await add_line(to=GROUP)
    mention = {"type": "user", "index": 2, "length": 3}
    for event in (
        line_server.typed("夕飯は？", GROUP),
        line_server.typed("😀@ママ 夕飯は？", GROUP, mention={"mentionees": [mention]}),
        line_server.typed(
            "😀@ロボ 暑い？",
            GROUP,
            mention={"mentionees": [mention | {"isSelf": True}]},
        ),
        line_server.typed("コンパニオン、ゴミは？", GROUP),
    ):
        await send(event)

    assert line_server.replies == ["re: 😀 暑い？", "re: ゴミは？"]


async def test_whoever_a_group_was_asked_back_answers_in_a_word(
    home, line_server, add_line, send
):
    await add_line(to=GROUP)

    async def write(text, member=USER):
        event = line_server.typed(text, GROUP)
        event["source"]["userId"] = member
        before = len(line_server.replies)
        await send(event)
        return "".join(line_server.replies[before:])

    assert (await write("コンパニオン、明日牛乳ってリマインドして")).endswith("？")
    assert "明日の午前7時に「牛乳」" in await write("7時")
    assert not await write("8時")

    for between in (("8時", STRANGER), ("夕飯どうする？", USER)):
        assert (await write("コンパニオン、明日卵ってリマインドして")).endswith("？")
        assert not await write(*between)
        assert not await write("9時")
    assert "明日の午前9時に「卵」" in await write("コンパニオン、9時")


@pytest.mark.parametrize(
    ("text", "replies"),
    [
        ("Ｃｏｍｐａｎｉｏｎ，ゴミは？", ["re: ゴミは？"]),
        ("ｺﾝﾊﾟﾆｵﾝ ゴミは？", ["re: ゴミは？"]),
        ("＠こんぱにおんさん！ゴミは？", ["re: ゴミは？"]),
        ("コンパニオンゴミは？", ["re: ゴミは？"]),
        ("Companionship matters", []),
    ],
)
async def test_its_name_is_a_word_in_any_script(
    line_server, add_line, send, asked, text, replies
):
    await add_line(to=GROUP)
    await send(line_server.typed(text, GROUP))

    assert line_server.replies == replies


async def test_null_is_as_left_out(home, line, send, asked):
    await home.call("say", message="fire", level="urgent")
    typed = line.typed("hello") | {"postback": None}
    typed["message"]["mention"] = None
    await send(typed, line.pressed("OK") | {"message": None})

    assert sorted(line.replies) == ["re: hello", "確認済みにしました。"]


async def test_the_address_may_end_in_a_slash(line, send):
    assert (await send.client.post(f"{PATH}/", **line.signed())).status == 200


async def test_a_chat_that_was_added_twice_answers_for_both(home, line, add_line, send):
    await add_line("again")
    await home.call("say", message="fire", level="urgent", recipients="again")
    await send(line.pressed("OK"))

    assert await acknowledged(home) == ["fire"]


async def test_a_late_follow_does_not_undo_a_block(home, line, send):
    follow = line.event("follow", follow={"isUnblocked": False})
    await home.wait(minutes=1)
    await send(line.event("unfollow"), follow)

    assert list(home.repairs) == ["line_blocked"]


async def test_a_redelivery_is_folded_across_a_restart(home, line, send, asked):
    event = line.typed("hello")
    await asyncio.gather(send(event, event), send(event))
    await home.restart()
    await send(event)
    await home.wait(hours=25)
    await send(line.typed("later"), event)

    assert line.replies == ["re: hello", "re: later"]


async def test_a_late_request_is_not_carried_out(home, line, send, asked):
    event = line.typed("5分後にリマインドして")
    await home.wait(minutes=30)
    await send(event)

    assert not asked.called


async def test_line_is_asked_to_redeliver_what_was_not_taken(
    home, line, send, asked, full_disk
):
    event = line.typed("hello")
    with full_disk():
        assert await send(event) == 503
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    assert await send(event) == 503
    await home.hass.config_entries.async_setup(home.entry.entry_id)

    assert await send(event) == 200
    assert line.replies == ["re: hello"]


async def test_slow_answers_hold_up_no_webhook_and_are_bounded(home, line, send, asked):
    finish = asyncio.Event()

    async def slow(*_, **__):
        await finish.wait()
        return "at last"

    asked.side_effect = slow
    assert await send(*(line.typed(str(n)) for n in range(11)), patience=0) == 200
    await home.until(lambda: line.replies)
    finish.set()
    await home.settle()

    assert "少し待って" in line.replies[0]
    assert line.replies[1:] == ["at last"] * 10


async def test_a_failed_reply_is_not_pushed(home, line, send, asked, caplog):
    line.faults.append(500)
    await send(line.typed("hello"))

    assert (line.replies, line.texts) == ([], [])
    assert "Could not reach LINE" in caplog.text


async def test_ok_stops_the_repeats(home, line, bridge, send):
    await home.set_options(escalation={"repeat_urgent": True})
    await home.call("say", message="fire", level="urgent")
    assert [each["type"] for each in line.last_messages] == ["text", "flex"]
    await send(line.pressed("OK"))
    await home.wait(hours=1, step=600)

    assert (bridge.texts, line.replies) == (["fire"], ["確認済みにしました。"])


async def test_buttons_in_a_bundle_tell_its_notices_apart(home, line, send, post):
    on_done = home.entry.runtime_data.desk.on_done[Kind.GARBAGE] = AsyncMock()
    await line.stop()
    await post("disk")
    await post("cans", kind=Kind.GARBAGE, level=Level.INFO)
    await post("paper", kind=Kind.GARBAGE, level=Level.INFO)
    await line.start()
    await home.wait(seconds=5)
    assert list(line.buttons) == ["OK", "2件目を完了", "3件目を完了"]

    await send(line.pressed("3件目を完了"), line.pressed("OK"))
    assert await acknowledged(home) == ["disk", "paper"]
    assert on_done.await_args.args[0].notice.text == "paper"


async def test_done_answers_once_and_can_be_undone(home, line, send):
    await home.call("set_person", name="パパ", recipients=["family"])
    said = await home.call("say", message="薬", confirm=600)
    await send(line.pressed("完了"))
    await home.wait(minutes=11)
    await send(line.pressed("完了"))
    undo = {"data": f"COMPANION_UNDO_{said['id']}"}
    await send(line.event("postback", postback=undo))

    assert line.replies[1:] == [
        "パパが12:00に完了にしています。",
        "完了を取り消しました。",
    ]
    assert [each["done"] for each in await home.history()] == [None]


async def test_a_button_works_only_for_its_own_notice(home, line, bridge, send):
    said = await home.call("say", message="fire", level="urgent", recipients="robot")
    for notice_id in (said["id"], "0" * 26):
        await send(
            line.event("postback", postback={"data": f"COMPANION_OK_{notice_id}"})
        )

    assert await acknowledged(home) == []
    assert line.replies == ["そのお知らせはもう残っていません。"] * 2


async def test_a_block_is_no_delivery(home, line, send):
    line.known.remove(USER)
    await send(line.event("unfollow"))
    await home.restart()
    await home.call("say", message="one")
    assert list(home.repairs) == ["line_blocked"]

    line.known.add(USER)
    await home.call("say", message="two")
    assert await home.states("family") == ["failed", "delivered"]
    assert not home.repairs
    await send(line.event("unfollow"))
    await home.remove(line.subentry)
    assert not home.repairs


async def test_home_assistant_cloud_relays_events(home, line, asked):
    signed = line.signed(line.typed("こんにちは"))
    request = MockRequest(signed["data"], "cloud", "POST", headers=signed["headers"])
    response = await webhook.async_handle_webhook(home.hass, "companion_line", request)
    await home.settle()

    assert (response.status, line.replies) == (200, ["re: こんにちは"])


class Form:
    """The form that adds someone by a code."""

    def __init__(self, home, server):
        self.home, self.server = home, server
        self.flows = home.hass.config_entries.subentries

    async def open(self, **fields):
        handler = (self.home.entry.entry_id, "line")
        self.step = await self.flows.async_init(handler, context={"source": "user"})
        advanced = {"api_url": self.server.url}
        await self.submit(
            name="祖母", token=TOKEN, secret=SECRET, advanced=advanced, **fields
        )
        return self

    async def submit(self, **answer):
        self.step = await self.flows.async_configure(self.step["flow_id"], answer)
        await self.home.settle()
        return self.step.get("errors", {}).get("base")

    def __getitem__(self, placeholder):
        return self.step["description_placeholders"][placeholder]


@pytest.mark.parametrize("chat", [USER, GROUP])
async def test_pairing_by_a_code(home, line_server, send, chat):
    form = await Form(home, line_server).open()
    assert await form.submit() == "line_nothing_heard"
    await send(line_server.typed("00000000x", STRANGER))
    assert await form.submit() == "line_code_awaited"

    wide = "".join(chr(ord("０") + int(digit)) for digit in form["code"])
    await send(line_server.typed(f"{wide[:4]}　{wide[4:]}", chat))
    await send(line_server.typed(form["code"], STRANGER))
    await form.submit()
    await home.call("say", message="one")

    assert len(line_server.replies) == 1
    assert [push["to"] for push in line_server.pushes.values()] == [chat]


@pytest.mark.parametrize("how", ["time", "guesses"])
async def test_a_code_lapses(home, line_server, send, how):
    form = await Form(home, line_server).open()
    code = form["code"]
    if how == "time":
        await home.wait(minutes=30)
    else:
        wrong = f"{(int(code) + 1) % 10**8:08}"
        await send(*(line_server.typed(wrong, STRANGER) for _ in range(20)))
    await send(line_server.typed(code))

    assert await form.submit() == "line_code_lapsed"
    assert (line_server.replies, form["code"] != code) == ([], True)


async def test_a_code_dies_with_its_form(home, line_server, send):
    form = await Form(home, line_server).open()
    form.flows.async_abort(form.step["flow_id"])

    assert await send(line_server.typed(form["code"])) == 403


async def test_the_form_shows_the_address_that_line_can_reach(home, line_server):
    async def address():
        return (await Form(home, line_server).open(to=USER))["url"]

    assert "インターネット" in await address()
    home.hass.config.external_url = "https://home.example"
    home.hass.config.components.add("cloud")
    hook = AsyncMock(side_effect=["https://hooks.example/1", cloud.CloudNotConnected])
    with (
        patch.object(cloud, "async_active_subscription", return_value=True),
        patch.object(cloud, "async_get_or_create_cloudhook", hook),
    ):
        assert await address() == "https://hooks.example/1"
        assert await address() == f"https://home.example{PATH}"


async def test_an_edited_message_is_not_a_second_request(home, line, send):
    await send(line.typed("明日の7時に薬って教えて"))
    await send(line.typed("明日の8時に薬って教えて") | {"type": "messageEdited"})

    assert "新しいメッセージで送ってください" in line.replies[-1]
    assert len((await home.call("list_reminders"))["reminders"]) == 1
