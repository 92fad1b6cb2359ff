"""Numbers, and the times and dates that are built on them, in folded text."""

from collections.abc import Callable
from datetime import timedelta
import re
from typing import NamedTuple

from .durations import unit_seconds
from .language import Language
from .names import MONTH, month_number
from .numbers import KANA, KANA_DAYS, KANJI, ONES, RANKS, TEENS, TENS, number


class Clock(NamedTuple):
    """A time of day. Unless it is `exact`, it may be twelve hours later."""

    hour: int
    minute: int = 0
    exact: bool = False
    am_or_pm: bool = False


class Date(NamedTuple):
    """A date, of which the month and the year may be left unsaid."""

    day: int
    month: int | None = None
    year: int | None = None


class Months(NamedTuple):
    """So many months, which differ in length."""

    number: int


class Month(NamedTuple):
    """A month of the year, or just its `end`."""

    number: int
    end: bool = False


class Often(NamedTuple):
    """So many times in a length of time."""

    times: int
    within: timedelta | Months


type Figure = tuple[str, str, Callable[[re.Match[str]], object]]
"""A pattern, the concept that it stands for, and the way to its value."""


def length(count: str | None, unit: str, half: str | None = None) -> timedelta:
    """Return so many of a unit, and perhaps a half."""
    whole = float(count) if count and "." in count else number(count)
    return timedelta(seconds=(whole + 0.5 * bool(half)) * unit_seconds(unit))


def _clock(hour: str, minute: int, meridiem: str | None = None) -> Clock:
    hours = number(hour)
    if meridiem and (hours <= 12 or meridiem == "a"):
        # "15 am" comes out as a time that no clock has.
        hours = hours % 12 + 12 * (meridiem == "p") if hours <= 12 else 99
    exact = bool(meridiem) or hour[0] == "0" or hours > 12
    return Clock(hours, minute, exact, bool(meridiem))


def _near_hour(match: re.Match[str]) -> Clock:
    minutes = 30 if match[1] == "half" else number(match[1])
    clock = _clock(match[3], minutes, match[4])
    if match[2] in ("past", "after"):
        return clock
    hour = (clock.hour - 1) % 24 if clock.exact else clock.hour - 1 or 12
    return clock._replace(hour=hour, minute=60 - minutes)


def _often(match: re.Match[str]) -> Often:
    count, unit = number(match[1]) or 1, match[2]
    within = Months(count) if "月" in unit else length(str(count), unit)
    return Often(number(match[3]), within)


def _english_date(day: str, month: str | None, year: str | None = None) -> Date:
    return Date(
        number(re.sub(r"(?<=\d)\D+", "", day)),
        month_number(month) if month else None,
        number(year) or None,
    )


# In 「7時にしゅうごう」, に is no number.
_NO_PARTICLE = r"(?!(?<=[時じ分ん半後ご午\d])に(?!じゅ))"
_KANJI_DIGIT = f"[{KANJI[1:]}]"
_KANA_DIGIT = f"(?:{KANA.replace(' ', '|')})"
_J = (
    rf"(\d{{1,4}}|(?=[百十]|{_KANJI_DIGIT})(?:{_KANJI_DIGIT}?百)?(?:{_KANJI_DIGIT}?十)?"
    rf"{_KANJI_DIGIT}?|[〇零]|{_KANA_DIGIT}?(?:じゅ[うっ]|じっ){_KANA_DIGIT}?"
    rf"|{_NO_PARTICLE}{_KANA_DIGIT}(?![日月年時分秒週回箇]))"
)
_MINUTES = "(?:分|[ふぷ]ん)"
_J_AFTER = (
    "(?=後|ご(?!み)|あと|[た経]った|したら|前|まえ|おき|置き|ごと"
    "|(?:[くぐ]らい|ほど)お?[休止])"
)
_J_DAY = f"(?:{_J}(?:日(?!曜)|にち)|({KANA_DAYS}|はつか))"
_MERIDIEM = "(?: ?([ap]) ?m(?![a-z]))"
_DIGITAL = rf"(\d\d?):(\d\d){_MERIDIEM}?"
_SLASHED = r"(?:(\d{4})/)?(\d\d?)/(\d\d?)"

_JAPANESE: tuple[Figure, ...] = (
    (_DIGITAL, "CLOCK", lambda m: _clock(m[1], int(m[2]), m[3])),
    (
        f"(?:([ap])m ?)?{_J}(?:時(?![間計])|じ(?![かゅ]))"
        f"(?:(半(?![袖ず分額年])|はん(?![こたば]|かち|がー|どく))|{_J}{_MINUTES}|(\\d\\d)(?!時))?",
        "CLOCK",
        lambda m: _clock(m[2], 30 if m[3] else number(m[4] or m[5]), m[1]),
    ),
    (
        rf"(?:(\d\.\d)|{_J})(時間|じかん|分|[ふぷ]ん|秒|びょう|週|しゅう)(?:間"
        rf"|かん)?(半|はん)?",
        "LENGTH",
        lambda m: length(m[1] or m[2], m[3], m[4]),
    ),
    (
        f"{_J_DAY}(?:間|{_J_AFTER})",
        "LENGTH",
        lambda m: length(m[1] or m[2], "日"),
    ),
    (
        f"(?:(?:{_J}年の?)?{_J}(?:月|がつ)の?)?{_J_DAY}(?!{_J_AFTER})",
        "DATE",
        lambda m: Date(
            number(m[3] or m[4]),
            number(m[2]) if m[2] else None,
            number(m[1]) or None,
        ),
    ),
    ("(?:月|(?<=月))(?:初め?|の?(?:頭|あたま|はじめ|初め))", "DATE", lambda _: Date(1)),
    ("最後の?(?=.曜)", "ODD", lambda _: "last"),
    ("最初の?(?=.曜)", "NTH", lambda _: 1),
    ("午後(?:いち|一)(?![時人])", "CLOCK", lambda _: _clock("13", 0)),
    ("半年間?", "ODD", lambda _: Months(6)),
    (_SLASHED, "DATE", lambda m: Date(int(m[3]), int(m[2]), number(m[1]) or None)),
    # 毎週金, 月水 and 火と金, but not 毎週水やり.
    (
        "(?:(?<=週)|(?<=[月火水木金]と)|(?<=[月火水木金])(?<![\\d今来毎先]月))"
        r"[月火水木金土](?=[のはにと\d朝夜昼夕午火水木金土]|って|だ)"
        r"|(?<![\d今来毎先])[月火水木金](?=と?[火水木金土](?:[曜のはにと\d火水木金土]|って|だ))",
        "WEEKDAY",
        lambda m: str("月火水木金土".index(m[0])),
    ),
    (f"(?:第|だい){_J}", "NTH", lambda m: number(m[1])),
    (f"{_J}[かゖ箇け]月間?", "ODD", lambda m: Months(number(m[1]))),
    (f"{_J}月に(?:入っ|はいっ|なっ)たら", "DATE", lambda m: Date(1, number(m[1]))),
    # 「2月になるまで」 ends with January.
    (
        f"{_J}月(?:に(?:なる|入る|はいる)|の前|が(?:来|く|始ま)る)(?=まで)",
        "ODD",
        lambda m: Month(number(m[1]) - 1 or 12, end=True),
    ),
    (f"{_J}月(?!曜)(の?末日?)?", "ODD", lambda m: Month(number(m[1]), bool(m[2]))),
    # 前の日に1回 is one day.
    (f"{_J}?((?<![の前当曜翌])日|週間?|[かゖ箇け]?月)に?{_J}[回度]", "ODD", _often),
    # 15分に is a minute of some hour.
    (f"{_J}(?:{_MINUTES}に(?!して)|年|回)", "ODD", lambda _: None),
)

_E = rf"(\d{{1,4}}|(?:{TENS})(?: (?:{ONES}))?|{TEENS}|{ONES})"
_HOUR = rf"(\d\d?|ten|eleven|twelve|{ONES})"
_PAST_HOUR = rf"(\d\d|oh? (?:{ONES})|(?:{TENS})(?: (?:{ONES}))?|{TEENS})"
_UNIT = r"(sec(?:ond)?s?|min(?:ute)?s?|hours?|hrs?|days?|weeks?)\b"
_RANK = rf"(\d\d?(?:st|nd|rd|th)|(?:twenty |thirty )?(?:{RANKS})|thirtieth)"
_E_DAY = rf"({_RANK[1:-1]}|\d\d?)"
_MONTH = f"({MONTH})"
_YEAR = r"(?: (20\d\d))?"
_AFTER_AT = (
    r"(?:(?<=\bat )|(?<=\bto )|(?<=\bfor )|(?<=until )|(?<=till )|(?<=around )"
    r"|(?<=from )|(?<=make it )|(?<=make that ))"
)

_ENGLISH: tuple[Figure, ...] = (
    (
        rf"(\d\d?)[:.](\d\d)(?! {_UNIT}){_MERIDIEM}?",
        "CLOCK",
        lambda m: _clock(m[1], int(m[2]), m[4]),
    ),
    (
        rf"(?:{_HOUR}(?: ?{_PAST_HOUR})?)(?: o ?clock{_MERIDIEM}?|{_MERIDIEM})",
        "CLOCK",
        lambda m: _clock(m[1], number(m[2]), m[3] or m[4]),
    ),
    (
        rf"(?:{_AFTER_AT}|(?=\S+(?: \S+)? "
        "(?:in the|at night|tonight|tomorrow|this [mae])))"
        rf"{_HOUR}(?: {_PAST_HOUR})?\b(?! (?:{_UNIT}|{_MONTH}\b))",
        "CLOCK",
        lambda m: _clock(m[1], number(m[2])),
    ),
    # In "at 350 in ten minutes", the time is still to come.
    (
        r"(?:(?<=\bat )|(?<=around ))([01]?\d|2[0-3])([0-5]\d)\b"
        rf"(?! (?:{_UNIT}|at |in (?!the)))",
        "CLOCK",
        lambda m: _clock(m[1], int(m[2])),
    ),
    (
        r"(?:a )?(half|quarter|5|10|20|25|five|ten|twenty(?: five)?)(?: minutes)?"
        rf" (past|after|to) {_HOUR}(?: o ?clock)?{_MERIDIEM}?",
        "CLOCK",
        _near_hour,
    ),
    (
        rf"(?:(\d\.\d|an?|(?:a )?couple(?: of)?)|{_E})( and a half)?(?: more)? ?{_UNIT}"
        "( and a half)?",
        "LENGTH",
        lambda m: length("2" if "couple" in m[0] else m[1] or m[2], m[4], m[3] or m[5]),
    ),
    (
        rf"{_MONTH} (?:the )?{_E_DAY}{_YEAR}",
        "DATE",
        lambda m: _english_date(m[2], m[1], m[3]),
    ),
    (
        rf"{_E_DAY} (?:of )?{_MONTH}{_YEAR}",
        "DATE",
        lambda m: _english_date(m[1], m[2], m[3]),
    ),
    (
        rf"{_RANK}(?= (?:and \S+ )?[a-z]+days?\b)",
        "NTH",
        lambda m: _english_date(m[1], None).day,
    ),
    (
        rf"(?:(?<=the )|(?=\d)){_RANK}(?: day)?",
        "DATE",
        lambda m: _english_date(m[1], None),
    ),
    (
        rf"for (?:the next )?(?:(an?)|{_E}) (days?|weeks?)\b",
        "LENGTH",
        lambda m: length(m[1] or m[2], m[3]),
    ),
    (rf"(?:(an?)|{_E}) months?", "ODD", lambda m: Months(number(m[1] or m[2]))),
    (
        rf"(?:(once)|(twice)|{_E} times) (?:a|per) (day|week)",
        "ODD",
        lambda m: Often(1 if m[1] else 2 if m[2] else number(m[3]), length("1", m[4])),
    ),
    (
        rf"(?:the )?end of {_MONTH}",
        "ODD",
        lambda m: Month(month_number(m[1]), end=True),
    ),
    # Which of two figures is the month depends on the country.
    (rf"{_SLASHED}|(?:an?|{_E}) years?|(?<=in ){_MONTH}", "ODD", lambda _: None),
)

FIGURES: dict[Language, tuple[Figure, ...]] = {"ja": _JAPANESE, "en": _ENGLISH}
