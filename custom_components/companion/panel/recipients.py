"""Recipients: how each is doing, its addresses, and a test message."""

from datetime import timedelta
from enum import StrEnum
import time

from homeassistant.util import dt as dt_util

from ..desk.holds import Hold, why_held
from ..desk.notice import Kind, Notice
from ..desk.recipient import Recipient
from ..recipients.feature import RECIPIENT_TYPES
from ..recipients.line.recipient import LINE_RECIPIENTS, LineRecipient
from ..recipients.mailbox.terminal import TERMINALS, Terminal
from ..runtime.household import Household
from ..runtime.views import (
    Command,
    Json,
    Sources,
    View,
    desk_sources,
)
from ..text.errors import InputError
from ..text.language import Phrase
from ..text.reasons import explanations
from .settings import troubled

_TEST_LIFETIME = timedelta(minutes=5)
_TEST_LINE = Phrase(
    ja="これは Companion からのテストです。", en="This is a test from Companion."
)
_HOLD_REASONS = {
    Hold.EDITOR: None,
    Hold.PAUSE: "paused",
    Hold.RETURN: "not_home",
    Hold.QUIET: "quiet_hours",
    Hold.DIGEST: "digest",
}


class Condition(StrEnum):
    """How a recipient is doing, in a word."""

    READY = "ready"
    QUIET = "quiet"
    PAUSED = "paused"
    ABSENT = "absent"
    LIMITED = "limited"
    FAILING = "failing"


def _terminal(household: Household, recipient_id: str) -> Terminal | None:
    terminals = household.all(TERMINALS)
    return next((each for each in terminals if each.recipient_id == recipient_id), None)


def _line(household: Household, recipient_id: str) -> LineRecipient | None:
    lines = household.all(LINE_RECIPIENTS)
    return next((each for each in lines if each.part.id == recipient_id), None)


def _standing(
    household: Household, recipient: Recipient
) -> tuple[Condition, str | None]:
    """Return the worst that is true of a recipient, and the reason code for it."""
    error, terminal = recipient.health.error, _terminal(household, recipient.id)
    line = _line(household, recipient.id)
    if recipient.policy is None:
        return Condition.FAILING, "not started"
    if error and error.fault:
        return Condition.FAILING, error.reason
    if line and line.obstacle:
        return Condition.FAILING, line.obstacle
    if recipient.paused:
        return Condition.PAUSED, None
    if error:
        return Condition.ABSENT, error.reason
    if terminal and not terminal.present:
        return Condition.ABSENT, "terminal absent"
    if line and line.in_reserve:
        return Condition.LIMITED, "quota low"
    quiet = recipient.quiet_until(time.time())
    return Condition.QUIET if quiet else Condition.READY, None


def condition_of(household: Household, recipient: Recipient) -> Condition:
    """Return the worst that is true of a recipient."""
    return _standing(household, recipient)[0]


def why_waiting(household: Household, recipient: Recipient, notice: str) -> str | None:
    """Return the reason code for which a queued notice has not gone, as of now."""
    item, situation = recipient.queue.get(notice), recipient.situation()
    # It cannot pass an earlier one on its topic.
    first = item and recipient.queue.on_topic(item.topic)[0]
    holds = (why_held(each, situation) for each in (item, first) if each)
    if (hold := next(filter(None, holds), None)) is None:
        return _standing(household, recipient)[1]
    hushed = recipient.context.hushed_until(recipient.id) > situation.now
    return "hushed" if hushed and hold is Hold.QUIET else _HOLD_REASONS[hold]


def recipient_types(household: Household) -> list[str]:
    """Return the subentry types that are recipients."""
    return list(RECIPIENT_TYPES)


def _quota(household: Household, recipient_id: str) -> Json | None:
    if (line := _line(household, recipient_id)) is None:
        return None
    return {
        "used": line.quota.used,
        "limit": line.quota.limit,
        "remaining": line.quota.remaining,
        "reserve": line.reserve,
    }


def _describe(household: Household, recipient: Recipient, repairs: set[object]) -> Json:
    health, terminal = recipient.health, _terminal(household, recipient.id)
    subentry = household.entry.subentries.get(recipient.id)
    condition, reason = _standing(household, recipient)
    owner = household.people.owner_of(recipient.id)
    return {
        "id": recipient.id,
        "name": subentry.title if subentry else recipient.name,
        "type": subentry and subentry.subentry_type,
        "condition": condition,
        "error": reason,
        "explained": explanations(reason),
        "paused": recipient.id in household.paused,
        "paused_with": owner.name if owner and owner.id in household.paused else None,
        "troubled": recipient.id in repairs,
        "no_kinds": recipient.policy is not None and not recipient.policy.kinds,
        "failing_since": health.failing_since,
        "last_success": health.last_success,
        "quiet_until": recipient.quiet_until(time.time()),
        "queue": len(recipient.queue),
        "terminal": terminal and {"last_poll": terminal.last_poll},
        "quota": _quota(household, recipient.id),
    }


async def _async_read(household: Household) -> Json:
    recipients, repairs = household.desk.recipients, troubled(household)
    # The built-in one, which has no subentry, comes last.
    order = dict.fromkeys([*household.entry.subentries, *recipients])
    return {
        "recipients": [
            _describe(household, recipients[key], repairs)
            for key in order
            if key in recipients
        ],
        "types": recipient_types(household),
    }


def health_sources(household: Household) -> Sources:
    """Return what tells of a change in any recipient's condition."""
    return (
        *(each.health_changed for each in household.desk.recipients.values()),
        *(each.changed for each in household.all(TERMINALS)),
        *(each.quota.changed for each in household.all(LINE_RECIPIENTS)),
    )


def queue_sources(household: Household) -> Sources:
    """Return what tells of a change in what waits, or why."""
    return *desk_sources(household), *health_sources(household)


async def _async_test(household: Household, recipient: str) -> Json:
    desk = household.desk
    posted = await desk.async_post(
        Notice(
            kind=Kind.MESSAGE,
            text=_TEST_LINE(household.language),
            audience=desk.find_recipients([recipient]),
            expires=dt_util.utcnow() + _TEST_LIFETIME,
            chosen_time=True,
            stays=True,
            reword=False,
        )
    )
    return {"id": posted.id}


async def _async_links(household: Household, recipient: str) -> Json:
    if (terminal := _terminal(household, recipient)) is None:
        raise InputError("panel_gone")
    return terminal.links()


async def _async_page_address(household: Household, recipient: str) -> Json:
    return {"address": (await _async_links(household, recipient)).get("page")}


VIEWS = {
    "recipients": View(_async_read, queue_sources, every=5),
    "page_address": View(_async_page_address, health_sources, every=5),
}
COMMANDS: dict[str, Command] = {
    "test_recipient": _async_test,
    "get_links": _async_links,
}
