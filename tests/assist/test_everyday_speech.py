"""Sentences as a family says them, which must not be taken for something near."""

import pytest

from tests.briefings.conftest import Calendar
from tests.wording.conftest import meteo

from .test_family_reminders import family

__all__ = ["family", "meteo"]


async def test_a_time_without_a_particle_is_when_to_tell(home, family):
    for sentence, runs in {
        "パパに毎日3時、水飲んでねって声かけてあげて": "12 15:00, 13 15:00, 14 15:00",
        "パパに毎朝7時水飲んでねって言って": "13 07:00, 14 07:00, 15 07:00",
        "パパに夜8時、水飲んでねって伝えて": "12 20:00",
    }.items():
        _, changes = await family.hear(sentence)
        assert changes == [f"+水飲んでね@{runs}>パパ"], sentence
    assert await home.texts() == []


async def test_the_asking_is_not_passed_on(home, family, say):
    for sentence in (
        "パパに伝えてほしいことがあるんだけど",
        "ママに伝言があるんですが",
        "パパに伝言お願いしたいんだけど",
        "パパに連絡してもらいたいことがあって",
    ):
        await say(sentence)
        assert await home.texts() == [], sentence
    assert "「遅くなる」" in await say("パパに伝えてほしいんだけど、遅くなるって")
    assert "「ほしいものある" in await say("パパに伝えて、ほしいものあるって")


@pytest.mark.parametrize("start_time", ["2027-01-14 10:00:00+09:00"])
async def test_a_missed_collection_is_not_the_next(say):
    for missed in ("出しそびれた", "出し忘れた"):
        answer = await say(f"燃えるごみ{missed}。次いつ？")
        assert answer == "次の「燃えるゴミ」は1月18日月曜日です。"
    assert "今日" in await say("燃えるごみ、次いつ？")


async def test_a_name_in_another_language_is_asked_about(family, say):
    assert "牛乳" in await say("when is the milk reminder?")
    before = family.state()
    assert "Which do you mean" in await say("move the eggs reminder to 7 pm")
    assert family.state() == before


async def test_an_outing_or_an_excuse_leaves_the_question(home, meteo, say):
    calendar = Calendar("school")
    calendar.add("授業参観", "2027-01-21 13:30")
    await home.hass.data["calendar"].async_add_entities([calendar])
    await home.set_options(
        calendars=["calendar.school"], greeting={"open_meteo_url": meteo.url}
    )
    assert "no rain" in await say("Is it going to rain on the school trip tomorrow?")
    assert await say("Is it windy at the party tomorrow?") is None
    assert "雨は降らない" in await say("明日の運動会、雨降る？")
    assert "1月21日" in await say("授業参観いつだっけ、休み取らなきゃ")
    assert await say("授業参観いつだっけ？あと電気つけて") is None


async def test_a_reminder_is_changed_by_its_name_alone(family):
    # News of the thing may not be meant for a reminder ahead of it.
    news, room = "体操服、これから毎週金曜の7時半に変わりました", "kitchen"
    assert "変えますか" in await family.say(news, room)
    await family.say("はい", room)
    assert "+体操服@15 07:30, 22 07:30, 29 07:30" in family.state().values()
    _, changes = await family.hear("目ぐすり、昼の1時にもお願い")
    assert changes == ["+目ぐすり@12 13:00, 12 20:00, 13 08:00"]
    assert "牛乳" in await family.say("今日、何か頼んであったっけ")
    assert "20時" in await family.say("目ぐすりのお知らせは何時になっとったかねえ")
