"""A storm in a real Home Assistant, against a stand-in for the agency."""

import pytest

from devkit.instance import until
from devkit.standins.jma import RAIN, Jma


@pytest.mark.at("2027-09-07T13:00+09:00")
async def test_each_change_is_told_once(home, bridge, clock):
    async def checked(wanted):
        # Timers take a real minute to notice a jump, so a question brings the poll.
        await home.call("conversation.process", text="警報出てる？", language="ja")
        state = await home.state("sensor.home_weather_warning")
        return state and state["state"] == wanted

    async def later(minutes, state, lines):
        clock.shift(minutes * 60)
        home.follow_clock()
        await until(lambda: checked(state))
        await until(lambda: len(bridge.texts) >= lines)

    await home.add("bridge", {"name": "robot", "url": bridge.url})
    bridge.received.clear()
    async with Jma() as jma:
        form = {"name": "Home", "advanced": {"jma_url": jma.url}}
        await home.add("weather_warnings", form)
        await later(0, "none", 0)
        jma.issue(RAIN, ("10", "発表"))
        await later(3, "advisory", 0)
        jma.issue(RAIN, ("03", "発表"))
        await later(3, "warning", 1)

        await home.kill()
        jma.issue(RAIN, ("43", "発表"))
        await home.start()
        await later(0, "danger", 2)

        await jma.stop()
        await later(61, "unknown", 3)
        await jma.start()
        jma.issue(RAIN, ("03", "危険警報から警報"))
        await later(3, "warning", 4)
        jma.issue(RAIN, ("03", "解除"))
        await later(3, "none", 5)

    notices = (await home.ask("companion.get_history"))["notices"][::-1]
    levels = [notice["level"] for notice in notices]
    assert levels == ["alert", "urgent", "alert", "alert", "info"]
    marks = (
        "レベル３大雨警報",
        "レベル４大雨危険警報",
        "確認できていません",
        "切り替わり",
        "解除",
    )
    assert all(mark in text for mark, text in zip(marks, bridge.texts, strict=True))
