"""The alert listeners and the open faults."""

from functools import partial
from typing import TYPE_CHECKING

from ...runtime.feature import Feature, Panel, Pause, SubentryType
from ...runtime.late import LateModule, async_start_when, late_flow
from ...runtime.part import Part
from . import pausing
from .actions import ACTIONS
from .automations import OPEN_FAULT
from .const import HEARTBEAT_TYPE, TALK_TYPE, WEBHOOK_TYPE
from .faults import async_add_sensor
from .hooks import async_open_addresses
from .owners import async_close_faults_of

if TYPE_CHECKING:
    from . import entities, entity_form, heartbeat, still_open, talk, talk_form, webhook
else:
    still_open = LateModule(__package__, "still_open")
    heartbeat = LateModule(__package__, "heartbeat")
    entities = LateModule(__package__, "entities")
    entity_form = LateModule(__package__, "entity_form")
    talk = LateModule(__package__, "talk")
    talk_form = LateModule(__package__, "talk_form")
    webhook = LateModule(__package__, "webhook")


async def _async_start(part: Part) -> None:
    await async_add_sensor(part)
    faults = part.household.desk.faults
    said = await part.household.journal.async_stored_dict("faults_said")
    start = partial(still_open.async_start, said)
    await async_start_when(part, lambda: faults.open or said, faults.changed, start)
    await pausing.async_start(part)


FEATURE = Feature(
    setup=async_open_addresses,
    start=_async_start,
    subentries=(
        SubentryType(
            WEBHOOK_TYPE,
            late_flow(webhook, "WebhookForm"),
            webhook.async_start,
            async_close_faults_of,
            Pause.MUTES,
        ),
        SubentryType(
            TALK_TYPE,
            late_flow(talk_form, "TalkForm"),
            talk.async_start,
            talk.async_remove,
            Pause.MUTES,
        ),
        SubentryType(
            "entities",
            late_flow(entity_form, "EntitiesForm"),
            entities.async_start,
            entities.async_forget,
            Pause.MUTES,
        ),
        SubentryType(
            HEARTBEAT_TYPE,
            late_flow(heartbeat, "HeartbeatForm"),
            heartbeat.async_start,
            heartbeat.async_remove,
            Pause.MUTES,
        ),
    ),
    actions=ACTIONS,
    automations=(OPEN_FAULT,),
    voice=LateModule(__package__, "voice"),
    panel=Panel(LateModule(__package__, "panel")),
)
