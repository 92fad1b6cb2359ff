"""A year in a family's home and a parent's, on default settings, judged by the ledger.

By default it plays the hardest days. COMPANION_DAYS=365 plays the year, and
COMPANION_FROM=2027-08-01 begins elsewhere in it. `-rP` shows the figures, and all that
was said.
"""

from collections import Counter
from datetime import date
import logging
import os
from types import SimpleNamespace

import pytest

from devkit.standins.jma import Jma
from devkit.standins.moe import Moe
from devkit.standins.open_meteo import OpenMeteo

from .alerts.conftest import monitor
from .briefings.conftest import Calendar
from .garbage.conftest import town
from .recipients.conftest import devices, phone
from .simulation import family, ledger, parent
from .simulation.channels import FREE_PLAN, Chat, Robot, Terminal
from .simulation.nagoya import on
from .simulation.story import DAY
from .simulation.world import World

__all__ = ["devices", "monitor", "phone", "town"]

# 1 April; the heat wave's end and the typhoon; a cold snap and New Year away.
STRETCHES = [("2027-03-29", 4), ("2027-08-08", 3), ("2027-12-30", 5)]
if "COMPANION_DAYS" in os.environ:
    FROM = os.environ.get("COMPANION_FROM", "2027-01-11")
    STRETCHES = [(FROM, int(os.environ["COMPANION_DAYS"]))]

pytestmark = [
    pytest.mark.parametrize(("first", "days"), STRETCHES),
    pytest.mark.timeout(120 + 10 * STRETCHES[0][1]),
]


@pytest.fixture
def start_time(first):
    return f"{first} 00:00+09:00"


@pytest.fixture
async def client(home, hass_client_no_auth):
    return await hass_client_no_auth()


@pytest.fixture
async def live(home, monitor, town, line_server, caplog, first, days):
    """Returns a function that plays a home's story to its recipients, and judges it."""
    caplog.set_level(logging.WARNING)

    async def live(story_of, recipients):
        world = World(home, monitor, **recipients)
        world.outside = outside
        story, bills = story_of(on(date.fromisoformat(first)), days), {}

        async def bill(_world):
            bills[f"{home.clock().date():%Y-%m}"], line_server.used = (
                line_server.used,
                0,
            )

        for day in (story.start + n * DAY for n in range(1, days)):
            if day.day == 1:
                story.do(day - DAY / 1440, bill)
        await world.play(story)
        await world.switch_automations("turn_off")
        await bill(world)

        print(world.transcript(), *figures(world, days, bills), sep="\n")
        breaches = ledger.breaches(story, world.heard)
        assert not breaches, "\n".join(breaches)
        assert not [x.message for x in caplog.records if x.levelno >= logging.ERROR]

    async with OpenMeteo() as meteo, Moe() as moe, Jma() as jma:
        outside = SimpleNamespace(
            meteo=meteo, moe=moe, jma=jma, town=town, calendar=Calendar("family")
        )
        yield live


def figures(world, days, bills):
    for name, heard in world.heard.items():
        day, most = Counter(at.date() for at, _ in heard).most_common(1)[0]
        yield f"{name}: {len(heard) / days:.1f} notices a day, at worst {most} ({day})"
    yield f"LINE messages a month, of {FREE_PLAN}: {bills}"


async def test_a_family(devices, live, home, client, line_server, bridge_server):
    speaker = devices[1]
    await home.add("speaker", name="speaker", entity_id=speaker.entity_id)
    chats = {
        name: await Chat(home, client, line_server).add(name)
        for name in (family.DAD, family.MUM)
    }
    robot = await Robot(home, client, bridge_server).add()
    terminal = await Terminal(home, client).add()
    await live(
        family.story_of,
        chats | {"robot": robot, "speaker": speaker, "terminal": terminal},
    )


async def test_a_parent(live, home, client, line_server, bridge_server, phone):
    robot = await Robot(home, client, bridge_server).add()
    chat = await Chat(home, client, line_server).add(parent.DAUGHTER)
    await live(parent.story_of, {"robot": robot, parent.DAUGHTER: chat, "phone": phone})
