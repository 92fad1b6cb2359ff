"""One part's failure stays its own."""

import asyncio
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import AsyncMock, patch

import pytest

from custom_components.companion.assist.commands import Commands
from custom_components.companion.runtime.features import FEATURES
from homeassistant.components import conversation
from homeassistant.components.conversation.chat_log import DATA_SUBSCRIPTIONS
from homeassistant.components.conversation.const import ChatLogEventType
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_set_domains_to_be_loaded, async_setup_component
from tests.panel.conftest import open_page, page

__all__ = ["open_page", "page"]


@contextmanager
def changed(name, **steps):
    features = [replace(x, **steps) if x.name == name else x for x in FEATURES]
    with patch("custom_components.companion.FEATURES", features):
        yield


async def ask(home, text):
    result = await conversation.async_converse(home.hass, text, None, Context(), "ja")
    return result.response.speech["plain"]["speech"]


@pytest.mark.parametrize("name", [each.name for each in FEATURES if each.start])
async def test_a_feature_that_cannot_start(home, bridge, page, name):
    await home.call("set_garbage", name="紙", rule="毎週水")
    with changed(name, start=AsyncMock(side_effect=RuntimeError)):
        await home.restart()
    await home.call("say", message="火事です。", level="urgent")

    assert bridge.texts == ["火事です。"]
    if name != "assist":
        assert await ask(home, "もう一回言って") == "火事です。"
    for view in ("overview", "today", "board", "history", "recipients"):
        assert await page.read(view)
    assert "damaged_settings" not in home.repairs
    assert home.repairs["feature_failed"].translation_placeholders["name"]

    await home.restart()
    assert "feature_failed" not in home.repairs


async def test_a_half_started_feature_takes_no_requests(home):
    (reminders,) = (each for each in FEATURES if each.name == "reminders")

    async def start(part):
        await reminders.start(part)
        raise RuntimeError

    with changed("reminders", start=start):
        await home.restart()

    with pytest.raises(ServiceValidationError, match="could not start"):
        await home.call("set_reminder", message="薬", delay=60)
    assert "開始できていません" in await ask(home, "10分後に薬を飲むって教えて")


async def test_an_errand_reports_without_wording(home, bridge):
    with changed("wording", start=AsyncMock(side_effect=RuntimeError)):
        await home.restart()
    await home.call("investigate", request="サーバ", recipient="robot")

    assert "障害はありません" in bridge.texts[-1]


@pytest.mark.parametrize("name", [each.name for each in FEATURES if each.setup])
async def test_a_feature_that_cannot_be_set_up(empty_home, name):
    with changed(name, setup=AsyncMock(side_effect=RuntimeError)):
        await empty_home.set_up()
    await empty_home.call("say", message="火事です。", level="urgent")

    assert await empty_home.states("Home Assistant") == ["delivered"]
    assert list(empty_home.repairs) == ["feature_failed"]


async def test_the_alert_address_waits_for_no_other_setup(empty_home):
    hass, open_meanwhile = empty_home.hass, []

    async def slow(_hass):
        await asyncio.sleep(0)
        open_meanwhile.extend(
            each.canonical for each in hass.http.app.router.resources()
        )

    with changed("desk", setup=slow):
        await empty_home.set_up()

    assert "/api/companion/alert/{webhook_id}" in open_meanwhile


async def test_an_alert_is_taken_while_other_integrations_load(
    home, hass_client_no_auth
):
    hass, client = home.hass, await hass_client_no_auth()
    address = (await home.add("webhook", name="監視")).data["webhook_id"]
    async_set_domains_to_be_loaded(hass, {"automation"})
    reload = asyncio.create_task(hass.config_entries.async_reload(home.entry.entry_id))
    await home.until(lambda: home.entry.state is ConfigEntryState.SETUP_IN_PROGRESS)
    answer = asyncio.ensure_future(
        client.post(f"/api/companion/alert/{address}", data="停電です。")
    )

    assert await async_setup_component(hass, "automation", {})

    assert (await reload, (await answer).status) == (True, 200)
    assert await home.texts() == ["停電です。"]


@pytest.mark.parametrize(
    "change",
    [
        lambda log, event, data: (log, event, {}),
        lambda log, event, data: (log, event, None),
        lambda log, event, data: (log, ChatLogEventType.CREATED, {"chat_log": []}),
        lambda log, event, data: (event, data),
    ],
)
async def test_a_changed_chat_log_leaves_assist_working(home, change):
    listeners = home.hass.data[DATA_SUBSCRIPTIONS]
    listeners[:] = [lambda *x, ours=each: ours(*change(*x)) for each in listeners]

    assert "0時" in await ask(home, "今何時")
    assert list(home.repairs) == ["assist_failed"]


@pytest.mark.parametrize(
    ("step", "text", "answer"),
    [
        ("understand", "今何時", "0時"),
        ("async_carry_out", "もう一回言って", "できません"),
    ],
)
async def test_an_error_of_ours_leaves_assist_working(home, step, text, answer):
    with patch.object(Commands, step, side_effect=RuntimeError):
        assert answer in await ask(home, text)
    assert list(home.repairs) == ["assist_failed"]

    await home.restart()
    assert home.repairs == {}
