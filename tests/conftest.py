"""A Japanese household in Nagoya, at noon on Tuesday 2027-01-12."""

from unittest.mock import patch

from hypothesis import HealthCheck, settings
import pytest

import custom_components.companion  # noqa: F401 - so that the loader finds it
from custom_components.companion.backup import async_post_backup, async_pre_backup
from custom_components.companion.storage.journal import journal_path
from devkit.shared import SHARED_DATA
from devkit.standins.bridge import Bridge
from devkit.standins.line import TOKEN, USER, Line
from homeassistant.setup import async_setup_component

from .home import Home

# The same examples on every run, however slow the machine.
settings.register_profile(
    "steady",
    deadline=None,
    derandomize=True,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("steady")


@pytest.fixture(autouse=True, scope="session")
def no_stack_for_each_future():
    """Keep asyncio's debug checks, but not its note of where each future was made.

    Those notes are half of a test's time. An exception's traceback is not touched.
    """
    with patch("traceback.walk_stack", lambda _frame: ()):
        yield


@pytest.fixture
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("the public data sets are not beside the project")
    return SHARED_DATA


@pytest.fixture
def start_time():
    """Override or parametrise this to start at another time."""
    return "2027-01-12 12:00:00+09:00"


@pytest.fixture
def clock(freezer, start_time):
    freezer.move_to(start_time)
    return freezer


@pytest.fixture
def hass_config_dir(tmp_path):
    return str(tmp_path)


@pytest.fixture
async def empty_home(clock, hass, enable_custom_integrations, socket_enabled):
    """Home Assistant, before Companion is set up."""
    await hass.config.async_set_time_zone("Asia/Tokyo")
    hass.config.language, hass.config.country = "ja", "JP"
    hass.config.latitude, hass.config.longitude = 35.167, 136.965
    # A real instance always has it, and `conversation` counts on that.
    assert await async_setup_component(hass, "homeassistant", {})
    yield Home(hass, clock)
    for entry in hass.config_entries.async_loaded_entries("companion"):
        await hass.config_entries.async_unload(entry.entry_id)


@pytest.fixture
async def home(empty_home):
    await empty_home.set_up()
    return empty_home


@pytest.fixture
async def bridge_server(empty_home):
    async with Bridge() as standin:
        yield standin
    assert standin.violations == []


@pytest.fixture
async def bridge(home, bridge_server):
    """A bridge stand-in that is the recipient "robot", with its test line cleared."""
    bridge_server.subentry = await home.add(
        "bridge", name="robot", url=bridge_server.url
    )
    bridge_server.received.clear()
    return bridge_server


@pytest.fixture
async def line_server(empty_home):
    async with Line() as standin:
        yield standin
    assert standin.violations == []


@pytest.fixture
async def line(home, line_server):
    """A LINE stand-in that is the recipient "family"."""
    line_server.subentry = await home.add(
        "line",
        name="family",
        token=TOKEN,
        to=USER,
        advanced={"api_url": line_server.url},
    )
    return line_server


@pytest.fixture
def back_up(home):
    """Takes a backup, and returns the way to restore it."""
    path = journal_path(home.hass, home.entry.entry_id)

    async def back_up():
        await async_pre_backup(home.hass)
        files = {file: file.read_bytes() for file in path.parent.glob("companion.*")}
        await async_post_backup(home.hass)

        async def restore():
            await home.hass.config_entries.async_unload(home.entry.entry_id)
            for file, content in files.items():
                file.write_bytes(content)
            await home.hass.config_entries.async_setup(home.entry.entry_id)
            await home.settle()

        return restore

    return back_up
