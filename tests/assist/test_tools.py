"""The tools, called through Home Assistant's Assist API as a model would."""

import pytest

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import chat_session, llm
from homeassistant.setup import async_setup_component

from .scoring import Stage


@pytest.fixture
async def api(home):
    assert await async_setup_component(home.hass, "llm", {})

    async def get(device_id=None, tag="en"):
        context = llm.LLMContext("model", Context(), tag, "conversation", device_id)
        return await llm.async_get_api(home.hass, llm.LLM_API_ASSIST, context)

    return get


@pytest.fixture
def use(api):
    async def call(tool, arguments, device_id=None, tag="en"):
        tool_input = llm.ToolInput(f"companion__{tool}", arguments)
        return await (await api(device_id, tag)).async_call_tool(tool_input)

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
        (
            "set_reminder",
            {"message": "tea", "cron": "0 9 * * *", "every": 2},
            "every 2 days",
            ["@01-13 09:00*"],
        ),
        (
            "set_reminder",
            {"message": "tea", "at": "毎朝", "until": "2027-01-15", "every": 1},
            "January 15",
            ["@01-13 07:00*"],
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
        ("set_reminder", {"message": "tea", "days": "weekends"}, "cron"),
        ("set_reminder", {"message": "tea", "minutes": 5, "agent": "x"}, "agent"),
    ],
)
async def test_bad_arguments_are_named(use, tool, arguments, cause):
    result = await use(tool, arguments)
    assert result.error
    assert cause in result.data["error"]


@pytest.fixture
def use_in_talk(home, use):
    """Use a tool as an agent does, in the conversation "one"."""

    async def call(tool, arguments):
        with (
            chat_session.async_get_chat_session(home.hass, "one") as session,
            conversation.async_get_chat_log(home.hass, session),
        ):
            return (await use(tool, arguments, tag="ja")).data["answer"]

    return call


@pytest.mark.parametrize(
    ("given", "reply", "due"),
    [
        ({}, "明日の9時", "13T09:00"),
        ({"at": "明日"}, "9時", "13T09:00"),
        ({"at": "毎日寝る前", "level": "info"}, "22時", "12T22:00"),
        ({"minutes": 5, "to": ["おじさん"]}, "みんな", "12T12:05"),
    ],
)
async def test_what_a_reminder_lacks_is_asked_for(
    home, use_in_talk, say, given, reply, due
):
    asked = await use_in_talk("set_reminder", {"message": "お茶", **given})
    await say(reply, "one")

    assert asked.endswith("？")
    (reminder,) = (await home.call("list_reminders"))["reminders"]
    assert (reminder["message"], reminder["next"][8:16]) == ("お茶", due)


async def test_a_tools_change_is_the_one_that_is_taken_back(use_in_talk, say):
    await say("木曜の燃えるゴミは休みにして", "one")
    await use_in_talk("hush", {"minutes": 30})

    assert "再開" in await say("さっきのキャンセル", "one")
    assert "燃えるゴミ」の日" not in await say("木曜は何ゴミ？", "one")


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
