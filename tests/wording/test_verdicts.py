"""After a review, only what the person approved is said, shown or quoted."""

import json

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.companion.desk.notice import Level, Status
from custom_components.companion.runtime.conversations import CONVERSATIONS
from homeassistant.components import conversation
from homeassistant.core import Context
from tests.desk.conftest import post
from tests.panel.conftest import open_page, page

__all__ = ["open_page", "page", "post"]

WRONG, RIGHT = "お薬を2錠飲んでください。", "お薬を1錠飲んでください。"


@pytest.fixture(autouse=True)
async def _reviewing(home, bridge):
    await home.set_options(review="all")


@pytest.fixture(params=["approve", "reject"])
def verdict(request):
    return request.param


@pytest.fixture
def decide(home, verdict):
    """Correct or reject the oldest notice in review, and return its id."""

    async def decide():
        notice_id = (await home.call("list_reviews"))["reviews"][0]["id"]
        fields = {"text": RIGHT} if verdict == "approve" else {}
        await home.call(verdict, id=notice_id, **fields)
        return notice_id

    return decide


@pytest.fixture
def states(home):
    """Return all that any entity has shown since the test began."""
    events = async_capture_events(home.hass, "state_changed")
    return lambda: str([each.data["new_state"] for each in events])


async def ask(home, text):
    result = await conversation.async_converse(home.hass, text, None, Context(), "ja")
    return result.response.speech["plain"]["speech"]


async def test_what_is_said_again(home, bridge, decide, verdict, states):
    await home.call("say", message=WRONG)
    await decide()
    assert "2錠" not in states()
    assert ("1錠" in states()) == (verdict == "approve")
    await home.restart()

    for question in ("もう一回言って", "何かお知らせあった？"):
        answer = await ask(home, question)
        assert "2錠" not in answer
        assert ("1錠" in answer) == (verdict == "approve")


async def test_the_event_waits_for_the_countdown(home, states):
    await home.call("say", message=WRONG)
    assert "2錠" not in states()

    await home.wait(minutes=2)

    attributes = home.state("event", "notice").attributes
    assert (attributes["text"], attributes["told"]) == (WRONG, True)


async def test_send_again(home, bridge, page, decide, verdict):
    await home.call("say", message=WRONG)
    fields = {"notice": await decide(), "key": "a"}
    if verdict == "reject":
        assert await page.refusal("send_again", **fields) == "panel_not_approved"
        return
    await page.run("send_again", **fields)
    await home.wait(minutes=2)

    assert bridge.texts == [RIGHT, RIGHT]
    found = await page.read("history", search="1錠")
    assert len(found["notices"]) == 2


async def test_repeats_of_a_notice_that_wants_an_answer(home, bridge, decide, verdict):
    await home.call("say", message=WRONG, confirm={"minutes": 10})
    await decide()
    await home.wait(minutes=15, step=60)

    assert "2錠" not in str(bridge.texts)
    assert (len(bridge.texts) > 1) == (verdict == "approve")


async def test_a_fault_and_its_repeats(home, bridge, post, decide, states):
    fault = {"topic": "pills", "status": Status.DOWN, "subject": WRONG}
    await post(WRONG, **fault)
    await decide()
    await home.restart()
    shown = len(states())
    await post(WRONG, **fault)
    assert "2錠" not in json.dumps(await home.call("get_faults"), ensure_ascii=False)

    await home.call("snooze_fault", topic="pills", duration=60)
    await home.wait(minutes=5, step=60)

    assert bridge.texts
    assert "2錠" not in str(bridge.texts) + states()[shown:]


async def test_the_recap_of_a_fault(home, bridge, post, decide):
    await bridge.stop()
    await post(WRONG, topic="pills", status=Status.DOWN)
    await decide()
    await post("飲みました。", topic="pills", status=Status.UP)
    await bridge.start()
    await home.wait(minutes=5, step=60)

    assert "飲みました" in bridge.texts[-1]
    assert "2錠" not in str(bridge.texts)


async def test_an_up_does_not_carry_a_down_past_its_review(home, bridge, post):
    await home.set_options(review="alerts")
    await post(WRONG, topic="pills", status=Status.DOWN)
    await post("飲みました。", topic="pills", status=Status.UP, level=Level.INFO)

    assert bridge.texts == []


async def test_a_chats_context(home, decide, verdict):
    conversations = home.entry.runtime_data[CONVERSATIONS]
    await home.call("say", message=WRONG)
    conversations.add(None, "context", WRONG)
    await decide()

    texts = [turn.text for turn in conversations.turns(None)]
    assert texts == ([RIGHT] if verdict == "approve" else [])


async def test_a_figure_is_corrected_for_every_character(home, bridge):
    butler = await home.add("character", name="執事")
    delivery = {"character": butler.subentry_id}
    answers = {"name": "robot", "url": bridge.url, "delivery": delivery}
    await home.flow("bridge", answers, reconfigure=bridge.subentry)
    said = await home.call("say", message=WRONG)

    await home.call("approve", id=said["id"], text=RIGHT, character="執事")

    (notice,) = await home.history()
    assert [each["text"] for each in notice["deliveries"]] == [RIGHT, RIGHT]


@pytest.mark.parametrize("level", ["info", "alert"])
async def test_the_countdown_waits_for_an_edit_until_it_is_abandoned(
    home, bridge, page, level
):
    said = await home.call("say", message=WRONG, level=level)
    for _ in range(3):
        await home.wait(seconds=100)
        await page.run("extend_review", notice=said["id"])
    await home.restart(seconds=599)
    assert bridge.texts == []

    await home.wait(seconds=1)

    assert WRONG in bridge.texts[0]
    assert await page.refusal("extend_review", notice=said["id"]) == "not_in_review"


async def test_nothing_quotes_a_notice_while_it_is_in_review(home, post):
    conversations = home.entry.runtime_data[CONVERSATIONS]
    await post(WRONG, topic="pills", status=Status.DOWN)
    conversations.add(None, "context", WRONG)
    await home.call("investigate", request="サーバ")

    assert [x for x in conversations.turns(None) if "2錠" in x.text] == []
    for question in ("もう一回言って", "何かお知らせあった？", "障害はある？"):
        assert "2錠" not in await ask(home, question)
    assert "2錠" not in (await home.texts(kind="report"))[0]

    await home.wait(minutes=2)
    assert conversations.turns(None)[0].text == WRONG
    assert WRONG in await ask(home, "障害はある？")
