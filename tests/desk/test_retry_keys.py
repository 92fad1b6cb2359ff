"""A far end ignores a key that it has accepted, whatever then comes under it."""

from collections import Counter
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
import re

import pytest

from custom_components.companion.desk.notice import Kind, Level
from custom_components.companion.storage.journal import NotRecordedError
from homeassistant.util import dt as dt_util

from .retries import only_shrunk


@pytest.fixture
def crash(home, full_disk):
    """Returns a context whose writes are all lost, and which ends in a restart."""

    @asynccontextmanager
    async def crash():
        with full_disk():
            yield
            await home.hass.config_entries.async_unload(home.entry.entry_id)
        await home.hass.config_entries.async_setup(home.entry.entry_id)
        await home.settle()

    return crash


@pytest.fixture
def gather(post):
    """Posts the alerts <0> to <2>, which wait for a digest."""

    async def gather(stale=None):
        for number in range(10):
            await post(f"alert {number}", digest=True)
        for number in range(3):
            soon = dt_util.utcnow() + timedelta(minutes=2) if number == stale else None
            await post(f"<{number}>", topic=str(number), digest=True, expires=soon)

    return gather


def heard(server):
    """Return how often each of <0>, <1> and so on has arrived."""
    counts = Counter(re.findall(r"<(\d)>", "".join(server.texts)))
    return [counts[str(number)] for number in range(3)]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("stale", [0, 1])
async def test_a_digest_that_arrived_may_lose_a_stale_alert(
    home, line, bridge, gather, stale, restart
):
    await gather(stale)
    for server in (line, bridge):
        server.faults.append("drop")
    await home.wait(minutes=1)
    if restart:
        await home.restart(minutes=2)
    await home.wait(minutes=2)

    for server, name in ((line, "family"), (bridge, "robot")):
        assert heard(server) == [1, 1, 1]
        assert only_shrunk(server)
        states = sorted((await home.states(name))[10:])
        assert states == ["delivered", "digested", "expired"]


async def test_a_digest_is_not_lost_behind_an_alert_that_went_unrecorded(
    home, line, post, gather, crash
):
    await gather()
    async with crash():
        with suppress(NotRecordedError):
            await post("fire", level=Level.URGENT, topic="0")
        await home.settle()
        assert heard(line) == [1, 0, 0]
    await home.wait(minutes=1)

    assert heard(line)[1:] == [1, 1]


async def test_a_pressing_alert_is_not_told_again_in_a_digest(
    home, line, post, gather, crash
):
    await gather()
    line.faults.extend([429] * 2)
    await post("fire", level=Level.URGENT, topic="0")
    line.faults.clear()
    async with crash():
        await home.wait(seconds=5)
        assert heard(line) == [1, 0, 0]
        await home.wait(minutes=1)
    await home.wait(minutes=1)

    assert heard(line) == [1, 1, 1]


async def test_a_bundle_that_cannot_be_recorded_is_not_repeated(
    home, line, post, crash
):
    await line.stop()
    await post("<0>", kind=Kind.REMINDER, chosen_time=True)
    await post("<1>")
    await post("<2>", kind=Kind.REMINDER, chosen_time=True)
    await line.start()
    async with crash():
        await home.wait(minutes=1)
        assert heard(line)[::2] == [1, 1]
    await home.wait(minutes=1)

    assert heard(line) == [1, 1, 1]


async def test_a_bundle_is_not_lost_behind_a_line_that_went_just_before_a_hush(
    home, line, post, crash
):
    await post("<0>")
    line.faults.append("drop")
    await post("<1>")
    await home.call("hush", recipients="family")
    await post("<2>")
    async with crash():
        pass
    await home.call("hush", recipients="family", duration=0)

    assert heard(line) == [1, 1, 1]


async def test_a_late_bundle_keeps_its_key_when_a_restart_reorders_it(
    home, desk, line, bridge, post
):
    await home.call("hush", recipients=["robot", "family"])
    older = await post("<0>", audience=(bridge.subentry.subentry_id,))
    await post("<1>")
    desk().forward(desk().live[older.id], line.subentry.subentry_id, "fallback")
    line.always = lambda: 429
    await home.call("hush", recipients="family", duration=0)
    await home.wait(minutes=20, step=300)
    line.always = lambda: "drop"
    await home.wait(minutes=1)
    line.always = lambda: None
    await home.restart()

    assert heard(line) == [1, 1, 0]
    [(accepted, again)] = line.changed
    assert again == accepted[::-1]
    line.violations.clear()
