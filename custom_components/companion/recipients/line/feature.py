"""LINE, both ways."""

from homeassistant.core import HomeAssistant

from ...runtime.feature import Feature, SubentryType
from ...runtime.part import Part
from .form import LineForm
from .inbox import INBOX, Inbox
from .pictures import PICTURES, Picture, Pictures, PictureView
from .recipient import async_remove, async_start
from .webhook import open_address


async def _async_setup(hass: HomeAssistant) -> None:
    open_address(hass)
    hass.http.register_view(PictureView)


async def _async_start(part: Part) -> None:
    household, journal = part.household, part.household.journal
    pictures = await journal.async_stored_dict(
        "line_pictures", lambda each: Picture(**each)
    )
    household.offer(PICTURES, Pictures(household, pictures))
    household.offer(INBOX, Inbox(part, await journal.async_stored_dict("line_events")))


FEATURE = Feature(
    setup=_async_setup,
    start=_async_start,
    subentries=(SubentryType("line", LineForm, async_start, async_remove),),
)
