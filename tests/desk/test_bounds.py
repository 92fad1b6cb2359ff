"""The history's limits in bytes and in days, under a clock that may be wrong."""

from datetime import timedelta
from unittest.mock import patch

import pytest

from custom_components.companion.desk import history
from custom_components.companion.storage import journal
from homeassistant.exceptions import HomeAssistantError

LONG = "長" * 9000


@pytest.fixture
def small_limit():
    with (
        patch.object(history, "KEEP_BYTES", 2**21),
        patch.object(history, "_SHRINK_STEP", 2),
        patch.object(journal, "_GROWTH_BYTES", 2**17),
    ):
        yield


async def size(home, path):
    await home.restart()
    return path.stat().st_size


@pytest.mark.parametrize("restart", [False, True])
async def test_a_clock_far_ahead_and_back_erases_nothing(home, restart):
    await home.call("say", message="before")
    await (home.restart if restart else home.wait)(days=500)
    await home.call("say", message="ahead")
    await home.wait(hours=30, step=3600)
    home.clock.tick(timedelta(days=-500))
    await home.restart()
    await home.wait(hours=1)

    assert await home.texts() == ["before", "ahead"]


async def test_a_home_that_restarts_daily_still_forgets(home):
    await home.call("say", message="old")
    await home.wait(days=400)
    for _ in range(14):
        await home.restart(days=1)
        await home.call("say", message="daily")
    await home.wait(hours=1)

    assert await home.texts() == ["daily"] * 14


async def test_the_oldest_notices_make_room(home, path, small_limit):
    for n in range(40):
        await home.call("say", message=f"{n}{LONG}")

    assert await size(home, path) < 2.5 * 2**20
    assert (await home.texts())[-1] == f"39{LONG}"


async def test_undelivered_notices_are_refused_not_dropped(home, bridge, small_limit):
    await bridge.stop()
    taken = []

    async def flood():
        for n in range(60):
            await home.call("say", message=f"{n}{LONG}")
            taken.append(f"{n}{LONG}")

    with pytest.raises(HomeAssistantError, match="Too many"):
        await flood()
    await home.call("say", message="fire", level="urgent")
    assert await home.texts() == [*taken, "fire"]

    await bridge.start()
    await home.wait(minutes=10, step=60)
    await home.call("say", message="again")
    assert bridge.texts[-1] == "again"


async def test_folded_repeats_cost_little(home, desk, bridge, path, post):
    await post(LONG, fingerprint="same", detail=LONG)
    before = await size(home, path)
    for _ in range(50):
        repeat = await post(LONG, fingerprint="same", detail=LONG)

    assert (await size(home, path) - before) / 50 < 5000
    whole = await desk().history.async_in_full(await desk().async_get(repeat.id))
    assert whole.notice.text == LONG
