"""A model beside the heat rules."""

import pytest

from devkit.standins.anthropic import tool_use
from devkit.standins.moe import Moe
from devkit.standins.open_meteo import HOT


@pytest.fixture
def start_time():
    return "2027-08-01 10:00:00+09:00"


@pytest.fixture
async def check(home, claude, meteo):
    """Run a heat check, after which the model gives these replies."""
    async with Moe() as moe:
        addresses = {"open_meteo_url": meteo.url, "ministry_url": moe.url}
        place = await home.add("heat", name="庭", advanced=addresses)
        assert claude.requests == []
        await home.set_options(heat_agent=True)
        button = {"entity_id": home.entity_id("button", "heat_check", place)}

        async def check(*replies, patience=3.0):
            claude.replies.extend(replies)
            await home.hass.services.async_call(
                "button", "press", button, blocking=True
            )
            await home.settle(patience)

        yield check


async def test_it_adds_a_notice_with_the_chart(home, bridge, claude, check):
    await check(tool_use("get_weather"), tool_use("compare"))
    weather, compared = claude.tool_results
    assert round(weather["wbgt"]) == 19
    assert compared["thresholds"] == {"警戒": 25, "厳重警戒": 28, "危険": 31}
    assert weather["temperature"] == 23
    assert "ぼく" in claude.instructions[0]
    assert bridge.texts == []

    await check(
        tool_use("notify", level="info", chart=True, advice="drink", comment="走ろう")
    )

    (text,) = bridge.texts
    assert "19.0" in text
    assert text.endswith("気温は23.0度です。こまめに水分をとってください。")
    (record,) = await home.entry.runtime_data.desk.history.async_page(1)
    assert record.notice.image.startswith("image.")


async def test_what_it_may_not_say(home, bridge, claude, check):
    await check(
        tool_use("notify", level="urgent"),
        tool_use("notify", level="info", advice="気温は20度だよ"),
        tool_use("notify", level="info", advice="go_out"),
    )
    assert ["error" in each for each in claude.tool_results] == [True] * 3

    await check(tool_use("notify", level="alert") * 2)
    await check()
    assert [each["level"] for each in bridge.spoken] == ["alert"]


async def test_it_learns_of_a_rejection(home, claude, check):
    await home.set_options(review="all")
    await check(tool_use("notify", level="info"), patience=0.5)
    (review,) = (await home.call("list_reviews", 0))["reviews"]
    await home.call("reject", id=review["id"], comment="いらない")
    claude.replies.append(tool_use("compare"))

    await home.wait(hours=1)

    (compared,) = claude.tool_results
    assert compared["its_review"] == {"outcome": "rejected", "comment": "いらない"}
    assert round(compared["last_wbgt"]) == 19
    assert "短く伝える" in claude.instructions[-1]


async def test_the_rules_warning_replaces_its_milder_word(home, bridge, meteo, check):
    await home.call("hush")
    await check(tool_use("notify", level="info"))
    meteo.weather = HOT
    await home.wait(minutes=30)
    await check()

    assert await home.states("robot") == ["withdrawn", "delivered"]
    assert "33.1" in bridge.texts[0]


async def test_a_stuck_agent_holds_nothing_back(home, bridge, claude, meteo, check):
    claude.faults.append("stall")
    await check(patience=0.2)
    meteo.weather = HOT
    await home.wait(seconds=50, patience=0)
    await check(patience=0)

    await home.until(lambda: any("33.1" in text for text in bridge.texts))
