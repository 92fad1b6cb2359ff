"""What this folder adds to Companion."""

from typing import override

from homeassistant.core import HomeAssistant
from homeassistant.helpers.typing import VolDictType

from ...runtime.feature import Feature, SubentryType
from ...runtime.household import Household
from ...runtime.part import Part
from ..answering import ANSWERING_FIELDS
from ..mailbox.entities import async_add_entities
from ..mailbox.form import TerminalForm
from ..mailbox.terminal import Terminal, async_forget
from ..settings import Manner
from . import address, views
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


async def _async_setup(hass: HomeAssistant) -> None:
    for view in (views.PageView, views.FaceView):
        hass.http.register_view(view)


async def _async_start(part: Part) -> None:
    terminal = await Terminal.async_start(part, _SILENT, address.links)
    part.on_stop(part.household.offer(SCREENS, await Screen.async_open(terminal)))
    await async_add_entities(terminal)


async def _async_remove(household: Household, subentry_id: str) -> None:
    await async_forget(household, subentry_id)
    await async_forget_screen(household, subentry_id)


FEATURE = Feature(
    setup=_async_setup,
    subentries=(
        SubentryType(views.SUBENTRY_TYPE, OldPageForm, _async_start, _async_remove),
    ),
)
