"""Telling a channel what it will soon have to say, so that it can get ready.

Nothing is recorded or promised. The notice is worded afresh when it is posted.
"""

from collections.abc import Callable
from typing import NamedTuple

from ..runtime.household import Household, OfferKey
from .batch import Item
from .holds import Situation, why_held
from .notice import Line, Notice
from .record import Record
from .routing import Router


class Expectant(NamedTuple):
    """A recipient that gains by knowing a line ahead."""

    recipient_id: str
    expect: Callable[[Line], None]


EXPECTANTS: OfferKey[Expectant] = OfferKey()


def foretell(household: Household, notice: Notice, at: float) -> None:
    """Give their lines to those who would say a notice at once, were it posted then."""
    desk, wording = household.desk, household.desk.editing.wording
    record = Record(id="", notice=notice, posted=at, expires=at)
    if wording is None or wording.would_claim(record):
        return
    router = Router(lambda: household.language, wording.next_line, household.people)
    router.route(record, None, set(), desk.recipients)
    deliveries = {each.recipient: each for each in record.deliveries}
    for recipient_id, expect in household.all(EXPECTANTS):
        if (delivery := deliveries.get(recipient_id)) is None:
            continue
        recipient, item = desk.recipients[recipient_id], Item(record, delivery)
        item.on_topic = [item]
        quiet = recipient.quiet_until(at) is not None
        then = Situation(at, quiet, recipient.awaits_return, recipient.paused)
        if why_held(item, then) is None:
            expect(delivery.line)
