"""Things that happen while a notice is on its way."""

import asyncio
from datetime import timedelta
import threading
from unittest.mock import patch

import pytest

from custom_components.companion.desk.channel import (
    NoAnswerError,
    RefusedError,
    UnreachableError,
)
from custom_components.companion.desk.notice import Kind, Level, Notice, Status
from custom_components.companion.storage.database import Database
from homeassistant.util import dt as dt_util


async def storm(post, size):
    for number in range(size):
        await post(f"alert {number}", topic=str(number), digest=True, patience=0.02)


async def test_a_key_does_not_let_a_later_notice_overtake(home, bridge):
    asked, query = threading.Event(), Database.query

    def slow_query(*arguments):
        asked.wait(5)
        return query(*arguments)

    with patch.object(Database, "query", slow_query):
        calls = asyncio.gather(
            home.call("say", message="first", topic="t", key="k"),
            home.call("say", message="repeat", topic="t", key="k"),
            home.call("say", message="second", topic="t"),
        )
        await asyncio.sleep(0)
        asked.set()
        await calls

    assert bridge.texts == ["first", "second"]


@pytest.mark.parametrize("turns", range(1, 5))
async def test_a_cancelled_caller_holds_up_nothing(home, desk, bridge, turns):
    notice = Notice(kind=Kind.MESSAGE, text="once", topic="t", key="k")
    caller = asyncio.create_task(desk().async_post(notice))
    for _ in range(turns):
        await asyncio.sleep(0)
    caller.cancel()
    await home.call("say", message="once", topic="t", key="k")

    assert bridge.texts == ["once"]


async def test_an_action_waits_out_a_reload(home, bridge):
    entries = home.hass.config_entries
    reload = home.hass.async_create_task(entries.async_reload(home.entry.entry_id))
    await home.call("say", message="meanwhile")
    await reload

    assert bridge.texts == ["meanwhile"]


async def test_a_repair_does_not_outlive_its_cause_across_a_reload(home, bridge):
    bridge.faults.append(401)
    await home.call("say", message="a")
    assert list(home.repairs) == ["token_rejected"]
    await home.restart()

    assert (bridge.texts, home.repairs) == (["a"], {})


async def test_a_second_outage_is_merged_into_its_own_up(home, bridge, down, up):
    await down()
    await bridge.stop()
    await home.call("say", message="ahead")
    for step in (up, down, up):
        await home.wait(minutes=1)
        await step()
    await bridge.start()
    await home.wait(minutes=1)

    assert bridge.texts[2:] == [
        "解消済みのお知らせです。12:02、nas is down。12:03、nas is up。",
    ]


async def test_a_reload_does_not_keep_down_and_up_apart(home, bridge, down, up):
    await bridge.stop()
    await down()
    await home.restart()
    await up()
    await bridge.start()
    await home.wait(minutes=1)

    assert await home.states("robot") == ["merged", "delivered"]


async def test_a_down_heard_just_before_a_crash_is_not_told_again(
    home, bridge, down, up, full_disk
):
    bridge.faults.append("stall")
    await down(patience=0.05)
    await home.until(lambda: not bridge.faults)
    await up(patience=0.05)
    with full_disk():
        bridge.release()
        await home.settle()
        await home.wait(seconds=1)
        await home.hass.config_entries.async_unload(home.entry.entry_id)
    await home.hass.config_entries.async_setup(home.entry.entry_id)
    await home.settle()

    assert bridge.texts == ["nas is down", "nas is up"]
    assert await home.states("robot") == ["delivered"] * 2


async def test_an_up_during_a_failing_send_is_merged(home, wire, down, up):
    wire.error_for = lambda _: UnreachableError("off")
    wire.answered.clear()
    await down(patience=0.05)
    await up(patience=0.05)
    wire.error_for = lambda _: None
    wire.answered.set()
    await home.settle()
    await home.wait(seconds=1)

    assert await home.states("wire") == ["merged", "delivered"]


@pytest.mark.parametrize("start_time", ["2027-01-13 01:00+09:00"])
async def test_an_open_fault_that_would_expire_at_seven_is_told(home, bridge, down):
    await down()
    await home.wait_until("2027-01-13 07:00")

    assert bridge.texts == ["1:00のお知らせです。nas is down"]


@pytest.mark.parametrize("start_time", ["2027-01-12 22:59+09:00"])
async def test_only_the_present_outage_waits_for_the_morning(home, wire, down, up):
    wire.error_for = lambda _: UnreachableError("off")
    await down(expires=dt_util.utcnow() + timedelta(hours=1))
    await home.call("hush", duration={"hours": 8})
    await up()
    await down()
    wire.error_for = lambda _: None
    await home.wait(hours=8, step=3600)

    assert wire.texts == ["1月12日22:59のお知らせです。nas is down"]


async def test_a_flap_that_never_ends_is_told_again(home, line, down, up):
    for _ in range(13 * 6):
        for step in (down, up):
            await step()
            await home.wait(minutes=5)

    assert [text[:7] for text in line.texts[4:]] == ["nasが不安定"] * 2


async def test_a_hush_stops_a_line_that_is_being_prepared(home, wire):
    wire.prepared.clear()
    await home.call("say", message="later", patience=0.05)
    await home.call("hush", patience=0.05)
    wire.prepared.set()
    await home.settle()
    assert wire.texts == []

    await home.wait(hours=1)
    assert wire.texts == ["12:00のお知らせです。later"]


async def test_a_notice_withdrawn_while_it_is_marked_is_not_sent(
    home, desk, wire, post
):
    wire.prepared.clear()
    await post("stale", topic="t", patience=0.05)
    write = Database.write

    def withdraw_meanwhile(database, changes):
        home.hass.loop.call_soon_threadsafe(desk().withdraw, "t")
        write(database, changes)

    with patch.object(Database, "write", withdraw_meanwhile):
        wire.prepared.set()
        await home.settle()

    assert (wire.texts, await home.states("wire")) == ([], ["withdrawn"])


async def test_an_urgent_notice_during_a_failing_send_does_not_wait(home, wire, post):
    wire.error_for = lambda _: UnreachableError("off")
    wire.answered.clear()
    await post("smoke", topic="kitchen", patience=0.05)
    await post("fire", topic="kitchen", level=Level.URGENT, patience=0.05)
    wire.error_for = lambda _: None
    wire.answered.set()
    await home.settle()

    assert wire.texts == ["smoke", "fire"]


@pytest.mark.parametrize(("level", "minutes"), [("info", 15), ("urgent", 1)])
async def test_several_messages_that_always_fail_hold_up_no_other(
    home, wire, level, minutes
):
    wire.error_for = lambda x: "poison" in x.line.text and UnreachableError("no")
    for text in ("poison", "poison", "poison", "other"):
        await home.call("say", message=text, level=level)
    await home.wait(minutes=minutes * 2, step=minutes * 2)

    assert wire.texts == ["other"]


async def test_a_digest_whose_first_alert_is_withdrawn_stays_one(
    home, desk, wire, post
):
    await storm(post, 20)
    wire.error_for = lambda _: UnreachableError("off")
    await home.wait(minutes=1)
    desk().withdraw("10")
    wire.error_for = lambda _: None
    await home.wait(seconds=1)

    assert [text[:11] for text in wire.texts[10:]] == ["ほかに9件のアラートが"]


async def test_a_digest_is_said_once_when_its_first_alert_ends_mid_send(
    home, desk, wire, post
):
    await storm(post, 20)
    wire.answered.clear()
    await home.wait(minutes=1, patience=0.1)
    desk().withdraw("10")
    wire.answered.set()
    await home.settle()

    assert len(wire.texts) == 11
    assert (await home.states("wire"))[11:] == ["digested"] * 9


@pytest.mark.parametrize(
    ("error", "state"), [(RefusedError, "failed"), (NoAnswerError, "unknown")]
)
async def test_a_lost_digest_is_not_sent_alert_by_alert(home, wire, post, error, state):
    await storm(post, 20)
    errors = [error("no")]
    wire.error_for = lambda _: errors and errors.pop()
    await home.wait(minutes=2, step=60)

    assert (await home.states("wire"))[10:] == [state] * 10


async def test_a_refused_bundle_costs_only_the_refused_line(home, wire, post):
    wire.bundle = 5
    wire.error_for = lambda message: (
        any(x.line.text == "bad" for x in (message, *message.bundled))
        and RefusedError("no")
    )
    await home.call("hush")
    for text in ("a", "bad", "b"):
        await post(text)
    await home.call("hush", duration=0)

    assert wire.texts == ["a", "b"]


async def drop_a_bundle(home, line, post, **first):
    await home.call("hush", recipients="family")
    await post("29", kind=Kind.HEAT, topic="heat", **first)
    await post("laundry")
    await post("parcel")
    line.faults.append("drop")
    await home.call("hush", recipients="family", duration=0)


async def test_a_superseded_line_does_not_repeat_those_behind_it(home, line, post):
    await drop_a_bundle(home, line, post, supersedes=True)
    await post("31", kind=Kind.HEAT, topic="heat", supersedes=True)
    await home.wait(seconds=2)

    assert line.texts == ["29", "laundry", "parcel", "31"]


async def test_a_line_that_soon_expires_joins_no_bundle(home, line, post):
    expires = dt_util.utcnow() + timedelta(minutes=1)
    await drop_a_bundle(home, line, post, expires=expires)
    await home.wait(minutes=1)

    assert [len(push["messages"]) for push in line.pushes.values()] == [1, 2]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_bundle_that_arrived_is_not_repeated_when_its_first_line_expires(
    home, line, post, restart
):
    expires = dt_util.utcnow() + timedelta(hours=2)
    await drop_a_bundle(home, line, post, expires=expires)
    await line.stop()
    await home.wait(hours=2)
    if restart:
        await home.restart()
    await line.start()
    await home.wait(minutes=1)

    assert line.texts == ["29", "laundry", "parcel"]
    # The body has lost its stale line, and the key keeps the rest to once.
    assert len(line.violations) == 1
    line.violations.clear()


async def test_a_fault_can_be_acknowledged_when_its_notice_is_trimmed(home, desk, post):
    await post("down", topic="nas", status=Status.DOWN)
    await post("later")
    with patch("custom_components.companion.desk.history.KEEP_NOTICES", 1):
        await desk().async_trim()
    await home.call("acknowledge", topic="nas")

    assert desk().faults.open["nas"].acknowledged
