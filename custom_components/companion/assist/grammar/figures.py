"""Numbers, and the times and dates that are built on them, in folded text."""

from collections.abc import Callable
from datetime import timedelta
import re
from typing import NamedTuple

from ...language import Language
from .patterns import pattern


class Clock(NamedTuple):
    """A time of day. Unless it is `exact`, it may be twelve hours later."""

    hour: int
    minute: int = 0
    exact: bool = False


class Date(NamedTuple):
    """A date, of which the month and the year may be left unsaid."""

    day: int
    month: int | None = None
    year: int | None = None


type Figure = tuple[str, str, Callable[[re.Match[str]], object]]
"""A pattern, the concept that it stands for, and the way to its value."""

_ONES = "one|two|three|four|five|six|seven|eight|nine"
_TEENS = (
    "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
)
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_RANKS = (
    "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth"
    "|thirteenth|fourteenth|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth"
    "|twentieth"
)
_KANA = "れい|いち いっ|に|さん|よん よ|ご|ろく ろっ|なな しち|はち はっ|きゅう く"
_KANA_DAYS = "ついたち|ふつか|みっか|よっか|いつか|むいか|なのか|ようか|ここのか|とおか"
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_MULTIPLES = {"十": 10, "じゅう": 10, "じゅっ": 10, "じっ": 10, "百": 100}
_VALUES = {
    word: first + step * place
    for words, first, step in (
        (f"{_ONES}|{_TEENS}", 1, 1),
        (_TENS, 20, 10),
        (_RANKS, 1, 1),
        (_KANA, 0, 1),
        (_KANA_DAYS, 1, 1),
        ("〇 零|一|二|三|四|五|六|七|八|九", 0, 1),
    )
    for place, spellings in enumerate(words.split("|"))
    for word in spellings.split()
} | {"thirtieth": 30, "はつか": 20, "a": 1, "an": 1, "couple": 2, "quarter": 15}
_NUMBER_WORD = pattern("[a-z]+|" + "|".join(sorted(_VALUES | _MULTIPLES)[::-1]))
_SECONDS = {
    **dict.fromkeys(("秒", "びょう", "sec"), 1),
    **dict.fromkeys(("分", "ふん", "ぷん", "min"), 60),
    **dict.fromkeys(("時間", "じかん", "hou", "hr", "hrs"), 3600),
    **dict.fromkeys(("日", "にち", "day"), 86400),
    **dict.fromkeys(("週", "しゅう", "wee"), 7 * 86400),
}


def _number(text: str | None) -> int:
    if text is None or text.isdecimal():
        return int(text or 0)
    total = last = 0
    for word in _NUMBER_WORD.findall(text):
        if word in _MULTIPLES:
            total, last = total + (last or 1) * _MULTIPLES[word], 0
        else:
            total, last = total + last, _VALUES.get(word, 0)
    return total + last


def _length(count: str | None, unit: str, half: str | None = None) -> timedelta:
    whole = float(count) if count and "." in count else _number(count)
    return timedelta(seconds=(whole + 0.5 * bool(half)) * _SECONDS[unit[:3]])


def _clock(hour: str, minute: int, meridiem: str | None = None) -> Clock:
    hours = _number(hour)
    if meridiem and (hours <= 12 or meridiem == "a"):
        # "15 am" comes out as a time that no clock has.
        hours = hours % 12 + 12 * (meridiem == "p") if hours <= 12 else 99
    return Clock(hours, minute, bool(meridiem) or hour[0] == "0" or hours > 12)


def _near_hour(match: re.Match[str]) -> Clock:
    minutes = 30 if match[1] == "half" else _number(match[1])
    clock = _clock(match[3], minutes, match[4])
    if match[2] in ("past", "after"):
        return clock
    hour = (clock.hour - 1) % 24 if clock.exact else clock.hour - 1 or 12
    return clock._replace(hour=hour, minute=60 - minutes)


def _english_date(day: str, month: str | None, year: str | None = None) -> Date:
    return Date(
        _number(re.sub(r"(?<=\d)\D+", "", day)),
        _MONTHS.split("|").index(month[:3]) + 1 if month else None,
        _number(year) or None,
    )


# In 「7時にしゅうごう」, に is no number.
_NO_PARTICLE = r"(?!(?<=[時じ分ん半後ご午\d])に(?!じゅ))"
_KANJI_DIGIT = "[一二三四五六七八九]"
_KANA_DIGIT = f"(?:{_KANA.replace(' ', '|')})"
_J = (
    rf"(\d{{1,4}}|(?=[百十]|{_KANJI_DIGIT})(?:{_KANJI_DIGIT}?百)?(?:{_KANJI_DIGIT}?十)?"
    rf"{_KANJI_DIGIT}?|[〇零]|{_KANA_DIGIT}?(?:じゅ[うっ]|じっ){_KANA_DIGIT}?"
    rf"|{_NO_PARTICLE}{_KANA_DIGIT}(?![日月年時分秒週回箇]))"
)
_MINUTES = "(?:分|[ふぷ]ん)"
_J_AFTER = "(?=後|ご(?!み)|あと|[た経]った|したら)"
_J_DAY = f"(?:{_J}(?:日(?!曜)|にち)|({_KANA_DAYS}|はつか))"
_MERIDIEM = "(?: ?([ap]) ?m(?![a-z]))"
_DIGITAL = rf"(\d\d?):(\d\d){_MERIDIEM}?"
_SLASHED = r"(?:(\d{4})/)?(\d\d?)/(\d\d?)"

_JAPANESE: tuple[Figure, ...] = (
    (_DIGITAL, "CLOCK", lambda m: _clock(m[1], int(m[2]), m[3])),
    (
        f"(?:([ap])m ?)?{_J}(?:時(?![間計])|じ(?![かゅ]))"
        f"(?:(半|はん)|{_J}{_MINUTES}|(\\d\\d))?",
        "CLOCK",
        lambda m: _clock(m[2], 30 if m[3] else _number(m[4] or m[5]), m[1]),
    ),
    (
        rf"(?:(\d\.\d)|{_J})(時間|じかん|分|[ふぷ]ん|秒|びょう|週|しゅう)(?:間|かん)?(半|はん)?",
        "LENGTH",
        lambda m: _length(m[1] or m[2], m[3], m[4]),
    ),
    (
        f"{_J_DAY}(?:間|{_J_AFTER})",
        "LENGTH",
        lambda m: _length(m[1] or m[2], "日"),
    ),
    (
        f"(?:(?:{_J}年の?)?{_J}(?:月|がつ)の?)?{_J_DAY}(?!{_J_AFTER})",
        "DATE",
        lambda m: Date(
            _number(m[3] or m[4]),
            _number(m[2]) if m[2] else None,
            _number(m[1]) or None,
        ),
    ),
    (_SLASHED, "DATE", lambda m: Date(int(m[3]), int(m[2]), _number(m[1]) or None)),
    (f"(?:第|だい){_J}", "NTH", lambda m: _number(m[1])),
    # 15分に is a minute of some hour, and months differ in length.
    (
        f"{_J}(?:{_MINUTES}に(?!して)|[かゖ箇け]月|年|月(?!曜)|回)",
        "ODD",
        lambda _: None,
    ),
)

_E = rf"(\d{{1,4}}|(?:{_TENS})(?: (?:{_ONES}))?|{_TEENS}|{_ONES})"
_HOUR = rf"(\d\d?|ten|eleven|twelve|{_ONES})"
_PAST_HOUR = rf"(\d\d|oh? (?:{_ONES})|(?:{_TENS})(?: (?:{_ONES}))?|{_TEENS})"
_UNIT = r"(sec(?:ond)?s?|min(?:ute)?s?|hours?|hrs?|days?|weeks?)\b"
_RANK = rf"(\d\d?(?:st|nd|rd|th)|(?:twenty |thirty )?(?:{_RANKS})|thirtieth)"
_E_DAY = rf"({_RANK[1:-1]}|\d\d?)"
_MONTH = (
    "(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)"
)
_YEAR = r"(?: (20\d\d))?"
_AFTER_AT = r"(?:(?<=\bat )|(?<=\bto )|(?<=\bfor )|(?<=until )|(?<=till )|(?<=around ))"

_ENGLISH: tuple[Figure, ...] = (
    (
        rf"(\d\d?)[:.](\d\d)(?! {_UNIT}){_MERIDIEM}?",
        "CLOCK",
        lambda m: _clock(m[1], int(m[2]), m[4]),
    ),
    (
        rf"(?:{_HOUR}(?: ?{_PAST_HOUR})?)(?: o ?clock{_MERIDIEM}?|{_MERIDIEM})",
        "CLOCK",
        lambda m: _clock(m[1], _number(m[2]), m[3] or m[4]),
    ),
    (
        rf"(?:{_AFTER_AT}|(?=\S+(?: \S+)? (?:in the|at night|tonight)))"
        rf"{_HOUR}(?: {_PAST_HOUR})?\b(?! (?:{_UNIT}|{_MONTH}\b))",
        "CLOCK",
        lambda m: _clock(m[1], _number(m[2])),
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
        lambda m: _length(
            "2" if "couple" in m[0] else m[1] or m[2], m[4], m[3] or m[5]
        ),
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
    # Which of two figures is the month depends on the country.
    (
        rf"{_SLASHED}|(?:an?|{_E}) (?:months?|years?)|(?<=in ){_MONTH}",
        "ODD",
        lambda _: None,
    ),
)

FIGURES: dict[Language, tuple[Figure, ...]] = {"ja": _JAPANESE, "en": _ENGLISH}
