"""A speaker's chime and volume, and long lines that give way to urgent ones."""

from io import BytesIO
from unittest.mock import patch
import wave

import pytest

from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.exceptions import HomeAssistantError

from .devices import Player, Satellite, Voice, add_devices

LONG = "".join(
    f"これは長いお話の{n}番目の文で、まだまだ先が続きます。" for n in range(40)
)


class LoudPlayer(Player):
    _attr_supported_features = (
        MediaPlayerEntityFeature.PLAY_MEDIA | MediaPlayerEntityFeature.VOLUME_SET
    )
    _attr_volume_level = 0.2

    async def async_set_volume_level(self, volume):
        self._attr_volume_level = volume
        self.async_write_ha_state()

    async def async_play_media(self, media_type, media_id, **options):
        if media_id.startswith("http"):
            await self.take(media_id)
        else:
            await super().async_play_media(media_type, media_id, **options)


@pytest.fixture
async def devices(home):
    player, satellite = LoudPlayer("player", "hall"), Satellite("satellite", "hall")
    await add_devices(
        home.hass, tts=[Voice()], media_player=[player], assist_satellite=[satellite]
    )
    return player, satellite


@pytest.fixture
async def loud(home, devices):
    await home.add("speaker", name="hall", entity_id=devices[0].entity_id, volume=70)
    return devices[0]


async def test_the_volume_is_put_back_after_the_last_line(home, loud):
    await home.call("say", message="one")
    await home.call("say", message="two")
    await home.wait(seconds=9, step=1)
    assert (loud.texts, loud.volume_level) == (["one", "two"], 0.7)

    await home.wait(seconds=9, step=1)
    assert loud.volume_level == 0.2


async def test_the_volume_is_put_back_after_a_failure(home, loud):
    loud.errors = [HomeAssistantError()] * 99
    await home.call("say", message="one", expires_in=2)
    await home.wait(seconds=5, step=1)
    assert (loud.texts, loud.volume_level) == ([], 0.2)


async def test_the_volume_is_put_back_after_an_outage_or_a_reload(home, loud):
    await home.call("say", message="one")
    await loud.stop()
    await home.wait(seconds=10, step=1)
    await loud.start()
    await home.wait(seconds=40, step=10)
    assert loud.volume_level == 0.2

    await home.call("say", message="two")
    await home.restart()
    assert loud.volume_level == 0.2


async def test_a_volume_that_a_person_chose_meanwhile_stays(home, loud):
    await home.call("say", message="one")
    await loud.async_set_volume_level(0.4)
    await home.wait(seconds=10, step=1)
    assert loud.volume_level == 0.4


async def test_a_satellite_has_its_volume_in_its_player(home, devices):
    player, satellite = devices
    await home.add("speaker", name="hall", entity_id=satellite.entity_id, volume=70)
    satellite.stall()
    await home.call("say", message="one", patience=0)
    await home.until(lambda: satellite.texts)
    assert player.volume_level == 0.7

    satellite.finish.set()
    await home.wait(seconds=2, step=1)
    assert player.volume_level == 0.2


async def test_a_chime_comes_first(home, devices, hass_client_no_auth):
    player = devices[0]
    await home.add("speaker", name="hall", entity_id=player.entity_id, chime=True)
    await home.call("say", message="one")
    await home.wait(seconds=4, step=1)
    chime, line = player.texts
    assert line == "one"

    client = await hass_client_no_auth()
    response = await client.get(chime.removeprefix(home.hass.config.internal_url))
    with wave.open(BytesIO(await response.read())) as sound:
        assert sound.getnframes() > sound.getframerate()


async def test_an_urgent_line_is_said_between_the_parts_of_a_long_one(home, loud):
    await home.call("say", message=LONG)
    await home.call("set_reminder", message="お茶", delay=0)
    await home.call("say", message="火事です", level="urgent")
    await home.wait(seconds=120, step=1)

    first, urgent, *rest = (each for each in loud.texts if "お茶" not in each)
    assert loud.texts[1] == urgent == "火事です"
    assert first + "".join(rest) == LONG
    assert await home.states("hall") == ["delivered"] * 3


async def test_so_it_is_on_a_satellite(home, devices):
    satellite = devices[1]
    await home.add("speaker", name="hall", entity_id=satellite.entity_id)
    satellite.stall()
    await home.call("say", message=LONG, patience=0)
    await home.until(lambda: satellite.texts)
    await home.call("say", message="火事です", level="urgent", patience=0)
    satellite.finish.set()
    await home.wait(seconds=20, step=1)

    assert satellite.texts.pop(1) == "火事です"
    assert "".join(satellite.texts) == LONG


async def test_the_volume_is_put_back_after_a_crash(home, loud):
    await home.call("say", message="one")
    # A crash puts nothing back, and keeps only what is on disk.
    with patch("custom_components.companion.recipients.volume.async_call"):
        await home.hass.config_entries.async_unload(home.entry.entry_id)
    del home.hass.data["companion_floors"]
    assert loud.volume_level == 0.7

    await home.hass.config_entries.async_setup(home.entry.entry_id)
    await home.wait(seconds=10, step=5)
    assert loud.volume_level == 0.2
