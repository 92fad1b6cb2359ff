"""Speakers say one line at a time, and only what was played counts as delivered."""

import pytest

from custom_components.companion.recipients.devices import find_speaker
from homeassistant.components.assist_satellite.entity import AssistSatelliteState
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er

from .devices import LINE_SECONDS, Player, add_devices


async def test_the_next_line_waits_for_the_sound_to_end(home, player):
    await home.call("say", message="気温は35℃です。")
    await home.call("say", message="二つ目", level="urgent")
    await home.wait(seconds=LINE_SECONDS, step=1)
    assert (player.texts, player.language) == (["気温は35度です。"], "ja-JP")

    await home.wait(seconds=3, step=1)
    assert player.texts == ["気温は35度です。", "二つ目"]
    assert not home.repairs


async def test_a_player_that_is_slow_to_wake_gets_longer(home, player):
    await home.call("say", message="one")
    await home.call("say", message="two")
    await home.wait(seconds=4, step=1)
    player.show("playing")
    await home.wait(seconds=LINE_SECONDS, step=1)
    assert player.texts == ["one"]

    await home.wait(seconds=3, step=1)
    assert player.texts == ["one", "two"]


async def test_sound_of_unknown_length_is_timed_by_its_text(home, player, devices):
    devices[2].sound = b"not a known format"
    await home.call("say", message="あ" * 40)
    await home.call("say", message="次")
    await home.wait(seconds=9, step=1)
    assert len(player.texts) == 1

    await home.wait(seconds=4, step=1)
    assert len(player.texts) == 2


async def test_two_recipients_on_one_device_take_turns(home, player, satellite):
    satellite.stall()
    await home.call("say", message="one", recipients="kitchen", patience=0)
    await home.until(lambda: satellite.texts)
    await home.call("say", message="two", recipients="radio", patience=0)
    radio = home.entry.runtime_data.desk.recipients[player.subentry.subentry_id]
    await home.until(lambda: radio.health.error)
    assert (satellite.texts, player.texts) == (["one"], [])

    satellite.finish.set()
    await home.settle()
    await home.wait(seconds=2, step=1)
    assert player.texts == ["two"]


async def test_a_broken_voice_is_no_delivery(home, player, devices):
    devices[2].broken = True
    await home.call("say", message="one")
    [notice] = await home.history()
    assert notice["deliveries"][1]["reason"] == "failed: text-to-speech"

    devices[2].broken = False
    await home.wait(seconds=2, step=1)
    assert player.texts == ["one"]


async def test_a_voice_that_lost_its_language_is_no_delivery(home, player, devices):
    devices[2].supported_languages.remove("ja-JP")
    await home.call("say", message="こんにちは")

    assert await home.states("radio") == ["queued"]


async def test_an_english_voice_says_a_line_with_a_japanese_name(home, player, devices):
    devices[2].supported_languages.remove("ja-JP")
    await home.set_options(language="en")
    await home.call("say", message="寝室: it is 35°C.")

    assert (player.texts, player.language) == (["寝室: it is 35 degrees."], "en-US")


async def test_a_line_with_no_words_is_skipped(home, satellite):
    await home.call("say", message="🎉 https://example.com/")

    assert (await home.states("kitchen"), satellite.texts) == (["failed"], [])
    assert not home.repairs


@pytest.mark.parametrize(("level", "wait"), [("info", 120), ("urgent", 0)])
async def test_a_conversation_is_not_cut_off(home, satellite, level, wait):
    satellite._set_state(AssistSatelliteState.LISTENING)  # noqa: SLF001
    await home.call("say", message="one", level=level)
    assert bool(satellite.texts) == (wait == 0)

    await home.wait(seconds=wait, step=30)
    assert satellite.texts == ["one"]


@pytest.mark.parametrize(
    ("level", "heard", "state"), [("info", 1, "unknown"), ("urgent", 2, "delivered")]
)
async def test_only_urgent_is_said_again_after_no_answer(
    home, satellite, level, heard, state
):
    satellite.stall()
    await home.call("say", message="one", level=level, patience=0)
    await home.until(lambda: satellite.texts)
    satellite.finish = None
    await home.wait(seconds=130)
    await home.wait(seconds=5)

    assert (len(satellite.texts), await home.states("kitchen")) == (heard, [state])


async def test_a_known_failure_is_retried(home, satellite):
    satellite.errors.append(HomeAssistantError())
    await home.call("say", message="one")
    await home.wait(seconds=2)

    assert satellite.texts == ["one"]


async def test_speakers_are_quiet_at_night(home, satellite):
    await home.wait_until("2027-01-13 03:00")
    await home.call("say", message="one")
    assert satellite.texts == []

    await home.wait_until("2027-01-13 07:00")
    assert satellite.texts == ["3時のお知らせです。one"]


async def test_a_renamed_entity_is_followed(home, satellite):
    registry = er.async_get(home.hass)
    registry.async_update_entity(
        satellite.entity_id, new_entity_id="assist_satellite.hall"
    )
    await home.settle()
    await home.call("say", message="one")

    assert satellite.subentry.data["entity_id"] == "assist_satellite.hall"
    assert satellite.texts == ["one"]


async def test_a_satellite_is_found_by_entity_or_device(home, player, devices):
    household, satellite = home.entry.runtime_data, devices[1]
    radio = player.subentry.subentry_id

    assert find_speaker(household, player.entity_id) == radio
    assert find_speaker(household, satellite.entity_id) == radio
    assert find_speaker(household, None, satellite.device_entry.id) == radio
    assert find_speaker(household, "assist_satellite.other") is None
    assert find_speaker(household) is None


async def test_a_chosen_voice_is_used(home, devices):
    player, _, voice = devices
    await home.add(
        "speaker", name="radio", entity_id=player.entity_id, tts=voice.entity_id
    )
    await home.set_options(language="en")
    await home.call("say", message="It is 35°C.")

    assert (player.texts, player.language) == (["It is 35 degrees."], "en-US")


@pytest.mark.parametrize(
    ("entity_id", "errors"),
    [
        ("media_player.gone", {"entity_id": "speaker_unknown"}),
        ("media_player.lamp", {"entity_id": "speaker_mute"}),
        ("media_player.player", {"tts": "speaker_no_voice"}),
    ],
)
async def test_a_speaker_that_cannot_speak_is_refused(home, entity_id, errors):
    await add_devices(home.hass, media_player=[Player("player")])
    home.hass.states.async_set("media_player.lamp", "idle")
    result = await home.flow("speaker", {"name": "x", "entity_id": entity_id})

    assert result["errors"] == errors
