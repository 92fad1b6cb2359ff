"""Reminders, through the blueprint's automation."""

import pytest

from custom_components.companion.runtime.day import DAY_SOURCES
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

from .asking import refusal

EVENING = "明日は「びん・缶」の日です。"
MORNING = "今日は「びん・缶」の日です。"


async def automate(home):
    use = {
        "use_blueprint": {"path": "companion/garbage_reminder.yaml"},
        "alias": "garbage",
    }
    assert await async_setup_component(home.hass, "automation", {"automation": use})
    await home.settle()


async def operate(home, entity_id, action, **data):
    domain = entity_id.partition(".")[0]
    await home.hass.services.async_call(
        domain, action, {"entity_id": entity_id, **data}, True
    )
    await home.settle()


@pytest.fixture
async def reminded(usual):
    await automate(usual)
    yield usual
    await operate(usual, "automation.garbage", "turn_off")


async def test_evening_and_morning_once_each(reminded):
    await reminded.wait_until("2027-01-12 19:59:30")
    assert await reminded.texts() == []
    await reminded.wait(minutes=1)
    await reminded.restart(minutes=5)
    await reminded.call("announce_garbage", day="tomorrow")
    assert await reminded.texts() == [EVENING]
    await reminded.wait_until("2027-01-13 07:00:30", step=3600)
    assert await reminded.texts() == [EVENING, MORNING]


@pytest.mark.parametrize(("minutes", "said"), [(179, [EVENING]), (181, [])])
async def test_catches_up_for_three_hours(reminded, minutes, said):
    await reminded.wait_until("2027-01-12 19:59")
    await reminded.restart(minutes=minutes + 1)
    assert await reminded.texts() == said


async def test_times_and_switches(reminded):
    await operate(reminded, "switch.companion_garbage_evening", "turn_off")
    await operate(
        reminded, "time.companion_garbage_morning_time", "set_value", time="00:00"
    )
    await reminded.restart()
    await reminded.wait_until("2027-01-13 00:00:30", step=1800)
    assert await reminded.texts() == [MORNING]
    await operate(reminded, "switch.companion_garbage_evening", "turn_on")
    assert (await reminded.call("list_garbage"))["reminders"] == {
        "evening": {"time": "20:00:00", "enabled": True},
        "morning": {"time": "00:00:00", "enabled": True},
    }


async def test_renamed_entities_remind_all_the_same(reminded):
    registry = er.async_get(reminded.hass)
    for old, new in (
        ("time.companion_garbage_evening_time", "time.mine"),
        ("switch.companion_garbage_evening", "switch.mine"),
    ):
        registry.async_update_entity(old, new_entity_id=new)
    await reminded.settle()
    await operate(reminded, "time.mine", "set_value", time="19:00")

    await reminded.wait_until("2027-01-12 19:01", step=1800)

    assert len(await reminded.texts()) == 1


async def test_repair_until_an_automation_reminds(home):
    assert "garbage_no_reminder" not in home.repairs
    await home.call("set_garbage", name="紙", rule="火")
    assert "garbage_no_reminder" in home.repairs
    await automate(home)
    assert "garbage_no_reminder" not in home.repairs
    await operate(home, "automation.garbage", "turn_off")
    assert "garbage_no_reminder" in home.repairs


async def test_an_automation_of_ones_own_counts_once_it_has_run(usual):
    own = {
        "alias": "own",
        "triggers": [{"trigger": "event", "event_type": "bedtime"}],
        "actions": [{"action": "companion.announce_garbage", "data": {"day": "today"}}],
    }
    assert await async_setup_component(usual.hass, "automation", {"automation": own})
    await usual.call("announce_garbage", day="today")
    assert "garbage_no_reminder" in usual.repairs

    usual.hass.bus.async_fire("bedtime")
    await usual.settle()
    assert "garbage_no_reminder" not in usual.repairs
    await usual.restart()
    assert "garbage_no_reminder" not in usual.repairs
    await operate(usual, "automation.own", "turn_off")
    assert "garbage_no_reminder" in usual.repairs


async def test_a_day_without_collection_says_nothing(usual):
    assert await usual.call("announce_garbage", day="today") == {"text": None}
    assert await usual.texts() == []


async def test_done_in_the_evening_stops_the_morning(reminded):
    await reminded.wait_until("2027-01-12 20:01")
    await operate(reminded, "button.companion_garbage_done", "press")
    await reminded.restart()
    await reminded.wait_until("2027-01-13 20:01", step=3600)
    assert await reminded.texts() == [EVENING, "明日は「燃えるゴミ」の日です。"]


async def test_done_means_the_collection_at_hand(usual):
    assert (
        await refusal(usual, "garbage_done", name="不燃")
    ).translation_key == "garbage_nothing_to_put_out"
    await usual.wait_until("2027-01-13 07:30")
    assert await usual.call("garbage_done") == {
        "date": "2027-01-13",
        "categories": ["びん・缶"],
    }
    await usual.wait_until("2027-01-13 19:00")
    assert (await usual.call("garbage_done"))["date"] == "2027-01-14"


async def test_done_on_the_notice(usual):
    await usual.call("announce_garbage", day="tomorrow")
    (notice,) = await usual.history()
    await usual.entry.runtime_data.desk.async_acknowledge(notice["id"], done=True)
    assert usual.hass.states.get("sensor.companion_garbage_tomorrow").attributes["done"]


async def test_done_takes_back_what_is_undelivered(usual, bridge):
    bridge.always = lambda: 503
    await usual.call("announce_garbage", day="tomorrow")
    await usual.call("garbage_done")
    assert await usual.states("robot") == ["withdrawn"]


async def test_a_hush_puts_off_the_evening_reminder(usual, bridge):
    await usual.call("hush", duration={"hours": 4})
    await usual.call("announce_garbage", day="tomorrow")
    await usual.wait(hours=4, step=3600)
    assert await usual.states("robot") == ["delivered"]


async def test_expires_three_hours_after_its_time(usual, bridge):
    bridge.always = lambda: 503
    await usual.call("announce_garbage", day="tomorrow", due="09:10")
    await usual.wait(minutes=12, step=60)
    assert await usual.states("robot") == ["expired"]


@pytest.mark.parametrize("start_time", ["2026-12-30 20:00:00+09:00"])
async def test_year_end_asks_to_check_until_confirmed(usual):
    caveat = "年末は収集がないこともあるので、自治体のお知らせを確認してください。"
    assert (await usual.call("announce_garbage", day="tomorrow"))[
        "text"
    ] == f"明日は「燃えるゴミ」の日です。{caveat}"
    await usual.call("set_garbage_closure")
    await usual.wait(hours=11)
    assert (await usual.call("announce_garbage", day="today"))[
        "text"
    ] == "今日は「燃えるゴミ」の日です。"


async def test_a_day_not_announced_says_so(home):
    await home.call("set_garbage", name="紙", rule="水（2027年1月13日〜15日は未定）")
    assert "未定" in (await home.call("announce_garbage", day="tomorrow"))["text"]


async def test_briefing_in_both_languages(home):
    for name in ("紙の収集日", "布"):
        await home.call("set_garbage", name=name, rule="火")
    (source,) = (
        x for x in home.entry.runtime_data.all(DAY_SOURCES) if x.kind == "garbage"
    )
    for language, line in (
        ("ja", "今日は「紙」と「布」の日です。"),
        ("en", "Today is collection day for 紙 and 布."),
    ):
        assert [x.text for x in await source.items(dt_util.now().date(), language)] == [
            line
        ]


async def test_a_time_moved_into_the_past_is_no_missed_run(reminded):
    await reminded.wait_until("2027-01-12 17:30", step=3600)
    entity = "time.companion_garbage_evening_time"
    await operate(reminded, entity, "set_value", time="17:00")
    await reminded.restart()
    await operate(reminded, entity, "set_value", time="17:33")
    assert await reminded.texts() == []
    await reminded.wait_until("2027-01-12 17:33:30")
    assert await reminded.texts() == [EVENING]
