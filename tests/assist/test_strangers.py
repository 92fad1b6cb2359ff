"""Words that are most often Home Assistant's do not hide a sentence of ours."""

import pytest

FOREIGN = [
    "リビングのテレビでおすすめの映画を再生",
    "play some jazz music in the kitchen",
]


@pytest.mark.parametrize("words", FOREIGN)
async def test_they_can_be_a_reminder(home, say, words):
    assert await say(words) is None
    frame = "remind me to {} at 6 pm" if words.isascii() else "18時に「{}」って教えて"
    await say(frame.format(words))
    (reminder,) = (await home.call("list_reminders"))["reminders"]
    assert reminder["message"] == words


async def test_they_can_be_the_name_of_something_new(home, say):
    asked = "ロボット掃除機の充電は何時？"
    assert await say(asked) is None
    await home.call("set_reminder", message="ロボット掃除機の充電", cron="0 21 * * *")
    assert "21時" in await say(asked)


async def test_a_danger_among_them_is_heard(say):
    assert "119" in await say("リビングのエアコンのコンセントから火が出てる")


async def test_a_word_said_over_and_over_is_given_up_on(home, say):
    assert await say("言って" * 90 + "リマインドして") is None
    assert (await home.call("list_reminders"))["reminders"] == []
    assert "119" in await say("胸が痛い、" + "言って" * 90)
    assert "「薬」" in await say("7時に薬って教えて")
