"""Reminders that fire once."""

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

LINE = "リマインダーです。薬"


async def test_fires_once_at_its_time(home, reminders, bridge):
    events = async_capture_events(home.hass, "companion_reminder")
    made = await reminders.set(at="2027-01-12 23:30")
    await home.wait_until("2027-01-12 23:29:59")
    assert not bridge.received
    await home.wait(seconds=1)
    await home.restart(seconds=10)
    await home.wait(hours=1)

    assert await reminders.told() == [LINE]
    assert await home.states("robot") == ["delivered"]
    assert [(e.data["id"], e.data["due"]) for e in events] == [
        (made, "2027-01-12T23:30:00+09:00")
    ]
    assert home.state("event", "reminder").attributes["message"] == "薬"
    after = await reminders.get(made)
    assert (after["status"], after["next"]) == ("done", None)


@pytest.mark.parametrize(
    "when",
    [
        {"delay": 0},
        {"delay": "00:00:00"},
        {"delay": {"hours": 0, "minutes": 0}},
        {"at": "Now"},
        {"at": "2027-01-12T11:59:59.900+09:00"},
    ],
)
async def test_now(reminders, when):
    await reminders.set(if_missed="skip", **when)
    assert await reminders.told() == [LINE]


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        ({"delay": 600}, "2027-01-12T12:10"),
        ({"delay": "０１：３０"}, "2027-01-12T13:30"),
        ({"delay": {"days": 2}}, "2027-01-14T12:00"),
        ({"delay": {"minutes": "１５"}}, "2027-01-12T12:15"),
        ({"delay": "１時間半", "at": "", "cron": None}, "2027-01-12T13:30"),
        ({"at": "2027-01-20T01:00:00Z"}, "2027-01-20T10:00"),
        ({"at": "２０２７年１月２０日（水）午後３時半"}, "2027-01-20T15:30"),
        ({"at": "2027-01-20 10:00", "time_zone": "utc"}, "2027-01-20T19:00"),
    ],
)
async def test_times_as_typed(reminders, when, expected):
    made = await reminders.get(await reminders.set(**when))
    assert made["next"] == f"{expected}:00+09:00"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "reminder_one_time"),
        ({"delay": 5, "cron": "* * * * *"}, "reminder_one_time"),
        ({"at": "2027-01-12 11:59"}, "reminder_past"),
        ({"at": "0001-01-01 00:00"}, "reminder_past"),
        ({"at": "9999-12-31 23:59"}, "reminder_too_far"),
        ({"at": "2027-02-30 10:00"}, "reminder_bad_time"),
        ({"at": "01/02/2027 10:00"}, "reminder_ambiguous_date"),
        ({"at": "2027-01-20"}, "reminder_bad_time"),
        ({"at": "30:00"}, "reminder_bad_time"),
        ({"delay": -5}, "invalid_field"),
        ({"delay": {}}, "invalid_field"),
        ({"delay": "soon"}, "invalid_field"),
        ({"delay": 1e30}, "invalid_field"),
        ({"delay": 5, "days": "weekdays"}, "reminder_days_need_cron"),
        ({"delay": 5, "recipients": "nobody"}, "unknown_recipient"),
        ({"delay": 5, "message": " \n"}, "empty_message"),
        ({"delay": 5, "message": "あ" * 5000}, "too_long"),
        ({"delay": 5, "title": "\ud83d"}, "broken_text"),
        ({"cron": "0 7 * * *", "temporary": True}, "reminder_temporary_job"),
    ],
)
async def test_bad_input_changes_nothing(reminders, fields, cause):
    assert await reminders.refusal("set_reminder", **{"message": "x"} | fields) == cause
    assert await reminders.messages() == []


async def test_for_one_recipient(home, reminders, bridge, line):
    await reminders.set(delay=0, recipients="Robot")
    assert await home.states("robot") == ["delivered"]
    assert await home.states("family") == []
    assert await reminders.messages(recipient="robot") == ["薬"]
    assert await reminders.messages(recipient="family") == []


async def test_the_same_time_fires_in_the_order_set(home, reminders):
    for number in range(45):
        await reminders.set(str(number), delay=60)
    await home.wait(seconds=60)
    assert await reminders.told() == [f"リマインダーです。{n}" for n in range(45)]


async def test_temporary_replaces_that_recipients_own(home, reminders, bridge):
    await reminders.set("lasting", delay=10, recipients="robot")
    await reminders.set("everyone", delay=20, temporary=True)
    await reminders.set("first", delay=30, temporary=True, recipients="robot")
    await home.restart()
    await reminders.set("second", delay=40, temporary=True, recipients="robot")
    assert await reminders.messages() == ["lasting", "everyone", "second"]


@pytest.mark.parametrize(
    ("fields", "left"),
    [
        ({}, ["job"]),
        ({"which": "temporary"}, ["lasting", "robot's", "job"]),
        ({"which": "lasting"}, ["temporary", "job"]),
        ({"recipient": "robot"}, ["lasting", "temporary", "job"]),
    ],
)
async def test_clear(home, reminders, bridge, fields, left):
    await reminders.set("lasting", delay=10)
    await reminders.set("temporary", delay=20, temporary=True)
    await reminders.set("robot's", delay=30, recipients="robot")
    await reminders.set("job", cron="0 7 * * *")
    assert await home.call("clear_reminders", **fields) == {"cleared": 4 - len(left)}
    await home.restart()
    assert await reminders.messages() == left


async def test_snooze_brings_back_the_last_one(home, reminders):
    assert await reminders.refusal("snooze_reminder") == "reminder_none_fired"
    await reminders.set("earlier", delay=0)
    made = await reminders.set(delay=60)
    await home.wait(seconds=60)
    snoozed = await home.call("snooze_reminder")
    assert (snoozed["id"], snoozed["next"]) == (made, "2027-01-12T12:11:00+09:00")
    await home.wait(minutes=10)
    assert (await reminders.told())[1:] == [LINE, LINE]


async def test_snooze_puts_off_one_still_to_come(home, reminders):
    made = await reminders.set(at="15:00")
    snoozed = await home.call("snooze_reminder", id=made.upper(), delay="00:05")
    assert snoozed["next"] == "2027-01-12T15:05:00+09:00"


async def test_a_paused_one_whose_time_passed_needs_another(home, reminders):
    made = await reminders.set(delay=60)
    await home.call("pause_reminder", id=made)
    assert (await home.call("resume_reminder", id=made))["status"] == "active"
    await home.call("pause_reminder", id=made)
    await home.wait(minutes=2)
    assert await reminders.refusal("resume_reminder", id=made) == "reminder_needs_time"
    assert await home.history() == []
    await home.call("update_reminder", id=made, delay=0)
    assert await reminders.told() == [LINE]
    assert await reminders.refusal("pause_reminder", id=made) == "reminder_finished"


async def test_running_it_early_finishes_it(home, reminders):
    await home.call("run_reminder", id=await reminders.set(delay=60))
    await home.wait(minutes=1)
    assert await reminders.told() == [LINE]
    assert await reminders.messages(status="done") == ["薬"]


async def test_finished_ones_are_dropped_after_a_month(home, reminders):
    await reminders.set("old", delay=0)
    await home.wait(days=31)
    await reminders.set("new", delay=0)
    assert await reminders.messages() == ["new"]


async def test_refused_past_the_limit(reminders, monkeypatch):
    monkeypatch.setattr(
        "custom_components.companion.sources.reminders.reminders.MAX_WAITING", 1
    )
    await reminders.set(delay=5)
    refusal = await reminders.refusal("set_reminder", message="x", delay=5)
    assert refusal == "too_many_reminders"
