"""The fields of a `care` subentry, and where watches and calls are found."""

import time
from typing import TYPE_CHECKING

from ...desk.questions import QUESTIONS
from ...runtime.household import Household, OfferKey
from ...runtime.late import LateStart
from ...runtime.listeners import Listeners

if TYPE_CHECKING:
    from ...storage.stored_dict import StoredDict
    from .calls import UnwatchedCalls
    from .countdowns import Countdowns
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

COUNTDOWNS: OfferKey[LateStart[Countdowns]] = OfferKey()
# What they have stored, for a reader that cannot wait.
WAITING: OfferKey[StoredDict] = OfferKey()
UNWATCHED_CALLS: OfferKey[LateStart[UnwatchedCalls]] = OfferKey()
# What begins the topic of a call that no watch covers. The caller's id follows.
UNWATCHED = "call:"


def unwatched_calls(household: Household) -> dict[str, str]:
    """Return, by topic, the id of the latest such call of the last day."""
    recent = household[QUESTIONS].since(time.time() - 86400)
    return {x.topic: x.id for x in recent if x.topic and x.topic.startswith(UNWATCHED)}
