"""A recipient on every channel."""

import pytest

from devkit.standins.aituber import CLIENT_ID, KEY, Aituber
from devkit.standins.line import SECRET, TOKEN, USER
from tests.desk.conftest import down, full_disk, post, up
from tests.terminals.pollers import MailboxPoller, PagePoller

from .devices import Notifier, NotifyAction, Player, Satellite, Voice, add_devices

__all__ = ["down", "full_disk", "post", "up"]


@pytest.fixture
def add_line(home, line_server):
    """Returns a function that adds someone on the LINE stand-in, both ways."""

    async def add_line(name="family", advanced=None, **fields):
        return await home.add(
            "line",
            name=name,
            advanced={"api_url": line_server.url, **(advanced or {})},
            **{"token": TOKEN, "secret": SECRET, "to": USER, **fields},
        )

    return add_line


@pytest.fixture
async def aituber_server(empty_home):
    async with Aituber() as server:
        yield server
    assert server.violations == []


@pytest.fixture
async def aituber(home, aituber_server):
    aituber_server.subentry = await home.add(
        "aituber", name="screen", url=aituber_server.url, token=KEY, client_id=CLIENT_ID
    )
    return aituber_server


@pytest.fixture
async def notifier(home):
    await add_devices(home.hass, notify=[notifier := Notifier("mail")])
    notifier.subentry = await home.add("notify", name="inbox", target="notify.mail")
    return notifier


@pytest.fixture
async def phone(home):
    await (phone := NotifyAction(home.hass, "mobile_app_pixel")).start()
    phone.subentry = await home.add(
        "notify", name="phone", target="notify.mobile_app_pixel"
    )
    return phone


@pytest.fixture
async def devices(home):
    """One device that is a satellite and a player, and a voice."""
    player, satellite = Player("player", "kitchen"), Satellite("satellite", "kitchen")
    voice = Voice()
    await add_devices(
        home.hass, tts=[voice], media_player=[player], assist_satellite=[satellite]
    )
    return player, satellite, voice


@pytest.fixture
async def player(home, devices):
    player = devices[0]
    player.subentry = await home.add(
        "speaker", name="radio", entity_id=player.entity_id
    )
    return player


@pytest.fixture
async def satellite(home, devices):
    satellite = devices[1]
    satellite.subentry = await home.add(
        "speaker", name="kitchen", entity_id=satellite.entity_id
    )
    return satellite


@pytest.fixture
async def mailbox(home, hass_client_no_auth):
    subentry = await home.add("mailbox", name="terminal")
    await (poller := MailboxPoller(home, await hass_client_no_auth(), subentry)).start()
    yield poller
    await poller.stop()


@pytest.fixture
async def old_page(home, hass_client_no_auth):
    subentry = await home.add("old_page", name="page")
    await (poller := PagePoller(home, await hass_client_no_auth(), subentry)).start()
    yield poller
    await poller.stop()
