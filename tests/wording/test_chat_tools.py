"""With a model, what is said to be done is what a tool did."""

import pytest

from custom_components.companion.runtime.conversations import CONVERSATIONS
from custom_components.companion.runtime.protocols import CHAT, COMMANDS
from devkit.standins.anthropic import tool_use
from tests.desk.conftest import full_disk

__all__ = ["full_disk"]

SET = tool_use("set_garbage", name="びん", rule="毎週水曜")


async def chat(home, text):
    return await home.entry.runtime_data[CHAT].async_chat(
        text, "ja", "robot", may_act=False
    )


async def test_the_answer_is_the_tools_and_a_repeated_call_runs_once(home, claude):
    claude.replies.extend([SET, SET, "木曜にしたよ！"])

    answer = await chat(home, "びんを水曜ってことで")

    assert answer.startswith("「びん」を毎週水曜")
    assert "木曜" not in answer
    assert "変更" not in answer


async def test_a_change_is_told_though_the_model_never_finishes(home, claude):
    claude.replies.extend([SET] * 12)

    assert "登録しました" in await chat(home, "びんを水曜ってことで")


async def test_a_promise_with_no_tool_is_not_delivered(home, claude):
    claude.replies.append("わかった、パパに伝えておくね！")

    assert (await chat(home, "パパによろしく")).startswith("ごめんなさい")


@pytest.mark.parametrize(
    "claim",
    [
        "オッケー、セットしたよ！",
        "はーい、覚えたよ。",
        "うん、ちゃんと知らせるね。",
        "承知しました。",
        "できたよ！",
        "ピアノの件は変更しました。",
        "書きこんだよ♪",
        "ずらしました。",
        "その時になったら呼ぶね。",
        "起こすね！",
        "ほな言うとくわ。",
        "もう頼んであるよ。",
        "ピアノの件は片付けました。",
        "もう届いてるはず！",
        "いいよ、やっとく。",
        "No problem, leave it to me.",
        "Done!",
        "Sure, I'll wake you.",
        "It's been moved.",
        "I added that.",
    ],
)
async def test_no_claim_passes_though_nothing_was_ordered(home, claude, claim):
    claude.replies.append(claim)

    assert (await chat(home, "ピアノの件なんだけど")).startswith("ごめんなさい")


@pytest.mark.parametrize("order", ["例のあれ、頼むわ", "Make sure I go to piano"])
@pytest.mark.parametrize("assent", ["はーい！", "時間になったら教えるから安心してね"])
async def test_an_order_gets_no_yes_without_a_tool(home, claude, order, assent):
    claude.replies.append(assent)

    assert (await chat(home, order)).startswith("ごめんなさい")


@pytest.mark.parametrize(
    "talk",
    [
        "それは大変だったね。おつかれさま！",
        "おつかれさまでした。",
        "よかった！うれしいね。",
        "カレーはどう？おいしいよ。",
        "それは困るね。どうしたの？",
        "ありがとうございます。応援しています。",
        "江戸幕府は徳川家康が開いたよ。",
        "Well done! I love that song.",
    ],
)
async def test_talk_is_still_delivered(home, claude, talk):
    claude.replies.append(talk)

    assert await chat(home, "ピアノの話なんだけどさ") == talk


async def test_a_call_that_could_not_run_is_owned_up_to(home, claude):
    broken = tool_use("tell", message="遅れる")
    claude.replies.extend([broken, "うふふ", SET, broken, "うふふ"])

    assert "できませんでした" in await chat(home, "例の件")
    done, rest = (await chat(home, "例の件")).splitlines()
    assert "登録しました" in done
    assert "できていない" in rest


async def test_a_call_that_was_put_right_is_told_once(home, claude):
    claude.replies.extend(
        tool_use("set_reminder", message="灯油", **when)
        for when in ({"minutes": "x"}, {"at": "そのうち"}, {"at": "19:00"})
    )

    (answer,) = (await chat(home, "例の件")).splitlines()
    assert "19時" in answer


async def test_a_look_up_is_told_beside_a_change_of_another_subject(home, claude):
    claude.replies.extend([tool_use("list_reminders"), tool_use("list_garbage"), SET])

    reminders, garbage = (await chat(home, "例の件")).splitlines()
    assert "リマインダー" in reminders
    assert "登録しました" in garbage


async def test_a_tools_question_stays_open_and_comes_last(home, claude):
    await home.call("set_garbage", name="缶", rule="毎週金曜")
    claude.replies.extend([tool_use("remove_garbage", name="缶"), SET])

    answer = await chat(home, "例の件")

    assert "できていない" in answer
    assert answer.endswith("消しますか？")
    commands = home.entry.runtime_data[COMMANDS]
    assert "消しました" in await commands.async_answer(
        "はい", "ja", "robot", may_act=False
    )


async def test_an_earlier_answer_cannot_be_passed_off_as_new(home, claude):
    turns = home.entry.runtime_data[CONVERSATIONS]
    turns.add("robot", "person", "パパに遅れるって伝えて")
    turns.add("robot", "companion", "パパに「遅れる」と伝えます。")
    claude.replies.append("{fact_b}")

    assert (await chat(home, "さっきのをもういっぺん")).startswith("ごめんなさい")


async def test_a_tool_asks_in_the_language_of_the_message(home, claude):
    claude.replies.append(tool_use("set_reminder", message="oil", at="tomorrow"))
    commands = home.entry.runtime_data[COMMANDS]

    assert await chat(home, "the usual thing") == "At what time?"
    assert "7:00 PM" in await commands.async_answer(
        "7 pm", "ja", "robot", may_act=False
    )


async def test_a_full_disk_is_owned_up_to(home, claude, full_disk):
    claude.replies.extend(
        [tool_use("set_reminder", message="灯油", minutes=5), "うふふ"]
    )

    with full_disk():
        assert "保存できませんでした" in await chat(home, "例の件")
