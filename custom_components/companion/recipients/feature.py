"""Every channel."""

from functools import partial

from ..feature import Feature
from . import bridge, notifications
from .line import subentry as line
from .mailbox.feature import FEATURE as MAILBOX
from .old_page.feature import FEATURE as OLD_PAGE
from .renew_token import RenewTokenFlow

_TOKEN_CHECKS = {"bridge": bridge.async_check, "line": line.async_check}

FEATURES = (
    notifications.FEATURE,
    Feature(
        subentries=(line.LINE, bridge.BRIDGE),
        fix_flows={"token_rejected": partial(RenewTokenFlow, _TOKEN_CHECKS)},
    ),
    MAILBOX,
    OLD_PAGE,
)
