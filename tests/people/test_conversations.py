"""Messages, people and plans in a family's own words. Dad is out, on a Tuesday."""

from pathlib import Path

import pytest

from benchmarks.recogniser import PEOPLE
from custom_components.companion.runtime.protocols import COMMANDS

from ..assist.test_hunches import say, start_time  # noqa: F401


@pytest.fixture
async def failures(home, say):  # noqa: F811
    """Hold a section's conversations, and return those that went otherwise."""
    for number, name in enumerate(PEOPLE):
        place = "not_home" if name == "パパ" else "home"
        home.hass.states.async_set(f"person.member{number}", place)
        await home.call("set_person", 0, name=name, presence=f"person.member{number}")
    sections = Path(__file__).with_name("conversations.txt").read_text().split("\n## ")

    async def hold(title):
        (lines,) = (x.splitlines()[1:] for x in sections if x.startswith(title))
        found = []
        for *turns, expected in (each.split(" > ") for each in lines if each):
            answer = [await say(each) for each in turns][-1] or "not ours"
            if not all(each in answer for each in expected.split(" & ")):
                found.append(f"{turns} => {answer}")
            await say("電気つけて")
        return "\n".join(found)

    return hold


@pytest.mark.parametrize("section", ["Messages", "In turn"])
async def test_these_reach_whom_they_are_for(failures, section):
    assert not await failures(section)


async def test_these_send_and_set_nothing(home, say, failures):  # noqa: F811
    before = await home.texts()
    assert not await failures("Nothing is sent or set")
    assert await home.texts() == before
    assert "予定はありません" in await say("留守はいつまで？")


async def test_we_from_afar_is_not_the_household(home, family):
    await home.call("set_person", name="ママ", lives_elsewhere=True)
    commands = home.entry.runtime_data[COMMANDS]

    async def hers(words):
        phone = family.phones["mum"].subentry_id
        return await commands.async_answer(words, "ja", phone, may_act=False)

    assert (await hers("20日までみんなで旅行に行きます")).startswith("ママ、")
    assert "家族みんな" not in await hers("留守はいつまで？")


async def test_it_says_what_it_told(home, say):  # noqa: F811
    asked = "今朝、水筒のことちゃんと言ってくれた？"
    await home.call("set_reminder", 0, message="水筒を持つ", at="2027-01-12 10:30")
    assert "「水筒」は見つかりませんでした" in await say(asked)
    await home.wait(minutes=31)
    assert "水筒を持つ" in await say(asked)
    night = await say("ゆうべ何かしゃべってたよね、あれ何だったの")
    assert night == "ゆうべのお知らせは、見つかりませんでした。"
