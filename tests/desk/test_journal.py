"""Recorded first: a failing disk, a damaged file, backups and bounds."""

from contextlib import closing
import shutil
import sqlite3
from unittest.mock import patch

import pytest

from custom_components.companion.backup import async_post_backup, async_pre_backup
from custom_components.companion.storage.database import Database
from homeassistant.config_entries import ConfigEntryState
from homeassistant.exceptions import HomeAssistantError


def stored_texts(path):
    with closing(sqlite3.connect(path)) as database:
        return [text for (text,) in database.execute("SELECT text FROM notices")]


async def test_a_notice_is_on_disk_when_the_action_returns(home, path):
    await home.hass.services.async_call("companion", "say", {"message": "a"}, True)

    assert stored_texts(path) == ["a"]
    assert path.stat().st_mode & 0o077 == 0


async def test_a_full_disk_refuses_all_but_delivers_the_urgent(home, bridge, full_disk):
    with full_disk():
        for level in ("info", "urgent"):
            with pytest.raises(HomeAssistantError, match="could not be stored"):
                await home.call("say", message=level, level=level, key=level)
        await home.settle()
        again = await home.call("say", message="urgent", level="urgent", key="urgent")
        assert again["duplicate"]
        assert bridge.texts == ["urgent"]
        assert "journal_failed" in home.repairs

    await home.wait(seconds=30)
    assert "journal_failed" not in home.repairs
    assert not (await home.call("say", message="info", key="info"))["duplicate"]
    assert await home.texts() == bridge.texts == ["urgent", "info"]


async def test_a_refused_fault_is_told_when_it_is_sent_again(bridge, down, full_disk):
    with full_disk(), pytest.raises(HomeAssistantError):
        await down()
    await down()

    assert bridge.texts == ["nas is down"]


async def test_a_journal_that_opens_late_loses_nothing(home, bridge):
    await bridge.stop()
    await home.call("say", message="queued")
    await bridge.start()
    with patch.object(Database, "open", side_effect=OSError("read-only")):
        await home.restart()
        with pytest.raises(HomeAssistantError):
            await home.call("say", message="fire", level="urgent")
        await home.settle()
        await home.wait(minutes=1)
        assert (bridge.texts, list(home.repairs)) == (["fire"], ["journal_failed"])

    await home.wait(minutes=1)
    assert (bridge.texts, home.repairs) == (["fire", "queued"], {})


@pytest.mark.parametrize("offset", [0, 4096])
async def test_a_damaged_journal_is_kept_aside(home, bridge, path, offset):
    await home.call("say", message="old")
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    content = path.read_bytes()
    path.write_bytes(damaged := content[:offset].ljust(len(content), b"\xa5"))
    await home.hass.config_entries.async_setup(home.entry.entry_id)
    await home.call("say", message="new")

    aside = home.repairs["journal_damaged"].translation_placeholders["file"]
    assert path.with_name(aside).read_bytes() == damaged
    assert (await home.texts(), bridge.texts) == (["new"], ["old", "new"])


async def test_one_damaged_row_does_not_stop_the_others(home, bridge, path):
    await bridge.stop()
    for text in "ab":
        await home.call("say", message=text)
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE notices SET record = '{}' WHERE text = 'a'")
    await bridge.start()
    await home.hass.config_entries.async_setup(home.entry.entry_id)
    await home.settle()

    assert bridge.texts == ["b"]


async def test_a_newer_journal_is_left_alone(home, path):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    content = path.read_bytes()
    await home.hass.config_entries.async_setup(home.entry.entry_id)

    assert home.entry.state is ConfigEntryState.SETUP_ERROR
    assert path.read_bytes() == content


async def test_the_main_file_stands_still_during_a_backup(home, path, tmp_path):
    await home.call("say", message="before")
    await async_pre_backup(home.hass)
    content = path.read_bytes()
    for _ in range(200):
        await home.call("say", message="long" * 2500)
    assert path.read_bytes() == content
    assert stored_texts(shutil.copy(path, tmp_path / "copy.db")) == ["before"]

    await async_post_backup(home.hass)
    await home.call("say", message="after")
    assert path.read_bytes() != content


async def test_history_is_bounded_but_keeps_what_is_undelivered(home, bridge):
    await home.call("say", message="old")
    await bridge.stop()
    await home.call("say", message="owed", expires_in={"days": 999})
    await home.wait(days=386)
    await home.wait(days=15, step=86400)
    await home.call("say", message="new")

    assert await home.texts() == ["owed", "new"]


async def test_removing_the_integration_deletes_the_journal(home, path):
    await home.hass.config_entries.async_remove(home.entry.entry_id)

    assert list(path.parent.glob("companion*")) == []
