"""What follows a report: silence, a no, a late no, more of it, and other people."""

import pytest

from custom_components.companion.runtime.protocols import COMMANDS
from devkit.standins.line import GROUP, SECRET, TOKEN, USER
from homeassistant.components import conversation
from homeassistant.core import Context

SILENT = "たずねましたが、返事がありませんでした"


async def test_silence_after_what_may_be_grave_tells_the_family(home, say, heard):
    assert "1分後に知らせます" in await say("おばあちゃんがぐったりしてる")
    await home.wait(seconds=50)
    assert not any(heard.values())
    await home.wait(seconds=15)
    (told,) = heard["dad"]
    assert "12:00に「おばあちゃんがぐったりしてる」" in told
    assert SILENT in told
    assert heard["gran"] == []
    assert "続けて知らせます" in await say("ごめん、大丈夫だった")


async def test_a_restart_loses_no_countdown_and_doubles_none(home, say, heard):
    await say("焦げくさい")
    await home.restart()
    await home.wait(minutes=2, step=60)
    await home.restart()
    await home.wait(minutes=2, step=60)
    assert [SILENT in each for each in heard["dad"]] == [True]


@pytest.mark.parametrize(
    "replies",
    [
        ["いいえ"],
        ["大丈夫"],
        ["知らせなくていいよ"],
        ["いや、テレビの話"],
        ["いいえ、ちょっと転んだだけ"],
        ["寝てるだけだった"],
        ["すまんすまん、大丈夫だ、なんともない"],
        ["そこまでしなくていい"],
        ["やっぱりいいです"],
        ["今のなし"],
        ["むにゃむにゃ", "ううっ", "いいえ"],
        ["えーと", "いいえ"],
        ["電気つけて", "いいえ"],
        ["明日のゴミは？", "太郎くんもう大丈夫"],
        ["明日のゴミは？", "やっぱり知らせないで"],
    ],
)
async def test_a_no_ends_the_countdown(home, say, heard, replies):
    await say("太郎がぐったりしてる")
    for each in replies:
        answer = await say(each)
    assert "誰にも知らせません" in answer
    await home.wait(minutes=5, step=60)
    assert not any(heard.values())


@pytest.mark.parametrize(
    "reply",
    [
        "はい",
        "早く",
        "うん、パパ呼んで",
        "唇も真っ青",
        "大丈夫だけど知らせて",
        "いや、お願い",
        "OK",
    ],
)
async def test_a_yes_or_more_of_it_tells_them_once(home, say, heard, reply):
    await say("太郎がぐったりしてる")
    assert "に知らせています" in await say(reply)
    await home.wait(minutes=3, step=60)
    assert ["ぐったり" in x and SILENT not in x for x in heard["dad"]] == [True]


@pytest.mark.parametrize(
    "reply",
    [
        "ううっ",
        "電気つけて",
        "何も言わないの",
        "違う、花子だった",
        "うそでしょ、どうしよう",
        "大丈夫だからね、泣かないで",
        "大丈夫かな",
        "大丈夫じゃなさそう",
        "いいえ、まだ治らない",
        "ちょっと待って",
        "救急車は呼ばないで",
    ],
)
async def test_other_words_are_no_no(home, say, heard, reply):
    await say("言葉がうまく出ない")
    await say(reply)
    await home.wait(minutes=2, step=60)
    assert [SILENT in each for each in heard["dad"]] == [True]


async def test_silence_after_a_complaint_troubles_nobody(home, say, heard):
    assert "まだ誰にも連絡していません" in await say("指を切っちゃった")
    await home.wait(minutes=5, step=60)
    assert not any(heard.values())


@pytest.mark.parametrize(("reply", "told"), [("いいえ", []), ("はい", [False])])
async def test_an_answer_counts_after_a_restart(home, say, heard, reply, told):
    await say("焦げくさい")
    await home.restart()
    await say(reply)
    await home.wait(minutes=2, step=60)
    assert [SILENT in each for each in heard["dad"]] == told


async def test_a_late_all_clear_outlasts_other_talk_and_a_restart(home, say, heard):
    await home.wait_until("2027-01-13 02:00")
    await say("焦げくさい")
    await home.wait(minutes=7, step=60)
    await say("明日のゴミは？")
    await home.restart()
    assert "続けて知らせます" not in await say("いいえ")
    assert "続けて知らせます" in await say("ごめん、勘違いだった")
    assert "続けて知らせます" not in await say("もう大丈夫")
    await home.wait(minutes=30, step=300)
    assert ["続きです" in each for each in heard["dad"]] == [False, False, True]


async def test_what_follows_a_call_is_passed_on(home, say, heard):
    await say("おばあちゃんが倒れた")
    for words in ("息はしてる", "洗面所にいる", "血も出てる"):
        assert "まだ誰にも" not in await say(words)
        assert words in heard["dad"][-1]
    assert heard["gran"] == []
    await home.wait(minutes=30, step=300)
    assert await say("もう大丈夫") == ""


async def test_a_second_danger_after_an_all_clear_is_told(home, say, heard):
    for words in ("ガスくさい", "勘違いだった", "ガスくさい"):
        await say(words)
    assert ["続きです" in each for each in heard["dad"]] == [False, True, False]


async def test_one_phone_that_is_down_stops_no_other(home, say, heard):
    home.hass.services.async_remove("notify", "to_dad")
    await say("焦げくさい")
    await home.wait(minutes=3, step=60)
    assert SILENT in heard["gran"][0]
    assert heard["mum"][0].startswith("おばあちゃんに知らせを送りました")


async def test_a_new_conversation_can_take_it_back(home, heard):
    for words in ("焦げくさい", "やっぱり知らせないで"):
        await conversation.async_converse(home.hass, words, None, Context(), "ja")
    await home.wait(minutes=2, step=60)
    assert not any(heard.values())


@pytest.mark.parametrize(("member", "told"), [(USER, 0), ("U" + "1" * 32, 1)])
async def test_in_a_group_only_the_speaker_can_say_no(
    home, heard, line_server, hass_client_no_auth, member, told
):
    chat = {"token": TOKEN, "secret": SECRET, "to": GROUP}
    await home.add("line", name="家族", advanced={"api_url": line_server.url}, **chat)
    client = await hass_client_no_auth()
    for text, who in (("コンパニオン、焦げくさい", USER), ("大丈夫だった", member)):
        event = line_server.typed(text, GROUP)
        event["source"]["userId"] = who
        await client.post("/api/companion/line", **line_server.signed(event))
        await home.settle()
    await home.wait(minutes=2, step=60)
    assert len(heard["dad"]) == told


@pytest.mark.parametrize(("reply", "told"), [("いいえ", 0), ("はい", 1), ("", 1)])
async def test_a_terminal_asks_and_listens(
    home, heard, hass_client_no_auth, reply, told
):
    token = (await home.add("mailbox", name="ロボホン")).data["token"]
    client = await hass_client_no_auth()

    async def post(words):
        response = await client.post(
            "/api/companion/words",
            headers={"X-Companion-Token": token},
            json={"words": words},
        )
        return await response.json()

    assert (await post("焦げくさい"))["listen"]
    await post(reply)
    await home.wait(minutes=2, step=60)
    assert len(heard["dad"]) == told


@pytest.mark.parametrize(
    "words", ["ふらふらする、パパに知らせて", "太郎が転んだ、パパを呼んで"]
)
async def test_a_complaint_goes_only_to_whoever_is_asked_for(home, say, heard, words):
    assert "パパに知らせています" in await say(words)
    await home.wait(minutes=2, step=60)
    assert ([words in x for x in heard["dad"]], heard["gran"]) == ([True], [])
    await say("血も出てる")
    assert [words in x and "血も" in x for x in heard["gran"]] == [True]


@pytest.mark.parametrize("no", [["いいえ"], ["明日のゴミは？", "知らせないで"]])
async def test_a_no_can_be_taken_back(say, heard, no):
    for words in ("焦げくさい", *no, "やっぱり知らせて"):
        await say(words)
    assert ["焦げくさい" in each for each in heard["dad"]] == [True]


async def test_a_late_yes_hears_that_they_are_told(home, say, heard):
    await say("焦げくさい")
    await home.wait(seconds=70)
    assert await say("はい") == "もうパパとおばあちゃんに知らせています。"
    assert len(heard["dad"]) == 1


async def test_a_no_does_not_speak_for_another_person(home, family, say, heard):
    commands, phone = home.entry.runtime_data[COMMANDS], family.phones["dad"]
    await commands.async_answer("焦げくさい", "ja", phone.subentry_id, may_act=False)
    await say("焦げくさい")
    assert "それは家族に知らせます" in await say("いいえ")
    await home.wait(minutes=2, step=60)
    assert ["パパが" in each for each in heard["gran"]] == [True]
