"""Households on default settings, judged by the ledger.

COMPANION_SEEDS=20 tries more of them, and `-rP` shows the notices a day.
"""

import os

import pytest

from tests.alerts.conftest import monitor
from tests.recipients.conftest import phone

from . import ledger
from .households import HOUSEHOLDS, START, story_of
from .story import DAY
from .world import World

__all__ = ["monitor", "phone"]

SEEDS = int(os.environ.get("COMPANION_SEEDS", "1"))
# Notices a day to one recipient in version 0.1.0, the mean of seeds 0 to 7.
ORDINARY_RATE = 8.7


@pytest.fixture
def start_time():
    return f"{START}+09:00"


@pytest.fixture
def world(home, monitor, bridge, line, phone):
    return World(home, monitor, robot=bridge, line=line, phone=phone)


def notices_a_day(story, world):
    end = story.start + story.days * DAY
    count = sum(at < end for heard in world.heard.values() for at, _ in heard)
    return count / len(world.heard) / story.days


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("household", HOUSEHOLDS)
async def test_the_promises_hold(world, household, seed):
    await world.play(story := story_of(household, seed))

    rate = notices_a_day(story, world)
    print(f"{household}: {rate:.1f} notices a day", world.transcript(), sep="\n")
    breaches = ledger.breaches(story, world.heard)
    assert not breaches, "\n".join(breaches)
    if household == "ordinary":
        assert rate == pytest.approx(ORDINARY_RATE, rel=0.15)
