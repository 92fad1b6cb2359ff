"""Setting up, options, diagnostics, blueprints and damaged settings."""

import json
from pathlib import Path
from types import MappingProxyType
from unittest.mock import patch

from custom_components.companion import blueprint_files
from custom_components.companion.diagnostics import async_get_config_entry_diagnostics
from devkit.standins.line import TOKEN, USER
from homeassistant.config_entries import ConfigSubentry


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
