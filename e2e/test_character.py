"""A character in a real Home Assistant, with the anthropic SDK that it pins."""

import pytest

from devkit.instance import until
from devkit.standins.anthropic import Anthropic, tool_use
from devkit.standins.open_meteo import OpenMeteo

PLAIN = "最後に動いてから1日6時間です。"


@pytest.mark.at("2027-01-12T08:00+09:00")
async def test_wording_review_across_a_kill_a_lesson_an_errand_a_greeting(home, bridge):
    async def reviews():
        return (await home.ask("companion.list_reviews"))["reviews"]

    async def lessons():
        return (await home.ask("companion.get_characters"))["lessons"]

    async def model_answers():
        tried = await home.ask("companion.try_line", message="こんにちは")
        return tried["outcome"] == "used"

    async with Anthropic() as claude, OpenMeteo() as meteo:
        await home.set_options(
            claude=claude.options,
            review="alerts",
            greeting={"open_meteo_url": meteo.url},
        )
        await home.add("bridge", {"name": "robot", "url": bridge.url})
        # The first call imports the SDK, which can outlast the wait for a draft.
        await until(model_answers)
        bridge.received.clear()
        await home.call("companion.say", message=PLAIN, level="alert")
        (review,) = await until(reviews)
        assert review["text"] == f"ねえねえ、聞いて！{PLAIN}"

        await home.call("companion.say", message="ただいま")
        await home.kill()
        await home.start()
        assert await reviews() == [review]
        await until(model_answers)
        await home.call("companion.approve", id=review["id"], text="見てきてね")
        await until(lessons)
        assert bridge.texts == ["ただいま", "見てきてね"]

        claude.replies.extend([tool_use("open_faults"), "{fact_a}"])
        await home.call("companion.investigate", request="サーバ", recipient="robot")
        await until(lambda: "障害はありません" in bridge.texts[-1])

        await home.automate("morning_greeting")
        await until(lambda: "最高気温は23度" in bridge.texts[-1])
        await home.automate("idle_chat")

    skill = home.folder / "companion/characters/default/skills/tone.md"
    assert "短く伝える" in skill.read_text()


@pytest.mark.at("2027-01-12T08:00+09:00")
async def test_a_phrasebook_speaks_from_the_first_moment_after_a_restart(home, bridge):
    await home.set_options(style="robohon")
    await home.add("bridge", {"name": "robot", "url": bridge.url})
    await home.kill()
    await home.start()
    bridge.received.clear()

    await home.call("companion.say", message="荷物が届きました。")
    await until(lambda: bridge.texts)
    await home.call("companion.say", message="煙を検知しました。", level="urgent")
    await until(lambda: len(bridge.texts) == 2)

    opening, _, closing = bridge.texts[0].partition("荷物が届いたよ。")
    assert (bool(opening), closing, bridge.texts[1]) == (True, "", "煙を検知したよ。")
