"""Kinds, levels, quiet hours, repeats, flapping and digests."""

import time

import pytest

from custom_components.companion.desk.notice import Kind, Level, Status

NIGHT = pytest.mark.parametrize("start_time", ["2027-01-12 23:30+09:00"])


async def choose(home, bridge, **delivery):
    answer = {"name": "robot", "url": bridge.url, "delivery": delivery}
    await home.flow("bridge", answer, reconfigure=bridge.subentry)


async def test_kinds_and_the_lowest_level(home, bridge, post):
    await choose(home, bridge, kinds=["heat"], lowest_level="alert")

    await post("wrong kind")
    await post("too low", kind=Kind.HEAT, level=Level.INFO)
    await post("hot", kind=Kind.HEAT)
    await home.call("say", message="by name", recipients="robot")

    assert bridge.texts == ["hot", "by name"]


async def test_whoever_heard_of_a_fault_hears_of_its_end(home, bridge, down, up):
    await choose(home, bridge, lowest_level="alert")

    await down()
    await up()

    assert bridge.texts == ["nas is down", "nas is up"]


@pytest.mark.parametrize("start_time", ["2027-01-13 05:00+09:00"])
@pytest.mark.parametrize("restart", [False, True])
async def test_quiet_hours_hold_notices(home, bridge, line, post, restart):
    await post("can wait")
    await post("fire", level=Level.URGENT)
    await post("pills", kind=Kind.REMINDER, chosen_time=True)
    if restart:
        await home.restart()
    await home.wait_until("2027-01-13 06:59:59")
    assert bridge.texts == ["fire", "pills"]
    assert line.texts == ["can wait", "fire", "pills"]

    await home.wait(seconds=1)
    assert bridge.texts == ["fire", "pills", "5:00のお知らせです。can wait"]


@NIGHT
async def test_an_urgent_notice_takes_its_topic_through_quiet_hours(home, bridge, post):
    await post("smoke", topic="kitchen")
    await post("elsewhere")
    await post("fire", topic="kitchen", level=Level.URGENT)

    assert bridge.texts == ["smoke", "fire"]


@NIGHT
@pytest.mark.parametrize("restart", [False, True])
async def test_a_fault_still_open_in_the_morning_is_told(
    home, bridge, post, down, up, restart
):
    await down("nas")
    await down("router")
    await up("router")
    if restart:
        await home.restart(hours=7, minutes=40)
    await home.wait_until("2027-01-13 07:10", step=1800)

    assert bridge.texts == [
        "1月12日23:30のお知らせです。nas is down",
        "解消済みのお知らせです。23:30、router is down。23:30、router is up。",
    ]
    assert await home.states("robot") == ["delivered", "merged", "delivered"]


async def test_hush_holds_those_who_speak(home, bridge, line):
    await home.call("hush", duration={"hours": 1})
    await home.call("say", message="later")
    await home.restart(minutes=59)
    assert (bridge.texts, line.texts) == ([], ["later"])

    await home.wait(minutes=1)
    assert bridge.texts == ["12:00のお知らせです。later"]


async def test_repeats_fold_for_twelve_hours_across_restarts(home, bridge, post):
    await choose(home, bridge, quiet=False)
    await post("disk 91%", fingerprint="disk")
    await home.restart(hours=11)
    await post("disk 92%", fingerprint="disk")
    await home.wait(hours=1)
    await post("disk 93%", fingerprint="disk")
    await post("disk 99%", fingerprint="disk", level=Level.URGENT)

    assert bridge.texts == ["disk 91%", "disk 93%", "disk 99%"]


async def test_a_repeat_goes_to_whoever_missed_the_first(home, bridge, line, down):
    bridge.faults.append(400)
    await down()
    await down()

    assert await home.states("robot") == ["failed", "delivered"]
    assert await home.states("family") == ["delivered", "folded"]


async def test_one_line_for_a_fault_that_came_and_went(home, bridge, line, down, up):
    await bridge.stop()
    await down()
    await home.wait(minutes=5)
    await up()
    await bridge.start()
    await home.wait(minutes=1)

    assert line.texts == ["nas is down", "nas is up"]
    assert bridge.texts == [
        "解消済みのお知らせです。12:00、nas is down。12:05、nas is up。"
    ]


async def test_a_down_that_may_have_arrived_is_not_merged(home, bridge, down, up):
    bridge.faults.append("drop")
    await down()
    await up()
    await home.wait(seconds=2)

    assert bridge.texts == ["nas is down", "nas is up"]


@pytest.mark.parametrize("ends", ["down", "up"])
async def test_flapping_is_said_once_and_then_how_it_settled(
    home, bridge, down, up, ends
):
    for _ in range(10):
        await down()
        await up()
        await home.wait(minutes=1)
    if ends == "down":
        await down()
    assert bridge.texts[:4] == ["nas is down", "nas is up"] * 2
    assert [text[:7] for text in bridge.texts[4:]] == ["nasが不安定"]

    await home.restart(minutes=10)
    await home.wait(seconds=1)
    assert bridge.texts[5:] == [f"状態が落ち着きました。nas is {ends}"]


async def test_acknowledged_faults_stay_quiet_until_they_get_worse(home, line, down):
    await down()
    await home.call("acknowledge", topic="nas")
    await home.restart(hours=13)
    await down()
    assert len(line.texts) == 1

    await down(level=Level.URGENT)
    assert len(line.texts) == 2


async def test_a_down_after_long_silence_is_a_new_fault(home, line, down):
    await down()
    await home.call("acknowledge")
    await home.wait(days=3)
    await down()

    assert len(line.texts) == 2


async def test_a_snoozed_fault_is_told_again(home, line, down):
    await down()
    home.entry.runtime_data.desk.faults.snooze("nas", time.time() + 3600)
    await home.restart(minutes=30)
    await home.wait(minutes=30)
    await down()

    assert line.texts == [
        "nas is down",
        "12:00からの障害がまだ続いています。nas is down",
    ]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_storm_becomes_one_digest(home, bridge, post, restart):
    for number in range(30):
        await post(
            f"alert {number}", topic=str(number), status=Status.DOWN, digest=True
        )
    await post("fire", level=Level.URGENT, digest=True)
    assert bridge.texts == [f"alert {number}" for number in range(10)] + ["fire"]

    bridge.faults.append("drop")
    await home.wait(minutes=1)
    if restart:
        await home.restart()
    await home.wait(seconds=5)

    (digest,) = bridge.texts[11:]
    assert digest.startswith("ほかに20件のアラートがありました。\nalert 10。")
    assert digest.endswith("残りの15件は履歴で確認できます。")
    assert (await home.states("robot"))[10:30] == ["delivered"] + ["digested"] * 19
