"""Reminders in the panel: those that come next."""

from homeassistant.const import Platform
from homeassistant.helpers import entity_registry as er

from ...const import DOMAIN
from ...runtime.household import Household
from ...runtime.views import (
    Card,
    Content,
    Json,
    Piece,
    changes_of,
    excerpt,
)
from .administration import ADMINISTERED_REMINDERS
from .describe import describe, recipient_names
from .reminder import ReminderStatus
from .reminders import REMINDERS

REMINDERS_LISTED = 8


def _today(household: Household) -> Json:
    reminders, names = household[ADMINISTERED_REMINDERS], recipient_names(household)
    return {
        "count": reminders.count(ReminderStatus.ACTIVE),
        "next": [
            describe(each, names) | {"message": excerpt(each.message)}
            for each in reminders.find(ReminderStatus.ACTIVE, limit=REMINDERS_LISTED)
        ],
        "entity_id": er.async_get(household.hass).async_get_entity_id(
            Platform.TODO, DOMAIN, f"{household.entry.entry_id}_reminders"
        ),
    }


def _cards(household: Household) -> list[Card]:
    return [
        Card("wait", excerpt(each.name), each.next, note="reminder")
        for each in household[ADMINISTERED_REMINDERS].find(
            ReminderStatus.ACTIVE, limit=1
        )
    ]


CONTENT = Content(
    pieces=(
        Piece("today", "reminders", _today, changes_of(REMINDERS)),
        Piece("board", "cards", _cards, changes_of(REMINDERS), blank=[]),
    )
)
