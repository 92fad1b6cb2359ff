"""A page's form, its start and its removal."""

from typing import override

from homeassistant.helpers.typing import VolDictType

from ...runtime.household import Household
from ...runtime.part import Part
from ..answering import ANSWERING_FIELDS
from ..mailbox.entities import async_add_entities
from ..mailbox.form import TerminalForm
from ..mailbox.terminal import Terminal, async_forget
from ..settings import Manner
from . import address
from .screen import SCREENS, Screen, async_forget_screen

_SILENT = Manner(speaks=False)


class OldPageForm(TerminalForm):
    """Adds or changes a page for old browsers."""

    manner = _SILENT
    new_token = staticmethod(address.new_token)
    directions = staticmethod(address.links)

    @override
    def channel_fields(self) -> VolDictType:
        return ANSWERING_FIELDS | super().channel_fields()


async def async_start(part: Part) -> None:
    """Enrol a page."""
    terminal = await Terminal.async_start(part, _SILENT, address.links)
    part.on_stop(part.household.offer(SCREENS, await Screen.async_open(terminal)))
    await async_add_entities(terminal)


async def async_remove(household: Household, subentry_id: str) -> None:
    """Delete what a removed page stored."""
    await async_forget(household, subentry_id)
    await async_forget_screen(household, subentry_id)
