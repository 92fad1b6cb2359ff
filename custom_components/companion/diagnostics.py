"""Diagnostics, built from a list of what is safe: no secrets, names or message text."""

from contextlib import suppress
from typing import Any

from homeassistant.core import HomeAssistant

from .desk.recipient import Recipient
from .desk.record import Record
from .runtime.household import CompanionConfigEntry
from .runtime.local_time import local_iso
from .storage.journal import NotRecordedError

_RECENT_NOTICES = 50


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: CompanionConfigEntry
) -> dict[str, Any]:
    """Return the household's shape and how deliveries have gone."""
    household = entry.runtime_data
    desk = household.desk
    recent: list[Record] = []
    with suppress(NotRecordedError):
        recent = await desk.history.async_page(_RECENT_NOTICES)
    return {
        "language": household.language,
        "options": sorted(entry.options),
        "subentries": {
            subentry_id: {"type": each.subentry_type, "fields": sorted(each.data)}
            for subentry_id, each in entry.subentries.items()
        },
        "journal_failing": household.journal.failing,
        "open_faults": len(desk.faults.open),
        "recipients": {each.id: _recipient(each) for each in desk.recipients.values()},
        "recent_notices": [_notice(record) for record in recent],
    }


def _recipient(recipient: Recipient) -> dict[str, Any]:
    health = recipient.health
    return {
        "queued": len(recipient.queue),
        "last_success": local_iso(health.last_success),
        "failing_since": local_iso(health.failing_since),
        "error": health.error and type(health.error).__name__,
    }


def _notice(record: Record) -> dict[str, Any]:
    return {
        "kind": record.notice.kind,
        "level": record.notice.level,
        "posted": local_iso(record.posted),
        "deliveries": {
            each.recipient: {"state": each.state, "attempts": each.attempts}
            for each in record.deliveries
        },
    }
