"""Reminders that someone sets in words, and who then hears them."""

import pytest

from custom_components.companion.assist.caller import Caller
from custom_components.companion.assist.commands import ASSIST_COMMANDS
from custom_components.companion.sources.reminders.voice.tools import TOOLS
from tests.people.conftest import family

__all__ = ["family"]


@pytest.fixture
def says(home, hass_admin_user):
    async def say(text, recipient=None, person=None):
        user_id = person and hass_admin_user.id
        if person:
            home.hass.states.async_set(f"person.{person}", "home", {"user_id": user_id})
        household = home.entry.runtime_data
        commands = household[ASSIST_COMMANDS]
        request, language = commands.understand(text)
        here = recipient and household.desk.find_recipient(recipient)
        caller = Caller(household, language, here, user_id)
        return await commands.async_carry_out(request, caller)

    return say


async def test_a_message_names_its_sender_and_reaches_one_person(home, family, says):
    answer = await says("13時に夫に牛乳買ってって伝えて", "mum")
    assert answer == "今日の13時に「牛乳買って」とパパにお知らせします。"
    await home.restart()
    await home.wait(hours=1)
    assert family.heard == {"dad": ["ママから伝言です。牛乳買って"]}


async def test_only_me_is_whoever_speaks(home, family, says):
    assert "どなた" in await says("13時に私だけに着替えって教えて", "robot")
    await says("13時に私だけに着替えって教えて", "robot", "mum")
    await home.wait(hours=1)
    assert family.heard == {"mum": ["リマインダーです。着替え"]}


async def test_being_away_pauses_only_the_households_round(home, family, says):
    await says("毎日13時に水やりって言って", "robot")
    await says("毎日13時に日記って言って", "mum")
    await home.call("set_away", until="2027-01-12")
    await home.wait(hours=1)
    assert family.heard == {"mum": ["リマインダーです。日記"]}
    await home.wait(hours=24)
    assert family.heard["robot"] == ["リマインダーです。水やり"]


async def test_in_an_empty_house_it_follows_whoever_set_it(home, family, says):
    await says("13時に振込って言って", "robot", "dad")
    await family.move(dad="not_home", mum="not_home")
    await home.wait(hours=1)
    assert family.heard == {"dad": ["リマインダーです。振込"]}


async def test_taking_back_never_removes_an_earlier_one(home, family, says, reminders):
    await says("13時にお茶って言って")
    await home.wait(seconds=5)
    await says("14時にパパに牛乳買ってって伝えて")
    await says("さっきのキャンセル")
    assert "お茶" in await reminders.messages()


async def test_the_households_own_hours(home, says):
    await home.set_options(hours={"morning_time": "06:15:00", "bedtime": "22:30:00"})
    assert "明日の午前6時15分" in await says("明日の朝、水筒って言って")
    assert "毎日の午前6時15分と22時30分" in await says("毎日朝と寝る前に薬って言って")


async def test_on_line_is_the_households_chat(home, line, bridge, says):
    await says("13時にLINEで牛乳って教えて", "robot")
    (reminder,) = (await home.call("list_reminders"))["reminders"]
    assert reminder["recipients"] == [line.subentry.title]


async def test_tools_do_what_sentences_do(home, family):
    async def use(name, /, **arguments):
        tool, household = TOOLS[name], home.entry.runtime_data
        caller = Caller(household, "en", household.desk.find_recipient("mum"))
        return await tool.ability(caller, **tool.parameters(arguments))

    swim = {"message": "swim", "cron": "0 9 * * 6", "every": 2, "until": "2027-03-31"}
    assert "who “Bob” is" in await use("set_reminder", **swim, to="Bob")
    assert await use("set_reminder", **swim, to=["Daddy"]) == (
        "I will remind パパ every 2 weeks on Saturday at 9:00 AM, until Wednesday, "
        "March 31, next on Saturday, January 16 at 9:00 AM: swim."
    )
    for arguments, following in (
        ({"action": "skip"}, "January 30 at 9:00"),
        ({"action": "move", "new_time": "10:30"}, "January 30 at 10:30"),
        ({"action": "pause", "until": "2027-02-05"}, "February 13 at 10:30"),
        ({"action": "resume"}, "January 16 at 10:30"),
    ):
        answer = await use("change_reminder", name="swim", **arguments)
        assert f"next on Saturday, {following}" in answer
