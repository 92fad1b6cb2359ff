"""A level goes out as the target's own priority, and a recovery clears a phone."""

from types import SimpleNamespace

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from homeassistant.components import persistent_notification
from homeassistant.components.notify.legacy import NOTIFY_SERVICES
from homeassistant.helpers import entity_registry as er

from .devices import NotifyAction


async def say_each_level(home):
    for level in ("info", "alert", "urgent"):
        await home.call("say", message=f"It is {level}", level=level)


async def add_action(home, name):
    action = NotifyAction(home.hass, name)
    await action.start()
    await home.add("notify", name="target", target=f"notify.{name}")
    return action


@pytest.mark.parametrize(
    ("integration", "sent"), [("gotify", [4, 7, 10]), ("pushover", [0, 1, 2])]
)
async def test_an_action_gets_its_own_scale(home, integration, sent):
    service = SimpleNamespace(_service_name="mine", registered_targets={})
    home.hass.data.setdefault(NOTIFY_SERVICES, {})[integration] = [service]
    action = await add_action(home, "mine")
    await say_each_level(home)
    assert [call["data"]["priority"] for call in action.calls] == sent


async def test_ntfy_is_published_to_with_a_priority(home):
    entry = er.async_get(home.hass).async_get_or_create("notify", "ntfy", "lab")
    home.hass.states.async_set(entry.entity_id, "unknown")
    calls = async_mock_service(home.hass, "ntfy", "publish")
    await home.add("notify", name="target", target=entry.entity_id)
    await say_each_level(home)
    assert [call.data["priority"] for call in calls] == [3, 4, 5]


async def test_a_phone_is_interrupted_by_level(home):
    phone = await add_action(home, "mobile_app_a")
    await say_each_level(home)
    assert [
        x["data"].get("push", {}).get("interruption-level") for x in phone.calls
    ] == [
        None,
        "time-sensitive",
        "critical",
    ]


async def test_a_recovery_clears_its_own_fault_from_a_phone(home):
    phone = await add_action(home, "mobile_app_a")
    for topic, status in (("a", "down"), ("b", "down"), ("a", "up")):
        await home.call("say", message=f"{topic} {status}", topic=topic, status=status)
    assert phone.texts == ["a down", "b down", "clear_notification", "a up"]
    first, other, cleared, _ = (call["data"]["tag"] for call in phone.calls)
    assert first == cleared != other


def cleared_tags(phone):
    clears = [x for x in phone.calls if x["message"] == "clear_notification"]
    return [x["data"]["tag"] for x in clears]


def cards(home):
    shown = persistent_notification._async_get_or_create_notifications(home.hass)  # noqa: SLF001
    return [x["message"] for x in shown.values()]


async def test_closing_by_hand_clears_a_fault(home, phone, down):
    await down("nas")
    await home.restart()
    await home.call("close_fault", topic="nas")
    assert cleared_tags(phone) == [phone.calls[0]["data"]["tag"]]
    assert cards(home) == []


async def test_a_recovery_in_a_digest_clears_only_what_was_shown(home, phone, down, up):
    names = [f"host{number}" for number in range(30)]
    for name in names:
        await down(name, digest=True)
    await home.wait(minutes=2)
    shown = [x["data"]["tag"] for x in phone.calls if "tag" in x["data"]]
    for name in reversed(names):
        await up(name, digest=True)
    await home.wait(minutes=2)
    # The first ten recoveries go singly, and the ten that were shown are digested.
    assert cleared_tags(phone)[10:] == shown[::-1]
    assert not {f"{name} is down" for name in names} & set(cards(home))


async def test_a_long_title_counts_towards_a_pushs_size(home, phone):
    await home.call("say", title="題" * 400, message="長い文です。" * 700)
    (call,) = phone.calls
    assert len((call.get("title", "") + call["message"]).encode()) <= 3000
