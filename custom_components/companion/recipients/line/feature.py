"""LINE, both ways."""

from typing import TYPE_CHECKING

from homeassistant.components.webhook import async_register
from homeassistant.core import HomeAssistant

from ...const import DOMAIN
from ...runtime.feature import Feature, SubentryType
from ...runtime.late import LateModule, LateStart, LateView, late_flow
from ...runtime.part import Part
from .const import INBOX, PATH, PICTURE_PATH, PICTURES, WEBHOOK_ID

if TYPE_CHECKING:
    from . import form, inbox, pictures, recipient, webhook
else:
    form = LateModule(__package__, "form")
    inbox = LateModule(__package__, "inbox")
    pictures = LateModule(__package__, "pictures")
    recipient = LateModule(__package__, "recipient")
    webhook = LateModule(__package__, "webhook")


async def _async_setup(hass: HomeAssistant) -> None:
    serve = hass.http.register_view
    # Unlike core's webhooks, this never answers 200 before Companion is there.
    serve(LateView("line", PATH, f"{PATH}/", post=webhook.async_post))
    serve(LateView("picture", PICTURE_PATH, get=pictures.async_get))
    async_register(
        hass, DOMAIN, "LINE", WEBHOOK_ID, webhook.async_handle, allowed_methods=["POST"]
    )


async def _async_start(part: Part) -> None:
    part.household.offer(PICTURES, LateStart(part, pictures.async_open))
    part.household.offer(INBOX, LateStart(part, inbox.async_open))


FEATURE = Feature(
    setup=_async_setup,
    start=_async_start,
    subentries=(
        SubentryType(
            "line",
            late_flow(form, "LineForm"),
            recipient.async_start,
            recipient.async_remove,
        ),
    ),
)
