"""What is read back is what fires, whichever way it was set."""

from datetime import datetime

import pytest

from homeassistant.components import conversation
from homeassistant.core import Context, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util


@pytest.fixture
def start_time():
    """A Monday night, just before a leap year."""
    return "2027-12-27 21:10:00+09:00"


@pytest.fixture
async def ask(home):
    """Says a sentence, or calls the model's tool with some arguments."""
    hass = home.hass
    assert await async_setup_component(hass, "llm", {})
    await home.set_options(hours={"morning_time": "05:45:00", "bedtime": "00:30:00"})

    async def ask(request):
        if isinstance(request, str):
            result = await conversation.async_converse(hass, request, None, Context())
            return result.response.speech["plain"]["speech"]
        context = llm.LLMContext("model", Context(), "ja", "conversation", None)
        api = await llm.async_get_api(hass, llm.LLM_API_ASSIST, context)
        call = llm.ToolInput("companion__set_reminder", {"message": "薬", **request})
        return (await api.async_call_tool(call)).data["answer"]

    return ask


async def runs(home, count):
    """Move the clock through some runs, with a restart before each."""
    fired = []
    note = callback(lambda _: fired.append(f"{dt_util.now():%y-%m-%d %H:%M}"))
    home.hass.bus.async_listen("companion_reminder", note)
    for _ in range(count):
        await home.restart(seconds=5)
        first, *_ = (await home.call("list_reminders"))["reminders"]
        ahead = datetime.fromisoformat(first["next"]) - dt_util.now()
        await home.wait(seconds=ahead.total_seconds())
    return fired


@pytest.mark.parametrize(
    ("asked", "said", "days"),
    [
        (
            "毎月31日の9時に家賃って教えて",
            "なければ月末",
            "27-12-31 28-01-31 28-02-29 28-03-31 28-04-30",
        ),
        ("毎年2月29日の9時に誕生日って教えて", "なければ月末", "28-02-29 29-02-28"),
        (
            "3週間ごとの水曜の9時に通院って教えて",
            "3週間ごとの水曜",
            "27-12-29 28-01-19 28-02-09",
        ),
        (
            {"cron": "0 9 30 * *", "every": 2},
            "2か月ごとの30日",
            "27-12-30 28-02-29 28-04-30",
        ),
        ({"cron": "0 9 * * SAT", "every": 2}, "2週間ごとの土曜", "28-01-01 28-01-15"),
        ({"cron": "0 9 * * MON-FRI"}, "月曜日から金曜日", "27-12-28 27-12-29"),
        ({"cron": "0 9 L 2 *"}, "2月の末日", "28-02-29 29-02-28"),
        ({"cron": "0 9 * 7-9 *"}, "7月から9月までの毎日", "28-07-01 28-07-02"),
        ({"cron": "0 9 1 1,7 *"}, "毎年1月1日と毎年7月1日", "28-01-01 28-07-01"),
        ({"cron": "0 9 4-6 * 1"}, "4日から6日までと毎週月曜", "28-01-03 28-01-04"),
        ({"cron": "0 9 LW * *"}, "最後の平日", "27-12-31 28-01-31"),
    ],
)
async def test_a_job_fires_as_it_was_read_back(home, ask, asked, said, days):
    assert said in await ask(asked)
    assert await runs(home, len(days.split())) == [f"{x} 09:00" for x in days.split()]


async def test_an_actions_cron_skips_short_months_and_says_so(home, ask):
    await home.call("set_reminder", message="家賃", cron="0 9 31 * *")

    assert "なければ休み" in await ask("リマインダーある？")
    assert (await runs(home, 3))[-1] == "28-03-31 09:00"


async def test_a_model_can_use_the_households_hours(home, ask):
    assert "毎日の午前0時30分" in await ask({"at": "毎日寝る前"})
    assert await runs(home, 2) == ["27-12-28 00:30", "27-12-29 00:30"]


@pytest.mark.parametrize(
    ("at", "run"),
    [
        ("明日の朝", "27-12-28 05:45"),
        ("寝る前", "27-12-28 00:30"),
        ("2028-01-01 0:15の30分前", "27-12-31 23:45"),
        ("3月1日の前の日の夜", "28-02-29 20:00"),
        ("1月5日10時の前日の21時", "28-01-04 21:00"),
        ("30 minutes before 3pm tomorrow", "27-12-28 14:30"),
    ],
)
async def test_an_action_takes_a_time_as_it_is_said(home, ask, at, run):
    await home.call("set_reminder", message="薬", at=at)
    assert await runs(home, 1) == [run]


@pytest.mark.parametrize(
    "at", ["毎朝", "朝晩", "30分前", "前の日の夜", "今日の朝", "寝る前"]
)
async def test_an_action_refuses_what_is_not_one_time_to_come(home, at):
    with pytest.raises(ServiceValidationError):
        await home.call("set_reminder", message="薬", at=at)
