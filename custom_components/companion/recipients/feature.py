"""Every channel."""

from functools import partial

from ..runtime.feature import Feature
from . import aituber, bridge, notifications, notify, speaker
from .chime import async_serve_chime
from .line.feature import FEATURE as LINE
from .line.form import LineForm
from .mailbox.feature import FEATURE as MAILBOX
from .old_page.feature import FEATURE as OLD_PAGE
from .renew_token import RenewTokenFlow

_WITH_TOKENS = {
    "aituber": aituber.AituberForm,
    "bridge": bridge.BridgeForm,
    "line": LineForm,
}

FEATURES = (
    notifications.FEATURE,
    LINE,
    notify.FEATURE,
    Feature(
        setup=async_serve_chime,
        subentries=(speaker.SPEAKER, bridge.BRIDGE, aituber.AITUBER),
        fix_flows={"token_rejected": partial(RenewTokenFlow, _WITH_TOKENS)},
    ),
    MAILBOX,
    OLD_PAGE,
)
