"""What is known of LINE before any of it is loaded."""

from typing import TYPE_CHECKING

from ...runtime.household import OfferKey
from ...runtime.late import LateStart

if TYPE_CHECKING:
    from .inbox import Inbox
    from .pictures import Pictures

CONF_API_URL = "api_url"
PATH = "/api/companion/line"
PICTURE_PATH = "/api/companion/picture/{token}"
# For Home Assistant Cloud, which relays only core's webhooks.
WEBHOOK_ID = "companion_line"

INBOX: OfferKey[LateStart[Inbox]] = OfferKey()
PICTURES: OfferKey[LateStart[Pictures]] = OfferKey()
