"""Repeats as people keep them. It is Tuesday 12 January 2027, at noon."""

import pytest


async def coming(home, **fields):
    times = (await home.call("preview_cron", count=4, **fields))["next"]
    return [each[5:16].replace("T", " ") for each in times]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        (
            {"cron": ["30 7 * * *", "0 20 * * *", "0 20 * * 3"]},
            ["01-12 20:00", "01-13 07:30", "01-13 20:00", "01-14 07:30"],
        ),
        (
            {"cron": "0 9 * * 1", "every": 2},
            ["01-18 09:00", "02-01 09:00", "02-15 09:00", "03-01 09:00"],
        ),
        (
            {"cron": "0 9 * * 6", "every": 2, "start": "2027-01-04"},
            ["01-23 09:00", "02-06 09:00", "02-20 09:00", "03-06 09:00"],
        ),
        (
            {"cron": "0 9 * * *", "every": 3, "unit": "days", "until": "１月１９日"},
            ["01-13 09:00", "01-16 09:00", "01-19 09:00"],
        ),
        (
            {"cron": "0 9 L * *", "every": 3, "unit": "months"},
            ["01-31 09:00", "04-30 09:00", "07-31 09:00", "10-31 09:00"],
        ),
        (
            {"cron": "0 0,9 * * *", "start": "明後日", "until": "2027-01-15 00:00"},
            ["01-14 00:00", "01-14 09:00", "01-15 00:00"],
        ),
    ],
)
async def test_a_pattern_falls_on_its_days(home, fields, expected):
    assert await coming(home, **fields) == expected


async def test_a_job_with_an_end_finishes(home, reminders, set_clock):
    job = await reminders.set(cron="0 7 * * *", until="2027-01-13", level="alert")
    await set_clock("2027-01-13 07:00:00")
    assert (await reminders.get(job))["status"] == "done"
    assert [each["level"] for each in await home.history()] == ["alert"]


async def test_breaks_end_by_themselves_and_outlast_a_restart(home, reminders):
    job = await reminders.set(cron="0 7 * * *")
    await home.call("skip_reminder", id=job)
    await home.call("update_reminder", id=job, cron="0 8 * * *")
    assert (await reminders.next(job)).startswith("2027-01-14T08")
    await home.call("pause_reminder", id=job, until="2027-01-19")
    await home.hass.config_entries.async_reload(home.entry.entry_id)
    await home.settle()
    assert (await reminders.next(job)).startswith("2027-01-20T08")
    await home.call("resume_reminder", id=job)
    assert (await reminders.next(job)).startswith("2027-01-13T08")


async def test_skipping_one_dose_keeps_the_next(home, reminders):
    job = await reminders.set(cron="0 18,20 * * *")
    assert (await home.call("skip_reminder", id=job))["next"].startswith(
        "2027-01-12T20"
    )


async def test_what_cannot_be_is_refused(reminders):
    once, job = await reminders.set(delay=60), await reminders.set(cron="0 7 * * *")
    for key, action, fields in (
        ("reminder_not_repeating", "skip_reminder", {"id": once}),
        ("reminder_pause_needs_end", "pause_reminder", {"id": job, "start": "明日"}),
        ("reminder_past", "pause_reminder", {"id": job, "until": "昨日"}),
        ("reminder_bad_day", "pause_reminder", {"id": job, "until": "そのうち"}),
        ("reminder_ends_first", "update_reminder", {"id": job, "until": "今日"}),
        ("reminder_span_needs_cron", "update_reminder", {"id": once, "until": "明日"}),
    ):
        assert await reminders.refusal(action, **fields) == key


async def add_item(home, item, **fields):
    target = {"entity_id": "todo.companion_reminders"}
    call = home.hass.services.async_call
    await call("todo", "add_item", target | {"item": item} | fields, blocking=True)
    await home.settle()
    listed = await call(
        "todo", "get_items", target, blocking=True, return_response=True
    )
    return listed[target["entity_id"]]["items"][-1]


@pytest.mark.parametrize(
    ("typed", "summary", "due"),
    [
        ("明日の8時に母へ電話", "母へ電話", "2027-01-13T08:00"),
        ("３時におやつ", "おやつ", "2027-01-12T15:00"),
        ("call mum tomorrow at 5 pm", "call mum", "2027-01-13T17:00"),
    ],
)
async def test_a_time_typed_in_the_to_do_box_is_read(home, typed, summary, due):
    item = await add_item(home, typed)
    assert (item["summary"], item["due"][:16]) == (summary, due)


@pytest.mark.parametrize(
    ("typed", "message", "first"),
    [
        ("毎朝7時に体操", "体操", "01-13T07:00"),
        ("体操　毎晩９時", "体操", "01-12T21:00"),
        ("毎週土曜の10時半に水やり", "水やり", "01-16T10:30"),
        ("平日の朝7時に弁当", "弁当", "01-13T07:00"),
        ("毎月27日の9時に家賃", "家賃", "01-27T09:00"),
        ("stretch every day at 7 am", "stretch", "01-13T07:00"),
    ],
)
async def test_a_repeat_typed_in_the_to_do_box_is_a_job(home, typed, message, first):
    target = {"entity_id": home.entity_id("todo", "reminders"), "item": typed}
    await home.hass.services.async_call("todo", "add_item", target, blocking=True)
    (job,) = (await home.call("list_reminders"))["reminders"]
    assert (job["message"], job["next"][5:16]) == (message, first)
    assert job["cron"]


@pytest.mark.parametrize(
    "typed",
    [
        "母へ電話",
        "8時に母へ電話 明日",
        "毎週7時に薬",
        "平日は7時、土日は9時に体操",
        "毎朝7時に体操 日曜以外",
    ],
)
async def test_an_item_with_no_time_visibly_waits(home, typed):
    item = await add_item(home, typed)
    assert (item["summary"], item["description"][0]) == (typed, "⏸")


async def test_an_item_says_its_description_too(home, reminders, set_clock):
    await add_item(home, "13時に病院に電話", description="診察券を用意")
    await set_clock("2027-01-12 13:00:00")
    assert await reminders.told() == ["リマインダーです。病院に電話。診察券を用意"]
