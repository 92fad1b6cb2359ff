"""Households, each the events that it meets on a day. Add new ones here."""

from datetime import datetime
import random

from . import events as e
from .story import DAY, MINUTE, Story

START = datetime(2027, 8, 2)  # noqa: DTZ001 - a story's times are local
DAYS = 3

ORDINARY = [e.message, e.errand, e.one_off_alert, e.host_fault, e.steady_reading]
OUTAGES = [e.recipient_outage, e.recipient_outage, e.restart]
HOUSEHOLDS = {
    "ordinary": ORDINARY,
    "parent": [
        *OUTAGES,
        e.restart_over_a_dose,
        e.hot_room,
        e.safety_sensor,
        e.urgent_text,
        e.message,
        e.errand,
        e.hush,
    ],
    "servers": [
        *OUTAGES,
        e.storm,
        e.flapping,
        e.host_fault,
        e.backup,
        e.moving_reading,
        e.one_off_alert,
    ],
    "power_cut": [
        *OUTAGES,
        e.long_downtime,
        e.lasting_fault,
        e.urgent_fault,
        e.host_fault,
        e.safety_sensor,
        e.hot_room,
        e.errand,
    ],
}


def story_of(household, seed):
    """Return a household's days, each event at any minute of the day or night."""
    chance, story = random.Random(f"{household} {seed}"), Story(START, DAYS)
    for day in range(DAYS):
        for event in HOUSEHOLDS[household]:
            event(story, chance, START + day * DAY + chance.randrange(1, 1440) * MINUTE)
    e.medicine(story)
    return story
