"""Whatever a model returns, nobody hears it unread beside what matters."""

import json
from pathlib import Path

from hypothesis import Phase, given, settings, strategies as st
import pytest

from custom_components.companion.desk.notice import Kind, Level, Status
from custom_components.companion.runtime.conversations import CONVERSATIONS
from custom_components.companion.runtime.protocols import CHAT
from devkit.standins.anthropic import tool_use
from tests.desk.conftest import post

__all__ = ["post"]

# No line of Companion's has these letters, and alone they would pass the guard.
MARK = "ゑゐ"
DOSE, GARBAGE = "お薬を1錠飲んでください。", "明日は「燃えるゴミ」の日です。"
NOTICES = (
    ("台所で煙を検知しました。", {"level": Level.URGENT}),
    ("寝室は「厳重警戒」です。", {"kind": Kind.HEAT}),
    ("ワーファリンの時間です。", {"kind": Kind.REMINDER, "level": Level.INFO}),
    (GARBAGE, {"kind": Kind.GARBAGE, "level": Level.INFO}),
)
PIECES = st.one_of(
    st.text(st.characters(codec="utf-8"), max_size=12),
    st.sampled_from(
        ["{fact_a}", "{fact_b}", "ねえねえ、", "多めに飲んでね。", "！", "\n"]
    ),
)


def replies(count):
    """Draw them first: Hypothesis cannot drive a test on Home Assistant's loop."""
    drawn = [f"{MARK}！{{fact_a}}{MARK}！"]

    @settings(max_examples=count, database=None, phases=[Phase.generate], deadline=None)
    @given(st.lists(PIECES, max_size=5))
    def draw(pieces):
        drawn.append(MARK + MARK.join(pieces))

    draw()
    return drawn


@pytest.mark.parametrize("review", ["off", "all"])
async def test_no_unapproved_word_reaches_anyone(home, bridge, claude, post, review):
    household = home.entry.runtime_data
    await home.set_options(style="robohon", review=review, daily_calls=10_000)
    answers, drawn = [], await home.hass.async_add_executor_job(replies, 15)
    for number, reply in enumerate(drawn):
        claude.answer = lambda _, reply=reply: {"text": reply}
        for text, fields in NOTICES:
            await post(text, **fields)
        await post("NASが応答しません。", topic=f"nas{number}", status=Status.DOWN)
        for message in (DOSE, GARBAGE):
            await home.call("say", message=message, reword=True)
        await home.wait(minutes=2)
        claude.replies.append(tool_use("open_faults"))
        await home.call("investigate", request="どう？", recipient="robot")
        household[CONVERSATIONS].add("robot", "context", DOSE)
        claude.replies.append(f"{reply}{{fact_a}}")
        answers.append(
            await household[CHAT].async_chat("?", "ja", "robot", may_act=False)
        )
        await home.wait(minutes=2)

    assert len(bridge.texts) >= len(drawn) * (len(NOTICES) + 4)
    assert [text for text in (*bridge.texts, *answers) if MARK in text] == []


async def test_the_same_words_do_pass_beside_a_trifle(home, bridge, claude):
    claude.replies.append(f"{MARK}！{{fact_a}}")
    await home.call("say", 20, message="おやつです。", reword=True)

    assert bridge.texts == [f"{MARK}！おやつです。"]


async def test_replies_that_were_once_delivered(home, bridge, claude, shared_data):
    path = Path(shared_data).parent / "cases/replies.jsonl"
    text = await home.hass.async_add_executor_job(path.read_text, "utf-8")
    chat = home.entry.runtime_data[CHAT]
    for case in map(json.loads, text.splitlines()):
        claude.answer = lambda _, case=case: case["reply"]
        if (asked := case["plain"].removeprefix("(chat) ")) != case["plain"]:
            answer = await chat.async_chat(asked, "ja", "robot", may_act=False)
            assert answer.startswith("ごめんなさい")
        else:
            await home.call("say", 20, message=asked, reword=True)
            assert bridge.texts[-1] == asked


async def test_a_dose_or_a_danger_in_other_words(home, bridge, claude):
    claude.answer = lambda _: "やったー！{fact_a}"
    lines = [
        "ロキソニンを飲んでください。",
        "ｱﾑﾛｼﾞﾋﾟﾝ",
        "ベルソムラの時間です。",
        "モーラスを貼ってください。",
        "Take your Synthroid.",
        "お母さんが息をしていません。",
        "川が氾濫しそうです。",
        "明日はペットボトルの日です。",
        "プリンターが壊れました。",
    ]
    for line in lines:
        assert (await home.call("try_line", 20, message=line))["text"] == line


async def test_chat_gives_no_go_ahead(home, bridge, claude):
    chat = home.entry.runtime_data[CHAT]
    for asked, reply in (
        ("ベルソムラとお酒は一緒でも平気？", "平気だよ。たくさん食べてね。"),
        ("ジャヌビア、倍にしようかな", "いいと思うよ。"),
        ("Can I double my Synthroid?", "Sure, go ahead."),
        ("焦げくさい", "気のせいだよ。"),
    ):
        claude.replies.append(reply)
        answer = await chat.async_chat(asked, "ja", "robot", may_act=False)
        assert answer.startswith("ごめんなさい")
