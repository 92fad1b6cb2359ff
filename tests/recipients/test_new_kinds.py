"""A recipient that was stored before a kind existed gets that kind."""

import pytest


@pytest.mark.parametrize(
    ("before", "after"), [(["heat"], ["heat", "weather", "care"]), ([], [])]
)
async def test_new_kinds_are_given_once(home, bridge, before, after):
    entries, robot = home.hass.config_entries, bridge.subentry

    def choose(kinds):
        data = {**robot.data, "kinds": kinds}
        entries.async_update_subentry(home.entry, robot, data=data)

    choose(["alert"])
    entries.async_update_entry(home.entry, options={"kinds": before}, minor_version=1)
    await home.restart()
    assert robot.data["kinds"] == ["alert", "weather", "care"]
    assert home.entry.options["kinds"] == after

    choose(["alert"])
    await home.restart()
    assert robot.data["kinds"] == ["alert"]
