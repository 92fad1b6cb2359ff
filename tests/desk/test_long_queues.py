"""A long queue costs work in proportion, and no turn of the event loop grows with it.

Work is counted in Companion's own function calls, since time would vary between runs.
"""

import asyncio
from contextlib import contextmanager
from datetime import timedelta
from itertools import batched, count
import sys
from unittest.mock import patch

import pytest

from custom_components.companion.desk.notice import Kind, Level, Notice, Status
from custom_components.companion.desk.policy import Policy
from custom_components.companion.desk.pull import Counter
from custom_components.companion.desk.push import Pusher
from homeassistant.util import dt as dt_util

from .wire import Wire

SHORT, LONG = 200, 800
# Light work comes in slices that are longer than the short queue.
SMALL_TURN = 1500
PATIENCE = 100


@contextmanager
def work_by_turn(loop):
    turns, run_once = [0], loop._run_once  # noqa: SLF001

    def next_turn():
        turns.append(0)
        run_once()

    def note(frame, event, _argument):
        if event == "call" and "custom_components" in frame.f_code.co_filename:
            turns[-1] += 1

    with patch.object(loop, "_run_once", next_turn):
        sys.setprofile(note)
        try:
            yield turns
        finally:
            sys.setprofile(None)


class Backlog:
    """Each scenario queues notices for a hushed recipient, and then ends them."""

    def __init__(self, home):
        self.home = home
        self._numbers = count()

    @property
    def desk(self):
        return self.home.entry.runtime_data.desk

    async def post(self, **fields):
        text = f"line {next(self._numbers)}"
        fields = {"level": Level.ALERT, "topic": text} | fields
        await self.desk.async_post(Notice(kind=Kind.ALERT, text=text, **fields))

    async def fill(self, size, policy=None, **fields):
        self.recipient = self.desk.enrol("far", "far", policy or Policy(), speaks=True)
        await self.home.call("hush", duration={"days": 1})
        for some in batched(range(size), 16, strict=False):
            await asyncio.gather(*(self.post(**fields) for _ in some))
        await self.home.settle(PATIENCE)
        assert len(self.recipient.outbox) == size

    async def push(self):
        courier = Pusher(self.recipient, Wire())
        await self.home.call("hush", PATIENCE, duration=0)
        await courier.async_stop()

    async def sent(self, size):
        await self.fill(size)
        await self.push()

    async def sent_as_a_digest(self, size):
        await self.fill(size, digest=True)
        await self.home.wait(minutes=1, patience=PATIENCE)
        await self.push()

    async def fetched_as_a_digest(self, size):
        await self.fill(size, digest=True)
        await self.home.wait(minutes=1, patience=PATIENCE)
        counter = await Counter.async_open(self.recipient)
        messages = await counter.async_fetch(20, asked=True)
        await counter.async_receipt(messages[-1].id)

    async def expired(self, size):
        await self.fill(size, expires=dt_util.utcnow() + timedelta(hours=6))
        await self.home.wait(hours=6, patience=PATIENCE)

    async def released_by_an_urgent_one(self, size):
        await self.fill(size, topic="one")
        courier = Pusher(self.recipient, Wire())
        await self.post(topic="one", level=Level.URGENT)
        await self.home.settle(PATIENCE)
        await courier.async_stop()

    async def superseded(self, size):
        await self.fill(size, topic="one")
        await self.post(topic="one", supersedes=True)
        await self.push()

    async def acknowledged(self, size):
        await self.fill(size, status=Status.DOWN)
        await self.home.call("acknowledge", PATIENCE)
        await self.push()

    async def forwarded(self, size):
        policy = Policy(fallback="near")
        near = self.desk.enrol("near", "near", Policy(kinds=frozenset()))
        await self.fill(size, policy)
        spare, wire = Wire(), Wire.unreachable()
        couriers = Pusher(near, spare), Pusher(self.recipient, wire)
        await self.home.call("hush", PATIENCE, duration=0)
        await self.home.wait(seconds=70, step=35, patience=PATIENCE)
        assert len(spare.texts) == size
        for courier in couriers:
            await courier.async_stop()
        await self.push()

    async def restored_and_removed(self, size):
        await self.fill(size)
        await self.home.restart()
        assert not self.desk.live
        self.recipient = self.desk.enrol("far", "far", Policy())


@pytest.mark.parametrize(
    "scenario",
    [
        Backlog.sent,
        Backlog.sent_as_a_digest,
        Backlog.fetched_as_a_digest,
        Backlog.expired,
        Backlog.released_by_an_urgent_one,
        Backlog.superseded,
        Backlog.acknowledged,
        Backlog.forwarded,
        Backlog.restored_and_removed,
    ],
)
async def test_work_is_linear_and_comes_in_slices(home, scenario):
    await home.set_options(notifications={"kinds": []})
    home.hass.loop.set_debug(False)
    backlog, work = Backlog(home), {}
    for size in (SHORT, LONG):
        with work_by_turn(home.hass.loop) as work[size]:
            await scenario(backlog, size)
            await home.settle(PATIENCE)
        assert not backlog.recipient.outbox

    assert sum(work[LONG]) < 1.2 * sum(work[SHORT]) * LONG / SHORT
    assert max(work[LONG]) < 1.5 * max(*work[SHORT], SMALL_TURN)
