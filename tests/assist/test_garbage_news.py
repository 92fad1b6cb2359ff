"""Changes to single collections, as a family says them on Tuesday 12 January."""

import pytest

from tests.garbage.asking import dates_of, rules

USUAL = "14 18 21 25"


@pytest.mark.parametrize(
    ("said", "name", "expected"),
    [
        ("今週の木曜は燃やすごみ休みだって", "燃えるゴミ", "18 21 25"),
        ("木曜のゴミ収集、中止になったらしいよ", "燃えるゴミ", "18 21 25"),
        ("あさってはゴミの回収ないんだって", "燃えるゴミ", "18 21 25"),
        ("来週は燃えるゴミお休みです", "燃えるゴミ", "14 25"),
        ("no trash pickup this Thursday", "燃えるゴミ", "18 21 25"),
        ("Thursday's garbage collection is cancelled", "燃えるゴミ", "18 21 25"),
        ("木曜のゴミ収集は休み？", "燃えるゴミ", USUAL),
        ("木曜はピアノ休みだって", "燃えるゴミ", USUAL),
        ("今週の木曜は休みだって", "燃えるゴミ", USUAL),
        ("ピアノは毎週木曜", "ピアノ", ""),
        ("今週の燃えるゴミは金曜に変更だって", "燃えるゴミ", "15 18 21 25"),
        ("木曜の燃えるゴミは土曜に振替", "燃えるゴミ", "16 18 21 25"),
        ("燃えるゴミ、今週だけ金曜になった", "燃えるゴミ", "15 18 21 25"),
        ("来週の月曜のゴミは火曜にずれるって", "燃えるゴミ", "14 19 21 25"),
        ("burnable trash is moved to Friday this week", "燃えるゴミ", "15 18 21 25"),
        ("燃えるゴミ、来週から火曜日に変わるって", "燃えるゴミ", "14 19 26"),
        ("来週から燃えるゴミは火曜と金曜になります", "燃えるゴミ", "14 19 22 26"),
        ("burnable moves to Tuesdays starting next week", "燃えるゴミ", "14 19 26"),
        ("雪で木曜のゴミ回収は休みだって", "燃えるゴミ", "18 21 25"),
        ("今週木曜の燃えるゴミはなしで", "燃えるゴミ", "18 21 25"),
        ("木曜はゴミ収集ないの", "燃えるゴミ", USUAL),
        ("燃えるゴミが月曜と木曜から火曜に変わったって", "燃えるゴミ", "12 19 26"),
        ("燃えるゴミ、月木から火曜に変わったから直しといて", "燃えるゴミ", "12 19 26"),
        ("14日から20日までゴミ収集休みだって", "燃えるゴミ", "21 25"),
        ("粗大ごみ20日に予約して", "粗大ごみ", ""),
        ("Garbage is a day late this week", "燃えるゴミ", "15 18 21 25"),
        ("来週から燃えるゴミは第1と第3水曜になるって", "燃えるゴミ", "14 20"),
        ("粗大ごみは20日に出す", "粗大ごみ", "20"),
        ("ソファの粗大ごみ、20日に申し込んだ", "粗大ごみ", "20"),
        ("粗大ごみ、1月20日に予約した", "粗大ごみ", "20"),
        ("来週の水曜に粗大ゴミの回収を頼んだ", "粗大ゴミ", "20"),
        ("20日に粗大ごみ取りに来るって", "粗大ごみ", "20"),
        ("I booked a bulky waste pickup for January 20", "bulky waste", "20"),
        ("燃えるゴミ、月木から火金になったよ", "燃えるゴミ", "12 15 19 22 26"),
        ("燃えるゴミは木曜が金曜になりました", "燃えるゴミ", USUAL),
        ("燃えるゴミ、木曜→金曜。月曜は今まで通り", "燃えるゴミ", "15 18 22 25"),
        ("燃えるゴミの木曜がなくなって、月曜だけになります", "燃えるゴミ", "18 25"),
        ("燃えるゴミは月曜から金曜まで", "燃えるゴミ", USUAL),
        ("燃えるゴミと缶は金曜に変わった", "燃えるゴミと缶", ""),
        ("缶は毎週火曜", "びん・缶", "13"),
        ("燃えるゴミ、今週だけ金曜ね", "燃えるゴミ", "15 18 21 25"),
        ("燃えるゴミは今週は金曜なの", "燃えるゴミ", USUAL),
        ("燃えないゴミ、今月は第4金曜になるそうです", "燃えないゴミ", "22"),
        ("燃えないゴミは15日じゃなくて16日らしい", "燃えないゴミ", "16"),
        ("びん・缶、13日は収集お休みで20日に振替です", "びん・缶", "20"),
        ("木曜のゴミ、収集ないって回覧板に書いてあった", "燃えるゴミ", "18 21 25"),
        ("木曜の可燃、雪の予報で取りやめだって", "燃えるゴミ", "18 21 25"),
        ("土曜に燃えるゴミの臨時収集があるって", "燃えるゴミ", "14 16 18 21 25"),
    ],
)
async def test_news(home, say, said, name, expected):
    answer = await say(said)
    found = await dates_of(home, name, "2027-01-12", "2027-01-26")
    assert " ".join(day[3:] for day in found) == expected, answer


@pytest.mark.parametrize(
    ("said", "words"),
    [
        ("ゴミって何時までに出せばいい？", "まだ聞いていません"),
        ("何時までに出せばいい？", "まだ聞いていません"),
        ("明日のゴミは何時まで？", "びん・缶"),
        ("What time does the trash need to be out?", "do not know"),
        ("ゴミは朝8時までに出す", "8時までに出して"),
        ("燃えるゴミは8時半までだって", "8時"),
        ("The trash must be out by 7 am", "must be out by 7"),
        ("今週の金曜は休みだって", "ということですか"),
        ("2月から燃えるゴミは火曜と金曜だって", "2月1日"),
        ("Is it trash night?", "Yes. The collection tomorrow"),
        ("Is tonight bin night?", "びん・缶"),
        ("毎朝6時にゴミの日を教えて", "当日の朝のゴミのお知らせは"),
        ("毎晩9時に明日のゴミを教えて", "前日の夜のゴミのお知らせは"),
        ("来週はゴミのお知らせいらない", "お知らせしません"),
        ("ゴミの通知、来週は止めて", "お知らせしません"),
        ("ゴミの通知は朝だけでいい", "前日の夜のゴミのお知らせはオフ"),
        ("ゴミの通知を1週間止めて", "1月18日（月）までの収集は、お知らせしません"),
        ("Stop the trash reminders until Friday", "will not remind"),
        ("no garbage reminders next week", "will not remind"),
        ("ゴミの通知、夜はやめて朝6時にして", "夜のゴミのお知らせはオフ"),
        ("ごみの案内は前の日の夕方6時と当日の朝7時、両方にして", "18時"),
        ("ゴミは当日の朝だけ教えて。夜は忘れるし", "夜のゴミのお知らせはオフ"),
        ("Announce the garbage at 6 in the morning", "reminder is at 6:00 AM"),
        ("ごみのお知らせって何時に流れるの", "20時"),
        ("明日の朝はゴミのこと言わなくていいよ", "お知らせしません"),
        ("金曜から月曜までゴミの通知止めて", "15日（金）から"),
        ("ゴミの日って変わったの？", "毎週月曜日と木曜日"),
        ("燃えないゴミは金曜から土曜に変わった", "「第1・第3土曜日」だけに"),
        ("燃えるゴミに土曜も追加して", "月曜日、木曜日、土曜日"),
        ("2月5日の燃えないゴミは12日に変更", "2月12日"),
        ("木曜の可燃は回収なし", "ということですか"),
        ("可燃、月木→火金に変更", "「燃えるゴミ」を毎週火曜日と金曜日"),
        ("ゴミの朝の通知を6時にして", "まだ有効になっていません"),
        ("金曜の資源ごみは休みだって", "何も変えていません"),
        ("土曜のゴミは休みだって", "何も変えていません"),
    ],
)
async def test_answers(say, said, words):
    assert words in await say(said)


async def test_a_booking_is_called_off_and_forgotten(home, say):
    await say("粗大ごみ、1月20日に予約した")
    assert "休みにしました" in await say("粗大ごみの予約をキャンセルした")
    await home.wait(days=1)
    assert "粗大ごみ" not in await rules(home)


async def test_what_is_missing_is_given_in_a_word(say):
    assert "どの日の収集" in await say("来週の燃えるゴミは土曜に変更だって", "talk")
    assert "1月21日木曜日の「燃えるゴミ」を" in await say("木曜", "talk")
    assert "聞いていません" in await say("ゴミは何時までに出せばいい？", "talk")
    assert "午前8時までに" in await say("8時まで", "talk")


async def test_new_days_keep_what_is_done_on_holidays(home, say):
    await home.call("set_garbage", name="プラ", rule="毎週水（祝日は休み）")
    assert "祝日は休み" in await say("プラは水曜から木曜に変わった")


async def test_a_remark_after_the_news_makes_no_question_of_it(home, say):
    await home.call("set_garbage", name="可燃ごみ", rule="毎週月・木")
    said = "木曜の可燃、来ないんだって。来週は普通どおり"
    assert "休みにしました" in await say(said)


async def test_nor_does_a_pause_after_its_day(home, say):
    await home.call("set_garbage", name="可燃ごみ", rule="毎週月・木")
    assert "休みにしました" in await say("今週の木曜は、可燃ごみの収集お休みだって")
