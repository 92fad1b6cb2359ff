"""Long and loose sentences: each is answered honestly, or asked about first."""

from datetime import timedelta
from pathlib import Path

import pytest

from benchmarks.recogniser import EVENTS, GARBAGE, PEOPLE, REMINDERS
from custom_components.companion.runtime.protocols import COMMANDS
from devkit.standins.open_meteo import OpenMeteo, Sky
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er
from tests.briefings.conftest import Calendar


@pytest.fixture
def start_time():
    return "2027-01-12 10:00:00+09:00"


@pytest.fixture
async def say(home, bridge_server):
    """Says something to a home with people, garbage days, reminders and a calendar."""
    calendar = Calendar("family")
    for title, hour in EVENTS.items():
        calendar.add(title, f"{hour}:00")
    await home.hass.data["calendar"].async_add_entities([calendar])
    for name, aliases in PEOPLE.items():
        await home.add("bridge", name=f"{name}の端末", url=bridge_server.url)
        places = [f"{name}の端末"]
        await home.call("set_person", 0, name=name, aliases=aliases, recipients=places)
    for name, rule in GARBAGE.items():
        await home.call("set_garbage", 0, name=name, rule=rule)
    for message, when in REMINDERS.items():
        await home.call("set_reminder", 0, message=message, **when)

    async def say(text):
        home.clock.tick(timedelta(milliseconds=1))
        commands = home.entry.runtime_data[COMMANDS]
        return await commands.async_answer(text, "ja", None, may_act=False)

    async with OpenMeteo(Sky(8, rain_chance=70, wmo_code=61)) as meteo:
        forecast = {"open_meteo_url": meteo.url}
        await home.set_options(calendars=["calendar.family"], greeting=forecast)
        yield say
        await home.settle()


def _talks(section, name):
    sections = Path(__file__).with_name(name).read_text().split("\n## ")
    (lines,) = (x.splitlines()[1:] for x in sections if x.startswith(section))
    return [line.split(" > ") for line in lines if line]


async def _failures(say, section, name="hunches.txt"):
    failures = []
    for *turns, expected in _talks(section, name):
        answer = [await say(each) for each in turns][-1] or "not ours"
        if not all(each in answer for each in expected.split(" & ")):
            failures.append(f"{turns} => {answer}")
        await say("やめとく")
    return "\n".join(failures)


async def test_these_change_nothing(home, say):
    before = await home.call("list_reminders"), await home.texts()
    assert not await _failures(say, "Nothing changes")
    assert (await home.call("list_reminders"), await home.texts()) == before
    assert "予定はありません" in await say("留守はいつまで？")


@pytest.mark.parametrize(
    "section",
    ["Garbage", "Weather", "The day", "Slips", "Not ours", "Beside the point"],
)
async def test_garbage_and_weather(say, section):
    assert not await _failures(say, section, "garbage_and_weather.txt")


async def test_these_are_carried_out(say):
    assert not await _failures(say, "In turn")


async def test_a_hunch_gives_way_to_another_agent(home, say):
    async def converse(text):
        result = await conversation.async_converse(home.hass, text, None, Context())
        return result.response.speech["plain"]["speech"]

    assert "おかえりなさい" in await converse("ただいまー")
    agent = er.async_get(home.hass).async_get_or_create("conversation", "ollama", "1")
    home.hass.states.async_set(agent.entity_id, "unknown")
    assert "おかえりなさい" not in await converse("ただいまー")
