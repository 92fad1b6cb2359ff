"""Crashes, full disks and clocks that jump."""

from contextlib import closing, contextmanager
from dataclasses import replace
import sqlite3
from unittest.mock import patch

import pytest

from custom_components.companion.storage.database import Database
from custom_components.companion.storage.journal import journal_path
from homeassistant.exceptions import HomeAssistantError

LINE = "リマインダーです。薬"
DAILY = "0 7 * * *"


def full_disk():
    return patch.object(Database, "write", side_effect=sqlite3.OperationalError("full"))


@contextmanager
def crash_before_reminders_are_stored():
    """Let notices reach the disk, and nothing that comes after them."""
    write = Database.write

    def notices_only(database, changes):
        kept = {k: x for k, x in changes.documents.items() if k[0] != "reminders"}
        write(database, replace(changes, documents=kept))

    with patch.object(Database, "write", notices_only):
        yield


@pytest.mark.parametrize("when", [{"at": "13:00"}, {"cron": "0 13 * * *"}])
@pytest.mark.parametrize("down", [5, 3600])
async def test_a_crash_after_the_notice_repeats_nothing(home, reminders, when, down):
    made = await reminders.set(**when)
    with crash_before_reminders_are_stored():
        await home.wait(hours=1)
    await home.restart(seconds=down)
    assert await home.texts() == [LINE]
    assert (await reminders.get(made))["last_run"]["outcome"] == "fired"


async def test_a_crash_after_the_apology_does_not_repeat_it(home, reminders):
    await reminders.set(delay=60)
    with crash_before_reminders_are_stored():
        await home.restart(hours=3)
    await home.restart()
    assert len(await home.texts()) == 1
    assert await reminders.messages(status="missed") == ["薬"]


async def test_a_full_disk_changes_nothing_and_loses_nothing(home, reminders):
    made = await reminders.set("薬", delay=60, temporary=True)
    with full_disk():
        with pytest.raises(HomeAssistantError):
            await reminders.set("other", delay=5, temporary=True)
        with pytest.raises(HomeAssistantError):
            await home.call("delete_reminder", id=made)
        await home.wait(seconds=60)
    await home.wait(30, seconds=60)
    assert await reminders.told() == [LINE]


async def test_a_damaged_job_spares_the_others(home, reminders):
    await reminders.set("damaged", cron=DAILY)
    await reminders.set("sound", cron="0 8 * * *")
    path = journal_path(home.hass, home.entry.entry_id)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE documents SET value = replace(value, '0 7 ', 'x')")
    await home.restart()
    assert await reminders.messages() == ["sound"]


@pytest.mark.parametrize("back_to", ["2027-01-13 06:59", "2027-01-12 13:00"])
async def test_a_clock_set_back_repeats_nothing(home, reminders, set_clock, back_to):
    job = await reminders.set(cron=DAILY)
    await reminders.set(at="7:00")
    await home.wait_until("2027-01-13 07:00")
    await home.wait(minutes=1)
    await set_clock(back_to)
    assert await reminders.next(job) == "2027-01-14T07:00:00+09:00"
    await home.wait_until("2027-01-13 07:00")
    await home.wait_until("2027-01-14 07:00")
    assert await home.texts() == [LINE] * 3


async def test_days_set_back_ask_no_agent_again(home, reminders, set_clock, agent):
    await reminders.set(cron=DAILY, agent=agent.id)
    await home.wait_until("2027-01-13 07:00")
    await home.wait(86400, days=2)
    await set_clock("2027-01-12 07:00")
    await home.wait(86400, days=3)
    assert len(agent.asked) == 3
    await home.wait(days=1)
    assert len(agent.asked) == 4


async def test_a_clock_set_back_fires_nothing_early(home, reminders, set_clock):
    await reminders.set("kept", at="12:30")
    await set_clock("2027-01-12 09:00")
    await reminders.set(delay=60, if_missed="skip")
    await home.wait(seconds=62)
    await home.wait_until("2027-01-12 12:29")
    assert await home.texts() == [LINE]


async def test_a_clock_set_forward_fires_once(home, reminders, set_clock):
    await reminders.set(cron="* * * * *")
    await set_clock("2027-06-01 12:00:20")
    assert await home.texts() == [LINE]


@pytest.mark.parametrize("wrong", ["2027-01-13 10:00", "2037-01-01 12:00"])
async def test_a_wrong_clock_put_right_loses_nothing(home, reminders, set_clock, wrong):
    await reminders.set(cron=DAILY)
    await reminders.set(at="7:00")
    await set_clock(wrong)
    await set_clock("2027-01-12 12:05")
    await home.wait_until("2027-01-13 07:00")
    assert (await reminders.told())[2:] == [LINE, LINE]


@pytest.mark.parametrize("when", [{"cron": "0 7 22 4 *"}, {"at": "2027-04-22 07:00"}])
@pytest.mark.parametrize("wrong", ["2027-04-22 07:00", "2027-04-22 08:00"])
async def test_a_run_said_months_early_is_said_on_its_day(
    home, reminders, set_clock, when, wrong
):
    await reminders.set(**when)
    await set_clock(wrong)
    await set_clock("2027-01-12 12:05")
    await home.restart()
    await home.wait_until("2027-04-22 07:00")
    assert await home.texts() == [LINE, LINE]


@pytest.mark.parametrize("when", [{"cron": "0 7 20 * *"}, {"at": "2027-01-20 07:00"}])
async def test_a_clock_days_behind_repeats_nothing(home, reminders, set_clock, when):
    await reminders.set(**when)
    await home.wait_until("2027-01-20 07:00")
    await set_clock("2027-01-13 12:00")
    await set_clock("2027-01-20 07:30")
    assert await home.texts() == [LINE]


async def test_a_job_made_while_the_clock_was_ahead(home, reminders, set_clock):
    await set_clock("2028-06-01 12:00")
    job = await reminders.set(cron=DAILY)
    await set_clock("2027-01-12 12:05")
    assert await reminders.next(job) == "2027-01-13T07:00:00+09:00"


async def test_a_clock_ahead_keeps_what_is_to_be_done(home, reminders, set_clock):
    await reminders.set("missed", delay=60)
    await home.restart(hours=3)
    await reminders.set("waiting", at="18:00")
    await set_clock("2028-06-01 12:00")
    await set_clock("2027-01-12 15:05")
    assert await reminders.messages() == ["waiting", "missed"]


@pytest.mark.parametrize("later", [{"minutes": 10}, {"days": 3, "hours": 5}])
async def test_what_fell_due_since_a_backup_is_unknown(
    home,
    reminders,
    bridge,
    back_up,
    later,
):
    made = [await reminders.set(at="12:05"), await reminders.set(cron="6 12 * * *")]
    restore = await back_up()
    await home.wait(**later)
    bridge.received.clear()
    await restore()
    await home.restart()
    assert bridge.texts == []
    assert [untold for untold, _ in await reminders.untold()] == ["unknown"] * 2
    for each in made:
        assert (await reminders.get(each))["last_run"]["outcome"] == "unknown"
    assert await reminders.messages(status="missed") == []
    await home.wait(3600, hours=24)
    assert await reminders.told() == [LINE]


async def test_a_start_with_no_battery(home, reminders, set_clock):
    job = await reminders.set(cron=DAILY, days="working_days")
    await home.wait_until("2027-01-13 07:00")
    await home.call("pause_reminder", id=job)
    await home.wait_until("2027-01-15 08:00")
    await home.call("resume_reminder", id=job)
    home.clock.move_to("2000-01-01")
    await home.restart()
    await home.restart(days=1)
    await set_clock("2027-01-15 09:00")
    assert await home.texts() == [LINE]
    assert await reminders.next(job) == "2027-01-18T07:00:00+09:00"
    assert "holidays_unknown" not in home.repairs
