"""Real senders, and listeners across a restart."""

import asyncio
from collections import Counter
from datetime import UTC, datetime
import json
import shutil

import aiohttp
import pytest

from devkit import sample
from devkit.instance import free_port, until
from devkit.standins.talk import PASSWORD, USERNAME, Talk

from .load import Monitors, settled_texts

ALERTMANAGER = shutil.which("prometheus-alertmanager")


@pytest.fixture
async def robot(home, bridge):
    await home.add(
        "bridge", {"name": "robot", "url": bridge.url, "delivery": {"quiet": False}}
    )
    bridge.received.clear()
    return bridge


@pytest.fixture
async def alertmanager(home, tmp_path):
    """A client of a real Alertmanager that repeats its alerts every second."""
    route = {"receiver": "home", "group_wait": "0s"}
    route |= {"group_interval": "1s", "repeat_interval": "1s"}
    hook = {"url": await sample.add_webhook(home)}
    receivers = [{"name": "home", "webhook_configs": [hook]}]
    settings = tmp_path / "alertmanager.yml"
    settings.write_text(json.dumps({"route": route, "receivers": receivers}))
    address = f"127.0.0.1:{free_port()}"
    process = await asyncio.create_subprocess_exec(
        ALERTMANAGER,
        f"--config.file={settings}",
        f"--storage.path={tmp_path / 'alertmanager'}",
        f"--web.listen-address={address}",
        "--cluster.listen-address=",
    )
    try:
        async with aiohttp.ClientSession(
            f"http://{address}", raise_for_status=True
        ) as client:
            await until(lambda: is_ready(client))
            yield client
    finally:
        process.terminate()
        await process.wait()


async def is_ready(client):
    try:
        async with client.get("/-/ready"):
            return True
    except aiohttp.ClientError:
        return False


async def fire(client, host, **fields):
    alert = {
        "labels": {"alertname": "DiskLow", "instance": host},
        "annotations": {"summary": "空き容量 < 5% {{ 1+1 }}"},
    }
    async with client.post("/api/v2/alerts", json=[alert | fields]):
        pass


async def open_faults(home):
    return [x["name"] for x in (await home.ask("companion.get_faults"))["faults"]]


@pytest.mark.skipif(not ALERTMANAGER, reason="needs prometheus-alertmanager")
async def test_alertmanager_is_told_once_across_a_kill(home, robot, alertmanager):
    async def has_repeated():
        return len(await settled_texts(home) or ()) >= 3

    await fire(alertmanager, "nas1")
    await until(has_repeated)
    await home.kill()
    await fire(alertmanager, "nas2")
    await home.start()
    await until(lambda: len(robot.texts) == 2)
    await fire(alertmanager, "nas1", endsAt=datetime.now(UTC).isoformat())
    await until(lambda: len(robot.texts) == 3)

    assert robot.texts == [
        "nas1のDiskLowが発生しています。空き容量 < 5% {{ 1+1 }}",
        "nas2のDiskLowが発生しています。空き容量 < 5% {{ 1+1 }}",
        "nas1のDiskLowは解消しました。",
    ]
    assert await open_faults(home) == ["nas2のDiskLow"]


async def test_what_is_accepted_during_a_restart_is_told(home, robot):
    address = await sample.add_webhook(home, digest=False)
    async with Monitors(address, lambda: 0.02).sending() as monitors:
        await until(lambda: monitors.accepted)
        await home.stop()
        before = len(monitors.accepted)
        await home.start()
        await until(lambda: len(monitors.accepted) > before)

    await until(lambda: settled_texts(home))
    assert Counter(robot.texts) == Counter(monitors.accepted)


async def test_talk_and_entities_go_on_after_a_kill(home, robot):
    leak = {"state": "on", "attributes": {"friendly_name": "漏水"}}
    async with Talk() as talk:
        talk.say("🔴 [node] last-year")
        login = {"url": talk.url, "username": USERNAME, "password": PASSWORD}
        await home.add("talk", {"name": "chat", **login})
        await home.post("/api/states/binary_sensor.leak", leak)
        watched = {"entities": ["binary_sensor.leak"], "for": {"seconds": 0}}
        await home.add("entities", {"name": "house", **watched})
        talk.say("🔴 [node] nas1")
        await until(lambda: len(robot.texts) == 2)

        await home.kill()
        talk.say("🟢 [node] nas1")
        await home.start()
        await home.post("/api/states/binary_sensor.leak", leak)
        await until(lambda: len(robot.texts) == 3 and settled_texts(home))

    assert robot.texts == [
        "漏水がオンになっています。",
        "nas1がダウンしています。",
        "nas1が復旧しました。",
    ]
    assert await open_faults(home) == ["漏水"]
    assert talk.violations == []


async def test_a_heartbeat_and_a_watch_outlast_a_kill(home, robot):
    job = await home.add("heartbeat", {"name": "backup"})
    address = f"{home.url}/api/companion/alert/{job['data']['webhook_id']}"
    watch = {"name": "電池", "all_batteries": True, "for": {"seconds": 0}}
    await home.add("entities", watch)
    battery = {"device_class": "battery", "unit_of_measurement": "%"}
    low = {"state": "9", "attributes": battery | {"friendly_name": "鍵"}}
    await home.post("/api/states/sensor.lock", low)
    await until(lambda: robot.texts)
    async with aiohttp.ClientSession(raise_for_status=True) as client:
        await client.get(f"{address}/fail")
        await until(lambda: len(robot.texts) == 2)
        await home.kill()
        await home.start()
        await client.head(address)
    await until(lambda: len(robot.texts) == 3)

    assert robot.texts == [
        "鍵が残り9%です。",
        "backupが失敗しました。",
        "backupから正常の連絡が届きました。",
    ]
