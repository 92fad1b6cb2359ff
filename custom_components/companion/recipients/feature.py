"""Every channel. Each is loaded when a household adds it."""

from functools import partial
from typing import TYPE_CHECKING

from ..runtime.feature import Feature, SubentryType
from ..runtime.late import LateModule, late_flow
from ..runtime.part import Part
from . import notifications
from .chime import async_serve_chime
from .line.feature import FEATURE as LINE
from .mailbox.feature import FEATURE as MAILBOX
from .old_page.feature import FEATURE as OLD_PAGE
from .renew_token import RenewTokenFlow

if TYPE_CHECKING:
    from . import aituber, bridge, notify, speaker
else:
    aituber = LateModule(__package__, "aituber")
    bridge = LateModule(__package__, "bridge")
    notify = LateModule(__package__, "notify")
    speaker = LateModule(__package__, "speaker")

EVENT_PHONE_ACTION = "mobile_app_notification_action"


async def _async_listen_to_phones(part: Part) -> None:
    pressed = partial(notify.async_pressed, part)
    part.on_stop(part.hass.bus.async_listen(EVENT_PHONE_ACTION, pressed))


FEATURES = (
    notifications.FEATURE,
    LINE,
    Feature(
        start=_async_listen_to_phones,
        subentries=(
            SubentryType("notify", late_flow(notify, "NotifyForm"), notify.async_start),
        ),
    ),
    Feature(
        setup=async_serve_chime,
        subentries=(
            SubentryType(
                "speaker", late_flow(speaker, "SpeakerForm"), speaker.async_start
            ),
            SubentryType("bridge", late_flow(bridge, "BridgeForm"), bridge.async_start),
            SubentryType(
                "aituber", late_flow(aituber, "AituberForm"), aituber.async_start
            ),
        ),
        fix_flows={"token_rejected": RenewTokenFlow},
    ),
    MAILBOX,
    OLD_PAGE,
)
RECIPIENT_TYPES = tuple(x.name for each in FEATURES for x in each.subentries)
