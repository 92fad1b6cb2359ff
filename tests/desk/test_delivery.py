"""Once, in order and fresh, through outages and restarts."""

import asyncio
from datetime import datetime

import pytest

from custom_components.companion.desk.notice import Kind, Level


@pytest.mark.parametrize("fault", [500, 429, "drop"])
async def test_a_failed_send_is_retried_in_order(home, bridge, fault):
    bridge.faults.extend([fault] * 3)
    for text in "abc":
        await home.call("say", message=text)
    await home.wait(seconds=10, step=1)

    assert bridge.texts == ["a", "b", "c"]
    assert await home.states("robot") == ["delivered"] * 3


async def test_what_was_queued_goes_after_a_restart(home, bridge):
    await bridge.stop()
    for text in "abc":
        await home.call("say", message=text)
    await bridge.start()
    await home.restart(minutes=5)
    await home.restart()

    assert bridge.texts == ["a", "b", "c"]
    assert bridge.request_count == 1 + 3


async def test_a_stalled_recipient_holds_up_no_other(home, bridge, line):
    bridge.faults.append("stall")
    for text in "ab":
        await home.call("say", message=text, patience=0.05)
    await home.until(lambda: line.texts == ["a", "b"] and not bridge.faults)
    assert bridge.texts == []

    bridge.release()
    await home.settle()
    await home.wait(seconds=1)
    assert bridge.texts == ["a", "b"]


async def test_an_urgent_notice_does_not_wait_for_the_back_off(home, bridge):
    bridge.always = lambda: 503
    await home.call("say", message="a")
    await home.wait(seconds=125, step=5)
    bridge.always = lambda: None

    await home.call("say", message="fire", level="urgent")

    assert bridge.texts == ["a", "fire"]


async def test_a_message_that_always_fails_holds_up_its_own_topic_only(home, bridge):
    bridge.always = lambda: 500
    await home.call("say", message="poison", topic="t")
    await home.call("say", message="behind it", topic="t")
    await home.call("say", message="other")
    await home.wait(minutes=6, step=60)
    bridge.faults.extend([500, None])
    await home.wait(minutes=1)

    assert bridge.texts == ["other"]


@pytest.mark.parametrize(
    ("kind", "start_time", "expires"),
    [
        (Kind.GARBAGE, "2027-01-12 07:00+09:00", "2027-01-12T10:00"),
        (Kind.GARBAGE, "2027-01-12 22:00+09:00", "2027-01-13T00:00"),
        (Kind.GREETING, "2027-01-12 07:30+09:00", "2027-01-12T11:00"),
        (Kind.IDLE, "2027-01-12 12:00+09:00", "2027-01-12T12:30"),
        (Kind.HEAT, "2027-01-12 12:00+09:00", "2027-01-12T15:00"),
        (Kind.MESSAGE, "2027-01-12 12:00+09:00", "2027-01-12T18:00"),
    ],
)
async def test_an_expired_notice_is_not_delivered(home, bridge, post, kind, expires):
    await bridge.stop()
    await post("stale", kind=kind)
    await home.wait_until(f"{expires}:00")
    await bridge.start()
    await home.wait(minutes=2, step=60)

    assert (await home.history())[0]["expires"] == f"{expires}:00+09:00"
    assert (bridge.texts, await home.states("robot")) == ([], ["expired"])


async def test_expiry_is_noticed_after_a_restart(home, bridge):
    await bridge.stop()
    await home.call("say", message="soon stale", expires_in={"minutes": 10})
    await bridge.start()
    await home.restart(minutes=11)

    assert (bridge.texts, await home.states("robot")) == ([], ["expired"])


async def test_a_later_reading_supersedes_an_undelivered_one(home, bridge, post):
    await bridge.stop()
    await post("29", kind=Kind.HEAT, topic="heat", supersedes=True)
    await post("31", kind=Kind.HEAT, topic="heat", supersedes=True)
    await bridge.start()
    await home.wait(seconds=5)

    assert bridge.texts == ["31"]
    assert await home.states("robot") == ["superseded", "delivered"]


async def test_a_clock_set_back_does_not_stop_retries(home, bridge):
    bridge.faults.append(503)
    await home.call("say", message="a")
    home.clock.move_to(datetime.fromisoformat("2027-01-12 11:00+09:00"))

    await home.call("say", message="b", level=Level.URGENT)

    assert bridge.texts == ["a", "b"]


async def test_removing_a_recipient_ends_its_queue(home, bridge, line):
    await bridge.stop()
    await home.call("say", message="a")
    await home.remove(bridge.subentry)

    assert await home.states("robot") == ["failed"]
    assert home.hass.states.get("notify.robot") is None
    await home.call("say", message="b")
    assert line.texts == ["a", "b"]


async def test_reconfiguring_keeps_the_queue(home, bridge):
    await bridge.stop()
    await home.call("say", message="a")
    await bridge.start()

    answer = {"name": "ロボホン", "url": bridge.url}
    await home.flow("bridge", answer, reconfigure=bridge.subentry)

    assert bridge.texts == ["a"]


async def test_a_storm_goes_on_side_by_side_to_its_end(home, desk, wire, post):
    together, send = [], wire.async_send

    async def count(message):
        together.append(len(desk().recipients["wire"].queue))
        await asyncio.sleep(0)
        await send(message)

    wire.abreast, wire.async_send = 10, count
    await home.call("hush")
    for number in range(41):
        await post(str(number))
    await home.call("hush", duration=0)

    assert together == [41] + [40] * 10 + [30] * 10 + [20] * 10 + [10] * 10


async def test_a_storm_goes_out_side_by_side_in_order_within_topics(home, bridge, post):
    await bridge.stop()
    for number in range(200):
        await post(str(number), topic=f"host{number % 7}")
    await bridge.start()
    bridge.faults.extend([None, None, 500, "drop", 500, 500, 500])
    await home.wait(seconds=1)
    # A later alert got through beside one that failed.
    assert bridge.texts[:2] == ["0", "1"]
    assert 2 < len(bridge.texts) < 10
    await home.wait(seconds=1)

    heard = [int(text) for text in bridge.texts]
    assert sorted(heard, key=lambda n: n % 7) == sorted(range(200), key=lambda n: n % 7)
