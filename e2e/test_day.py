"""The day ahead in a real Home Assistant, from its own Local Calendar."""

import pytest

from devkit.instance import until
from devkit.standins.open_meteo import OpenMeteo


@pytest.mark.at("2027-01-12T20:30+09:00")
async def test_the_evening_tells_the_calendar_with_the_garbage(home, bridge):
    await home.add_integration("local_calendar", {"calendar_name": "School"})
    await until(lambda: home.state("calendar.school"))
    await home.call(
        "calendar.create_event",
        entity_id="calendar.school",
        summary="遠足",
        start_date="2027-01-13",
        end_date="2027-01-14",
    )
    await home.add("bridge", {"name": "robot", "url": bridge.url})
    await home.call("companion.set_garbage", name="燃えるゴミ", rule="毎週水曜")
    bridge.received.clear()
    async with OpenMeteo() as meteo:
        await home.set_options(
            calendars=["calendar.school"], greeting={"open_meteo_url": meteo.url}
        )
        await home.automate("evening_briefing", after="21:00:00")
        await home.call("companion.announce_garbage", day="tomorrow")
        await until(lambda: bridge.texts)
        again = await home.ask("companion.brief_evening")
        day = await home.ask("companion.get_day", date="2027-01-13")

    (text,) = bridge.texts
    assert "燃えるゴミ" in text
    assert "明日は「遠足」があります。" in text
    assert again["duplicate"]
    assert [each["kind"] for each in day["items"]] == ["weather", "garbage", "event"]
