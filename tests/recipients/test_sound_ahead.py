"""A reminder's sound is made before it is due."""

import asyncio

import pytest

from .devices import Player, Voice, add_devices

LINE = "リマインダーです。薬"


class SlowVoice(Voice):
    """Notes what it is asked for, and hangs for as many requests as `hangs`."""

    def __init__(self):
        super().__init__()
        self.asked, self.hangs, self.freed = [], 0, asyncio.Event()

    async def async_get_tts_audio(self, message, language, options):
        self.asked.append(message)
        if len(self.asked) <= self.hangs:
            await self.freed.wait()
        return await super().async_get_tts_audio(message, language, options)


@pytest.fixture
async def devices(home):
    player, voice = Player("player"), SlowVoice()
    await add_devices(home.hass, tts=[voice], media_player=[player])
    yield player, voice
    voice.freed.set()
    await home.settle()


@pytest.fixture
def voice(devices):
    return devices[1]


async def remind(home, **fields):
    return await home.call("set_reminder", message="薬", delay=600, **fields)


async def test_the_sound_is_ready_and_is_made_once(home, player, voice):
    await remind(home)
    await home.wait(seconds=560)
    assert voice.asked == []

    await home.wait(seconds=39, step=13)
    assert (voice.asked, player.texts) == ([LINE], [])

    await home.wait(seconds=1)
    assert (voice.asked, player.texts) == ([LINE], [LINE])


async def test_a_restart_does_not_lose_it(home, player, voice):
    await remind(home)
    await home.restart(seconds=580)
    await home.wait(seconds=1)
    assert voice.asked == [LINE]


async def test_a_characters_words_are_foreseen(home, player, voice):
    await home.set_options(style="calm")
    for number in range(6):
        await home.call("set_reminder", message=f"薬{number}", delay=600)
        await home.wait(seconds=590)
        foreseen = voice.asked[:]
        await home.wait(seconds=10)
        assert voice.asked == foreseen
    assert player.texts == voice.asked
    assert len({text.partition(LINE)[0] for text in player.texts}) > 1


async def test_a_changed_reminder_says_its_new_words(home, player, voice):
    reminder = await remind(home)
    await home.wait(seconds=580)
    await home.call("update_reminder", id=reminder["id"], message="水")
    await home.wait(seconds=10)
    assert voice.asked == [LINE, "リマインダーです。水"]

    await home.wait(seconds=10)
    assert player.texts == ["リマインダーです。水"]


async def test_a_changed_character_says_it_in_its_own_words(home, player, voice):
    await home.set_options(style="friendly")
    await remind(home)
    await home.wait(seconds=599, step=10)
    await home.set_options(style="polite")
    await home.wait(seconds=1)
    assert player.texts == [LINE] != voice.asked[:1]


async def test_a_failure_ahead_costs_nothing(home, player, voice):
    await remind(home)
    voice.broken = True
    await home.wait(seconds=590)
    assert (voice.asked, list(home.repairs)) == ([LINE], [])

    voice.broken = False
    await home.wait(seconds=10)
    assert player.texts == [LINE]


@pytest.mark.parametrize("reloads", [False, True])
async def test_a_hang_ahead_is_not_waited_for(home, player, voice, reloads):
    voice.hangs = 1
    await remind(home)
    await home.wait(seconds=599, step=10)
    if reloads:
        await home.restart()
    await home.wait(seconds=1)
    assert [each.strip() for each in player.texts] == [LINE]


async def test_what_is_for_a_phone_reaches_no_voice(home, player, voice, phone):
    await remind(home, recipients=["phone"])
    await home.wait(seconds=610, step=10)
    assert (voice.asked, phone.texts) == ([], [LINE])


async def test_what_awaits_review_reaches_no_voice(home, player, voice):
    await home.set_options(review="all")
    await remind(home)
    await home.wait(seconds=599, step=10)
    assert voice.asked == []


async def test_no_sound_is_made_for_a_speaker_that_is_gone(home, player, voice):
    await remind(home)
    await player.stop()
    await home.wait(seconds=599, step=10)
    assert voice.asked == []


async def test_no_sound_is_made_for_an_empty_house(home, player, voice, phone):
    home.hass.states.async_set("person.mum", "not_home")
    await home.call(
        "set_person", name="ママ", recipients=["phone"], presence="person.mum"
    )
    await remind(home)
    await home.wait(seconds=610, step=10)
    assert (voice.asked, player.texts) == ([], [])
