"""A long notice is cut to what a notify service takes."""

import json

import pytest
from pytest_homeassistant_custom_component.common import MockPlatform, mock_platform

from homeassistant.components.notify import BaseNotificationService
from homeassistant.helpers.discovery import async_load_platform

from .devices import Notifier, add_devices

SENTENCES = "冷凍庫の温度は-15.5℃です。" * 600


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        (SENTENCES, "です。…"),
        ('It is "1,234.5" now.\n' * 450, "now.…"),
        ("残高は1,234円、" * 900, "円、…"),
        ("あ" * 996 + "-12,345.6円" + "あ" * 900, "あ…"),
        ("😀" * 10_000, "😀…"),
    ],
    ids=["sentences", "escapes", "clauses", "figure", "emoji"],
)
async def test_a_phone_gets_what_fits_a_push(home, phone, text, ending):
    await home.call("say", message=text, level="urgent")

    [call] = phone.calls
    assert 2000 < len(json.dumps(dict(call), ensure_ascii=False).encode()) < 3500
    assert call["message"].endswith(ending)
    assert text.startswith(call["message"][:-1])
    assert await home.texts() == [text]


@pytest.mark.parametrize(("integration", "length"), [("mail", 9600), ("ntfy", 1249)])
async def test_an_entity_has_the_limit_of_its_integration(home, integration, length):
    await add_devices(home.hass, integration, notify=[notifier := Notifier("it")])

    async def publish(call):
        await notifier.async_send_message(call.data["message"])

    home.hass.services.async_register("ntfy", "publish", publish)
    await home.add("notify", name="inbox", target="notify.it")
    await home.call("say", message=SENTENCES)

    assert [len(text) for text in notifier.texts] == [length]


@pytest.mark.parametrize(("integration", "length"), [("mail", 9600), ("discord", 1985)])
async def test_an_action_has_the_limit_of_its_integration(home, integration, length):
    texts = []

    class Service(BaseNotificationService):
        async def async_send_message(self, message, **_):
            texts.append(message)

    platform = MockPlatform()
    platform.get_service = lambda *_: Service()
    mock_platform(home.hass, f"{integration}.notify", platform)
    await async_load_platform(home.hass, "notify", integration, {"name": "it"}, {})
    await home.settle()
    await home.add("notify", name="inbox", target="notify.it")
    await home.call("say", message=SENTENCES)

    assert [len(text) for text in texts] == [length]
