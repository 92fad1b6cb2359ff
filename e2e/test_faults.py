"""A disk that fills, a corrupt journal, a clock that jumps, a reload and a backup."""

import asyncio
from collections import Counter
from datetime import timedelta
import resource

import pytest

from devkit import sample
from devkit.instance import until

from .load import Monitors, in_order, settled_texts

pytestmark = pytest.mark.at("2027-01-12T12:00+09:00")


@pytest.fixture
async def robot(home, bridge):
    await home.add("bridge", {"name": "robot", "url": bridge.url})
    bridge.received.clear()
    return bridge


@pytest.fixture
async def address(home):
    return await sample.add_webhook(home, digest=False)


async def status_of(home, address, **alert):
    async with home.session.post(address, json=alert) as answer:
        return answer.status


async def repairs(home):
    issues = (await home.command("repairs/list_issues"))["issues"]
    return {each["translation_key"] for each in issues if each["domain"] == "companion"}


def limit_file_size(home, size):
    limits = (size, resource.RLIM_INFINITY)
    resource.prlimit(home.process.pid, resource.RLIMIT_FSIZE, limits)


@pytest.mark.logs("The journal cannot be used")
async def test_a_disk_that_takes_no_more(home, robot, address):
    limit_file_size(home, 0)
    assert await status_of(home, address, message="slow") == 503
    assert await status_of(home, address, message="fire", level="urgent") == 503
    await until(lambda: robot.texts == ["fire"])
    assert "journal_failed" in await repairs(home)

    limit_file_size(home, resource.RLIM_INFINITY)
    assert await status_of(home, address, message="slow") == 200
    assert await status_of(home, address, message="fire", level="urgent") == 200
    await until(lambda: settled_texts(home))
    assert robot.texts == ["fire", "slow"]
    assert "journal_failed" not in await repairs(home)


@pytest.mark.logs("The journal was damaged")
async def test_a_corrupt_journal(home, robot, address):
    await home.stop()
    (journal,) = home.folder.glob(".storage/companion.*.db")
    journal.write_bytes(damaged := b"\xa5" * 8192)
    await home.start()

    assert await status_of(home, address, message="slow") == 200
    await until(lambda: robot.texts == ["slow"])
    (aside,) = journal.parent.glob(f"{journal.name}.corrupt.*[0-9]")
    assert aside.read_bytes() == damaged
    assert "journal_damaged" in await repairs(home)


async def test_a_clock_that_jumps_ahead_and_back(home, robot, clock):
    async def jump(**period):
        clock.shift(timedelta(**period))
        home.follow_clock()
        # Any change makes it look at the clock, as a minute's wait would.
        await home.call("companion.set_reminder", message=str(period), delay=1)
        await until(lambda: any(str(period) in text for text in robot.texts))

    await home.call("companion.set_reminder", message="薬", cron="0 14 * * *")
    await home.call("companion.set_reminder", message="電話", at="2027-01-12 13:00")
    await jump(hours=2)
    await jump(seconds=-3600)
    await jump(minutes=60)

    await until(lambda: settled_texts(home))
    assert sum("薬" in text for text in robot.texts) == 1
    assert sum("電話" in text for text in robot.texts) == 1
    missed = await home.ask("companion.list_reminders", status="missed")
    assert missed["reminders"] == []


async def test_reloads_under_load(home, robot, address):
    async with Monitors(address, lambda: 0.005).sending() as monitors:
        for _ in range(5):
            await asyncio.sleep(0.2)
            await home.post(
                f"/api/config/config_entries/entry/{home.entry_id}/reload", {}
            )

    await until(lambda: settled_texts(home))
    assert monitors.refused == []
    assert Counter(robot.texts) == Counter(monitors.accepted)
    assert in_order(robot.texts)


async def test_a_backup_under_load_is_restored(home, robot, address):
    async def finished_backups():
        info = await home.command("backup/info")
        return info["state"] == "idle" and info["backups"]

    await robot.stop()
    async with Monitors(address, lambda: 0.005).sending() as monitors:
        await until(lambda: len(monitors.accepted) > 100)
        before = set(monitors.accepted)
        await home.command("backup/generate", agent_ids=["backup.local"])
        (backup,) = await until(finished_backups, 60)
    await home.call("companion.say", message="after the backup")

    await home.command(
        "backup/restore", backup_id=backup["backup_id"], agent_id="backup.local"
    )
    # It ends once to begin the restore, and once more when that is done.
    await home.process.wait()
    await home.launch()
    await home.process.wait()
    await robot.start()
    await home.start()

    restored = await until(lambda: settled_texts(home), 60)
    assert before <= set(restored) <= set(monitors.accepted)
    # Any of them may have been said between the backup and its restoring.
    assert robot.texts == []
    assert await repairs(home) == set()
