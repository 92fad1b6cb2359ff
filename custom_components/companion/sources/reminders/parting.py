"""Reminders stay with a person whose recipient becomes shared, or someone else's."""

from dataclasses import replace

from ...people.person import Parting
from .index import ReminderIndex


def readdress(index: ReminderIndex, parting: Parting) -> None:
    """Put the person in the recipient's place, wherever a reminder names it."""
    for each in list(index):
        ask, owner = each.ask, each.owner
        if parting.recipient_id in (*each.audience, owner, *(ask.tell if ask else ())):
            changed = replace(
                each,
                audience=parting.applied(each.audience),
                owner=owner and parting.applied([owner])[0],
                ask=ask and replace(ask, tell=parting.applied(ask.tell)),
            )
            index.put(changed)
