"""Open faults come back, to those whom their listener tells."""

import pytest


def line(*names):
    listed = "".join(f"「{x}」" for x in names)
    return f"まだ続いている障害が{len(names)}件あります。{listed}です。"


def reminders(texts):
    return [
        text.replace("と", "").replace("、", "")
        for text in texts
        if "まだ続いて" in text
    ]


async def test_one_line_a_day_until_acknowledged(home, monitor, bridge):
    await monitor.send("a is down", "🔴 [node] b", "c is down")
    await home.wait(hours=49, step=3600)
    await home.restart()
    await home.call("acknowledge", topic="a")
    await monitor.send("c is up")
    await home.wait(hours=24, step=3600)
    await home.call("acknowledge", topic="b")
    await home.wait(hours=48, step=3600)
    assert reminders(bridge.texts) == [line("a", "b", "c")] * 2 + [line("b")]


async def test_after_a_week_it_is_one_line_a_week(home, monitor, bridge):
    await monitor.send("a is down")
    await home.wait(days=15, step=12 * 3600)
    assert reminders(bridge.texts) == [line("a")] * 8
    await monitor.send("b is down")
    await home.wait(days=2, step=12 * 3600)
    assert reminders(bridge.texts)[8:] == [line("a", "b")] * 2


async def test_the_daily_line_waits_for_the_morning(home, monitor, bridge):
    await home.wait_until("2027-01-13 03:00")
    await monitor.send("a is down")
    await home.wait_until("2027-01-14 07:50", step=3000)
    assert reminders(bridge.texts) == []
    await home.wait(minutes=11, step=60)
    assert reminders(bridge.texts) == [line("a")]


async def test_a_listener_can_have_them_back_sooner(home, monitor, bridge):
    await monitor.reconfigure(remind_every={"hours": 1})
    await monitor.send("🔴 [node] a")
    await home.wait(minutes=125, step=300)
    assert reminders(bridge.texts) == [line("a")] * 2
    result = await home.flow("webhook", {"name": "b", "remind_every": {"seconds": 5}})
    assert result["errors"] == {"remind_every": "alert_too_often"}


@pytest.mark.parametrize(("closed", "left"), [("a", [line("b")]), ("ab", [])])
async def test_a_waiting_line_stays_true(home, monitor, bridge, closed, left):
    await monitor.reconfigure(remind_every={"hours": 1})
    await monitor.send("a is down", "b is down")
    await home.call("hush", duration={"minutes": 80})
    await home.wait(minutes=70, step=300)
    await monitor.send(*(f"{name} is up" for name in closed))
    await home.wait(minutes=15, step=60)
    assert reminders(bridge.texts) == left


async def test_a_listener_has_its_own_recipients(home, monitor, bridge):
    desk = await home.add("mailbox", name="desk")
    await monitor.send("a is down")
    await monitor.reconfigure(recipients=[desk.subentry_id])
    await monitor.send("b is down", "a is up")
    await home.wait(hours=25, step=3600)
    assert bridge.texts == ["a is down", "a is up"]
    assert len(await home.states("desk")) == 4


async def test_deleting_a_listener_closes_all_its_faults(home, monitor):
    await monitor.send(
        "a is down", "🔴 [node] b", {"message": "x", "topic": "c", "status": "down"}
    )
    await home.call("say", message="y", topic="d", status="down")
    await home.restart()
    await home.remove(monitor.subentry)
    assert [x["topic"] for x in (await home.call("get_faults"))["faults"]] == ["d"]


async def test_a_bare_host_name_opens_and_closes(home, monitor, bridge):
    await monitor.send("nas1 DOWN", "pi.lan down", "prices down", "nas1 up")
    await home.wait(hours=25, step=3600)
    assert reminders(bridge.texts) == [line("pi.lan")]


async def test_it_says_only_what_review_let_through(home, monitor, bridge):
    await home.set_options(review="all")
    for text, action, fields in (
        ("secret is down", "reject", {}),
        ("printer is down", "approve", {"text": "scanner is down"}),
        ("router is down", "approve", {"text": "The router is off"}),
    ):
        await monitor.send(text)
        (review,) = (await home.call("list_reviews"))["reviews"]
        await home.call(action, id=review["id"], **fields)
        await monitor.send(text)
    await home.set_options(review="off")
    await home.restart()
    await home.wait(hours=26, step=3600)
    assert reminders(bridge.texts) == [line("scanner is down", "router")]


async def test_it_goes_on_after_a_clock_that_ran_ahead(home, monitor, bridge):
    await monitor.send("a is down")
    await home.restart(days=30)
    await home.wait(minutes=2, step=60)
    home.clock.move_to("2027-01-12 13:00+09:00")
    await home.restart()
    bridge.received.clear()
    await home.wait(hours=26, step=3600)
    assert reminders(bridge.texts) == [line("a")]
