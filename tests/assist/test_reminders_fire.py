"""Each kind of reminder fires at the same moments, however it was set."""

from collections import defaultdict

import pytest

from homeassistant.util import dt as dt_util

from .test_tools import api, use

__all__ = ["api", "use"]

HOURS = {"morning_time": "06:15:00", "evening_time": "16:30:00", "bedtime": "22:30:00"}
DAILY = {"cron": "0 9 * * *", "until": "2027-01-16"}
# By message: the time in words, the same in fields, and when it fires.
KINDS = {
    "目薬": (
        "木曜まで毎日朝8時と夜7時半に",
        {"cron": "0 8 * * *; 30 19 * * *", "until": "2027-01-14"},
        "01-12 19:30, 01-13 08:00, 01-13 19:30, 01-14 08:00, 01-14 19:30",
    ),
    "シーツ": (
        "2月末まで3週間ごとの土曜の9時に",
        {"cron": "0 9 * * 6", "every": 3, "until": "2027-02-28"},
        "01-16 09:00, 02-06 09:00, 02-27 09:00",
    ),
    "家賃": (
        "3月末まで毎月27日の10時に",
        {"cron": "0 10 27 * *", "until": "2027-03-31"},
        "01-27 10:00, 02-27 10:00, 03-27 10:00",
    ),
    "記念日": (
        "毎年3月3日の朝8時に",
        {"cron": "0 8 3 3 *"},
        "03-03 08:00, 03-03 08:00",
    ),
    "検温": (
        "18日から20日まで毎朝7時に",
        {"cron": "0 7 * * *", "start": "2027-01-18", "until": "2027-01-20"},
        "01-18 07:00, 01-19 07:00, 01-20 07:00",
    ),
    "出発": ("明日15時の30分前に", {"at": "明日15時の30分前"}, "01-13 14:30"),
    "水筒": ("1月20日の前の日の夜に", {"at": "1月20日の前の日の夜"}, "01-19 20:00"),
    "弁当": ("明日の朝", {"at": "明日の朝"}, "01-13 06:15"),
    "郵便": ("明日の昼に", {"at": "明日の昼"}, "01-13 12:00"),
    "洗濯物": ("夕方に", {"at": "夕方"}, "01-12 16:30"),
    "戸締まり": ("寝る前に", {"at": "寝る前"}, "01-12 22:30"),
    # The next run of one is skipped, and the other is paused until Thursday.
    "体操": ("土曜まで毎日9時に", DAILY, "01-14 09:00, 01-15 09:00, 01-16 09:00"),
    "散歩": ("土曜まで毎日9時に", DAILY, "01-15 09:00, 01-16 09:00"),
}


async def by_action(home, _say, _use):
    ids = {
        message: (await home.call("set_reminder", 0, message=message, **fields))["id"]
        for message, (_, fields, _) in KINDS.items()
    }
    await home.call("skip_reminder", id=ids["体操"])
    await home.call("pause_reminder", id=ids["散歩"], until="2027-01-14")


async def by_tool(_home, _say, use):
    for message, (_, fields, _) in KINDS.items():
        await use("set_reminder", {"message": message, **fields})
    await use("change_reminder", {"action": "skip", "name": "体操"})
    pause = {"action": "pause", "name": "散歩", "until": "2027-01-14"}
    await use("change_reminder", pause)


async def by_sentence(_home, say, _use):
    for message, (words, _, _) in KINDS.items():
        await say(f"{words}{message}って教えて")
    await say("体操のリマインダーを次の1回だけ飛ばして")
    await say("散歩のリマインダーを木曜まで止めて")


@pytest.mark.parametrize("set_all", [by_action, by_tool, by_sentence])
async def test_each_kind_fires_when_it_should(home, say, use, set_all):
    fired = defaultdict(list)

    async def note(event):
        fired[event.data["message"]].append(f"{dt_util.now():%m-%d %H:%M}")

    home.hass.bus.async_listen("companion_reminder", note)
    await home.set_options(hours=HOURS)
    await set_all(home, say, use)
    await home.restart()

    while len(fired["記念日"]) < 2 and sum(map(len, fired.values())) < 50:
        due = dt_util.parse_datetime(home.state("sensor", "next_reminder").state)
        await home.wait(seconds=(due - dt_util.now()).total_seconds())

    assert dt_util.now().year == 2028
    assert {k: ", ".join(v) for k, v in fired.items()} == {
        message: times for message, (_, _, times) in KINDS.items()
    }
