"""Times, delays and cron expressions as people type them."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from custom_components.companion.sources.reminders.schedule import parse_cron
from custom_components.companion.text.errors import InputError
from custom_components.companion.text.typed import parse_clock, parse_delay, parse_time

TOKYO = ZoneInfo("Asia/Tokyo")
NOW = datetime(2027, 1, 12, 12, tzinfo=TOKYO)

SPELLINGS = {
    "2027-01-20 15:30": [
        "2027-01-20t15:30",
        "20270120T153000",
        "2027-01-20T06:30:00.000Z",
        "2027-01-20 14:30:00+0800",
        "2027-01-20 14:30:00 +08:00",
        "2027/01/20 06:30 UTC",
        "2027/1/20 15:30 JST",
        " 2027/1/20  15:30:00 ",
        "２０２７－０１－２０　１５：３０",
        "2027ー01ー20 15:30",
        "2027.1.20 3:30 PM",
        "2027-01-20 03:30 p.m.",
        "2027/1/20(水) 15:30",
        "2027年1月20日 水曜日 15時30分",
        "令和9年1月20日15時半",
        "R9.1.20 15:30",
        "1月20日の午後3時半に",
        "一月二十日 十五時三十分",
        "1/20 15:30",
        "1/20/2027 3:30pm",
        "20.01.2027 15:30",
        "Jan 20, 2027 3:30 PM",
        "Wednesday, January 20th at 3:30pm",
        "Wed 20 Jan 2027 15:30",
        "20-Jan-2027 15:30",
    ],
    "2027-01-13 07:00": ["7:00", "7am", "明日の朝7時", "tomorrow at 7 am", "水曜7時"],
    "2027-01-12 21:00": ["21時", "9:00 pm", "今夜9時", "today 21:00", "午後21時"],
    "2027-01-13 00:00": ["0:00", "24:00", "12 am", "今日の夜12時", "2027-01-12 24:00"],
    "2027-01-14 12:00": ["あさっての正午", "thursday noon", "1月14日 午後0時"],
    "2027-01-13 08:00": [
        "明朝8時",
        "明日は8時ごろ",
        "8am tomorrow",
        "at 8:00 on Wednesday",
    ],
    "2027-01-12 19:00": [
        "晩7時から",
        "tonight at 7:00",
        "7pm tonight",
        "火曜19時",
        "12日19時",
    ],
    "2027-01-19 09:00": ["火曜 9時", "tuesday 9am", "19日(火) 9時"],
    "2027-01-18 09:00": ["来週の月曜9時", "next monday 9:00", "9am next Monday"],
    "2027-01-13 01:00": ["25時", "25:00", "夜1時", "今日の25時"],
    "2027-01-13 07:45": ["at 745 tomorrow", "quarter to eight", "あしたのしちじ45分"],
    "2027-01-13 05:00": ["5時", "at five"],
    "2027-01-15 15:30": ["3日後の午後03:30", "in 3 days at half past three pm"],
    "2027-01-31 09:00": ["月末の9時"],
    "2027-02-12 09:00": ["12日 9時"],
    "2027-02-02 10:00": ["2/2 10:00"],
    "2028-01-05 10:00": ["1月5日10時"],
    "2027-01-12 11:00": ["1月12日11時", "今日11時"],
}


@pytest.mark.parametrize(
    ("text", "expected"), [(x, when) for when in SPELLINGS for x in SPELLINGS[when]]
)
def test_a_time(text, expected):
    assert parse_time(text, TOKYO, NOW) == datetime.fromisoformat(f"{expected}+09:00")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2/3 10:00", "reminder_ambiguous_date"),
        ("午前12時", "reminder_ambiguous_hour"),
        ("1月20日(木) 10:00", "reminder_wrong_weekday"),
        ("15:00 am", "reminder_bad_time"),
        ("毎日7時", "reminder_bad_time"),
        ("27/1/20 10:00", "reminder_bad_time"),
        ("Foo 20 10:00", "reminder_bad_time"),
        ("10:00 EST", "reminder_bad_time"),
        ("32日 10時", "reminder_bad_time"),
        ("10:75", "reminder_bad_time"),
        ("10分", "reminder_bad_time"),
        ("9999/12/31 24:00", "reminder_bad_time"),
        ("1" * 501, "too_long"),
    ],
)
def test_a_time_is_not_guessed(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_time(text, TOKYO, NOW)


@pytest.mark.parametrize(
    "text",
    [
        *("90分", "９０分後", "一時間半", "あと1時間30分", "5400秒", "1.5h", "1h30m"),
        *(
            "in 90 Minutes",
            "1 hour and 30 mins",
            "PT1H30M",
            "an hour and a half",
            "きゅうじゅっぷん",
        ),
    ],
)
def test_a_delay(text):
    assert parse_delay(text) == timedelta(minutes=90)


@pytest.mark.parametrize(
    "text", ["", "90", "-5分", "1 month", "5 ms", "1時30分", "明日"]
)
def test_not_a_delay(text):
    assert parse_delay(text) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("夜7時半", time(19, 30)),
        ("7:30:05", time(7, 30, 5)),
        ("25時", None),
        ("明日7時", None),
    ],
)
def test_a_time_of_day(text, expected):
    assert parse_clock(text) == expected


def test_a_delay_given_as_the_time():
    assert parse_time("10分後", TOKYO, NOW) == timedelta(minutes=10)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("０　７　＊　＊　１－５", "0 7 * * 1-5"),
        (' "0\t7  * * mon, wed"\n', "0 7 * * MON,WED"),
        ("0 7、19 ? * 月曜〜金曜", "0 7,19 * * MON-FRI"),
        ("0 7 * * 火・日曜日", "0 7 * * TUE,SUN"),
        ("0 7 * * Saturday-Sunday", "0 7 * * SAT-7"),
        ("0 7 * * sun-sun,thurs#2", "0 7 * * SUN-SUN,THU#2"),
        ("@daily", "0 0 * * *"),
    ],
)
def test_a_cron_expression(text, expected):
    assert parse_cron(text) == expected
