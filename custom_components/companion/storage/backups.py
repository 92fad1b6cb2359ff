"""Marking the journal while it is backed up, so that a restored one knows it.

The mark names a witness: an empty file that backups leave out, and whose change time no
copy has. A marked journal beside its witness has only been restarted during a backup.
"""

from contextlib import suppress
from pathlib import Path
import time

from homeassistant.core import HomeAssistant
from homeassistant.util.file import WriteError, write_utf8_file_atomic
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from .journal import Gap, Journal, NotRecordedError

# Outlasts a reload.
BACKING_UP: HassKey[bool] = HassKey(f"{DOMAIN}_backing_up")

_BACKUPS = "backups"
_MARK = "mark"
_GAP = "gap"


async def async_detect_restore(hass: HomeAssistant, journal: Journal) -> None:
    """Set the gap of a journal that has just been opened."""
    stored = await journal.async_stored_dict(_BACKUPS)
    if mark := stored.get(_MARK):
        stamp = await hass.async_add_executor_job(_stamp, _witness(journal))
        if stamp != mark["witness"]:
            stored[_GAP] = [mark["taken"], time.time()]
            del stored[_MARK]
    if _GAP in stored:
        journal.gap = Gap(*stored[_GAP])
    if mark or hass.data.get(BACKING_UP):
        await async_follow_backup(hass, journal)


async def async_forget_restore(journal: Journal) -> None:
    """Drop the gap, once all that fell into it has been settled."""
    journal.gap = None
    (await journal.async_stored_dict(_BACKUPS)).pop(_GAP, None)


async def async_follow_backup(hass: HomeAssistant, journal: Journal) -> None:
    """Mark the journal and hold its file still during a backup, and undo that after."""
    stored, witness = await journal.async_stored_dict(_BACKUPS), _witness(journal)
    # A failing journal has its own repair, and is no reason to go without a backup.
    with suppress(NotRecordedError, OSError, WriteError):
        if hass.data.get(BACKING_UP):
            stamp = await hass.async_add_executor_job(_create, witness)
            stored[_MARK] = {"taken": time.time(), "witness": stamp}
            await journal.async_commit()
            await journal.async_hold_file(True)
        else:
            stored.pop(_MARK, None)
            await journal.async_hold_file(False)
            await journal.async_commit()
            await hass.async_add_executor_job(witness.unlink)


def _witness(journal: Journal) -> Path:
    # Home Assistant backs up no `*.log`.
    return journal.path.with_name(f"{journal.path.name}.backup.log")


def _create(witness: Path) -> str | None:
    if not witness.exists():
        write_utf8_file_atomic(str(witness), "")
    return _stamp(witness)


def _stamp(witness: Path) -> str | None:
    return str(witness.stat().st_ctime_ns) if witness.exists() else None
