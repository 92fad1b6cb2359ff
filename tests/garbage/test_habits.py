"""Deadlines, night collection, holiday weeks, bookings and English rules."""

from contextlib import suppress

import pytest

from custom_components.companion.sources.garbage.garbage import GARBAGE
from custom_components.companion.sources.garbage.reminders import GARBAGE_REMINDERS
from custom_components.companion.sources.garbage.rules.english import shown
from custom_components.companion.sources.garbage.rules.model import Span
from custom_components.companion.sources.garbage.rules.parser import parse_rule
from custom_components.companion.text.errors import InputError

from .asking import dates_of, subentry
from .test_fuzz import SPELLINGS, TODAY
from .test_replacing import EAST


async def announce(home, day):
    return (await home.call("announce_garbage", day=day))["text"]


async def test_the_morning_reminder_ends_at_the_deadline(home):
    await home.call("set_garbage", name="紙", rule="火", deadline="12:30")
    assert "30分までに出してください" in (await announce(home, "today")).replace(
        "半", "30分"
    )
    ((record),) = [each async for each in home.entry.runtime_data.desk.async_news()]
    assert record.notice.expires.strftime("%H:%M") in ("12:30", "03:30")


async def test_night_collection_is_told_on_its_own_evening(home):
    await home.call("set_garbage", name="可燃", rule="水", night=True)
    await home.call("set_garbage", name="紙", rule="木")
    await home.wait_until("2027-01-12 20:00:00")
    assert await announce(home, "tomorrow") is None
    await home.wait_until("2027-01-13 20:00:00")
    assert await announce(home, "tomorrow") == (
        "明日は「紙」の日です。\n今夜は「可燃」を出す日です。"
    )
    assert (await home.call("garbage_done"))["categories"] == ["可燃"]


async def test_a_pause_holds_for_its_days_only(usual):
    wednesday = TODAY.replace(day=13)
    reminders = usual.entry.runtime_data[GARBAGE_REMINDERS]
    await reminders.async_pause(Span(wednesday, wednesday))
    assert await announce(usual, "tomorrow") is None
    await usual.wait(days=1)
    assert await announce(usual, "tomorrow")


async def test_a_day_later_in_a_holiday_week(home):
    """Thursday 11 and Tuesday 23 February are holidays."""
    rule = "Monday and Friday (one day later in a holiday week)"
    await home.call("set_garbage", name="Trash", rule=rule)
    found = await dates_of(home, "Trash", "2027-02-05", "2027-02-28")
    assert found == ["02-05", "02-08", "02-13", "02-15", "02-19", "02-22", "02-27"]


async def test_own_note_and_deadline_outlast_an_import(home, town):
    url = town.publish("e.csv", EAST)
    await home.call("import_garbage", url=url)
    answers = {"name": "紙", "rule": "毎週金", "note": "縛る", "deadline": "08:00:00"}
    await home.flow("garbage", answers, {}, reconfigure=subentry(home, "紙"))
    await home.call("import_garbage", url=url)
    paper = home.entry.runtime_data[GARBAGE].find("紙")
    assert (paper.note, paper.deadline.hour) == ("縛る", 8)


async def test_an_event_with_a_new_name_is_a_one_off(usual):
    call, target = usual.hass.services.async_call, "calendar.companion_garbage"
    event = {"summary": "粗大ごみ", "description": "受付 123", "entity_id": target}
    days = {"start_date": "2027-01-20", "end_date": "2027-01-21"}
    await call("calendar", "create_event", event | days, True)
    await usual.restart()
    span = {"entity_id": target, "duration": {"days": 30}}
    found = await call("calendar", "get_events", span, True, return_response=True)
    booked = [x for x in found[target]["events"] if x["summary"] == "粗大ごみ"]
    assert [(x["start"], x["description"]) for x in booked] == [
        ("2027-01-20", "受付 123")
    ]
    later = await usual.call("get_garbage", start="2027-02-01", end="2027-02-02")
    assert later["unknown"] == []


def test_english_text_reads_back_as_the_same_rule():
    rules = []
    for line in SPELLINGS:
        with suppress(InputError):
            rules += [parse_rule(line[2:], TODAY)] if line.startswith("= ") else []
    assert len(rules) > 200
    for rule in rules:
        assert parse_rule(shown(rule, "en"), TODAY) == rule


async def test_no_morning_reminder_comes_after_the_deadline(home):
    await home.call("set_garbage", name="紙", rule="水・木", deadline="06:30")
    await home.call("set_garbage", name="缶", rule="木", deadline="08:00")
    await home.wait_until("2027-01-13 07:00:00")
    assert await announce(home, "today") is None
    assert "までに" not in (await home.call("get_day"))["text"]
    await home.wait_until("2027-01-14 07:00:00")
    said = await announce(home, "today")
    assert said.startswith("今日は「缶」の日です。")
    assert "8時までに" in said


@pytest.mark.parametrize(
    ("country", "first", "last", "expected"),
    [
        # Christmas and New Year's Day are Saturdays, observed on the Fridays.
        ("US", "2027-12-20", "2028-01-04", ["12-24", "12-31"]),
        # Christmas is the Friday, and the Saturday a holiday too.
        ("DE", "2037-12-21", "2037-12-29", ["12-28"]),
    ],
)
async def test_a_holiday_week_moves_no_weekday_to_sunday(
    home, country, first, last, expected
):
    home.hass.config.country = country
    rule = "Friday (one day later in a holiday week)"
    await home.call("set_garbage", name="Trash", rule=rule)
    assert await dates_of(home, "Trash", first, last) == expected
