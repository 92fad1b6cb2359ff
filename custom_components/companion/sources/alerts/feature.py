"""The alert listeners and the open faults."""

from ...runtime.feature import Feature, Panel
from ...runtime.late import LateModule
from ...runtime.part import Part
from . import pausing, still_open
from .actions import ACTIONS
from .automations import OPEN_FAULT
from .entity_form import ENTITIES
from .faults import async_add_sensor
from .heartbeat import HEARTBEAT
from .hooks import async_open_addresses
from .talk_form import TALK
from .voice import VOICE
from .webhook import WEBHOOK


async def _async_start(part: Part) -> None:
    await async_add_sensor(part)
    await still_open.async_start(part)
    await pausing.async_start(part)


FEATURE = Feature(
    setup=async_open_addresses,
    start=_async_start,
    subentries=(WEBHOOK, TALK, ENTITIES, HEARTBEAT),
    actions=ACTIONS,
    automations=(OPEN_FAULT,),
    voice=VOICE,
    panel=Panel(LateModule(__package__, "panel")),
)
