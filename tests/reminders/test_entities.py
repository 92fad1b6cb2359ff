"""The sensor, the calendar and the to-do list."""

import pytest

from homeassistant.exceptions import ServiceValidationError
from homeassistant.util.async_ import get_scheduled_timer_handles


@pytest.fixture
def act(home):
    async def act(action, **data):
        domain, name = action.split(".")
        data["entity_id"] = home.entity_id(domain, "reminders")
        responds = name.startswith("get_")
        response = await home.hass.services.async_call(
            domain, name, data, True, return_response=responds
        )
        await home.settle()
        return response and response[data["entity_id"]][name.removeprefix("get_")]

    return act


async def events(act, days=2):
    found = await act(
        "calendar.get_events", start_date_time="2027-01-12", duration={"days": days}
    )
    return [(each["start"][8:16], each["summary"]) for each in found]


async def test_the_sensor_follows_the_next(home, reminders):
    assert home.state("sensor", "next_reminder").state == "unknown"
    await reminders.set("job", cron="0 7 * * *")
    await reminders.set(delay=60)
    assert home.state("sensor", "next_reminder").state == "2027-01-12T03:01:00+00:00"
    await home.wait(seconds=60)
    assert home.state("sensor", "next_reminder").attributes["message"] == "job"
    assert home.state("calendar", "reminders").state == "on"
    await home.wait(seconds=61)
    assert home.state("calendar", "reminders").state == "off"


async def test_the_calendar_shows_what_fires(home, reminders, act):
    await reminders.set(cron="0 13 * * *", title="job")
    await reminders.set("once", at="12:30")
    await reminders.set("ticked", at="15:00")
    await act("todo.update_item", item="ticked", status="completed")
    await home.call("pause_reminder", id=await reminders.set(cron="* * * * *"))
    expected = [("12T12:30", "once"), ("12T13:00", "job"), ("13T13:00", "job")]
    assert await events(act) == expected
    await home.wait(1800, hours=1)
    assert await events(act) == expected


async def test_a_frequent_job_crowds_out_no_other(reminders, act):
    await reminders.set(cron="* * * * *")
    await reminders.set("once", at="2027-02-10 10:00")
    assert (await events(act, 31))[-1] == ("10T10:00", "once")


async def test_editing_in_the_calendar(home, reminders, act, hass_ws_client):
    client = await hass_ws_client()

    async def edit(verb, **fields):
        entity_id = home.entity_id("calendar", "reminders")
        await client.send_json_auto_id(
            {"type": f"calendar/event/{verb}", "entity_id": entity_id, **fields}
        )
        return (await client.receive_json())["success"]

    days = {"start_date": "2027-01-13", "end_date": "2027-01-14"}
    await act("calendar.create_event", summary="歯医者", **days)
    assert await events(act) == [("13T09:00", "歯医者")]
    (made,) = (await home.call("list_reminders"))["reminders"]
    event = {
        "summary": "眼科",
        "dtstart": "2027-01-13 10:00",
        "dtend": "2027-01-13 11:00",
    }
    assert await edit("update", uid=made["id"], event=event)
    assert await events(act) == [("13T10:00", "眼科")]

    job = await reminders.set("job", cron="0 7 1 * *")
    assert not await edit("create", event=event | {"rrule": "FREQ=DAILY"})
    assert not await edit("delete", uid=job)
    assert await edit("delete", uid=made["id"])
    assert await reminders.messages() == ["job"]


async def test_added_edited_and_fired_from_the_list(home, reminders, act):
    await act("todo.add_item", item="薬", due_datetime="2027-01-12 13:00")
    await act("todo.update_item", item="薬", description="2錠飲む")
    await act("todo.update_item", item="薬", due_datetime="2027-01-12 13:00:30")
    assert home.state("todo", "reminders").state == "1"
    await home.wait(hours=1)
    assert await reminders.told() == []
    await home.wait(seconds=30)
    assert await reminders.told() == ["リマインダーです。薬。2錠飲む"]
    assert [each["status"] for each in await act("todo.get_items")] == ["completed"]
    await act("todo.remove_completed_items")
    assert await reminders.messages() == []


async def test_ticked_off_it_is_silent_until_unticked(home, reminders, act):
    for name in ("a", "b"):
        await reminders.set(name, delay=90)
        await act("todo.update_item", item=name, status="completed")
    await act("todo.update_item", item="b", status="needs_action")
    await home.wait(seconds=90)
    assert await reminders.told() == ["リマインダーです。b"]


async def test_an_item_with_no_time_waits_for_one(home, reminders, act):
    await act("todo.add_item", item="薬")
    with pytest.raises(ServiceValidationError, match="already passed"):
        await act("todo.update_item", item="薬", rename="x", due_date="2027-01-11")
    assert await reminders.messages(status="paused") == ["薬"]
    await act("todo.update_item", item="薬", due_date="2027-01-13")
    assert await events(act) == [("13T09:00", "薬")]
    await act("todo.update_item", item="薬", due_date=None)
    assert await events(act) == []


async def test_a_missed_one_is_still_to_do(home, reminders):
    await reminders.set(delay=60)
    await home.restart(hours=3)
    assert home.state("todo", "reminders").state == "1"
    (apology,) = await home.history()
    await home.call("acknowledge", id=apology["id"], done=True)
    assert home.state("todo", "reminders").state == "0"


async def test_a_long_list_is_current(home, reminders, act):
    for number in range(60):
        await reminders.set(str(number), delay=600)
    assert len(await act("todo.get_items")) == 60
    await home.wait(seconds=1)
    assert home.state("todo", "reminders").state == "60"


@pytest.mark.parametrize(
    ("now", "due"),
    [("08:30", "09:00:00"), ("12:10", "13:00:00"), ("23:30", "23:59:59")],
)
async def test_an_item_for_today_is_never_in_the_past(home, act, now, due):
    await home.wait_until(f"2027-01-13 {now}")
    await act("todo.add_item", item="牛乳", due_date="2027-01-13")
    (item,) = await act("todo.get_items")
    assert item["due"] == f"2027-01-13T{due}+09:00"


async def test_a_change_at_the_last_moment_leaves_no_timer(home):
    hass = home.hass
    # The first action waits for what it loads, and would come after the unload.
    await home.call("set_reminder", message="水", delay=900)
    change = hass.services.async_call(
        "companion", "set_reminder", {"message": "薬", "delay": 600}, blocking=True
    )
    setting = hass.async_create_task(change, eager_start=True)
    assert await hass.config_entries.async_unload(home.entry.entry_id)
    await setting
    timers = get_scheduled_timer_handles(hass.loop)
    assert not [x for x in timers if not x.cancelled() and "point in time" in repr(x)]
