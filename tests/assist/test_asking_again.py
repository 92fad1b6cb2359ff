"""An answer that nobody could make out gets the question once more."""

import pytest

from homeassistant.components import conversation
from homeassistant.components.assist_satellite.entity import AssistSatelliteState
from homeassistant.core import Context
from tests.recipients.devices import ListeningSatellite, Voice, add_devices

ASKS = "明日ゴミ袋を買うってリマインドして"
NOISE = "ごにょごにょ"
REPLIES = pytest.mark.parametrize(
    ("replies", "stored"), [([NOISE, "7時"], 1), ([NOISE, NOISE, "7時"], 0)]
)


async def count(home):
    return len((await home.call("list_reminders"))["reminders"])


@REPLIES
async def test_on_a_terminal(home, hass_client_no_auth, replies, stored):
    token = (await home.add("mailbox", name="robot")).data["token"]
    client, listens = await hass_client_no_auth(), []
    for words in (ASKS, *replies):
        response = await client.post(
            "/api/companion/words",
            json={"words": words},
            headers={"X-Companion-Token": token},
        )
        listens.append((await response.json())["listen"])

    assert listens[:3] == [True, True, False]
    assert await count(home) == stored


@REPLIES
async def test_on_a_satellite(home, replies, stored):
    satellite = ListeningSatellite("satellite", "kitchen")
    await add_devices(home.hass, tts=[Voice()], assist_satellite=[satellite])
    satellite.to_hear = replies
    satellite._set_state(AssistSatelliteState.PROCESSING)  # noqa: SLF001

    await conversation.async_converse(
        home.hass, ASKS, None, Context(), "ja", satellite_id=satellite.entity_id
    )
    satellite.tts_response_finished()
    await home.until(lambda: len(satellite.texts) == 3)

    assert satellite.texts[1].endswith("何時にお知らせしますか？")
    assert await count(home) == stored
