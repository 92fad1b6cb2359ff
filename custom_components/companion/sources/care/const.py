"""The fields of a `care` subentry, and where its watches are found."""

from typing import TYPE_CHECKING

from ...runtime.household import OfferKey
from ...runtime.listeners import Listeners

if TYPE_CHECKING:
    from .watch import Watch

CARE = "care"

CONF_PERSON = "person"
CONF_SENSORS = "sensors"
CONF_TELL = "tell"
CONF_ROOMS = "rooms"
CONF_UP_BY = "up_by"
CONF_HOURS = "hours"
CONF_WAIT = "wait"
CONF_WEEKLY = "weekly_note"

DEFAULTS = {CONF_UP_BY: "10:00:00", CONF_HOURS: 8, CONF_WAIT: 30, CONF_WEEKLY: True}

WATCHES: OfferKey[Watch] = OfferKey()
# A watch came or went, or what it shows has changed.
CARE_CHANGED: OfferKey[Listeners[[]]] = OfferKey(Listeners)
