"""One person deals with a thing for everyone, and turns go round."""

import pytest

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError


@pytest.fixture
async def garbage(home, daughter, son):
    """Today is a Tuesday."""
    await home.call("set_garbage", name="燃えるゴミ", rule="火曜・金曜")
    await home.call("set_garbage", name="プラ", rule="水曜")


async def _turns(home, *days):
    found = [await home.call("get_turns", date=f"2027-01-{day}") for day in days]
    return " ".join(x["person"] for each in found for x in each["turns"])


def _cards(home):
    return [x["message"] for x in home.hass.data["persistent_notification"].values()]


async def test_done_clears_the_others_and_is_remembered(
    home, garbage, daughter, son, tell, hass_admin_user
):
    await home.call("announce_garbage", day="today")
    assert len(son.uncleared) == len(_cards(home)) == 1
    await home.wait(minutes=5)
    assert "出したことにしました" in await tell(daughter, "ゴミ出したよ")
    assert son.uncleared == daughter.uncleared == _cards(home) == []

    await home.restart(minutes=5)
    son.press("完了", Context(user_id=hass_admin_user.id))
    await home.settle()
    for question in (
        "今日のゴミ出した？",
        "今日のゴミ誰が出した？",
        "燃えるゴミ出した？",
    ):
        answer = await tell(son, question)
        assert answer.endswith("「燃えるゴミ」は、花子が12:05に出しました。")
        assert "プラ" not in answer


@pytest.mark.parametrize("how", ["sentence", "action", "notice"])
async def test_done_can_be_undone(home, garbage, daughter, tell, how):
    await home.call("announce_garbage", day="today")
    daughter.press("完了")
    await home.settle()
    assert "12:00に出したと聞いています" in await tell(daughter, "今日のゴミ出した？")
    if how == "sentence":
        await tell(daughter, "ゴミまだ出してなかった")
    elif how == "action":
        await home.call("garbage_done", undo=True)
    else:
        await home.call("undo_done", id=(await home.history())[0]["id"])
    assert "まだ出したと聞いていません" in await tell(daughter, "今日のゴミ出した？")
    assert (await home.history())[0]["done"] is None
    with pytest.raises(ServiceValidationError):
        await home.call("garbage_done", undo=True)


async def test_one_answer_clears_every_copy(home, daughter, son):
    await home.call("say", message="鍵をかけて", level="alert", confirm=600)
    await home.wait(minutes=10)
    assert [x["title"] for x in son.shown[-1]["data"]["actions"]] == ["完了"]
    son.press("完了")
    await home.settle()
    assert len(daughter.texts) == 2
    assert daughter.uncleared == _cards(home) == []


async def test_only_whose_turn_it_is_hears(home, garbage, bridge, daughter, son, tell):
    await home.call("set_rota", name="ゴミ出し", people=["花子", "太郎"])
    await home.call("announce_garbage", day="today")
    await home.call("announce_garbage", day="tomorrow")
    await home.call("announce_garbage", day="tomorrow")
    assert [x.split("。")[-2] for x in daughter.texts] == ["花子の番です"]
    assert (["プラ" in x for x in son.texts], bridge.texts) == ([True], [])

    assert "燃えるゴミは、花子の番です。" in await tell(son, "今日のゴミ出し誰の番？")
    assert "プラは、太郎の番です。" in await tell(son, "明日のゴミ当番はだれ")
    assert "太郎" in await tell(son, "Whose turn is it to take out the trash tomorrow?")
    assert (await tell(son, "今週のゴミ当番どっち？")).count("の番です") == 3
    assert "決まっていません" in await tell(son, "今週のお迎え当番どっち？")
    assert await tell(son, "しりとり誰の番？") is None
    await home.restart(days=3)
    assert await _turns(home, 15, 19, 20) == "花子 太郎 花子"


async def test_weekdays_and_absence(home, garbage):
    await home.add("rota", name="燃えるゴミ", weekdays={"tue": _id(home, "太郎")})
    await home.call("set_rota", name="燃える", tue="太郎", fri="花子")
    assert await _turns(home, 12, 13, 15, 19) == "太郎 花子 太郎"
    await home.call("set_away", person="太郎", until="2027-01-14")
    assert await _turns(home, 12, 15, 19) == "花子 花子 太郎"


def _id(home, name):
    return next(key for key, x in home.entry.subentries.items() if x.title == name)


@pytest.mark.parametrize(
    ("words", "turns"),
    [
        ("今日のゴミ出し太郎と代わって", "太郎 花子 花子 太郎"),
        ("ゴミ当番かわって", "太郎 花子 花子 太郎"),
        ("今日のゴミ出しは太郎の番にして", "太郎 太郎 花子 太郎"),
        ("今日のゴミ出し次郎と代わって", "花子 太郎 花子 太郎"),
        ("木曜のゴミ出し代わって", "花子 太郎 花子 太郎"),
    ],
)
async def test_turns_are_swapped(home, garbage, daughter, son, tell, words, turns):
    await home.call("set_rota", name="ゴミ出し", people=["花子", "太郎"])
    assert await tell(daughter, words)
    await home.restart()
    assert await _turns(home, 12, 13, 15, 19) == turns
    assert (len(son.texts), daughter.texts) == (turns.startswith("太郎"), [])


async def test_a_reminder_goes_round(home, daughter, son, tell):
    await home.call("set_reminder", message="お風呂掃除", cron="0 18 * * *")
    await home.call("set_rota", name="お風呂", people=["太郎", "花子"])
    swapped = await home.call("swap_turn", name="お風呂掃除", date="2027-01-14")
    assert swapped["turns"] == {"2027-01-14": "花子", "2027-01-15": "太郎"}
    assert "太郎の番" in await tell(daughter, "今日のお風呂掃除は誰の番？")
    await home.wait(hours=6)
    await home.wait(days=2, step=86400)
    assert son.texts[1:] == ["リマインダーです。お風呂掃除。太郎の番です。"]
    assert daughter.texts[1:] == ["リマインダーです。お風呂掃除。花子の番です。"] * 2


async def test_a_child_with_no_phone_is_told_aloud(home, garbage, bridge, daughter):
    await home.call("set_person", name="次郎")
    await home.call("set_rota", name="燃えるゴミ", people=["次郎"])
    await home.call("announce_garbage", day="today")
    assert bridge.texts[0].endswith("次郎の番です。")
    assert daughter.texts == []


@pytest.mark.parametrize(
    ("action", "fields", "key"),
    [
        ("set_rota", {"name": "皿洗い", "people": "花子"}, "unknown_chore"),
        ("set_rota", {"name": "ゴミ", "people": "花子"}, "chore_ambiguous"),
        ("set_rota", {"name": "プラ"}, "rota_needs_people"),
        ("set_rota", {"name": "プラ", "mon": "次郎"}, "unknown_person"),
        ("swap_turn", {"name": "プラ"}, "no_rota"),
        ("swap_turn", {"name": "燃えるゴミ", "date": "2027-01-14"}, "rota_not_on_day"),
        ("get_turns", {"date": "2027-01-01"}, "rota_day_out_of_range"),
    ],
)
async def test_bad_input(home, garbage, action, fields, key):
    await home.call("set_rota", name="燃えるゴミ", people=["花子", "太郎"])
    with pytest.raises(ServiceValidationError) as err:
        await home.call(action, **fields)
    assert err.value.translation_key == key
