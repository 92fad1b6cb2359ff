"""Looking after someone, in a real Home Assistant that is killed meanwhile."""

import asyncio

import pytest

from devkit.instance import until
from devkit.standins.bridge import Bridge


async def _id_of(home, title):
    found = await home.command("config_entries/subentries/list", entry_id=home.entry_id)
    return next(each["subentry_id"] for each in found if each["title"] == title)


@pytest.mark.at("2027-01-12T12:00+09:00")
async def test_the_count_of_a_silence_outlasts_a_kill(home, bridge, clock):
    async with Bridge() as family:
        for name, server in (("robot", bridge), ("family", family)):
            await home.add("bridge", {"name": name, "url": server.url})
        await home.call("companion.set_person", name="お母さん", recipients=["robot"])
        await home.post("/api/states/binary_sensor.door", {"state": "off"})
        settings = {
            "person": await _id_of(home, "お母さん"),
            "sensors": ["binary_sensor.door"],
            "tell": [await _id_of(home, "family")],
        }
        await home.add("care", settings)
        await until(lambda: any("見守りを始めました" in x for x in bridge.texts))
        await home.post("/api/states/binary_sensor.door", {"state": "on"})
        # A sign is stored within two seconds.
        await asyncio.sleep(3)

        await home.kill()
        clock.shift(8.5 * 3600)
        await home.start()
        await until(lambda: "お変わりありませんか" in bridge.texts[-1])

        await home.kill()
        clock.shift(3 * 3600)
        await home.start()
        await until(lambda: any("12:00の「door」" in x for x in family.texts))
