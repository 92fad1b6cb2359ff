"""A month of two adults on their own LINE, a kitchen speaker and a child."""

from datetime import date, timedelta

import pytest

from devkit.standins.line import GROUP, SECRET, TOKEN, USER
from tests.recipients.test_line_inbox import send

__all__ = ["send"]

DAD, MUM = USER, "U" + "1" * 32


@pytest.fixture
def start_time():
    return "2027-01-31 21:00:00+09:00"


@pytest.fixture
async def chats(home, bridge, line_server):
    line_server.known.add(MUM)
    line_server.quota = 200
    advanced = {"api_url": line_server.url}
    for name, chat in (("パパ", DAD), ("ママ", MUM)):
        await home.add(
            "line", name=name, token=TOKEN, secret=SECRET, to=chat, advanced=advanced
        )
        await home.call("set_person", name=name, recipients=[name])
    await home.call("set_person", name="太郎")

    def pushed(chat):
        pushes = (each for each in line_server.pushes.values() if each["to"] == chat)
        return "\n".join(x.get("text", "") for each in pushes for x in each["messages"])

    return pushed


async def test_a_month(home, bridge, line_server, send, chats):
    await home.add("garbage", name="可燃ごみ", rule="毎週月・木")
    await home.call(
        "set_reminder", message="心療内科", cron="0 12 * * 3", recipients=["ママ"]
    )
    await home.call("set_rota", name="可燃ごみ", people=["パパ", "ママ", "太郎"])
    await home.call(
        "set_reminder",
        message="血圧の薬",
        cron="0 12 * * *",
        recipients=["パパ"],
        confirm={"minutes": 15},
        tell=["ママ"],
    )
    await send(line_server.typed("2月15日から21日までみんな留守にします", MUM))
    for day in (date(2027, 2, 1) + timedelta(n) for n in range(28)):
        await home.wait_until(f"{day} 07:00")
        await home.call("announce_garbage", day="today")
        await home.wait_until(f"{day} 12:00")
        await send(line_server.typed(f"パパに買い物{day.day}番って伝えて", MUM))
        await send(line_server.typed(f"太郎に宿題{day.day}番って言って", DAD))
        # He forgets to answer on the 9th, 18th and 27th, and her word is not his.
        await send(line_server.typed("飲んだよ", DAD if day.day % 9 else MUM))
        if day.day % 9 == 0:
            await home.restart(minutes=5)
            await home.wait(minutes=30, step=300)
        await home.wait_until(f"{day} 20:00")
        await home.call("announce_garbage", day="tomorrow")

    heard = {"dad": chats(DAD), "mum": chats(MUM), "kitchen": "\n".join(bridge.texts)}

    def counts(words):
        return {who: text.count(words) for who, text in heard.items() if words in text}

    assert counts("ママから伝言です。買い物") == {"dad": 28}
    assert counts("太郎へ。パパから伝言です。宿題") == {"kitchen": 28}
    assert counts("心療内科") == {"mum": 4}
    assert counts("リマインダーです。血圧の薬") == {"dad": 28 + 3}
    assert counts("パパの12時の血圧の薬は、確認できていません") == {"mum": 3}
    assert "血圧" not in heard["kitchen"]
    # Six mornings, their five eves, the eve of the trip and the eve of 1 March.
    # The trip's first day is nobody's turn, so all three hear of it.
    garbage = counts("可燃ごみ")
    assert garbage == {"dad": 6, "mum": 5, "kitchen": 4}
    for who, name in (("dad", "パパ"), ("mum", "ママ"), ("kitchen", "太郎")):
        assert counts(f"{name}の番です") == {who: garbage[who] - 1}
    assert line_server.used < 200


async def test_a_groups_member_is_known_by_their_own_chat(
    home, line_server, send, chats
):
    advanced = {"api_url": line_server.url}
    await home.add(
        "line", name="家族", token=TOKEN, secret=SECRET, to=GROUP, advanced=advanced
    )
    event = line_server.typed("コンパニオン、パパに遅くなるって伝えて", GROUP)
    event["source"]["userId"] = MUM
    await send(event)
    assert line_server.replies == ["パパに「遅くなる」と伝えます。"]
    assert chats(DAD).endswith("ママから伝言です。遅くなる")
    assert "遅くなる" not in chats(GROUP) + chats(MUM)


@pytest.fixture
async def in_group(home, line_server, send, chats):
    advanced = {"api_url": line_server.url}
    await home.add(
        "line", name="家族", token=TOKEN, secret=SECRET, to=GROUP, advanced=advanced
    )

    async def type_in(text, member=MUM):
        event = line_server.typed(f"コンパニオン、{text}", GROUP)
        event["source"]["userId"] = member
        await send(event)
        return line_server.replies[-1]

    return type_in


@pytest.mark.parametrize("me", ["私だけに", "ママに", "私のLINEに"])
async def test_a_reminder_for_oneself_is_not_listed_in_the_group(
    home, line_server, send, chats, in_group, me
):
    await in_group("明日の9時に牛乳って教えて")
    await home.wait(seconds=5)
    assert "婦人科" in await in_group(f"明日の10時に{me}婦人科って教えて")
    await home.restart()
    for question in ("リマインダーを教えて", "明日の予定は？"):
        assert "婦人科" not in await in_group(question, DAD)
    await in_group("さっきのキャンセル")
    assert "牛乳" in await in_group("リマインダーを教えて")
    await in_group("リマインダーを全部消して", DAD)
    await in_group("はい", DAD)
    await send(line_server.typed("リマインダーを教えて", MUM))
    assert "婦人科" in line_server.replies[-1]
    await home.wait_until("2027-02-01 10:00")
    assert "婦人科" in chats(MUM)
    assert "婦人科" not in chats(GROUP) + chats(DAD)


async def test_a_message_and_a_question_wait_for_line(home, bridge, line_server, chats):
    await home.wait_until("2027-02-01 12:00")
    line_server.always = lambda: 503
    await home.call("say", message="鍵はポスト", recipients=["パパ"])
    await home.call(
        "say",
        message="薬は？",
        recipients=["パパ"],
        confirm={"minutes": 15},
        tell=["ママ"],
    )
    await home.wait(minutes=6, step=120)
    await home.restart()
    line_server.always = lambda: None
    await home.wait(minutes=8, step=120)
    assert (chats(DAD).count("鍵はポスト"), chats(DAD).count("薬は？")) == (1, 1)
    await home.wait(minutes=10, step=300)
    assert "薬" not in chats(MUM)
    await home.wait(minutes=30, step=300)
    assert "薬" in chats(MUM)
    assert "薬" not in str(bridge.texts)
