"""Recipients: how each is doing, its addresses, and a test message."""

from datetime import timedelta
from enum import StrEnum
import time

from homeassistant.util import dt as dt_util

from ..desk.notice import Kind, Notice
from ..desk.recipient import Recipient
from ..recipients.line.recipient import LINE_RECIPIENTS
from ..recipients.mailbox.terminal import TERMINALS, Terminal
from ..recipients.settings import RecipientForm
from ..runtime.household import Household
from ..runtime.lifetimes import features_of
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

_TEST_LIFETIME = timedelta(minutes=5)
_TEST_LINE = Phrase(
    ja="これは Companion からのテストです。", en="This is a test from Companion."
)


class Condition(StrEnum):
    """How a recipient is doing, in a word."""

    READY = "ready"
    QUIET = "quiet"
    ABSENT = "absent"
    FAILING = "failing"


def _terminal(household: Household, recipient_id: str) -> Terminal | None:
    terminals = household.all(TERMINALS)
    return next((each for each in terminals if each.recipient_id == recipient_id), None)


def condition_of(household: Household, recipient: Recipient) -> Condition:
    """Return the worst that is true of a recipient."""
    error, terminal = recipient.health.error, _terminal(household, recipient.id)
    if recipient.policy is None or (error and error.fault):
        return Condition.FAILING
    if error or (terminal and not terminal.present):
        return Condition.ABSENT
    return Condition.QUIET if recipient.quiet_until(time.time()) else Condition.READY


def recipient_types(household: Household) -> list[str]:
    """Return the subentry types that are recipients."""
    types = (x for feature in features_of(household) for x in feature.subentries)
    return [each.name for each in types if issubclass(each.flow, RecipientForm)]


def _quota(household: Household, recipient_id: str) -> Json | None:
    for line in household.all(LINE_RECIPIENTS):
        if line.part.id == recipient_id:
            return {
                "used": line.quota.used,
                "limit": line.quota.limit,
                "remaining": line.quota.remaining,
                "reserve": line.reserve,
            }
    return None


def _describe(household: Household, recipient: Recipient) -> Json:
    health, terminal = recipient.health, _terminal(household, recipient.id)
    subentry = household.entry.subentries.get(recipient.id)
    return {
        "id": recipient.id,
        "name": subentry.title if subentry else recipient.name,
        "type": subentry and subentry.subentry_type,
        "condition": condition_of(household, recipient),
        "error": health.error and health.error.reason,
        "explained": health.error and explanations(health.error.reason),
        "failing_since": health.failing_since,
        "last_success": health.last_success,
        "quiet_until": recipient.quiet_until(time.time()),
        "queue": len(recipient.queue),
        "terminal": terminal and {"last_poll": terminal.last_poll},
        "quota": _quota(household, recipient.id),
    }


async def _async_read(household: Household) -> Json:
    recipients = household.desk.recipients
    # The built-in one, which has no subentry, comes last.
    order = dict.fromkeys([*household.entry.subentries, *recipients])
    return {
        "recipients": [
            _describe(household, recipients[key]) for key in order if key in recipients
        ],
        "types": recipient_types(household),
    }


def health_sources(household: Household) -> Sources:
    """Return what tells of a change in any recipient's condition."""
    return (
        *(each.health_changed for each in household.desk.recipients.values()),
        *(each.changed for each in household.all(TERMINALS)),
    )


def _sources(household: Household) -> Sources:
    quotas = (line.quota.changed for line in household.all(LINE_RECIPIENTS))
    return *desk_sources(household), *health_sources(household), *quotas


async def _async_test(household: Household, recipient: str) -> Json:
    desk = household.desk
    posted = await desk.async_post(
        Notice(
            kind=Kind.MESSAGE,
            text=_TEST_LINE(household.language),
            audience=desk.find_recipients([recipient]),
            expires=dt_util.utcnow() + _TEST_LIFETIME,
            chosen_time=True,
            reword=False,
        )
    )
    return {"id": posted.id}


async def _async_links(household: Household, recipient: str) -> Json:
    if (terminal := _terminal(household, recipient)) is None:
        raise InputError("panel_gone")
    return terminal.links()


VIEWS = {"recipients": View(_async_read, _sources, every=5)}
COMMANDS: dict[str, Command] = {
    "test_recipient": _async_test,
    "get_links": _async_links,
}
