"""Home Assistant's notify entities and actions, and answering from a phone."""

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.companion.desk.notice import Kind, Level
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.setup import async_setup_component

from .devices import NotifyAction


def timed_out():
    error = HomeAssistantError()
    error.__cause__ = TimeoutError()
    return error


async def press(home, call, title):
    [action] = (x["action"] for x in call["data"]["actions"] if x["title"] == title)
    home.hass.bus.async_fire("mobile_app_notification_action", {"action": action})
    await home.settle()


@pytest.mark.parametrize(
    ("error", "state"),
    [
        (HomeAssistantError("https://example.com/?key=secret"), "delivered"),
        (ServiceValidationError("secret"), "delivered"),
        (ConnectionRefusedError("secret"), "delivered"),
        (timed_out(), "unknown"),
    ],
)
async def test_failures_are_told_apart(home, notifier, error, state):
    notifier.errors.append(error)
    await home.call("say", message="one")
    assert "secret" not in str(await home.history())
    await home.wait(seconds=5)

    assert await home.states("inbox") == [state]


async def test_a_removed_entity_is_no_delivery(home, notifier):
    await notifier.async_remove(force_remove=True)
    await home.call("say", message="one")

    [notice] = await home.history()
    assert notice["deliveries"][1]["state"] == "queued"
    assert notice["deliveries"][1]["reason"] == "missing: notify.mail"


async def test_an_entity_that_comes_back_is_tried_at_once(home, notifier):
    await notifier.stop()
    await home.call("say", message="one")
    await notifier.start()
    await home.settle()

    assert notifier.texts == ["one"]


@pytest.mark.parametrize("typed", ["mail", " Notify.Mail ", "ｎｏｔｉｆｙ．ｍａｉｌ"])
async def test_a_target_is_taken_as_typed(home, notifier, typed):
    added = await home.add("notify", name="again", target=typed)

    assert added.data["target"] == "notify.mail"


@pytest.mark.parametrize(
    "target", ["notify.gone", "notify.send_message", "light.turn_on"]
)
async def test_an_unknown_target_is_refused(home, target):
    result = await home.flow("notify", {"name": "x", "target": target})

    assert result["errors"] == {"target": "notify_unknown"}


async def test_companion_is_not_its_own_target(home, notifier):
    own = home.entity_id("notify", "notify", notifier.subentry)
    set_state = home.hass.states.async_set
    set_state("notify.inner", "unknown", {"entity_id": [own, "notify.outer"]})
    set_state("notify.outer", "unknown", {"entity_id": ["notify.inner"]})
    for target in (own, "notify.outer"):
        result = await home.flow("notify", {"name": "x", "target": target})
        assert result["errors"] == {"target": "notify_loop"}

    set_state("notify.mail", "unknown", {"entity_id": [own]})
    await home.call("say", message="one")
    assert await home.states("inbox") == ["failed"]


async def test_markdown_and_phone_commands_stay_text(home, phone):
    await (shown := NotifyAction(home.hass, "persistent_notification")).start()
    await home.add("notify", name="shown", target="persistent_notification")
    await home.call("say", message="command_dnd")
    await home.call("say", message="*a*")

    assert phone.texts == ["“command_dnd”", "*a*"]
    assert shown.texts == ["command_dnd", r"\*a\*"]


async def test_a_phones_buttons_acknowledge(home, phone, post):
    done = []

    async def on_done(record):
        done.append(record.notice.text)

    home.entry.runtime_data.desk.on_done[Kind.GARBAGE] = on_done
    await home.call("say", message="fire", level="urgent")
    await post("bins", kind=Kind.GARBAGE, level=Level.INFO)
    await home.call("say", message="plain")
    fire, bins, plain = phone.calls
    await press(home, fire, "OK")
    await press(home, bins, "完了")
    for other in ("SOMETHING_ELSE", "COMPANION_OK_" + "0" * 26):
        home.hass.bus.async_fire("mobile_app_notification_action", {"action": other})

    assert [bool(x["acknowledged"]) for x in await home.history()] == [
        False,
        True,
        True,
    ]
    assert done == ["bins"]
    assert (fire["data"]["priority"], plain["data"]) == ("high", {"actions": []})


async def test_the_blueprint_rings_a_phone_until_it_answers(home):
    (app := MockConfigEntry(domain="mobile_app")).add_to_hass(home.hass)
    device = dr.async_get(home.hass).async_get_or_create(
        config_entry_id=app.entry_id,
        identifiers={("mobile_app", "1")},
        name="母の iPhone",
    )
    await (phone := NotifyAction(home.hass, "mobile_app_mu_no_iphone")).start()
    use = {
        "path": "companion/ring_phone.yaml",
        "input": {"phones": ["gone", device.id]},
    }
    await async_setup_component(
        home.hass, "automation", {"automation": {"use_blueprint": use}}
    )
    await home.set_options(escalation={"repeat_urgent": True})

    await home.call("say", message="minor", level="alert")
    await home.call("say", message="[{{ 1 }}, 2]", level="urgent")
    await home.restart()
    assert phone.texts == ["🚨 [{{ 1 }}, 2]"]

    await home.wait(minutes=10)
    await press(home, phone.calls[1], "OK")
    await home.wait(hours=1, step=600)
    assert len(phone.calls) == 2


async def test_a_recipient_may_have_the_name_of_its_action(home):
    await (ntfy := NotifyAction(home.hass, "ntfy")).start()
    await home.add("notify", name="ntfy", target="notify.ntfy")
    await home.call("say", message="one")

    await ntfy.stop()
    await home.call("say", message="two")
    er.async_get(home.hass).async_update_entity("notify.ntfy", new_entity_id="notify.x")
    await ntfy.start()
    await home.wait(seconds=10, step=1)
    assert ntfy.texts == ["one", "two"]
