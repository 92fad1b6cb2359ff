"""What waits is not dropped, names its time when late, and is said once."""

from datetime import timedelta

import pytest

from custom_components.companion.desk.notice import Kind, Level
from homeassistant.components.persistent_notification import (
    _async_get_or_create_notifications,
)
from homeassistant.util import dt as dt_util

from ..terminals.conftest import add_mailbox, client, mailbox  # noqa: F401

NIGHT = pytest.mark.parametrize("start_time", ["2027-01-12 23:30+09:00"])
MORNING = pytest.mark.parametrize("start_time", ["2027-01-12 08:00+09:00"])
NOON = "12:00のお知らせです。"
NOON_ON_THE_DAY = f"1月12日{NOON}"


async def back_after(home, far_end, **period):
    await home.wait(step=3600, **period)
    await far_end.start()
    await home.wait(minutes=2, step=60)


@NIGHT
@pytest.mark.parametrize("restart", [False, True])
async def test_the_night_holds_all_that_the_morning_has_not_outdated(
    home, bridge, post, restart
):
    lasting = (Kind.MESSAGE, Kind.ALERT, Kind.HEAT, Kind.REPORT, Kind.REMINDER)
    for kind in (*lasting, Kind.GARBAGE, Kind.IDLE):
        await post(kind.value, kind=kind)
    await home.call("say", message="soon over", expires_in=3600)
    if restart:
        await home.restart(hours=7)
    await home.wait_until("2027-01-13 07:00", step=1800)

    assert bridge.texts == [f"1月12日23:30のお知らせです。{x}" for x in lasting]


@NIGHT
@pytest.mark.parametrize(("hours", "state"), [(13, "delivered"), (14, "expired")])
async def test_only_waking_hours_count(home, bridge, post, hours, state):
    await bridge.stop()
    await post("parcel")
    await back_after(home, bridge, hours=hours)

    assert await home.states("robot") == [state]


async def test_a_long_hush_drops_nothing(home, bridge):
    await home.call("hush", duration={"days": 2})
    await home.call("say", message="parcel")
    await home.wait(days=2, step=4 * 3600)

    assert bridge.texts == [f"{NOON_ON_THE_DAY}parcel"]


async def test_an_outage_ends_only_what_can_be_missed(home, line, post, down):
    await line.stop()
    await post("one-off")
    await down()
    await post("leak", level=Level.URGENT)
    await post("hot", kind=Kind.HEAT, holds=True)
    await home.call("say", message="door", level="urgent", expires_in=60)
    await back_after(home, line, hours=7)

    assert sorted(line.texts) == [NOON + x for x in ("hot", "leak", "nas is down")]


async def test_an_urgent_notice_ends_once_it_is_acknowledged(home, line, post):
    await line.stop()
    posted = await post("leak", level=Level.URGENT)
    await home.wait(hours=7)
    await home.call("acknowledge", id=posted.id)

    assert await home.states("family") == ["expired"]


@pytest.mark.parametrize("fault", [500, 429, "off"])
async def test_an_open_fault_outlives_three_days_and_its_key(home, line, down, fault):
    if fault == "off":
        await line.stop()
    else:
        line.always = lambda: fault
    await down()
    await home.restart(days=3)
    line.always = lambda: None
    if fault == "off":
        await line.start()
    await home.wait(minutes=2, step=60)

    told = [text for text in line.texts if "まだ続いている障害" not in text]
    assert told == [f"{NOON_ON_THE_DAY}nas is down"]


async def test_whoever_heard_down_hears_up(home, line, down, up):
    await down()
    await line.stop()
    await up()
    await down("router")
    await up("router")
    await back_after(home, line, hours=7)

    assert line.texts == ["nas is down", f"{NOON}nas is up"]


@pytest.mark.parametrize("recovers", [False, True])
async def test_an_up_that_is_no_longer_true_is_not_said(home, line, down, up, recovers):
    await down()
    await line.stop()
    await up()
    await home.wait(minutes=20)
    await down()
    if recovers:
        await up()
    await back_after(home, line, hours=7)

    recap = "解消済みのお知らせです。12:20、nas is down。12:20、nas is up。"
    latest = recap if recovers else "12:20のお知らせです。nas is down"
    assert line.texts == ["nas is down", latest]


async def test_a_down_that_may_have_been_heard_gets_its_end(home, bridge, down, up):
    bridge.faults.append("drop")
    await down()
    await bridge.stop()
    await up()
    await back_after(home, bridge, hours=7)

    assert len(bridge.texts) == 2
    assert "nas is up" in bridge.texts[1]


async def test_an_urgent_fault_that_came_and_went_is_told(home, line, down, up):
    await line.stop()
    await down(level=Level.URGENT)
    await up()
    await back_after(home, line, hours=7)

    assert [text[:4] for text in line.texts] == ["解消済み"]


async def test_a_fault_that_was_repeated_meanwhile_is_told_once(home, line, down):
    await line.stop()
    for _ in range(3):
        await down()
        await home.wait(hours=13)
    await back_after(home, line, hours=1)

    assert line.texts == ["1月13日14:00のお知らせです。nas is down"]


async def test_an_absent_terminal_gets_the_same_body_until_its_receipt(
    home,
    mailbox,  # noqa: F811
    post,
    down,
):
    await post("one-off")
    await down()
    await home.wait(hours=8)
    first = await mailbox.texts()
    await home.restart(days=1)

    assert first == await mailbox.texts() == [f"{NOON}nas is down"]


@pytest.mark.parametrize("late", [False, True])
async def test_a_body_that_may_have_arrived_does_not_change(home, bridge, post, late):
    bridge.always = lambda: "drop"
    await post("parcel", due=dt_util.utcnow() - timedelta(hours=late))
    await home.restart(hours=2)
    bridge.always = lambda: None
    await home.wait(minutes=1)

    assert bridge.texts == ["11:00のお知らせです。parcel" if late else "parcel"]
    assert await home.states("robot") == ["delivered"]


async def test_lines_that_share_a_push_each_name_their_time(home, line, post):
    await line.stop()
    await post("one")
    await home.wait(minutes=1)
    await post("two")
    await home.wait(minutes=1)
    await back_after(home, line, hours=2)

    assert line.texts == [f"{NOON}one", "12:01のお知らせです。two"]
    assert len(line.pushes) == 1


@MORNING
@pytest.mark.parametrize("topics", [("a", "a"), ("a", "b")])
@pytest.mark.parametrize("restart", [False, True])
async def test_two_doses_are_one_line(home, bridge, post, topics, restart):
    await bridge.stop()
    for topic, minutes in zip(topics, (240, 28), strict=True):
        await post("お薬です", kind=Kind.REMINDER, topic=topic, chosen_time=True)
        await home.wait(minutes=minutes)
        if restart:
            await home.restart()
    await back_after(home, bridge)

    assert bridge.texts == [f"{NOON}お薬です"]
    assert await home.states("robot") == ["superseded", "delivered"]


@NIGHT
async def test_the_same_words_on_different_subjects_are_both_said(home, bridge, post):
    for topic in ("kitchen", "bath", "bath"):
        await post("wet", topic=topic)
    await home.wait_until("2027-01-13 07:00")

    assert await home.states("robot") == ["delivered", "superseded", "delivered"]


async def test_an_unanswered_urgent_card_comes_back_with_its_time(home, post):
    await post("leak", level=Level.URGENT)
    seen = await post("smoke", level=Level.URGENT)
    await home.call("acknowledge", id=seen.id)
    cards = _async_get_or_create_notifications(home.hass)
    cards.clear()
    await home.restart(days=3)

    (card,) = cards.values()
    assert card["message"].replace("\\", "") == f"{NOON_ON_THE_DAY}leak"
