"""The heat watch in a real Home Assistant."""

import pytest

from devkit.instance import until
from devkit.standins.moe import Moe
from devkit.standins.open_meteo import HOT, OpenMeteo


@pytest.mark.at("2027-08-03T13:10+09:00")
async def test_one_warning_across_a_kill_with_its_chart(home, bridge):
    await home.add("bridge", {"name": "robot", "url": bridge.url})
    async with OpenMeteo(HOT) as meteo, Moe() as moe:
        addresses = {"open_meteo_url": meteo.url, "ministry_url": moe.url}
        await home.add("heat", {"name": "Garden", "advanced": addresses})
        await until(lambda: any("33.1" in text for text in bridge.texts))

        await home.kill()
        await home.start()
        await home.call("button.press", entity_id="button.garden_check_now")

    assert (await home.state("sensor.garden_wbgt"))["state"] == "33.1"
    notices = (await home.ask("companion.get_history"))["notices"]
    assert [notice["level"] for notice in notices] == ["urgent"]
    assert sum("33.1" in text for text in bridge.texts) == 1
    async with home.session.get("/api/image_proxy/image.garden_wbgt_chart") as chart:
        assert (await chart.read()).startswith(b"\x89PNG")
