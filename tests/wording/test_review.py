"""A person's say before a notice goes out."""

import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_capture_events,
    async_mock_service,
)

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import device_registry as dr

# A notice in review is a task that does not end.
BRIEFLY = 0.1


@pytest.fixture
async def say(home, bridge, review):
    await home.set_options(review="all")
    return review


def pending(home):
    return home.entry.runtime_data.desk.editing.wording.reviews.pending()


async def test_approval_sends_it(home, bridge, say):
    notice_id = await say()
    (review,) = (await home.call("list_reviews", 0))["reviews"]
    assert (review["id"], review["deadline"]) == (
        notice_id,
        "2027-01-12T12:02:00+09:00",
    )
    assert bridge.texts == []

    await home.call("approve", id=notice_id)

    assert bridge.texts == ["洗濯が終わりました。"]
    assert await home.call("list_reviews") == {"reviews": []}


async def test_an_edit_is_sent_in_place_of_the_models_line(home, bridge, claude, say):
    notice_id = await say()
    assert pending(home)[0]["text"] == "ねえねえ、聞いて！洗濯が終わりました。"

    await home.call("approve", id=notice_id, text=" 洗濯おわったよ ")

    assert bridge.texts == ["洗濯おわったよ"]
    (lesson,) = (await home.call("get_characters"))["lessons"]
    assert (lesson["file"], lesson["edited"]) == ("tone.md", "洗濯おわったよ")


async def test_a_rejected_notice_reaches_nobody(home, bridge, say):
    await home.call("reject", id=await say())
    await home.wait(minutes=3)

    assert bridge.texts == []
    assert await home.states("robot") == ["rejected"]


async def test_it_goes_out_after_120_seconds(home, bridge, say):
    ended = async_capture_events(home.hass, "companion_review_ended")
    notice_id = await say()
    await home.wait(seconds=119, patience=BRIEFLY)
    assert bridge.texts == []

    await home.wait(seconds=1)

    assert bridge.texts == ["洗濯が終わりました。"]
    assert [each.data["outcome"] for each in ended] == ["unanswered"]
    with pytest.raises(ServiceValidationError, match="not waiting"):
        await home.call("reject", id=notice_id)


async def test_a_short_lived_notice_goes_out_before_it_expires(home, bridge, say):
    await say(expires_in=60)
    await home.wait(seconds=50)

    assert await home.states("robot") == ["delivered"]


async def test_a_restart_keeps_the_line_and_the_deadline(home, bridge, claude, say):
    await say()
    before = pending(home)

    await home.restart(seconds=60)

    assert pending(home) == before
    await home.wait(seconds=60)
    assert before[0]["text"] == "ねえねえ、聞いて！洗濯が終わりました。"
    assert (
        bridge.texts
        == [before[0]["lines"][0]["unanswered"]]
        == ["洗濯が終わりました。"]
    )
    assert len(claude.requests) == 1


async def test_a_deadline_that_passed_while_down_sends_it(home, bridge, say):
    await say()
    await home.restart(minutes=10)

    assert len(bridge.texts) == 1


async def test_only_alerts_wait_if_so_chosen(home, bridge, say):
    await home.set_options(review="alerts")
    await home.call("say", message="ただいま")
    await say("水漏れ", level="alert")

    assert bridge.texts == ["ただいま"]


async def test_an_urgent_notice_does_not_wait_and_releases_its_topic(home, bridge, say):
    await say("first", topic="t")
    await home.call("say", message="second", topic="t", level="urgent")

    assert bridge.texts == ["first", "second"]
    assert pending(home) == []


async def test_one_characters_line_can_be_edited_alone(home, bridge, say):
    butler = await home.add("character", name="執事")
    await home.add("character", name="猫")
    answers = {
        "name": "robot",
        "url": bridge.url,
        "delivery": {"character": butler.subentry_id},
    }
    await home.flow("bridge", answers, reconfigure=bridge.subentry)
    notice_id = await say()
    with pytest.raises(ServiceValidationError, match="has no line"):
        await home.call("approve", id=notice_id, text="にゃ", character="猫")

    await home.call("approve", id=notice_id, text="済みました", character="執事")

    (notice,) = await home.history()
    assert {each["recipient"]: each["text"] for each in notice["deliveries"]} == {
        "Home Assistant": "洗濯が終わりました。",
        "robot": "済みました",
    }


@pytest.mark.parametrize(
    "fields",
    [
        {"text": " "},
        {"text": "あ" * 10_001},
        {"ticket": "guess"},
        {"character": "x", "text": "a"},
    ],
)
async def test_a_bad_decision_changes_nothing(home, say, fields):
    notice_id = await say()
    before = pending(home)

    with pytest.raises(ServiceValidationError):
        await home.call("approve", id=notice_id, **fields)

    assert pending(home) == before


async def test_only_administrators_decide(home, say, hass_read_only_user):
    context = Context(user_id=hass_read_only_user.id)
    with pytest.raises(Unauthorized):
        await home.call("reject", context=context, id=await say())


@pytest.fixture
async def phone(home, say, automate):
    """The notifications that a phone gets from the blueprint."""
    hass = home.hass
    entry = MockConfigEntry(domain="mobile_app")
    entry.add_to_hass(hass)
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id,
        identifiers={("mobile_app", "phone")},
        name="Phone",
    )
    calls = async_mock_service(hass, "notify", "mobile_app_phone")
    await automate("review_on_phone", phones=[device.id])
    return calls


@pytest.mark.parametrize(
    ("button", "sent"), [(0, ["{{ 1 + 1 }}"]), (1, ["1.50"]), (2, [])]
)
async def test_the_phones_buttons_decide(home, bridge, say, phone, button, sent):
    await say("{{ 1 + 1 }}")
    await home.until(lambda: phone)
    asked = phone[0].data
    assert (asked["title"], asked["message"]) == (
        "送ってもいいですか？",
        "“{{ 1 + 1 }}”",
    )
    action = asked["data"]["actions"][button]["action"]

    for each in ("another_apps_button", action):
        answer = {"action": each, "reply_text": "1.50"}
        home.hass.bus.async_fire("mobile_app_notification_action", answer)
    await home.settle()

    assert bridge.texts == sent
    assert phone[1].data["message"] == "clear_notification"
    assert phone[1].data["data"]["tag"] == asked["data"]["tag"]


@pytest.mark.parametrize(
    ("draft", "sent"),
    [
        ("ねえ、{fact_a}", "ねえ、3時に着きます。"),
        ("3時に来るって！", "3時に来るって！"),
        ("4時に来るって！", "3時に着きます。"),
    ],
)
async def test_an_approval_sends_the_draft_shown(
    home, bridge, claude, say, draft, sent
):
    claude.replies.append(draft)
    notice_id = await say("3時に着きます。")
    assert pending(home)[0]["text"] == sent

    await home.call("approve", id=notice_id)

    assert bridge.texts == [sent]
    assert (await home.texts())[0] in sent


async def test_each_character_gets_its_own_edit(home, bridge, say):
    butler = await home.add("character", name="執事")
    await home.add("mailbox", name="tablet", delivery={"character": butler.subentry_id})
    notice_id = await say("2錠です。")
    with pytest.raises(ServiceValidationError, match="different figures"):
        await home.call("approve", id=notice_id, lines={"執事": "1錠でございます。"})

    lines = {"執事": "1錠でございます。", "ロボホン": "1錠だよ。"}
    await home.call("approve", id=notice_id, lines=lines)

    (notice,) = await home.history()
    texts = {each["recipient"]: each["text"] for each in notice["deliveries"]}
    assert (texts["tablet"], texts["robot"]) == tuple(lines.values())


async def test_an_official_warning_gets_no_draft(home, claude, say):
    await say(warning := "東京都に熱中症警戒アラートが発表されています。")

    assert (pending(home)[0]["text"], claude.requests) == (warning, [])
