"""An urgent notice is repeated and passed on until a person acknowledges it."""

import pytest

from custom_components.companion.desk.notice import Kind, Level
from devkit.standins.bridge import Bridge

AGAIN = "12:00のお知らせを、もう一度お伝えします。"


@pytest.fixture
async def neighbour(home, bridge):
    """A further recipient, with repeating on."""
    async with Bridge() as server:
        subentry = await home.add(
            "bridge", name="neighbour", url=server.url, delivery={"kinds": []}
        )
        server.received.clear()
        await home.set_options(
            escalation={"repeat_urgent": True, "repeat_to": [subentry.subentry_id]}
        )
        yield server


async def test_it_is_off_by_default(home, bridge):
    await home.call("say", message="fire", level="urgent")
    await home.wait(hours=1, step=600)

    assert bridge.texts == ["fire"]


async def test_repeats_are_bounded_and_reach_further(home, bridge, neighbour):
    await home.call("say", message="fire", level="urgent")
    await home.call("say", message="minor", level="alert")
    await home.wait(minutes=9)
    assert (bridge.texts, neighbour.texts) == (["fire", "minor"], [])

    await home.wait(minutes=1)
    assert neighbour.texts == ["fire"]
    await home.wait(hours=7, step=600)
    assert bridge.texts == ["fire", "minor", *[f"{AGAIN}fire"] * 3]
    assert neighbour.texts == ["fire", *[f"{AGAIN}fire"] * 2]


async def test_a_restart_keeps_the_count_and_makes_up_one(home, bridge, neighbour):
    await home.call("say", message="fire", level="urgent")
    await home.wait(minutes=10)
    await home.restart(minutes=45)
    await home.wait(seconds=1)
    assert len(bridge.texts) == 3

    await home.restart()
    await home.wait(hours=1, step=600)
    assert len(bridge.texts) == 4


@pytest.mark.parametrize("which", ["first", "repeat", "all"])
async def test_acknowledging_any_copy_stops_it(home, bridge, neighbour, which):
    await home.call("say", message="fire", level="urgent")
    await home.wait(minutes=10)
    first, repeat = bridge.received
    await home.call(
        "acknowledge",
        **{"first": {"id": first}, "repeat": {"id": repeat}}.get(which, {}),
    )
    await home.restart()
    await home.wait(hours=1, step=600)

    assert (len(bridge.texts), neighbour.texts) == (2, ["fire"])
    assert (await home.history())[-1]["acknowledged"]


async def test_copies_do_not_pile_up_and_an_answer_drops_them(home, bridge, neighbour):
    said = await home.call("say", message="fire", level="urgent")
    await bridge.stop()
    await neighbour.stop()
    await home.wait(minutes=30, step=600)
    await home.call("acknowledge", id=said["id"])
    await bridge.start()
    await home.wait(minutes=2, step=60)

    assert await home.states("robot") == ["delivered", "withdrawn"]
    assert await home.states("neighbour") == ["withdrawn"]


async def test_it_is_passed_on_when_nobody_could_be_reached(home, bridge, neighbour):
    await bridge.stop()
    await home.call("say", message="fire", level="urgent", recipients="robot")
    await home.wait(minutes=10)

    assert (neighbour.texts, await home.texts()) == (["fire"], ["fire"])


async def test_recovery_stops_it_and_is_told_to_all(home, bridge, neighbour, down, up):
    await down(level=Level.URGENT)
    await home.wait(minutes=10)
    await up()
    await home.wait(hours=1, step=600)

    assert bridge.texts == ["nas is down", f"{AGAIN}nas is down", "nas is up"]
    assert neighbour.texts == ["nas is down", "nas is up"]


@pytest.mark.parametrize("minutes", [5, 15])
async def test_acknowledging_the_fault_stops_it(home, bridge, neighbour, down, minutes):
    await down(level=Level.URGENT)
    await down(level=Level.URGENT)
    await home.wait(minutes=minutes, step=300)
    await home.call("acknowledge", topic="nas")
    await home.wait(hours=1, step=600)

    assert len(bridge.texts) == 1 + minutes // 10


async def test_a_later_reading_stops_it(home, bridge, neighbour, post):
    heat = {"kind": Kind.HEAT, "topic": "heat", "supersedes": True}
    await post("WBGT 33", level=Level.URGENT, **heat)
    await post("WBGT 27", **heat)
    await home.wait(hours=1, step=600)

    assert bridge.texts == ["WBGT 33", "WBGT 27"]


async def test_nothing_is_repeated_past_its_expiry(home, bridge, neighbour):
    await home.call("say", message="fire", level="urgent", expires_in=15 * 60)
    await home.wait(hours=1, step=300)

    assert len(bridge.texts) == 2


async def test_turning_it_off_stops_it(home, bridge, neighbour):
    await home.call("say", message="fire", level="urgent")
    await home.set_options(escalation={"repeat_urgent": False})
    await home.wait(hours=1, step=600)

    assert bridge.texts == ["fire"]


async def test_a_full_disk_does_not_double_a_repeat(home, bridge, neighbour, full_disk):
    await home.call("say", message="fire", level="urgent")
    with full_disk():
        await home.wait(minutes=12, step=60)
    await home.wait(minutes=2, step=60)

    assert bridge.texts == ["fire", f"{AGAIN}fire"]
