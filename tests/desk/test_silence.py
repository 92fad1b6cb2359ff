"""Silence needs a reason: what is lost or stuck is still told."""

import asyncio

import pytest

from custom_components.companion.desk.channel import (
    DeclinedError,
    RefusedError,
    UnreachableError,
)
from custom_components.companion.desk.notice import Kind, Level, Notice

STILL_DOWN = "12:00からの障害がまだ続いています。nas is down"


@pytest.mark.parametrize("error", [RefusedError, DeclinedError])
@pytest.mark.parametrize("fingerprint", [None, "print"])
async def test_a_refused_fault_is_told_again_to_that_recipient_alone(
    home, bridge, wire, down, up, error, fingerprint
):
    wire.error_for = lambda _: error("no")
    await down(fingerprint=fingerprint)
    await home.wait(hours=1, step=300)
    wire.error_for = lambda _: None
    await home.wait(hours=3, step=600)
    await up()

    assert wire.texts == [STILL_DOWN, "nas is up"]
    assert bridge.texts == ["nas is down", "nas is up"]
    assert (await home.states("wire")).count("failed") < 6


@pytest.mark.parametrize("ending", ["acknowledged", "up"])
async def test_a_refused_fault_that_is_settled_is_not(home, wire, down, up, ending):
    wire.error_for = lambda _: RefusedError("no")
    await down()
    wire.error_for = lambda _: None
    await (up() if ending == "up" else home.call("acknowledge", topic="nas"))
    await home.wait(hours=1, step=300)

    assert STILL_DOWN not in wire.texts


async def test_a_refused_reminder_is_called_missed(home, wire):
    await home.call("set_reminder", message="お薬", delay=60)
    errors = [RefusedError("no")]
    wire.error_for = lambda _: errors and errors.pop()
    await home.wait(minutes=2, step=60)

    (text,) = wire.texts
    assert "12:01" in text
    assert await home.states("wire") == ["failed", "delivered"]


@pytest.mark.parametrize("topic", [None, "co"])
async def test_the_latest_reading_outlasts_an_outage(home, line, post, topic):
    async def read(ppm):
        readings = ((ppm, "ppm"),)
        await post(f"CO {ppm}ppm", topic=topic, fingerprint="co", readings=readings)
        await home.wait(minutes=1)

    await read(50)
    await line.stop()
    await read(200)
    await read(800)
    await home.wait(hours=7, step=900)
    await line.start()
    await home.wait(minutes=2, step=60)

    assert line.texts == ["CO 50ppm", "12:02のお知らせです。CO 800ppm"]


async def test_a_text_that_contradicts_the_last_outlasts_an_outage(home, line, post):
    await post("Failed", topic="backup", fingerprint="failed")
    await line.stop()
    await post("OK", topic="backup", fingerprint="ok", trouble=False)
    await home.wait(hours=20, step=3600)
    await line.start()
    await home.wait(minutes=2, step=60)

    assert line.texts == ["Failed", "1月12日12:00のお知らせです。OK"]


@pytest.mark.parametrize("outage", [False, True])
async def test_an_urgent_notice_waits_for_no_stuck_ones(home, wire, post, outage):
    broken = {"poison", "fire"} if outage else {"poison"}
    wire.error_for = lambda x: x.notice.text in broken and UnreachableError("no")
    for _ in range(6):
        await post("poison", level=Level.URGENT)
    await home.wait(minutes=10, step=60)
    await post("fire", level=Level.URGENT)
    if outage:
        broken.remove("fire")
        await home.wait(minutes=1)

    assert wire.texts == ["fire"]


@pytest.mark.parametrize("start_time", ["2027-01-12 22:30+09:00"])
@pytest.mark.parametrize(("hours", "at_night"), [(1, 1), (4, 0)])
async def test_a_chosen_time_wakes_people_only_while_it_is_near(
    home, bridge, post, hours, at_night
):
    await bridge.stop()
    await post("お薬です", kind=Kind.REMINDER, chosen_time=True)
    await home.wait(hours=hours, step=1800)
    await bridge.start()
    await home.wait(minutes=2, step=60)

    assert len(bridge.texts) == at_night


@pytest.mark.parametrize("hours", [0, 7])
async def test_thousands_of_alerts_wait_for_a_dead_recipient(home, desk, wire, hours):
    wire.error_for = lambda _: UnreachableError("off")
    texts = [f"alert {number}" for number in range(3000)]
    notices = (Notice(kind=Kind.ALERT, text=text) for text in texts)
    await asyncio.gather(*map(desk().async_post, notices))
    await home.settle(60)
    wire.error_for = lambda _: None
    await home.wait(hours=hours, minutes=1, patience=60)
    await home.until(lambda: not desk().live)

    assert wire.texts == ([] if hours else texts)
