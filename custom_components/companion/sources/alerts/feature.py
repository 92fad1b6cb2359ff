"""The alert listeners and the open faults."""

from ...runtime.feature import Feature, Panel
from ...runtime.late import LateModule
from .actions import ACTIONS
from .automations import OPEN_FAULT
from .entities import ENTITIES
from .faults import async_add_sensor
from .hooks import async_open_addresses
from .talk_form import TALK
from .voice import VOICE
from .webhook import WEBHOOK

FEATURE = Feature(
    setup=async_open_addresses,
    start=async_add_sensor,
    subentries=(WEBHOOK, TALK, ENTITIES),
    actions=ACTIONS,
    automations=(OPEN_FAULT,),
    voice=VOICE,
    panel=Panel(LateModule(__package__, "panel")),
)
