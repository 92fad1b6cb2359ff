"""Questions back on LINE, also where a model asked them."""

import pytest

from devkit.standins.anthropic import Anthropic, tool_use
from devkit.standins.line import GROUP, SECRET, TOKEN

MUM, DAD = "U" + "1" * 32, "U" + "2" * 32


@pytest.fixture
async def write(home, line_server, hass_client_no_auth):
    """Writes in the family's group, and returns the reply."""
    advanced = {"api_url": line_server.url}
    await home.add(
        "line", name="family", token=TOKEN, secret=SECRET, to=GROUP, advanced=advanced
    )
    client = await hass_client_no_auth()

    async def write(text, member=MUM, call="コンパニオン、"):
        event = line_server.typed(call + text, GROUP)
        event["source"]["userId"] = member
        count = len(line_server.replies)
        await client.post("/api/companion/line", **line_server.signed(event))
        await home.until(lambda: len(line_server.replies) > count)
        return line_server.replies[-1]

    return write


@pytest.fixture
async def claude(home):
    async with Anthropic() as standin:
        await home.set_options(claude=standin.options)
        yield standin


async def stored(home):
    return [x["message"] for x in (await home.call("list_reminders"))["reminders"]]


async def test_only_the_member_who_was_asked_answers(home, write):
    assert "何時" in await write("明日灯油を買うってリマインドして")
    await write("7時", DAD)
    assert await stored(home) == []
    assert "明日の午前7時" in await write("7時")
    assert await stored(home) == ["灯油を買う"]


async def test_two_members_who_were_asked_both_answer_in_a_word(write):
    await write("明日灯油を買うってリマインドして")
    await write("明日銀行に行くってリマインドして", DAD)

    assert "7時に「灯油を買う」" in await write("7時", MUM, call="")
    assert "9時に「銀行に行く」" in await write("9時", DAD, call="")


async def test_a_restart_ends_a_question_but_not_taking_back(home, write):
    await write("明日の9時に銀行ってリマインドして")
    await write("明日灯油を買うってリマインドして")
    await home.restart(seconds=5)
    await write("7時")
    assert await stored(home) == ["銀行"]
    assert "取り消しました" in await write("さっきのキャンセル")


@pytest.mark.parametrize(("reply", "left"), [("はい", False), ("いいえ", True)])
async def test_a_models_question_is_answered_without_it(
    home, write, claude, reply, left
):
    await home.call("set_garbage", name="びん", rule="毎週水曜")
    claude.replies.extend([tool_use("remove_garbage", name="びん"), "消したよ！"])

    assert (await write("びんはもう集めないんだとさ")).endswith("消しますか？")
    asked = claude.request_count
    await write(reply)

    assert claude.request_count == asked
    assert ("「びん」は" in await write("ゴミの日の一覧を教えて")) == left


async def test_a_hunch_gives_way_to_the_model(home, write, claude):
    await home.call("set_person", name="パパ")
    claude.replies.append("おかえりー！")
    assert await write("ただいまー") == "おかえりー！"


async def test_which_rota_is_answered_in_a_word(home, write):
    for name in ("太郎", "花子"):
        await home.call("set_person", name=name)
    for chore in ("風呂掃除", "玄関掃除"):
        await home.call("set_reminder", message=chore, cron="0 18 * * *")
        await home.call("set_rota", name=chore, people=["太郎", "花子"])

    assert (await write("明日の掃除当番、太郎の番にして")).endswith("どの当番ですか？")
    assert "玄関掃除は、太郎の番です" in await write("玄関")
