"""Setting up, options, diagnostics, blueprints and damaged settings."""

import json
from pathlib import Path
from types import MappingProxyType
from unittest.mock import Mock, patch

from custom_components.companion.desk.desk import Desk
from custom_components.companion.diagnostics import async_get_config_entry_diagnostics
from custom_components.companion.runtime import blueprint_files
from devkit.standins.line import TOKEN, USER
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE


async def test_there_is_one_household(home):
    flows = home.hass.config_entries.flow
    result = await flows.async_init("companion", context={"source": "user"})

    assert result["reason"] == "single_instance_allowed"


async def test_the_language_can_differ_from_home_assistants(home, bridge_server):
    await home.set_options(language="en")
    await home.set_options()
    await home.add("bridge", name="robot", url=bridge_server.url)

    assert bridge_server.texts[0].startswith("We are connected")


async def test_diagnostics_hold_no_secret_or_text(home, bridge, line):
    await home.call("say", message="a private matter", topic="private")

    diagnostics = await async_get_config_entry_diagnostics(home.hass, home.entry)

    assert len(diagnostics["recent_notices"][0]["deliveries"]) == 3
    for secret in ("private", TOKEN, USER, bridge.url, "family"):
        assert secret not in json.dumps(diagnostics)


async def test_damaged_settings_raise_a_repair_and_the_rest_runs(home, bridge):
    broken = ConfigSubentry(
        data=MappingProxyType({}),
        subentry_type="bridge",
        title="broken",
        unique_id=None,
    )
    home.hass.config_entries.async_add_subentry(home.entry, broken)
    await home.restart()
    await home.call("say", message="a")
    assert (bridge.texts, list(home.repairs)) == (["a"], ["damaged_settings"])

    await home.remove(broken)
    assert home.repairs == {}


async def test_blueprints_are_updated_unless_edited(home, tmp_path):
    bundled = tmp_path / "bundled"
    bundled.mkdir()
    installed = Path(home.hass.config.path("blueprints/automation/companion"))
    with patch.object(blueprint_files, "_BUNDLED", bundled):
        for version in "12":
            for name in ("kept.yaml", "edited.yaml"):
                (bundled / name).write_text(version)
            await home.restart()
            if version == "1":
                (installed / "edited.yaml").write_text("mine")

    assert (installed / "kept.yaml").read_text() == "2"
    assert (installed / "edited.yaml").read_text() == "mine"


async def test_blueprints_that_cannot_be_installed_stop_nothing(empty_home, caplog):
    in_the_way = Path(empty_home.hass.config.path("blueprints"))
    await empty_home.hass.async_add_executor_job(in_the_way.touch)
    await empty_home.set_up()
    await empty_home.call("say", message="a")

    assert "Could not install the blueprints" in caplog.text
    assert await empty_home.states("Home Assistant") == ["delivered"]


async def test_a_failed_start_loses_nothing_and_can_be_tried_again(home, bridge):
    entries = home.hass.config_entries
    await home.call("hush")
    await home.call("say", message="held")
    with patch.object(Desk, "async_resume", side_effect=RuntimeError):
        assert not await entries.async_reload(home.entry.entry_id)

    assert await entries.async_reload(home.entry.entry_id)
    await home.wait(hours=1)
    assert bridge.texts == ["12:00のお知らせです。held"]


async def test_a_listener_that_fails_does_not_stop_a_notice(home, bridge):
    home.entry.runtime_data.desk.changed.add(Mock(side_effect=RuntimeError))
    await home.call("say", message="a")

    assert await home.states("robot") == ["delivered"]


async def test_what_is_said_while_home_assistant_stops_is_kept(home, bridge):
    await home.entry.runtime_data.async_halt()
    await home.call("say", message="goodbye")
    home.hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
    await home.settle()
    assert bridge.texts == []

    await home.restart()
    assert bridge.texts == ["goodbye"]
