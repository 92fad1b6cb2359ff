"""With a model, what is said to be done is what a tool did."""

from custom_components.companion.runtime.protocols import CHAT
from devkit.standins.anthropic import tool_use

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
