"""Home Assistant's real phone app integration, before a stand-in push service."""

from aiohttp import web
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from devkit.standins.base import StandIn
from homeassistant.setup import async_setup_component


class PushService(StandIn):
    def __init__(self):
        super().__init__()
        self.texts = []

    def routes(self):
        async def push(request):
            if len(await request.read()) > 4096:
                return web.json_response({"errorMessage": "too big"}, status=400)
            self.texts.append((await request.json())["message"])
            return web.json_response({}, status=201)

        return [web.post("/push", push)]


@pytest.fixture
async def push(home, hass_admin_user):
    async with PushService() as service:
        address = f"http://127.0.0.1:{service.port}/push"
        labels = ("app_id", "app_name", "app_version", "device_id", "device_name")
        labels += ("manufacturer", "model", "os_name", "os_version", "webhook_id")
        data = dict.fromkeys(labels, "pixel") | {
            "app_data": {"push_token": "token", "push_url": address},
            "supports_encryption": False,
            "user_id": hass_admin_user.id,
        }
        MockConfigEntry(domain="mobile_app", data=data).add_to_hass(home.hass)
        assert await async_setup_component(home.hass, "mobile_app", {})
        await home.settle()
        await home.add("notify", name="phone", target="notify.mobile_app_pixel")
        yield service


async def test_a_push_that_fails_is_no_delivery(home, push):
    await push.stop()
    await home.call("say", message="one")
    assert await home.states("phone") == ["queued"]

    await push.start()
    await home.wait(seconds=1)
    assert (push.texts, await home.states("phone")) == (["one"], ["delivered"])


async def test_the_longest_notice_gets_through(home, push):
    await home.call("say", message="煙を検知しました。" * 1111, level="urgent")

    assert [text[-3:] for text in push.texts] == ["た。…"]
