"""Reading a reminder's time or delay as people type it."""

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
import re
import unicodedata

from ...errors import InputError
from ...notice import MAX_LABEL, check_text

_DIGITS = "〇一二三四五六七八九"
_KANJI_NUMBER = f"([{_DIGITS}]?)(十)([{_DIGITS}]?)|[{_DIGITS}]"
_DASHES = str.maketrans("‐‑–—−ー", "------")

_NOW = frozenset({"now", "今", "いま", "今すぐ"})
_DAYS_AHEAD = {
    **dict.fromkeys(("today", "今日", "きょう", "本日"), 0),
    **dict.fromkeys(("tomorrow", "明日", "あした", "あす"), 1),
    **dict.fromkeys(("明後日", "あさって"), 2),
}
_SYNONYMS = {
    **dict.fromkeys(("正午", "noon"), "12:00"),
    **dict.fromkeys(("今夜", "今晩", "tonight at", "tonight"), "今日夜"),
    **dict.fromkeys(("明晩", "tomorrow night at", "tomorrow night"), "明日夜"),
    **dict.fromkeys(("明朝", "tomorrow morning at", "tomorrow morning"), "明日朝"),
    "今朝": "今日朝",
    "晩": "夜",
}
_DAY_LAST = r"^(?:at )?(\d.*[\dm.]) (?:on )?(to(?:day|night|morrow.*)|[a-z]+day)$"
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august"),
    *("september", "october", "november", "december"),
)
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun", *"月火水木金土日")
_BEFORE_REIWA = 2018
_NAMED_ZONES = {"z": UTC, "utc": UTC, "gmt": UTC, "jst": timezone(timedelta(hours=9))}
# The hours that each part of the day can mean, counted from the date's midnight.
_PERIODS = {
    **dict.fromkeys(("am", "午前", "朝"), range(12)),
    **dict.fromkeys(("pm", "午後"), range(12, 24)),
    "昼": range(10, 17),
    "夕方": range(15, 20),
    "夜": range(17, 25),
}

_CLOCK = r"""(?x)
    (?: (?P<before> 午前 | 午後 | 朝 | 昼 | 夕方 | 夜 ) の? \s? )?
    (?<![\d:]) (?P<hour>\d\d?)
    (?: [:時] (?P<minute>\d\d?) 分? (?: :? (?P<second>\d\d) 秒? )?
      | 時 (?P<half>半)?
      | (?= \s? [ap]\.?m ) )
    (?: \s? (?P<after>[ap]) \.? m \.? )?
    (?: \s? (?P<zone> z | utc | gmt | jst | [+-] \d\d :? \d\d ) )?
    \s? (?: ごろ | 頃 )? (?: に | から )? $
"""
_WEEKDAY = (
    rf"\(([月火水木金土日])曜?日?\)|([月火水木金土日])曜日?|\(?\b({'|'.join(_WEEKDAYS[:7])})"
    r"[a-z]*\b[.)]?"
)
_DATES = (
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
    r"(?:(?P<year>\d{4})年)? ?(?P<month>\d\d?)月 ?(?P<day>\d\d?)日",
    r"(?:令和|r)(?P<reiwa>\d\d?)[年./](?P<month>\d\d?)[月./](?P<day>\d\d?)日?",
    r"(?P<name>[a-z]{3,})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?(?:,? (?P<year>\d{4}))?",
    r"(?P<day>\d\d?)(?:st|nd|rd|th)?[ -](?P<name>[a-z]{3,})"
    r"(?:[ -](?P<year>\d{4}))?",
    r"(?P<either>\d\d?)[-/.](?P<other>\d\d?)(?:[-/.](?P<year>\d{4}))?",
)

_UNITS = {
    name: seconds
    for seconds, names in {
        604800: "weeks week w 週間 週",
        86400: "days day d 日間 日",
        3600: "hours hour hrs hr h 時間",
        60: "minutes minute mins min m 分間 分",
        1: "seconds second secs sec s 秒間 秒",
    }.items()
    for name in names.split()
}
_AMOUNT = rf"(\d+(?:\.\d+)?) ?({'|'.join(_UNITS)})(半)?(?:,? (?:and )?)?"


def _plain(text: str) -> str:
    def digits(match: re.Match[str]) -> str:
        if not match[2]:
            return str(_DIGITS.index(match[0]))
        return f"{_DIGITS.index(match[1] or '一')}{_DIGITS.index(match[3] or '〇')}"

    narrow = unicodedata.normalize("NFKC", text).lower().translate(_DASHES)
    return re.sub(_KANJI_NUMBER, digits, " ".join(narrow.split()))


def parse_delay(text: str) -> timedelta | None:
    """Return a delay written with its units, such as "1時間半後" or "in 90 min"."""
    plain = _plain(text[:MAX_LABEL])
    amounts = re.sub(r"^(?:in |after |あと|pt)|(?:後に?| later)$", "", plain)
    if not amounts or len(text) > MAX_LABEL or re.sub(_AMOUNT, "", amounts):
        return None
    seconds = sum(
        (float(number) + 0.5 * bool(half)) * _UNITS[unit]
        for number, unit, half in re.findall(_AMOUNT, amounts)
    )
    return timedelta(seconds=seconds) if seconds < 1e12 else timedelta.max


def parse_time(text: str, zone: tzinfo, now: datetime) -> datetime | timedelta:
    """Return the moment that a text names; with no date or year, the next such."""
    check_text("at", text, MAX_LABEL)
    plain = re.sub(_DAY_LAST, r"\2 \1", _plain(text))
    plain = re.sub("|".join(_SYNONYMS), lambda word: _SYNONYMS[word[0]], plain)
    if plain in _NOW:
        return timedelta()
    # "10分" alone could be ten past the hour.
    if re.search("^in |^あと|後に?$", plain) and (delay := parse_delay(text)):
        return delay
    try:
        # ISO 8601 would take a date alone for its midnight.
        if re.fullmatch(r"\d{4}-?\d\d-?\d\d[t ]\d\d:?\d\d[-+:.,\dz]*", plain):
            exact = datetime.fromisoformat(plain.upper())
            return exact.replace(tzinfo=exact.tzinfo or zone)
        return _moment(plain, zone, now)
    except (ValueError, OverflowError) as err:
        raise InputError("reminder_bad_time", time=text) from err


def _moment(plain: str, zone: tzinfo, now: datetime) -> datetime:
    if (clock := re.search(_CLOCK, plain)) is None:
        raise ValueError("no time of day")
    if named := clock["zone"]:
        zone = _NAMED_ZONES.get(named) or time.strptime(named, "%z").tzinfo or zone
    days, hour = divmod(_hour(clock), 24)
    minute = int(clock["minute"] or 30 * bool(clock["half"]))
    of_day = time(hour, minute, int(clock["second"] or 0), tzinfo=zone)
    today = now.astimezone(zone).date()
    # The second that has just begun is today's.
    passed = datetime.combine(today, of_day).timestamp() <= now.timestamp() - 1
    if words := re.sub(
        r"(?:\bat|(?<=\d)t|[のは])$", "", plain[: clock.start()].strip()
    ):
        day = _day(words, today, today + timedelta(passed and not days))
        return datetime.combine(day + timedelta(days), of_day)
    return datetime.combine(today + timedelta(passed), of_day)


def _hour(clock: re.Match[str]) -> int:
    hour = int(clock["hour"])
    period = f"{clock['after']}m" if clock["after"] else clock["before"]
    if hour == 12 and period in ("午前", "朝"):
        raise InputError("reminder_ambiguous_hour")
    meanings = (hour % 12, hour % 12 + 12, hour % 12 + 24) if hour <= 12 else ()
    for meaning in (hour, *meanings):
        if meaning in _PERIODS.get(period, range(25)):
            return meaning
    raise ValueError("no such hour")


def _day(words: str, today: date, soonest: date) -> date:
    """Return the date named. A weekday or a day of the month is `soonest` or later."""
    named = re.search(_WEEKDAY, words)
    weekday = _WEEKDAYS.index(named[named.lastindex or 0]) % 7 if named else None
    rest = re.sub(_WEEKDAY, "", words, count=1).strip(" ,、")
    if rest in _DAYS_AHEAD:
        day = today + timedelta(_DAYS_AHEAD[rest])
    elif not rest and weekday is not None:
        day = soonest + timedelta((weekday - soonest.weekday()) % 7)
    elif of_month := re.fullmatch(r"([1-9]|[12]\d|3[01])日", rest):
        day = soonest
        while day.day != int(of_month[1]):
            day += timedelta(1)
    else:
        day = _date(rest, today)
    if weekday not in (None, day.weekday()):
        raise InputError("reminder_wrong_weekday", date=day)
    return day


def _date(words: str, today: date) -> date:
    match = next(filter(None, (re.fullmatch(each, words) for each in _DATES)), None)
    if match is None:
        raise ValueError("not a date")
    parts = match.groupdict()
    if "either" in parts:
        month, day = sorted((int(parts["either"]), int(parts["other"])))
        if 0 < month < day <= len(_MONTHS):
            raise InputError("reminder_ambiguous_date", date=words)
    elif "name" in parts:
        (month,) = (n for n, x in enumerate(_MONTHS, 1) if x.startswith(parts["name"]))
        day = int(parts["day"])
    else:
        month, day = int(parts["month"]), int(parts["day"])
    if "reiwa" in parts:
        return date(_BEFORE_REIWA + int(parts["reiwa"]), month, day)
    next_year = (month, day) < (today.month, today.day)
    return date(int(parts["year"] or today.year + next_year), month, day)
