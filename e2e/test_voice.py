"""Voice in a real Home Assistant, which has only Companion to load `conversation`."""

import pytest


async def say(home, text, language="ja", **fields):
    body = {"text": text, "language": language, **fields}
    result = await home.post("/api/conversation/process", body)
    return result["response"]["speech"]["plain"]["speech"], result["conversation_id"]


@pytest.mark.at("2027-01-12T12:00+09:00")
async def test_a_conversation_across_a_restart(home):
    answer, talk = await say(home, "びん・缶は第2・4水曜日")
    assert "次は明日、1月13日水曜日です" in answer
    answer, _ = await say(home, "えーと、あした 何ごみ？", conversation_id=talk)
    assert answer == "明日、1月13日水曜日は「びん・缶」の日です。"
    answer, _ = await say(home, "what time is it", "en", conversation_id=talk)
    assert answer.startswith("12:0")
    await say(home, "remind me to call mum tomorrow at 7 pm", "en")

    await home.kill()
    await home.start()

    answer, _ = await say(home, "what reminders do I have", "en")
    assert answer == "You have “call mum” tomorrow at 7:00 PM."


@pytest.mark.at("2027-01-12T12:00+09:00")
async def test_a_dialogue(home):
    _, talk = await say(home, "燃えるゴミは毎週火曜と金曜")
    for sentence, expected in (
        ("もう寝るんだけど、明日って何ゴミ？", "1月13日水曜日のゴミ収集はありません"),
        ("じゃあ金曜は？", "1月15日金曜日は「燃えるゴミ」の日です"),
        ("今週の金曜は休みだって", "ということですか？"),
        ("はい", "休みにしました"),
        ("さっきのキャンセル", "元に戻しました"),
        ("金曜のゴミは？", "「燃えるゴミ」の日です"),
    ):
        answer, _ = await say(home, sentence, conversation_id=talk)
        assert expected in answer, sentence
