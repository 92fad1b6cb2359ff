"""A journal that is deleted, emptied, damaged or read-only keeps what it can."""

from contextlib import asynccontextmanager, closing
import sqlite3
from unittest.mock import patch

import pytest

from custom_components.companion.storage.database import PAGE_SIZE, Database
from homeassistant.exceptions import HomeAssistantError

# What a disk loses at once.
BLOCK = 4096


@asynccontextmanager
async def stopped(home):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    yield
    assert await home.hass.config_entries.async_setup(home.entry.entry_id)
    await home.settle()


async def reminders(home):
    listed = await home.call("list_reminders")
    return sorted(each["message"] for each in listed["reminders"])


def lost(home):
    (repair,) = home.repairs.values()
    return repair.translation_placeholders["lost"]


def copy_of(path):
    return path.with_suffix(".entered")


def zero(path, start, length=BLOCK):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(bytes(length))


LOSSES = {
    "deleted": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "zeroed": lambda path: zero(path, 0, path.stat().st_size),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:BLOCK]),
}


@pytest.mark.parametrize("lose", LOSSES.values(), ids=LOSSES)
async def test_what_people_entered_outlives_the_journal(home, bridge, path, lose):
    await home.call("set_reminder", message="薬", at="15:00")
    await home.call("set_reminder", message="済み", at="12:30")
    cancelled = await home.call("set_reminder", message="取消", at="14:00")
    await home.call("delete_reminder", id=cancelled["id"])
    await home.wait_until("2027-01-12 12:30")
    async with stopped(home):
        lose(path)

    assert "履歴" in lost(home)
    assert "リマインダー" not in lost(home)
    await home.wait_until("2027-01-12 15:00", step=1800)
    assert bridge.texts == ["リマインダーです。済み", "リマインダーです。薬"]


async def test_losing_the_copy_too_is_said(home, path):
    await home.call("set_reminder", message="薬", at="15:00")
    async with stopped(home):
        for file in path.parent.glob("companion.*"):
            file.unlink()

    assert "リマインダー" in lost(home)


async def test_a_first_set_up_and_a_restart_raise_nothing(home):
    await home.restart()

    assert home.repairs == {}


@pytest.mark.parametrize("lose", LOSSES.values(), ids=LOSSES)
async def test_a_lost_copy_is_made_again(home, path, lose):
    await home.call("set_reminder", message="薬", at="15:00")
    async with stopped(home):
        lose(copy_of(path))
    assert home.repairs == {}

    async with stopped(home):
        path.unlink()
    assert await reminders(home) == ["薬"]


async def test_a_journal_deleted_while_running_is_written_again(home, path):
    await home.call("set_reminder", message="薬", at="15:00")
    path.unlink()
    await home.call("say", message="after")
    await home.restart()

    assert (await reminders(home), await home.texts()) == (["薬"], ["after"])
    assert list(home.repairs) == ["journal_missing"]


async def test_a_copy_that_could_not_follow_brings_nothing_back(home, path):
    cancelled = await home.call("set_reminder", message="取消", at="14:00")
    write = Database.write

    def journal_only(database, changes):
        if database.path != path:
            raise sqlite3.OperationalError("database or disk is full")
        write(database, changes)

    with patch.object(Database, "write", journal_only):
        await home.call("delete_reminder", id=cancelled["id"])
    async with stopped(home):
        path.unlink()

    assert await reminders(home) == []


async def test_alerts_and_idle_hours_leave_the_copy_alone(home, path, down, up):
    def content():
        return [x.read_bytes() for x in sorted(path.parent.glob("*.entered*"))]

    await home.call("set_reminder", message="薬", at="23:00")
    before = content()
    await down()
    await up()
    await home.wait(hours=3, step=3600)

    assert content() == before


@pytest.mark.parametrize("number", [0, 30, 59])
async def test_a_zeroed_page_costs_only_its_notices(home, path, number):
    await home.call("set_reminder", message="薬", at="15:00")
    texts = [f"notice-{n:02}" for n in range(60)]
    for text in texts:
        await home.call("say", message=text)
    async with stopped(home):
        copy_of(path).unlink()
        content = path.read_bytes()
        for start in range(0, len(content), PAGE_SIZE):
            page = content[start : start + PAGE_SIZE]
            # A leaf of a table.
            if page[0] == 13 and texts[number].encode() in page:
                zero(path, start, PAGE_SIZE)
        survivors = path.read_bytes()

    kept = await home.texts(limit=100)
    assert 45 < len(kept) < 60
    assert kept == [text for text in texts if text in kept]
    assert all(text.encode() in survivors for text in kept)
    assert await reminders(home) == ["薬"]
    assert lost(home) == "履歴、未配達のお知らせ"


async def test_a_zeroed_first_page_costs_nothing(home, path):
    await home.call("say", message="old")
    async with stopped(home):
        zero(path, 0)

    assert (await home.texts(), lost(home)) == (["old"], "なし")


async def test_a_file_cut_short_keeps_its_beginning(home, path):
    for n in range(60):
        await home.call("say", message=f"notice-{n}")
    async with stopped(home):
        path.write_bytes(path.read_bytes()[: -2 * BLOCK - 100])

    assert 30 < len(await home.texts(limit=100)) < 60


async def test_a_garbled_reminder_comes_back_from_the_copy(home, path):
    await home.call("set_reminder", message="薬", at="15:00")
    async with stopped(home):
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(
                "UPDATE documents SET value = zeroblob(9) WHERE name = 'reminders'"
            )

    assert await reminders(home) == ["薬"]


async def test_a_read_only_journal_works_once_it_is_writable(home, bridge):
    connect = sqlite3.connect

    # As SQLite opens a file that it may not write. File modes do not stop root.
    def read_only(path, **options):
        return connect(f"file:{path}?mode=ro", uri=True, **options)

    with patch("sqlite3.connect", read_only):
        await home.restart()
        with pytest.raises(HomeAssistantError):
            await home.call("say", message="refused")
        assert list(home.repairs) == ["journal_failed"]
    await home.call("say", message="taken")

    assert (bridge.texts, home.repairs) == (["taken"], {})


async def test_a_skipped_collection_outlives_the_journal(home, bridge, path):
    await home.add("garbage", name="可燃ごみ", rule="毎週水曜")
    await home.call("skip_garbage_date", name="可燃ごみ", date="2027-01-13")
    async with stopped(home):
        path.unlink()

    assert await home.call("announce_garbage", day="tomorrow") == {"text": None}
