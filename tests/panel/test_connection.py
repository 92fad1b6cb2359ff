"""Who may use the panel, and how its views stay live."""

import asyncio
from unittest.mock import patch

import probatio
import pytest

from custom_components.companion.desk.history import History
from custom_components.companion.runtime.features import FEATURES
from custom_components.companion.sources.heat.heat import Heat
from homeassistant.components import frontend
from homeassistant.config_entries import ConfigEntryDisabler

PANELS = [each.panel for each in FEATURES if each.panel]
EVERYTHING = {
    **{f"view/{name}": fields for x in PANELS for name, fields in x.views.items()},
    **{name: fields for x in PANELS for name, fields in x.commands.items()},
}


async def test_all_but_the_card_is_for_administrators(
    home, open_page, hass_read_only_access_token
):
    page = await open_page(hass_read_only_access_token)
    registered = {x for x in home.hass.data["websocket_api"] if "companion/" in x}
    assert registered == {f"companion/{name}" for name in EVERYTHING}

    for name, fields in EVERYTHING.items():
        if name in ("view/card", "view/events"):
            continue
        values = {
            str(key): True if field is bool else "5"
            for key, field in fields.items()
            if isinstance(key, probatio.Required)
        }
        answer = await page.send(f"companion/{name}", **values)
        assert answer["error"]["code"] == "unauthorized", name
    assert not page.events


async def test_a_former_administrator_gets_no_more(home, page, hass_admin_user):
    events = await page.follow("history")

    await home.hass.auth.async_update_user(hass_admin_user, group_ids=["system-users"])
    await home.call("say", message="secret")
    await page.catch_up()

    assert ["data" in each for each in events] == [True, False]


async def test_a_view_is_sent_again_only_when_it_differs(home, page):
    today, history = await page.follow("today"), await page.follow("history")
    board = await page.follow("board")

    await page.catch_up(60)
    await page.catch_up(60)
    assert (len(today), len(history), len(board)) == (1, 1, 1)

    await home.call("say", message="洗濯が終わりました。")
    await page.catch_up()
    assert len(today) == 1
    assert history[-1]["data"]["notices"][0]["text"] == "洗濯が終わりました。"


async def test_every_view_is_drawn_again_after_midnight(home, page):
    history = await page.follow("history")
    await page.catch_up()

    await page.catch_up(12 * 3600)

    assert len(history) == 2


async def test_a_burst_is_a_few_messages_that_end_in_the_truth(home, page):
    views = [await page.follow(name) for name in ("overview", "board", "history")]
    await page.catch_up()

    say = home.hass.services.async_call
    await asyncio.gather(
        *(say("companion", "say", {"message": f"n{n}"}, True) for n in range(1000))
    )
    await home.settle(20)
    await page.catch_up()

    assert max(map(len, views)) <= 3
    newest = views[2][-1]["data"]["notices"][0]
    assert newest["text"] == "n999"
    assert newest["deliveries"][0]["state"] == "delivered"


async def test_a_view_outlasts_a_reload(home, page):
    events = await page.follow("history")
    entries = home.hass.config_entries

    await entries.async_unload(home.entry.entry_id)
    await page.catch_up()
    assert events[-1]["error"]["translation_key"] == "panel_not_running"
    assert await page.refusal("test_recipient", recipient="x") == "panel_not_running"

    await entries.async_setup(home.entry.entry_id)
    await page.catch_up()
    await home.call("say", message="again")
    await page.catch_up()
    assert events[-1]["data"]["notices"][0]["text"] == "again"


async def test_a_broken_view_says_so_and_recovers(home, page, caplog):
    with patch.object(History, "async_page", side_effect=KeyError):
        events = await page.follow("history")
    assert "Companion" in events[0]["error"]["message"]
    assert "Could not read the panel's view history" in caplog.text

    await home.call("say", message="薬")
    await page.catch_up()
    assert events[-1]["data"]["notices"][0]["text"] == "薬"


async def test_a_broken_card_leaves_the_others(home, page, caplog):
    await home.call("set_reminder", message="薬", delay=600)
    with patch.object(Heat, "summary", side_effect=KeyError):
        today = await page.read("today")

    assert today["heat"] is None
    assert today["reminders"]["count"] == 1
    assert "Could not read heat for the view today" in caplog.text


async def test_closing_the_page_leaves_nothing_running(home, page):
    def following():
        return [x for x in asyncio.all_tasks() if "panel listening" in x.get_name()]

    await page.follow("board")
    assert following()

    await page.client.close()

    await home.until(lambda: not following())


async def test_the_bundle_is_served_at_a_versioned_address(home, hass_client_no_auth):
    panel = home.hass.data[frontend.DATA_PANELS]["companion"]
    address = panel.config["_panel_custom"]["module_url"]

    response = await (await hass_client_no_auth()).get(address)

    assert panel.require_admin
    assert "?v=" in address
    assert "companion-panel" in await response.text()


@pytest.mark.parametrize("ending", ["removed", "disabled"])
async def test_the_sidebar_entry_goes_only_with_the_household(home, ending):
    entries, entry_id = home.hass.config_entries, home.entry.entry_id
    await entries.async_unload(entry_id)
    assert frontend.async_panel_exists(home.hass, "companion")
    await entries.async_setup(entry_id)

    if ending == "removed":
        await entries.async_remove(entry_id)
    else:
        await entries.async_set_disabled_by(entry_id, ConfigEntryDisabler.USER)
    assert not frontend.async_panel_exists(home.hass, "companion")

    await (
        home.set_up()
        if ending == "removed"
        else entries.async_set_disabled_by(entry_id, None)
    )
    assert frontend.async_panel_exists(home.hass, "companion")
