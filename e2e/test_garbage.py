"""Garbage in a real Home Assistant: the blueprint, an upload and the calendar."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import aiohttp

from devkit.instance import until

CALENDAR = "calendar.companion_garbage"


def now():
    return datetime.now(ZoneInfo("Asia/Tokyo"))


async def repairs(home):
    issues = (await home.command("repairs/list_issues"))["issues"]
    return {issue["translation_key"] for issue in issues}


async def test_blueprint_reminds_once_across_a_kill(home):
    await home.add("garbage", {"name": "燃えるゴミ", "rule": f"{now():%Y-%m-%d}"})
    await home.call("switch.turn_off", entity_id="switch.companion_garbage_evening")
    await home.call(
        "time.set_value",
        entity_id="time.companion_garbage_morning_time",
        time=f"{now():%H:%M}",
    )
    assert "garbage_no_reminder" in await repairs(home)

    async def said():
        notices = (await home.ask("companion.get_history"))["notices"]
        return [notice["text"] for notice in notices]

    await home.automate("garbage_reminder")
    await until(said)
    await home.kill()
    await home.start()
    await home.call("automation.trigger", entity_id="automation.garbage_reminder")
    assert await said() == ["今日は「燃えるゴミ」の日です。"]
    assert "garbage_no_reminder" not in await repairs(home)


async def test_upload_then_move_a_date_in_the_calendar(home):
    first, moved = (now().date() + timedelta(days) for days in (10, 11))
    table = f"町名,紙\n本町,{first}\n栄町,毎週月曜（祝日は休み）\n"
    form = aiohttp.FormData()
    form.add_field("file", table.encode("cp932"), filename="days.csv")
    async with home.session.post("/api/file_upload", data=form) as response:
        upload = (await response.json())["file_id"]
    await home.add(
        "garbage_feed", {"origin": "upload"}, {"file": upload}, {"area": "本町"}
    )

    span = f"start={first}T00:00:00%2B09:00&end={moved}T23:00:00%2B09:00"
    (event,) = await home.get(f"/api/calendars/{CALENDAR}?{span}")
    changed = {
        "summary": "紙",
        "dtstart": str(moved),
        "dtend": str(moved + timedelta(1)),
    }
    await home.command(
        "calendar/event/update", entity_id=CALENDAR, uid=event["uid"], event=changed
    )
    answer = await home.ask("companion.get_garbage", start=str(first), end=str(moved))
    assert answer["days"] == {str(moved): ["紙"]}


async def test_a_second_towns_page_replaces_the_first(home):
    async def upload(name, content):
        form = aiohttp.FormData()
        form.add_field("file", content.encode(), filename=name)
        async with home.session.post("/api/file_upload", data=form) as response:
            file = {"file": (await response.json())["file_id"]}
        await home.add("garbage_feed", {"origin": "upload"}, file)

    await upload("east.csv", "種類,曜日\n可燃ごみ,月・木\n紙,金\n")
    await upload(
        "west.html", "<table><tr><th>種類<th>曜日<tr><td>可燃ゴミ<td>火</table>"
    )

    async def replaced():
        listed = (await home.ask("companion.list_garbage"))["categories"]
        return {each["name"]: each["rule"] for each in listed} == {"可燃ごみ": "毎週火"}

    await until(replaced)


async def test_a_local_calendar_is_followed(home):
    await home.add_integration("local_calendar", {"calendar_name": "family"})
    first, second = (now().date() + timedelta(days) for days in (20, 10))

    async def add(day):
        dates = {"start_date": str(day), "end_date": str(day + timedelta(1))}
        await home.call(
            "calendar.create_event",
            entity_id="calendar.family",
            summary="古紙",
            **dates,
        )

    await add(first)
    await home.add(
        "garbage_feed", {"origin": "calendar"}, {"calendar": "calendar.family"}
    )
    await add(second)

    async def has_both():
        span = {"start": str(second), "end": str(first)}
        return len((await home.ask("companion.get_garbage", **span))["days"]) == 2

    await until(has_both)
