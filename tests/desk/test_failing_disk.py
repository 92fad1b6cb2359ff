"""A notice that the disk refuses leaves no trace, and its retry is told in full."""

import asyncio
import sqlite3
import threading
import time
from unittest.mock import patch

import pytest

from custom_components.companion.desk.notice import Level
from custom_components.companion.storage.database import Database
from homeassistant.exceptions import HomeAssistantError

from .test_consideration import choose

FULL = sqlite3.OperationalError("database or disk is full")


async def test_a_refused_up_still_reaches_whoever_heard_the_down(
    home, bridge, down, up, full_disk
):
    await choose(home, bridge, lowest_level="alert")
    await down()
    with full_disk(), pytest.raises(HomeAssistantError):
        await up()
    await up()

    assert bridge.texts == ["nas is down", "nas is up"]


async def test_a_refused_down_opens_no_fault(home, desk, down, full_disk):
    with full_disk(), pytest.raises(HomeAssistantError):
        await down()
    assert desk().faults.open == {}

    await home.restart()
    assert (desk().faults.open, await home.history()) == ({}, [])


async def test_a_refused_third_down_still_says_that_it_flaps(
    bridge, down, up, full_disk
):
    for step in (down, up, down, up):
        await step()
    with full_disk(), pytest.raises(HomeAssistantError):
        await down()
    await down()

    assert [text[:7] for text in bridge.texts[4:]] == ["nasが不安定"]


@pytest.mark.parametrize("level", [Level.ALERT, Level.URGENT])
async def test_nothing_is_folded_into_a_refused_notice(home, bridge, down, level):
    writing, go_on, write = threading.Event(), threading.Event(), Database.write

    def fail_once(database, changes):
        if writing.is_set():
            return write(database, changes)
        writing.set()
        go_on.wait(5)
        raise FULL

    with patch.object(Database, "write", fail_once):
        first = asyncio.create_task(down())
        await home.until(writing.is_set)
        repeat = asyncio.create_task(down(level=level))
        await asyncio.sleep(0)
        go_on.set()
        _, refusal = await asyncio.gather(first, repeat, return_exceptions=True)
    if refusal:
        await down(level=level)

    assert bridge.texts == ["nas is down"]


async def test_an_urgent_fault_is_told_once_after_its_snooze(
    home, desk, bridge, down, full_disk
):
    await down(level=Level.URGENT)
    desk().faults.snooze("nas", time.time() + 60)
    await home.settle()
    with full_disk():
        await home.wait(minutes=3, step=30)
    await home.wait(minutes=1, step=30)

    assert len(bridge.texts) == 2


async def test_the_end_of_a_flap_is_told_when_the_disk_is_back(
    home, bridge, down, up, full_disk
):
    await choose(home, bridge, lowest_level="alert")
    for step in (down, up) * 3:
        await step()
    with full_disk():
        await home.wait(minutes=10)
    await home.wait(minutes=1)

    assert bridge.texts[5:] == ["状態が落ち着きました。nas is up"]


async def test_a_key_that_cannot_be_looked_up_is_not_taken_for_new(home, bridge):
    await home.call("say", message="once", key="k")
    unreadable = sqlite3.OperationalError("disk I/O error")
    with (
        patch.object(Database, "query", side_effect=unreadable),
        pytest.raises(HomeAssistantError),
    ):
        await home.call("say", message="once", key="k")

    assert bridge.texts == ["once"]


async def test_what_the_disk_missed_is_written_on_stopping(home, full_disk):
    with full_disk():
        with pytest.raises(HomeAssistantError):
            await home.call("say", message="fire", level="urgent")
        await home.settle()
    await home.restart()

    assert await home.texts() == ["fire"]


async def test_a_document_that_is_not_json_costs_no_other(home):
    stored = await home.entry.runtime_data.journal.async_stored_dict("odd")
    stored.update(good=1, bad=object())
    await home.settle()
    await home.restart()

    assert dict(await home.entry.runtime_data.journal.async_stored_dict("odd")) == {
        "good": 1
    }
