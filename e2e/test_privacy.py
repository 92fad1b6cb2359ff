"""A private reminder, and a speaker's chime and volume, in a real process."""

import aiohttp
import pytest

from devkit.instance import Instance, until
from devkit.standins.line import GROUP, SECRET, TOKEN, USER

from .conftest import complaints


@pytest.mark.at("2027-01-12T12:00+09:00")
async def test_a_reminder_from_a_chat_of_one_stays_there(home, line):
    async def write(chat, text):
        count = len(line.replies)
        event = line.typed(f"コンパニオン {text}", chat)
        async with aiohttp.ClientSession(home.url, raise_for_status=True) as session:
            await session.post("/api/companion/line", **line.signed(event))
        await until(lambda: len(line.replies) > count)
        return line.replies[-1]

    account = {"token": TOKEN, "secret": SECRET, "advanced": {"api_url": line.url}}
    for name, chat in (("mum", USER), ("family", GROUP)):
        await home.add("line", {"name": name, "to": chat, "delivery": {}, **account})
    await write(USER, "明日の9時に心療内科の予約ってリマインドして")
    await home.kill()
    await home.start()

    assert "心療内科" not in await write(GROUP, "リマインダーを教えて")
    await write(GROUP, "リマインダーを全部消して")
    assert "心療内科" not in str(await home.get("/api/states"))
    assert "心療内科" in await write(USER, "リマインダーを教えて")


async def test_a_speakers_volume_is_put_back(tmp_path):
    folder, player = tmp_path / "config", "media_player.bedroom"
    async with Instance(folder, language="en", configuration="demo:\n") as home:

        async def has(name, wanted):
            return wanted in str((await home.state(player))["attributes"].get(name))

        await home.add_companion()
        await home.call("media_player.volume_set", entity_id=player, volume_level=0.2)
        speaker = {"entity_id": player, "chime": True, "delivery": {"quiet": False}}
        await home.add("speaker", {"name": "bedroom", "volume": 70, **speaker})
        await home.call("companion.say", message="Tea.")

        await until(lambda: has("media_content_id", "chime.wav"))
        assert await has("volume_level", "0.7")
        await until(lambda: has("media_content_id", "Tea"))
        await until(lambda: has("volume_level", "0.2"))
    assert complaints(home) == []
