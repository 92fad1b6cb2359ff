"""The desk's actions, its event entity and its housekeeping."""

from datetime import datetime, timedelta
from typing import Any, override

from homeassistant.components.event import EventEntity, EventEntityDescription
from homeassistant.const import Platform
from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_interval

from ..entity import CompanionEntity
from ..people.privacy import WITHHELD, Viewer
from ..runtime.feature import Feature
from ..runtime.part import Part
from ..storage.backups import async_forget_restore
from .actions import ACTIONS
from .automations import NOTICE
from .editing import is_withheld
from .notice import Kind
from .record import Record

TRIM_INTERVAL = timedelta(hours=1)
REOPEN_INTERVAL = timedelta(minutes=1)

_NOTICE = EventEntityDescription(
    key="notice", event_types=[kind.value for kind in Kind]
)


class CompanionNoticeEvent(CompanionEntity, EventEntity):
    """Fires for each notice that is recorded, or once its review lets it go."""

    _unrecorded_attributes = frozenset({"text"})

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(
            async_dispatcher_connect(self.hass, NOTICE.signal, self._fire)
        )

    @callback
    def _fire(self, variables: dict[str, Any]) -> None:
        attributes = dict(variables)
        attributes["id"] = attributes.pop("notice_id")
        self._trigger_event(attributes.pop("kind"), attributes)
        self.async_write_ha_state()


async def _async_start(part: Part) -> None:
    hass, household = part.hass, part.household

    def announce(record: Record) -> None:
        if is_withheld(record):
            return
        notice = record.notice
        for_all = not (notice.audience or record.notes)
        shown = for_all or Viewer(household).sees_record(record)
        variables = {
            # A trigger has an `id` of its own.
            "notice_id": record.id,
            "kind": str(notice.kind),
            "level": str(notice.level),
            "text": notice.text if shown else WITHHELD(household.language),
            "topic": notice.topic if shown else None,
            "status": notice.status and str(notice.status),
            "told": record.live,
            "private": not shown,
        }
        NOTICE.announce(hass, variables)

    for source in (household.desk.posted, household.desk.editing.cleared):
        part.on_stop(source.add(announce))
    await part.async_add_entities(Platform.EVENT, [CompanionNoticeEvent(part, _NOTICE)])

    def shrink() -> None:
        part.create_task(household.desk.history.async_trim(), "trim")

    @callback
    def trim(_now: datetime) -> None:
        part.create_task(household.desk.async_trim(), "trim")
        if household.journal.gap:
            part.create_task(async_forget_restore(household.journal), "trim")

    async def reopen(_now: datetime) -> None:
        if household.journal.full:
            shrink()
        if await household.journal.async_recovered():
            hass.config_entries.async_schedule_reload(household.entry.entry_id)

    part.on_stop(household.journal.grew.add(shrink))
    part.on_stop(async_track_time_interval(hass, trim, TRIM_INTERVAL))
    part.on_stop(async_track_time_interval(hass, reopen, REOPEN_INTERVAL))


FEATURE = Feature(start=_async_start, actions=ACTIONS, automations=(NOTICE,))
