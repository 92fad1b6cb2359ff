"""Every channel."""

from functools import partial

from ..runtime.feature import Feature
from . import aituber, bridge, notifications, notify, speaker
from .line import form as line_form
from .line.feature import FEATURE as LINE
from .mailbox.feature import FEATURE as MAILBOX
from .old_page.feature import FEATURE as OLD_PAGE
from .renew_token import RenewTokenFlow

_TOKEN_CHECKS = {
    "aituber": aituber.async_check,
    "bridge": bridge.async_check,
    "line": line_form.async_check,
}

FEATURES = (
    notifications.FEATURE,
    LINE,
    notify.FEATURE,
    Feature(
        subentries=(speaker.SPEAKER, bridge.BRIDGE, aituber.AITUBER),
        fix_flows={"token_rejected": partial(RenewTokenFlow, _TOKEN_CHECKS)},
    ),
    MAILBOX,
    OLD_PAGE,
)
