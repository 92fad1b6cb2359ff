"""A recipient's fallback gets its notices while it is failing or absent."""

import pytest

from custom_components.companion.desk.notice import Kind
from devkit.standins.line import TOKEN, USER


@pytest.fixture
async def spare(home, line_server):
    """LINE, which wants nothing for itself."""
    line_server.subentry = await home.add(
        "line",
        name="spare",
        token=TOKEN,
        to=USER,
        advanced={"api_url": line_server.url},
        delivery={"kinds": []},
    )
    return line_server


@pytest.fixture
async def robot(home, bridge_server, spare):
    bridge_server.subentry = await home.add(
        "bridge",
        name="robot",
        url=bridge_server.url,
        delivery={"fallback": spare.subentry.subentry_id},
    )
    bridge_server.received.clear()
    return bridge_server


async def test_a_short_outage_is_ridden_out(home, robot, spare):
    await robot.stop()
    await home.call("say", message="one")
    await home.wait(seconds=10, step=5)
    await robot.start()
    await home.wait(minutes=2, step=20)

    assert (robot.texts, spare.texts) == (["one"], [])


async def test_a_long_outage_is_covered_in_order_and_once(home, robot, spare):
    await robot.stop()
    await home.call("say", message="one")
    await home.call("say", message="two")
    await home.wait(seconds=70, step=10)
    await home.restart()
    await home.call("say", message="three")
    await home.wait(seconds=70, step=10)
    assert spare.texts == ["one", "two", "three"]

    await robot.start()
    await home.wait(seconds=60)
    await home.call("say", message="four")
    await home.wait(seconds=70, step=10)
    assert robot.texts == ["one", "two", "three", "four"]
    assert spare.texts == ["one", "two", "three"]


async def test_an_urgent_notice_does_not_wait(home, robot, spare):
    await robot.stop()
    await home.call("say", message="before", topic="stove")
    await home.call("say", message="other")
    await home.call("say", message="fire", topic="stove", level="urgent")
    await home.wait(seconds=1)

    assert spare.texts == ["before", "fire"]


async def test_a_refused_notice_goes_at_once_and_the_next_is_tried(home, robot, spare):
    robot.faults.append(400)
    await home.call("say", message="refused")
    await home.call("say", message="taken", level="urgent")
    await home.wait(minutes=2, step=30)

    assert (robot.texts, spare.texts) == (["taken"], ["refused"])


async def test_a_rejected_token_needs_no_patience(home, robot, spare):
    robot.token = "new"
    await home.call("say", message="one")
    await home.wait(seconds=5)

    assert spare.texts == ["one"]


async def test_an_absent_terminal_is_covered(home, spare):
    fallback = {"fallback": spare.subentry.subentry_id}
    await home.add("mailbox", name="tablet", delivery=fallback)
    await home.call("say", message="one")
    await home.wait(seconds=5)

    assert spare.texts == ["one"]


async def test_small_talk_and_what_quiet_hours_hold_stay(home, robot, spare, post):
    await robot.stop()
    await post("nice day", kind=Kind.IDLE)
    await home.wait(seconds=70, step=10)
    await home.wait_until("2027-01-12 23:30")
    await home.call("say", message="late")
    await home.wait(minutes=3, step=60)

    assert spare.texts == []


async def test_whoever_got_the_fault_hears_of_its_end(home, robot, spare, down, up):
    await robot.stop()
    await down()
    await home.wait(seconds=70, step=10)
    await robot.start()
    await home.wait(seconds=60)
    await up()

    assert spare.texts == ["nas is down", "nas is up"]


async def test_a_fault_that_came_and_went_is_one_line(home, robot, spare, down, up):
    await home.add(
        "mailbox", name="tablet", delivery={"fallback": spare.subentry.subentry_id}
    )
    await down()
    await up()
    await home.wait(seconds=5)

    [line] = spare.texts
    assert "nas is down" in line
    assert "nas is up" in line


async def test_nothing_is_forwarded_behind_later_news(home, robot, spare):
    await robot.stop()
    await home.call("say", message="open", topic="door")
    both = ["robot", "spare"]
    await home.call("say", message="shut", topic="door", recipients=both)
    await home.wait(seconds=70, step=10)

    assert spare.texts == ["shut"]


async def test_a_storm_stays_a_digest(home, robot, spare, post):
    await robot.stop()
    for number in range(30):
        await post(f"alert {number}", digest=True)
    await home.wait(seconds=80, step=10)

    assert len(spare.texts) == 11
    assert spare.texts[-1].startswith("ほかに20件")


async def test_a_long_queue_is_covered_in_order(home, robot, spare):
    await robot.stop()
    lines = [str(number) for number in range(150)]
    for line in lines:
        await home.call("say", message=line, patience=0)
    await home.wait(seconds=70, step=10)

    assert spare.texts == lines


async def test_two_that_name_each_other_get_it_once(home, robot, spare):
    await home.flow(
        "line",
        {
            "name": "spare",
            "token": TOKEN,
            "to": USER,
            "delivery": {"kinds": [], "fallback": robot.subentry.subentry_id},
        },
        reconfigure=spare.subentry,
    )
    robot.faults.append(400)
    spare.faults.append(400)
    await home.call("say", message="one")
    await home.wait(minutes=2, step=30)

    assert await home.states("robot") == await home.states("spare") == ["failed"]


async def test_a_deleted_fallback_is_forgotten(home, robot, spare):
    await home.remove(spare.subentry)
    robot.faults.append(400)
    await home.call("say", message="one")
    form = await home.hass.config_entries.subentries.async_init(
        (home.entry.entry_id, "bridge"),
        context={"source": "reconfigure", "subentry_id": robot.subentry.subentry_id},
    )

    fields = form["data_schema"].schema["delivery"].schema.schema
    [field] = (key for key in fields if key == "fallback")
    assert field.description == {"suggested_value": None}
    assert await home.states("spare") == []
