"""LINE, both ways."""

from homeassistant.core import HomeAssistant

from ...runtime.feature import Feature, Remove, Start, SubentryType
from ...runtime.lazy import lazy
from ...runtime.part import Part
from .form import LineForm
from .inbox import INBOX, Inbox
from .pictures import PICTURES, Picture, Pictures, PictureView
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


@lazy
def _async_start_recipient() -> Start:
    from .recipient import async_start

    return async_start


@lazy
def _async_remove() -> Remove:
    from .recipient import async_remove

    return async_remove


FEATURE = Feature(
    setup=_async_setup,
    start=_async_start,
    subentries=(SubentryType("line", LineForm, _async_start_recipient, _async_remove),),
)
