"""A week with no model, in each character. Run it with `-s` to read it."""

from itertools import pairwise
import random

import pytest

from custom_components.companion.desk.notice import Status
from custom_components.companion.wording.style import Style, in_style
from tests.desk.conftest import post

__all__ = ["post"]

WORDS = {
    "ja": (
        "燃えるゴミ",
        "資源ごみ",
        "お薬を飲む",
        "洗濯が終わりました。",
        "NASが停止しました。",
        "NASが復旧しました。",
    ),
    "en": (
        "burnables",
        "recycling",
        "take your pills",
        "The washing is done.",
        "The NAS is down.",
        "The NAS is back up.",
    ),
}


@pytest.fixture
def start_time():
    return "2027-01-11 06:00:00+09:00"


@pytest.mark.parametrize("language", WORDS)
@pytest.mark.parametrize("style", [each for each in Style if each.has_book])
async def test_a_week(home, bridge, meteo, post, style, language):
    random.seed(1)
    burnable, recycling, dose, washing, down, up = WORDS[language]
    await home.set_options(style=style.value, language=language)
    await home.call("set_garbage", name=burnable, rule="毎週火曜・金曜")
    await home.call("set_garbage", name=recycling, rule="毎週木曜")
    await home.call("set_reminder", message=dose, cron="0 8 * * *")
    for day in range(11, 18):
        await home.wait_until(f"2027-01-{day} 07:30")
        await home.call("greet")
        await home.wait_until(f"2027-01-{day} 08:00")
        await home.wait_until(f"2027-01-{day} 11:00")
        await home.call("say", message=washing)
        if day % 3 == 2:
            await post(down, topic="nas", status=Status.DOWN)
            await home.wait(minutes=40)
            await post(up, topic="nas", status=Status.UP)
        await home.wait_until(f"2027-01-{day} 20:00")
        await home.call("announce_garbage", day="tomorrow")

    heard = {}
    for notice in reversed(await home.history(limit=100)):
        (text,) = (x["text"] for x in notice["deliveries"] if x["recipient"] == "robot")
        print(notice["posted"][5:16], text)
        assert in_style(notice["text"], style) in text
        heard.setdefault(notice["kind"], []).append(text)
    assert set(heard) == {"greeting", "reminder", "message", "alert", "garbage"}
    if style is Style.BRIEF:
        # A reminder introduces itself, which is enough for it.
        del heard["reminder"]
    assert all(a != b for texts in heard.values() for a, b in pairwise(texts))
