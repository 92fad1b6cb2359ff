"""Reminders in the panel: all that wait."""

import time

from homeassistant.const import Platform
from homeassistant.helpers import entity_registry as er

from ...const import DOMAIN
from ...people.privacy import Viewer
from ...runtime.household import Household
from ...runtime.views import (
    LISTED,
    Card,
    Content,
    Json,
    Piece,
    changes_of,
    excerpt,
)
from . import listing
from .administration import ADMINISTERED_REMINDERS
from .describe import held_by_pause, recipient_names
from .reminder import WAITING, Reminder, ReminderStatus
from .reminders import REMINDERS
from .schedule_words import schedule_in_words


def _row(reminder: Reminder, names: dict[str, str]) -> Json:
    rule = reminder.recurrence
    return {
        "id": reminder.id,
        "name": excerpt(reminder.title or reminder.message),
        "next": reminder.next,
        "repeats": rule
        and {each: schedule_in_words(rule, each) for each in ("ja", "en")},
        # A one-shot whose time has passed cannot simply be resumed.
        "needs_time": not rule and (reminder.due or 0) <= time.time(),
        "agent": reminder.agent is not None,
        "for": [names[each] for each in reminder.audience if each in names],
        "orphaned": bool(reminder.audience)
        and names.keys().isdisjoint(reminder.audience),
    }


def _today(household: Household, viewer: Viewer) -> Json:
    reminders, names = household[REMINDERS].seen_by(viewer), recipient_names(household)
    rows = [
        _row(each, names) | {"held_for": held_by_pause(household, each)}
        for status in WAITING
        for each in reminders.find(status, limit=LISTED)
    ]
    return {
        "count": reminders.count(*WAITING),
        "rows": rows,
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
    views={"reminders": listing.VIEW},
    pieces=(
        Piece("today", "reminders", _today, changes_of(REMINDERS)),
        Piece("board", "cards", _cards, changes_of(REMINDERS), blank=[]),
    ),
)
