"""A dose is confirmed by a person, or the family hears that it is not."""

import pytest

from custom_components.companion.desk.questions import QUESTIONS
from custom_components.companion.runtime.protocols import COMMANDS
from homeassistant.exceptions import ServiceValidationError

ASKED = "リマインダーです。薬"
AGAIN = f"13:00のお知らせを、もう一度お伝えします。{ASKED}"
UNCONFIRMED = "お母さんの13時の薬は、確認できていません。"


@pytest.fixture
async def dose(home, mother, daughter):
    """The reminder, which has just been given at 13:00."""
    reminder = await home.call(
        "set_reminder",
        message="薬",
        cron="0 13,20 * * *",
        recipients=["お母さん"],
        confirm={"minutes": 10},
        tell=["花子"],
    )
    assert (reminder["confirm"], reminder["tell"]) == (600, ["花子"])
    await home.wait(hours=1)
    return reminder


@pytest.mark.parametrize("restarts", [False, True])
async def test_silence_is_told_once_and_so_is_a_late_answer(
    home, mother, daughter, son, dose, tell, restarts
):
    for _ in range(8):
        await home.wait(minutes=5)
        if restarts:
            await home.restart()
    assert (mother.texts, daughter.texts) == ([ASKED, AGAIN], [UNCONFIRMED])

    assert await tell(mother, "飲んだよ") == "13時の薬、確認しました。"
    assert "13時40分に確認しています" in await tell(mother, "飲んだよ")
    await home.restart()
    await home.wait(hours=1, step=600)
    assert daughter.texts[1:] == ["お母さんの13時の薬は、13:40に確認できました。"]
    assert (len(mother.texts), son.texts) == (2, [])


@pytest.mark.parametrize(
    "words",
    [
        "飲んだよ",
        "はい",
        "はーい！",
        "もう飲みました",
        "うん、お薬のんだわ",
        "I took it",
        "Done",
    ],
)
async def test_a_plain_yes_confirms(home, mother, daughter, dose, tell, words):
    assert await tell(mother, words)
    await home.wait(hours=1, step=600)
    assert (mother.texts, daughter.texts) == ([ASKED], [])


@pytest.mark.parametrize(
    "words",
    [
        *(
            "まだ",
            "あとで",
            "飲んでない",
            "はい、まだです",
            "これから飲む",
            "飲んだっけ",
        ),
        *(
            "薬飲んだ？",
            "お茶飲んだよ",
            "わかった",
            "昨日は飲んだ",
            "not yet",
            "はい？",
        ),
    ],
)
async def test_nothing_else_does(home, mother, daughter, dose, tell, words):
    await tell(mother, words)
    await home.wait(minutes=20, step=600)
    assert daughter.texts == [UNCONFIRMED]


async def test_nor_does_someone_else_or_a_mere_look(home, mother, daughter, dose, tell):
    await tell(daughter, "飲んだよ")
    await tell(daughter, "はい")
    await home.call("acknowledge", id=next(iter(mother.received)))
    await home.call("say", message="雨です", recipients="robot")
    await tell(mother, "はい")
    await home.wait(minutes=20, step=600)
    assert daughter.texts == [UNCONFIRMED]


async def test_a_late_yes_from_nowhere_is_no_answer(home, daughter, dose):
    await home.wait(minutes=6)
    commands = home.entry.runtime_data[COMMANDS]
    await commands.async_answer("はい", "ja", None, may_act=False)
    await home.wait(minutes=20, step=300)
    assert daughter.texts == [UNCONFIRMED]


async def test_a_restored_backup_asks_for_no_dose_again(
    home, mother, dose, tell, back_up
):
    restore = await back_up()
    await home.wait(minutes=10)
    await tell(mother, "飲んだよ")
    await home.wait(minutes=10)
    await restore()
    await home.wait(minutes=30, step=600)
    assert mother.texts == [ASKED, AGAIN]


async def test_a_robot_that_was_off_never_asked(home, mother, daughter, dose, tell):
    await tell(mother, "はい")
    await mother.stop()
    await home.wait(hours=7)
    await home.wait(minutes=30, step=600)
    (told,) = daughter.texts
    assert told.startswith("お母さんの20時の薬は、確認できていません。お知らせが届かず")
    outcomes = [x.outcome for x in home.entry.runtime_data[QUESTIONS].since()]
    assert outcomes == ["answered", "unasked"]


async def test_a_long_outage_asks_for_no_old_dose(home, mother, daughter, dose):
    await home.restart(hours=4)
    await home.wait(seconds=1)
    assert (mother.texts, daughter.texts) == ([ASKED], [UNCONFIRMED])


async def test_a_dose_missed_in_an_outage_is_told(home, mother, daughter, dose, tell):
    await tell(mother, "はい")
    await home.restart(hours=19)
    await home.wait(minutes=30, step=600)
    assert daughter.texts == ["お母さんの1月12日20時の薬は、確認できていません。"]


async def test_a_dose_missed_by_night_is_told_that_night(
    home, mother, daughter, dose, tell
):
    await tell(mother, "はい")
    await home.restart(hours=10, minutes=30)
    await home.wait(minutes=20, step=600)
    assert "20時の薬は、確認できていません。お知らせが届かず" in daughter.texts[-1]
    await home.wait_until("2027-01-13 07:00")
    assert "20時の薬、確認しました" in await tell(mother, "飲んだよ")
    assert "7:00に確認できました" in daughter.texts[-1]


async def test_the_last_confirmation(home, mother, daughter, son, dose, tell):
    assert await tell(daughter, "お母さん薬飲んだ？") == UNCONFIRMED
    await home.wait(minutes=3)
    await home.call("acknowledge", id=next(iter(mother.received)), done=True)
    await home.restart()
    last = "最後に確認できたのは今日の13時3分で、お母さんの13時の薬です。"
    assert await tell(mother, "薬飲んだっけ？") == last
    assert await tell(mother, "私、今日もう薬飲んだかしら") == last
    assert await tell(daughter, "お母さんは今日の薬飲んだ？") == last
    assert "1:03 PM" in await tell(daughter, "Did mum take her pills?")
    assert "13時" not in await tell(son, "お母さん薬飲んだ？")

    await home.wait(hours=6, minutes=47)
    await tell(mother, "薬飲んだよ")
    assert "19時50分" in await tell(mother, "薬飲んだっけ")


async def test_an_answer_can_be_taken_back(home, mother, daughter, dose, tell):
    await tell(mother, "はい")
    assert "取り消しました" in await tell(mother, "間違えた、まだ飲んでない")
    await home.wait(minutes=20, step=600)
    assert (mother.texts, daughter.texts) == ([ASKED, AGAIN], [UNCONFIRMED])

    first, repeat = mother.received
    await home.call("acknowledge", id=repeat, done=True)
    await home.call("undo_done", id=first)
    with pytest.raises(ServiceValidationError):
        await home.call("undo_done", id=repeat)
    await home.wait(hours=1, step=600)
    assert [x == UNCONFIRMED for x in daughter.texts] == [True, False, True]


async def test_a_snooze_takes_the_question_over(home, mother, daughter, dose, tell):
    await home.wait(minutes=20, step=600)
    await home.call("snooze_reminder", id=dose["id"])
    await home.wait(minutes=10)
    await tell(mother, "はい")
    await home.wait(hours=1, step=600)
    assert daughter.texts[1:] == ["お母さんの13時の薬は、13:30に確認できました。"]


async def test_a_deleted_reminder_asks_no_more(home, mother, daughter, dose):
    await home.call("delete_reminder", id=dose["id"])
    await home.wait(hours=1, step=600)
    assert (mother.texts, daughter.texts) == ([ASKED], [])


async def test_an_update_keeps_what_it_leaves_out(home, dose):
    changed = await home.call("update_reminder", id=dose["id"], confirm=60)
    assert (changed["confirm"], changed["tell"]) == (60, ["花子"])
    changed = await home.call("update_reminder", id=dose["id"], confirm=0)
    assert (changed["confirm"], changed["tell"]) == (None, [])


async def test_telling_nobody_raises_a_repair(home, daughter, dose):
    await home.remove(daughter.subentry)
    assert "tells_nobody" in home.repairs
    await home.call("update_reminder", id=dose["id"], tell=[])
    assert "tells_nobody" not in home.repairs


@pytest.mark.parametrize(
    ("words", "minutes", "told"),
    [
        (
            "毎日朝8時と夜8時にお母さんに薬って言って、返事がなかったら私に知らせて",
            15,
            "花子",
        ),
        ("毎日朝晩8時にお母さんに薬って言って、飲んだか確認して", 15, "花子"),
        ("毎日8時と20時にお母さんが薬を飲んだか確認して", 15, "花子"),
        (
            "毎日8時と20時にお母さんに薬ってリマインドして。飲んだか確認して、"
            "20分たっても返事がなければ私と太郎に連絡してください。",
            20,
            "花子 太郎",
        ),
        (
            "Remind mum to take her pills every day at 8 am and 8 pm, "
            "and tell me if she doesn't answer within 10 minutes",
            10,
            "花子",
        ),
    ],
)
async def test_one_sentence_sets_it(
    home, mother, daughter, son, tell, words, minutes, told
):
    answer = await tell(daughter, words)
    assert "花子" in answer
    assert f"{minutes}" in answer
    (made,) = (await home.call("list_reminders"))["reminders"]
    assert (made["confirm"], made["tell"]) == (60 * minutes, told.split())
    assert (made["recipients"], made["next"][11:16]) == (["お母さん"], "20:00")
    await home.wait(hours=8)
    assert (await home.call("get_reminder", id=made["id"]))["next"][11:16] == "08:00"


async def test_an_unknown_person_to_tell_sets_nothing(home, mother, daughter, tell):
    words = "毎朝8時にお母さんに薬って言って、返事がなかったら次郎に知らせて"
    assert "次郎" in await tell(daughter, words)
    assert (await home.call("list_reminders"))["reminders"] == []


async def test_one_word_confirms_one_persons_medicine(home, bridge, daughter, tell):
    for name in ("はると", "おじいちゃん"):
        await home.call("set_person", name=name)
        await tell(
            daughter, f"13時に{name}に薬って言って、返事がなかったら私に知らせて"
        )
    await home.wait(hours=1)
    assert "花子から伝言です。はると、薬" in "".join(bridge.texts)

    assert "どなたの薬ですか" in await tell(bridge, "飲んだよ")
    assert "確認しました" in await tell(bridge, "はるとの")
    await home.wait(minutes=30, step=300)
    (told,) = daughter.texts
    assert "おじいちゃん" in told
    assert "おじいちゃん" in await tell(bridge, "飲んだよ")


async def test_ones_own_dose_leaves_anothers_open(home, mother, daughter, dose, tell):
    await home.call("say", message="花子の薬", confirm=600, tell=["花子"])
    assert await tell(mother, "飲んだよ") == "13時の薬、確認しました。"
    await tell(mother, "飲んだよ")
    assert "確認できていません" in await tell(daughter, "薬飲んだっけ？")


@pytest.mark.parametrize("words", ["お母さん薬飲んだよ", "mum took her medicine"])
async def test_whoever_minds_a_dose_confirms_it_by_name(
    home, mother, daughter, son, dose, tell, words
):
    await tell(son, words)
    assert "確認できていません" in await tell(daughter, "お母さん薬飲んだ？")
    await tell(daughter, words)
    assert "最後に確認できたのは" in await tell(daughter, "お母さん薬飲んだ？")
