"""Questions back on a satellite and in a LINE group, in a real process."""

from pathlib import Path

import aiohttp
import pytest

from devkit.instance import Instance, until
from devkit.standins.anthropic import Anthropic, tool_use
from devkit.standins.line import GROUP, SECRET, TOKEN

from .conftest import complaints

MUM, DAD = "U" + "1" * 32, "U" + "2" * 32

# Before 4:00, 明日 is asked about.
pytestmark = pytest.mark.at("2027-01-12T12:00+09:00")


async def stored(home):
    listed = (await home.ask("companion.list_reminders"))["reminders"]
    return {each["message"]: each["next"][11:16] for each in listed}


async def test_a_satellite_listens_for_each_answer(tmp_path, clock):
    home = Instance(tmp_path / "config", shares_clock=True)
    (home.folder / "custom_components/kitchen").symlink_to(
        Path(__file__).with_name("kitchen")
    )

    async def speak(*sentences, lines):
        """Return what the satellite says next. Its chime is an empty line."""
        before = len(
            (await home.state("assist_satellite.kitchen"))["attributes"]["said"]
        )
        await home.call("kitchen.wake", sentences=sentences)

        async def said():
            state = await home.state("assist_satellite.kitchen")
            new = state["attributes"]["said"][before:]
            return state["state"] == "idle" and len(new) >= lines and new

        return await until(said)

    async with home:
        await home.add_companion()
        await home.add_integration("kitchen", {})

        said = await speak("リマインダーをセットして", "灯油", "明日の7時", lines=4)
        assert said[:3] == ["何をお知らせしますか？", "", "何時にお知らせしますか？"]
        assert "灯油" in said[3]
        await speak("やっぱり8時にして", lines=1)
        # After silence, the wake word leads back to the question.
        await speak("明日銀行に行くってリマインドして", lines=2)
        await speak("10時", lines=1)

        assert await stored(home) == {"灯油": "08:00", "銀行に行く": "10:00"}

        # A question that meets silence was said all the same.
        speaker = {
            "entity_id": "assist_satellite.kitchen",
            "delivery": {"quiet": False},
        }
        await home.add("speaker", {"name": "台所", **speaker})
        await home.call("companion.say", message="薬", recipients=["台所"], confirm=600)

        async def delivered():
            [notice] = (await home.ask("companion.get_history", limit=1))["notices"]
            return notice["deliveries"][0]["state"] == "delivered"

        await until(delivered, 30)
    assert complaints(home) == []


async def test_a_group_talks_with_sentences_and_a_model(home, line):
    async def write(member, text):
        event, count = line.typed(text, GROUP), len(line.replies)
        event["source"]["userId"] = member
        async with aiohttp.ClientSession(home.url, raise_for_status=True) as session:
            await session.post("/api/companion/line", **line.signed(event))
        return (await until(lambda: line.replies[count:]))[0]

    account = {"token": TOKEN, "secret": SECRET, "advanced": {"api_url": line.url}}
    await home.add("line", {"name": "family", "to": GROUP, **account})
    await write(MUM, "コンパニオン、明日灯油を買うってリマインドして")
    await write(DAD, "コンパニオン、明日銀行に行くってリマインドして")
    await write(MUM, "7時")
    await write(DAD, "10時")

    async with Anthropic() as claude:
        await home.set_options(claude=claude.options)
        call = tool_use("set_reminder", message="ピアノ", at="明日の夕方")
        claude.replies.extend(["セットしたよ！", call, "9時にしたよ！"])
        assert (await write(MUM, "コンパニオン、例の件ね")).startswith("ごめんなさい")
        assert "17時に「ピアノ」" in await write(MUM, "コンパニオン、例の件ね")

    assert await stored(home) == {
        "灯油を買う": "07:00",
        "銀行に行く": "10:00",
        "ピアノ": "17:00",
    }
