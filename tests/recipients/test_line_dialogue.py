"""How long a question back waits for its answer in a one-to-one LINE chat."""

import pytest


@pytest.fixture
def start_time():
    return "2027-01-06 10:00:00+09:00"


@pytest.fixture
async def write(home, line_server, add_line, hass_client_no_auth):
    await add_line()
    client = await hass_client_no_auth()

    async def write(text):
        event = line_server.typed(text)
        await client.post("/api/companion/line", **line_server.signed(event))
        await home.settle(3.0)

    return write


@pytest.mark.parametrize(
    ("hours_on", "minutes", "stored"),
    [(0, 19, 1), (0, 21, 0), (13.8, 10, 1), (13.8, 14, 0)],
    ids=["in time", "too late", "before midnight", "after midnight"],
)
async def test_an_answer_may_take_twenty_minutes(
    home, write, hours_on, minutes, stored
):
    await home.wait(hours=hours_on)
    await write("明日ゴミ袋を買うってリマインドして")
    await home.wait(minutes=minutes)
    await write("7時")

    assert len((await home.call("list_reminders"))["reminders"]) == stored
