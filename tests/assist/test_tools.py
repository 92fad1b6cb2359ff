"""The tools, called through Home Assistant's Assist API as a model would."""

import pytest

from homeassistant.core import Context
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component

from .scoring import Stage


@pytest.fixture
async def api(home):
    assert await async_setup_component(home.hass, "llm", {})

    async def get(device_id=None):
        context = llm.LLMContext("model", Context(), "en", "conversation", device_id)
        return await llm.async_get_api(home.hass, llm.LLM_API_ASSIST, context)

    return get


@pytest.fixture
def use(api):
    async def call(tool, arguments, device_id=None):
        tool_input = llm.ToolInput(f"companion__{tool}", arguments)
        return await (await api(device_id)).async_call_tool(tool_input)

    return call


@pytest.mark.parametrize(
    ("tool", "arguments", "answer", "changed"),
    [
        ("get_garbage", {"date": "2027-01-13", "name": ""}, "びん・缶", []),
        ("get_garbage", {"days": 7}, "January 15 is 燃えないゴミ", []),
        ("get_garbage", {"name": "burnable"}, "January 14", []),
        ("list_garbage", {}, "8:00 PM", []),
        ("look_up_garbage_item", {"item": "可燃ごみ"}, "goes in 燃えるゴミ", []),
        ("set_garbage", {"name": "紙", "rule": "第3土"}, "January 16", ["=16"]),
        ("remove_garbage", {"name": "びん"}, "Shall I remove びん・缶?", []),
        ("remove_garbage", {"name": "ゴミ"}, "matches 2", []),
        ("garbage_done", {}, "びん・缶 is out", ["=01-13"]),
        ("set_garbage_reminder", {"which": "evening", "at": "21:00"}, "9", ["=21:00"]),
        ("get_heat", {"days_ahead": 1}, "peak", []),
        ("set_reminder", {"message": "tea", "minutes": "5"}, "tea", ["@01-12 12:05"]),
        (
            "set_reminder",
            {"message": "tea", "cron": "0 9 * * *", "days": "weekends"},
            "on weekends",
            ["@01-16 09:00*"],
        ),
        ("list_reminders", {"name": "vitamins"}, "7:30 AM", []),
        (
            "change_reminder",
            {"action": "pause", "name": "血圧", "time": "08:00"},
            "I paused",
            ["@paused*"],
        ),
        ("snooze_reminder", {"name": "やかん"}, "やかん", ["@01-12 12:10"]),
        ("get_notices", {}, "NAS", []),
        ("repeat_notice", {}, "やかん", []),
        ("get_faults", {}, "Open faults: 1", []),
        ("acknowledge", {"name": "NAS"}, "NAS", [""]),
        ("hush", {"minutes": 30}, "12:30 PM", ["=01-12 12:30"]),
        ("hush", {"minutes": 0}, "speak up", []),
        ("investigate", {"question": "Why is it down?"}, "I'll look", []),
    ],
)
async def test_tool(home, use, meteo, bridge, tool, arguments, answer, changed):
    await (stage := Stage(home)).reset()
    before = await stage.state()
    assert answer in (await use(tool, arguments)).data["answer"]
    after = await stage.state()
    keys = [key for key in before | after if before.get(key) != after.get(key)]
    assert [after.get(key) for key in keys] == changed


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("get_garbage", {"date": "someday"}, "date"),
        ("get_garbage", {"days": 1000}, "days"),
        ("get_garbage", {"date": "9999-12-31", "days": 5}, "date"),
        ("remove_garbage", {}, "name"),
        ("remove_garbage", {"name": "pianos"}, "pianos"),
        ("set_reminder", {"message": "tea"}, "cron"),
        ("set_reminder", {"message": "tea", "minutes": 5, "agent": "x"}, "agent"),
    ],
)
async def test_bad_arguments_are_named(use, tool, arguments, cause):
    result = await use(tool, arguments)
    assert result.error
    assert cause in result.data["error"]


async def test_a_reminder_comes_back_on_the_device(home, use, satellite, bridge):
    device_id = satellite.registry_entry.device_id
    await use("set_reminder", {"message": "お茶", "minutes": 5}, device_id)
    await home.wait(minutes=5)
    (notice,) = await home.history()
    assert [each["recipient"] for each in notice["deliveries"]] == ["kitchen"]


async def test_the_tools_go_with_the_household(home, api):
    async def ours():
        return [x for x in (await api()).tools if x.name.startswith("companion__")]

    assert await ours()
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    assert not await ours()
