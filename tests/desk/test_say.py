"""Posting, and reading the history."""

import asyncio

import pytest

from homeassistant.exceptions import ServiceValidationError


async def test_a_message_reaches_every_recipient(home, bridge, line):
    posted = await home.call("say", message="気温は35℃です。", level="alert")

    assert line.texts == ["気温は35℃です。"]
    assert bridge.spoken == [
        {
            "id": posted["id"],
            "text": "気温は35℃です。",
            "speech": "気温は35度です。",
            "emotion": "worried",
            "motion": None,
            "level": "alert",
            "kind": "message",
        }
    ]
    (notice,) = await home.history()
    assert notice["posted"] == "2027-01-12T12:00:00+09:00"
    assert {(each["recipient"], each["state"]) for each in notice["deliveries"]} == {
        ("Home Assistant", "delivered"),
        ("robot", "delivered"),
        ("family", "delivered"),
    }


async def test_one_key_is_one_notice_at_once_and_after_a_restart(home, bridge):
    calls = [home.call("say", message="once", key="k") for _ in range(5)]
    answers = await asyncio.gather(*calls)
    await home.restart(days=30)
    answers.append(await home.call("say", message="other words", key="k"))

    assert [answer["duplicate"] for answer in answers] == [False] + [True] * 5
    assert len({answer["id"] for answer in answers}) == 1
    assert bridge.texts == ["once"]


@pytest.mark.parametrize("name", ["robot", "ＲＯＢＯＴ ", "notify.robot"])
async def test_recipients_by_name_or_entity(home, bridge, line, name):
    await home.call("say", message="only you", recipients=name)

    assert (bridge.texts, line.texts) == (["only you"], [])


@pytest.mark.parametrize(
    ("data", "error"),
    [
        ({}, "missing_field"),
        ({"message": " \n"}, "empty_message"),
        ({"message": "x" * 10_001}, "too_long"),
        ({"message": "\ud83d"}, "broken_text"),
        ({"message": "x", "level": "loud"}, "invalid_field"),
        ({"message": "x", "expires_in": -5}, "invalid_field"),
        ({"message": "x", "expires_in": 1e300}, "invalid_field"),
        ({"message": "x", "colour": "red"}, "invalid_field"),
        ({"message": "x", "recipients": ["nobody"]}, "unknown_recipient"),
    ],
)
async def test_bad_input_names_its_cause_and_records_nothing(home, data, error):
    with pytest.raises(ServiceValidationError) as caught:
        await home.call("say", **data)

    assert caught.value.translation_key == error
    assert str(caught.value) != error
    assert await home.history() == []


async def test_history_is_paged_and_searched(home):
    for number in range(5):
        await home.call("say", message=f"Line {number} 100%")

    first = await home.history(limit=2)
    second = await home.history(limit=2, before=first[-1]["id"])

    assert [each["text"][5] for each in first + second] == ["4", "3", "2", "1"]
    assert await home.texts(search="line 3") == ["Line 3 100%"]
    assert await home.texts(search="_") == []
    assert await home.texts(kind="heat") == []


async def test_the_event_entity_fires_for_each_notice(home):
    posted = await home.call("say", message="hello", topic="door")

    attributes = home.hass.states.get("event.companion_notice").attributes
    assert attributes["event_type"] == "message"
    assert (attributes["id"], attributes["text"]) == (posted["id"], "hello")


async def test_a_notify_entity_posts_through_the_desk(home, bridge, line):
    data = {"entity_id": "notify.robot", "title": "Laundry", "message": "is done"}
    await home.hass.services.async_call("notify", "send_message", data, blocking=True)
    await home.settle()

    assert (bridge.texts, line.texts) == (["Laundry\nis done"], [])
    assert await home.states("robot") == ["delivered"]
