"""Reminders in a real Home Assistant."""

import asyncio
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from devkit.instance import until

BURST = 200


async def set_reminder(home, message, **fields):
    return await home.ask("companion.set_reminder", message=message, **fields)


async def statuses(home):
    listed = await home.ask("companion.list_reminders")
    return Counter(each["status"] for each in listed["reminders"])


@pytest.mark.at("2027-01-12T12:00+09:00")
async def test_a_kill_in_mid_burst_loses_and_repeats_nothing(home, bridge):
    await home.add("bridge", {"name": "robot", "url": bridge.url})
    at = datetime.now(UTC) + timedelta(seconds=8)
    await asyncio.gather(
        *(set_reminder(home, f"用事{n}。", at=at.isoformat()) for n in range(BURST))
    )
    await until(lambda: any("用事" in text for text in bridge.texts), every=0.002)
    await set_reminder(home, "停止中", delay=2)
    await set_reminder(home, "手遅れ", delay=2, grace=0)
    await home.kill()
    assert len(bridge.texts) < BURST

    await asyncio.sleep(2)
    await home.start()
    await until(lambda: any("手遅れ" in text for text in bridge.texts), 60)

    await until(lambda: len(bridge.texts) >= 1 + BURST + 2, 60)
    history = (await home.ask("companion.get_history", limit=1000))["notices"]
    for texts in (bridge.texts, [notice["text"] for notice in history]):
        for message in ("停止中", "手遅れ", *(f"用事{n}。" for n in range(BURST))):
            assert sum(message in text for text in texts) == 1
    assert await statuses(home) == {"done": BURST + 1, "missed": 1}


@pytest.mark.at("2027-01-12T12:00+09:00")
async def test_a_job_hands_over_on_a_working_day(clock, home):
    job = await set_reminder(
        home,
        "今何時",
        cron="０ ７ * * *",
        days="working_days",
        agent="conversation.home_assistant",
    )
    assert job["next"] == "2027-01-13T07:00:00+09:00"
    clock.shift(timedelta(hours=19))
    home.follow_clock()

    async def last_run():
        # Any change has the clock looked at, which otherwise takes up to a minute.
        await home.call("companion.update_reminder", id=job["id"], title="時報")
        return (await home.ask("companion.get_reminder", id=job["id"]))["last_run"]

    assert (await until(last_run, every=0.5))["outcome"] == "fired"
    (notice,) = (await home.ask("companion.get_history"))["notices"]
    assert "7" in notice["text"]


@pytest.mark.at("2027-01-12T12:00+09:00")
async def test_a_spoken_schedule_and_its_break_outlast_a_kill(home):
    async def say(text):
        body = {"text": text, "language": "ja", "agent_id": "conversation.companion"}
        result = await home.post("/api/conversation/process", body)
        return result["response"]["speech"]["plain"]["speech"]

    assert "午前8時と20時30分" in await say("毎日朝8時と夜8時半に薬って言って")
    assert "休み" in await say("薬のリマインダーを1週間止めて")
    await home.kill()
    await home.start()
    (job,) = (await home.ask("companion.list_reminders"))["reminders"]
    assert job["next"] == "2027-01-19T08:00:00+09:00"
