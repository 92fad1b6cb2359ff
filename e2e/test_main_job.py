"""Garbage, heat and an alert reach LINE and the bridge once, whatever happens."""

import asyncio

import pytest

from devkit import sample
from devkit.instance import until
from devkit.standins.open_meteo import Sky

# Observed at Nagoya on 2020-08-11 at 13:00 (気象庁). The official WBGT was 33.3.
NAGOYA = Sky(temperature=36.0, humidity=58, wind=3.9, radiation=950)
TUESDAY_EVENING = "2027-08-03T20:05+09:00"


async def curl(address, text):
    process = await asyncio.create_subprocess_exec(
        "curl", "--fail", "--silent", "--noproxy", "*", "--data-binary", text, address
    )
    assert await process.wait() == 0


async def run_main_job(home, outage=10):
    async with sample.outside() as world:
        line, bridge = world.line, world.bridge
        world.weather.weather = NAGOYA
        await sample.add_line(home, line)
        await home.add("bridge", {"name": "ロボホン", "url": bridge.url})
        await home.add("garbage", {"name": "可燃ごみ", "rule": "水曜日・土曜日"})
        await home.add("garbage", {"name": "不燃ごみ", "rule": "第1,3月曜日"})
        alerts = await sample.add_webhook(home)

        await line.stop()
        await bridge.stop()
        await home.automate("garbage_reminder")
        await sample.add_place(home, world)
        await curl(alerts, "空き容量 < 5% かつ 負荷 > 8")
        await asyncio.sleep(outage)
        # Each takes its first notice, and its answer is lost.
        for standin in (line, bridge):
            standin.faults.append("drop")
            standin.always = lambda: "stall"
            await standin.start()
        await until(lambda: line.texts and len(bridge.texts) > 1)
        await home.kill()
        line.always = bridge.always = lambda: None
        await home.start()

        notices = await until(lambda: all_delivered(home))
    told = [notice["text"] for notice in reversed(notices)]
    assert sorted(notice["kind"] for notice in notices) == ["alert", "garbage", "heat"]
    assert "明日は「可燃ごみ」の日です。" in told
    assert "空き容量 < 5% かつ 負荷 > 8" in told
    assert any("危険" in text for text in told)
    assert sorted(line.texts) == sorted(bridge.texts[1:]) == sorted(told)
    assert line.violations == bridge.violations == []
    return alerts


async def all_delivered(home):
    notices = (await home.ask("companion.get_history"))["notices"]
    states = {each["state"] for notice in notices for each in notice["deliveries"]}
    return states == {"delivered"} and notices


@pytest.mark.at(TUESDAY_EVENING)
async def test_across_an_outage_and_a_kill(home):
    await run_main_job(home)
