"""Recurring jobs, and the runs that they miss."""

import pytest

LINE = "リマインダーです。薬"
DAILY = "0 7 * * *"


async def test_a_job_from_start_to_end(home, reminders):
    job = await reminders.set(cron=DAILY, title="朝の薬")
    assert len(job) == 6
    await home.wait_until("2027-01-13 07:00")
    await home.call("pause_reminder", id=job)
    await home.restart(days=2)
    assert await reminders.messages(status="paused") == ["薬"]

    changed = await home.call("update_reminder", id=job, cron="0 8 * * *")
    assert (changed["status"], changed["title"]) == ("paused", "朝の薬")
    await home.call("resume_reminder", id=job)
    await home.call("run_reminder", id=job)
    assert await reminders.next(job) == "2027-01-15T08:00:00+09:00"
    await home.call("update_reminder", id=job, days="weekends", message="散歩")
    await home.wait_until("2027-01-16 08:00")
    await home.call("delete_reminder", id=job)
    await home.wait(days=1)

    assert await home.texts() == [LINE, LINE, "リマインダーです。散歩"]
    assert await reminders.refusal("get_reminder", id=job) == "unknown_reminder"


async def test_summary(home, reminders):
    await reminders.set("said", delay=0)
    await reminders.set("later", cron=DAILY)
    await reminders.set("soon", delay=60)
    await home.call("pause_reminder", id=await reminders.set("held", cron=DAILY))
    summary = await home.call("get_reminder_summary")
    assert (summary["active"], summary["paused"], summary["done"]) == (2, 1, 1)
    assert [each["message"] for each in summary["upcoming"]] == ["soon", "later"]
    assert [each["message"] for each in summary["recent"]] == ["said"]
    assert await reminders.messages(limit=1) == ["soon"]


async def test_preview(home):
    fields = {"cron": "30 2 14,15 3 *", "time_zone": "america/new york", "count": 2}
    assert await home.call("preview_cron", **fields) == {
        "cron": "30 2 14,15 3 *",
        "time_zone": "America/New_York",
        "next": ["2027-03-14T03:00:00-04:00", "2027-03-15T02:30:00-04:00"],
    }


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"cron": "0 0 7 * * *"}, "cron_fields"),
        ({"cron": "60 7 * * *"}, "cron_minute"),
        ({"cron": "0 24 * * *"}, "cron_hour"),
        ({"cron": "0 7 30 2 *"}, "cron_day_of_month"),
        ({"cron": "0 7 * 13 *"}, "cron_month"),
        ({"cron": "0 7 * * 8"}, "cron_day_of_week"),
        ({"cron": "0 7 * * SAT", "days": "weekdays"}, "cron_never"),
        ({"cron": "0 7 1 1 *", "days": "working_days"}, "cron_never"),
        ({"cron": DAILY, "time_zone": "Asia/Nagoya"}, "unknown_time_zone"),
        ({"cron": DAILY, "days": "rest_days", "country": "XX"}, "unknown_country"),
    ],
)
async def test_refused_with_its_cause(reminders, fields, cause):
    job = await reminders.set(cron=DAILY)
    before = await reminders.get(job)
    assert await reminders.refusal("preview_cron", **fields) == cause
    assert await reminders.refusal("set_reminder", message="x", **fields) == cause
    assert await reminders.refusal("update_reminder", id=job, **fields) == cause
    assert await reminders.get(job) == before


async def test_a_snoozed_job_keeps_its_schedule(home, reminders):
    job = await reminders.set(cron=DAILY)
    await home.wait_until("2027-01-13 07:00")
    await home.call("snooze_reminder", delay="5分")
    await home.wait(minutes=5)
    assert await reminders.told() == [LINE, LINE]
    assert await reminders.next(job) == "2027-01-14T07:00:00+09:00"


async def test_only_a_job_with_no_zone_follows_the_home(home, reminders):
    following = await reminders.set(cron=DAILY)
    fixed = await reminders.set(cron=DAILY, time_zone="Asia/Tokyo")
    await home.hass.config.async_update(time_zone="Asia/Shanghai")
    await home.settle()
    assert await reminders.next(following) == "2027-01-13T07:00:00+08:00"
    assert await reminders.next(fixed) == "2027-01-13T06:00:00+08:00"


@pytest.mark.parametrize("how", ["running", "stopped", "job"])
@pytest.mark.parametrize(
    ("zone", "following"),
    [
        ("Asia/Shanghai", "2027-01-14T07:00:00+08:00"),
        ("America/Los_Angeles", "2027-01-14T07:00:00-08:00"),
        ("Australia/Sydney", "2027-01-14T07:00:00+11:00"),
    ],
)
async def test_a_move_repeats_no_days_run(home, reminders, how, zone, following):
    job = await reminders.set(cron=DAILY)
    await home.wait_until("2027-01-13 07:00")
    await home.wait(minutes=10)
    if how == "job":
        await home.call("update_reminder", id=job, time_zone=zone)
    if how == "stopped":
        await home.hass.config_entries.async_unload(home.entry.entry_id)
    await home.hass.config.async_update(time_zone=zone)
    await home.settle()
    await home.restart()
    assert await reminders.next(job) == following
    await home.call("pause_reminder", id=job)
    await home.call("resume_reminder", id=job)
    await home.wait_until("2027-01-14 06:59", step=6 * 3600)
    assert await home.texts() == [LINE]
    await home.wait(minutes=1)
    assert await home.texts() == [LINE, LINE]


async def test_a_move_east_loses_no_run(home, reminders):
    job = await reminders.set(cron=DAILY)
    await home.wait_until("2027-01-13 06:00")
    for zone in ("Australia/Sydney", "Asia/Tokyo"):
        await home.hass.config.async_update(time_zone=zone)
        await home.settle()
        assert await home.texts() == [LINE]
    assert await reminders.next(job) == "2027-01-14T07:00:00+09:00"


async def test_an_hourly_job_keeps_its_pace_across_a_move(home, reminders):
    await reminders.set(cron="0 * * * *")
    await home.wait(hours=1)
    await home.hass.config.async_update(time_zone="America/Los_Angeles")
    await home.wait(3600, hours=2)
    assert await home.texts() == [LINE] * 3


@pytest.mark.parametrize("start_time", ["2027-11-07 04:00:00+00:00"])
async def test_the_repeated_hour_fires_once_across_restarts(home, reminders):
    await reminders.set(cron="30 1 * * *", time_zone="America/New_York")
    for _ in range(8):
        await home.wait(minutes=30)
        await home.restart()
    assert await home.texts() == [LINE]


async def test_many_missed_runs_fire_once(home, reminders):
    job = await reminders.set(cron="*/10 * * * *")
    await home.restart(days=400, seconds=300)
    (notice,) = await home.history()
    assert notice["text"] == LINE
    assert notice["detail"].startswith("1月12日12:10からの回は")
    assert await reminders.next(job) == "2028-02-16T12:10:00+09:00"


@pytest.mark.parametrize(
    ("fields", "late"),
    [({}, 7201), ({"grace": "1分"}, 61), ({"grace": 300}, 301), ({"grace": 0}, 5)],
)
async def test_a_job_too_late_says_so_once(home, reminders, bridge, fields, late):
    await reminders.set(cron="0 13 * * *", **fields)
    await home.restart()
    await home.restart(hours=1, seconds=late)
    await home.restart()
    assert bridge.texts == [
        "13:00のリマインダー「薬」を、時間どおりにお知らせできませんでした。"
    ]


@pytest.mark.parametrize("when", [{"cron": "30 12 * * *"}, {"at": "12:30"}])
@pytest.mark.parametrize("late", [6, 120])
async def test_a_late_run_is_said_with_its_time(home, reminders, bridge, when, late):
    await reminders.set(**when)
    await home.restart(minutes=30 + late)
    await home.restart()
    (text,) = bridge.texts
    assert text.endswith(LINE)
    assert text.count("12:30") == 1


@pytest.mark.parametrize("when", [{"cron": "0 13 * * *"}, {"at": "13:00"}])
@pytest.mark.parametrize("down", [False, True])
async def test_a_recipient_out_of_reach_hears_what_it_missed(
    home, reminders, bridge, when, down
):
    await bridge.stop()
    await reminders.set(**when)
    await home.wait(hours=1)
    await (home.restart if down else home.wait)(hours=7)
    await home.restart(hours=14)
    await bridge.start()
    await home.wait(600, hours=1)
    await home.restart()
    (text,) = bridge.texts
    assert "13:00のリマインダー「薬」を、時間どおりにお知らせできません" in text


async def test_two_doses_that_waited_are_one_line(home, reminders, bridge):
    await bridge.stop()
    await reminders.set(cron="0 13 * * *")
    await reminders.set(cron="0 17 * * *")
    await home.wait(1800, hours=5.5)
    await bridge.start()
    await home.wait(1800, hours=3)
    assert bridge.texts == [f"17:00のお知らせです。{LINE}"]


async def test_days_out_of_reach_leave_the_latest_run_alone(home, reminders, bridge):
    await bridge.stop()
    await reminders.set(cron="0 13 * * *")
    await home.wait(3600, hours=49)
    await bridge.start()
    await home.wait(600, hours=1)
    (text,) = bridge.texts
    assert text.endswith(LINE)


async def test_a_job_that_skips_is_only_in_the_history(home, reminders):
    job, late = await reminders.set(cron="0 * * * *", if_missed="skip"), 5
    await home.restart(hours=2, seconds=late)
    await home.restart()
    assert await reminders.told() == []
    assert await reminders.untold() == [
        (
            "missed",
            "13:00から14:00までのリマインダー「薬」を、お知らせできませんでした。",
        )
    ]
    assert (await reminders.get(job))["last_run"]["outcome"] == "missed"
    await home.wait(seconds=3602 - late)
    assert await reminders.told() == [LINE]


@pytest.mark.parametrize(
    ("late", "status", "line"),
    [
        (7200, "done", LINE),
        (
            7201,
            "missed",
            "12:01のリマインダー「薬」を、時間どおりにお知らせできませんでした。",
        ),
    ],
)
async def test_a_one_shot_due_while_down(home, reminders, late, status, line):
    await reminders.set(delay=60)
    await home.restart(seconds=60 + late)
    await home.restart(seconds=10)
    assert await reminders.told() == [line]
    assert await reminders.messages(status=status) == ["薬"]


async def test_runs_missed_over_several_days_have_both_dates(home, reminders):
    await reminders.set(cron="0 9,13 * * *")
    await home.restart(days=2)
    (text,) = await reminders.told()
    assert text.startswith("1月12日13:00から1月14日9:00まで")
