"""Calendar titles as a recogniser writes them."""

import pytest

from custom_components.companion.runtime.protocols import COMMANDS
from custom_components.companion.sources.briefings.calendars import CALENDARS


@pytest.fixture
async def titled(home, school, work):
    school.add("習字教室", "2027-01-15 16:00")
    school.add("合唱コンクール", "2027-01-21 13:30")
    work.add("人間ドック", "2027-01-14 09:00")
    home.hass.states.async_set("stt.whisper", "unknown")
    await home.entry.runtime_data[CALENDARS].async_year()
    await home.settle()


@pytest.mark.parametrize(
    ("heard", "title"),
    [
        ("十字教室って何時からだっけ", "習字教室"),
        ("合掌コンクールまであと何日", "合唱コンクール"),
        ("ガッソーコンクールいつ", "合唱コンクール"),
    ],
)
async def test_a_misheard_title_is_found(titled, say, heard, title):
    assert f"「{title}」があります" in await say(heard)


async def test_a_private_title_is_guessed_only_for_its_person(home, titled, line, say):
    heard = "任元ドッグって何時からだっけ"
    assert "ドック" not in (await say(heard) or "")
    own = await home.entry.runtime_data[COMMANDS].async_answer(
        heard, "ja", line.subentry.subentry_id, may_act=False
    )
    assert "人間ドック" in own
