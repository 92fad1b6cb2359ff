"""Daylight saving and working days."""

from datetime import datetime, timedelta
from itertools import takewhile
from zoneinfo import ZoneInfo

import pytest

from custom_components.companion.sources.reminders.schedule import Recurrence, Schedule
from custom_components.companion.sources.reminders.workdays import Days, Workdays

# Changes at 2:00, at 1:00, at midnight, and by half an hour.
CHANGES = [
    ("America/New_York", "2027-03-14"),
    ("America/New_York", "2027-11-07"),
    ("Europe/London", "2027-03-28"),
    ("Europe/London", "2027-10-31"),
    ("America/Santiago", "2027-04-04"),
    ("America/Santiago", "2027-09-05"),
    ("Australia/Lord_Howe", "2027-04-04"),
    ("Australia/Lord_Howe", "2027-10-03"),
]


def around(zone_name, day, cron, days=Days.EVERY_DAY):
    """Return a schedule, and its runs in the four days around a date."""
    zone = ZoneInfo(zone_name)
    noon = datetime.fromisoformat(f"{day} 12:00:30").replace(tzinfo=zone)
    start, end = ((noon + timedelta(offset)).timestamp() for offset in (-2, 2))
    schedule = Schedule(Recurrence(cron, days), zone, Workdays())
    return schedule, list(takewhile(lambda run: run < end, schedule.runs_after(start)))


@pytest.mark.parametrize(("zone", "day"), CHANGES)
@pytest.mark.parametrize("hour", [23, 0, 1, 2, 3])
@pytest.mark.parametrize("minute", ["0", "15", "45", "*/60"])
def test_a_daily_job_runs_once_a_day(zone, day, hour, minute):
    cron = f"{minute} {hour} * * *"
    schedule, runs = around(zone, day, cron)
    assert len(runs) == 4
    assert len(around(zone, day, cron, Days.WEEKENDS)[1]) == 2
    # Wherever a restart falls.
    for moment in range(int(runs[0]), int(runs[-1]), 1500):
        assert schedule.next_after(moment) == min(x for x in runs if x > moment)
        assert schedule.latest(runs[0], moment) == max(x for x in runs if x <= moment)


@pytest.mark.parametrize(("zone", "day"), CHANGES)
@pytest.mark.parametrize("cron", ["*/15 * * * *", "0,15,30,45 0-23 * * *"])
def test_a_job_for_every_hour_keeps_its_pace(zone, day, cron):
    _, runs = around(zone, day, cron)
    assert runs == list(range(int(runs[0]), int(runs[-1]) + 1, 900))


async def dates(home, **fields):
    preview = await home.call("preview_cron", cron="0 7 * * *", **fields)
    return [each[5:10] for each in preview["next"]]


@pytest.mark.parametrize("start_time", ["2027-04-28 12:00:00+09:00"])
@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ("every_day", ["04-29", "04-30", "05-01", "05-02"]),
        ("weekdays", ["04-29", "04-30", "05-03", "05-04"]),
        ("weekends", ["05-01", "05-02", "05-08", "05-09"]),
        ("working_days", ["04-30", "05-06", "05-07", "05-10"]),
        ("rest_days", ["04-29", "05-01", "05-02", "05-03"]),
    ],
)
async def test_golden_week(home, days, expected):
    assert await dates(home, days=days, count=4) == expected


@pytest.mark.parametrize("start_time", ["2026-02-13 12:00:00+09:00"])
async def test_chinas_make_up_days(home, reminders):
    china = {"country": "ｃｎ", "time_zone": "asia/shanghai"}
    working = await dates(home, days="working_days", count=6, **china)
    assert working == ["02-14", "02-24", "02-25", "02-26", "02-27", "02-28"]
    assert await dates(home, days="rest_days", count=1, **china) == ["02-15"]
    await reminders.set(cron="0 7 * * *", days="working_days", **china)
    assert "holidays_unknown" not in home.repairs


@pytest.mark.parametrize("start_time", ["2035-09-29 12:00:00+09:00"])
async def test_an_unknown_year_is_monday_to_friday_with_a_repair(home, reminders):
    job = await reminders.set(cron="0 7 * * *", days="working_days", country="CN")
    assert await reminders.next(job) == "2035-10-01T07:00:00+09:00"
    await home.restart()
    repair = home.repairs["holidays_unknown"]
    assert repair.translation_placeholders == {"country": "CN", "year": "2035"}
    await home.call("delete_reminder", id=job)
    assert "holidays_unknown" not in home.repairs


async def test_working_days_need_a_country(home, reminders):
    home.hass.config.country = None
    refusal = await reminders.refusal("preview_cron", cron="@daily", days="rest_days")
    assert refusal == "country_needed"
