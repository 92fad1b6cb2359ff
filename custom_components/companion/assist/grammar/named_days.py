"""海の日, クリスマス and 三連休, as the dates that the grammar reads."""

from datetime import date, timedelta
from itertools import count, groupby
import re

from dateutil.relativedelta import MO, SU, relativedelta, weekday

from ...text.names import WEEKDAYS_JA
from ...text.numbers import number
from ...text.patterns import pattern

_DAY = timedelta(1)
_SATURDAY, _SUNDAY = 5, 6
_LONG_WEEKEND = 3
# Garbage has an answer of its own for New Year.
_NOT_GARBAGE = "(?!.*(?:ゴミ|ごみ|収集|回収))"
# The `holidays` library is too slow to load for a sentence. A fraction is an equinox.
_HOLIDAYS: dict[str, tuple[int, float | weekday]] = {
    f"元[日旦]{_NOT_GARBAGE}": (1, 1),
    "成人の日": (1, MO(2)),
    "建国記念の?日": (2, 11),
    "天皇誕生日": (2, 23),
    "春分の日": (3, 20.8431),
    "昭和の日": (4, 29),
    "憲法記念日": (5, 3),
    "みどりの日": (5, 4),
    "(?:こども|子供|子ども)の日": (5, 5),
    "海の日": (7, MO(3)),
    "山の日": (8, 11),
    "敬老の日": (9, MO(3)),
    "秋分の日": (9, 23.2488),
    "スポーツの日": (10, MO(2)),
    "文化の日": (11, 3),
    "勤労感謝の日": (11, 23),
}
# These are as often the occasion as the day, as in クリスマスのケーキ.
_AS_A_DAY = "(?:の日|当日|(?=は|って|の(?:天気|予定|ゴミ|ごみ|[朝昼夜晩前\\d])))"
_DAYS = _HOLIDAYS | {
    f"節分{_AS_A_DAY}": (2, 3),
    f"母の日{_AS_A_DAY}": (5, SU(2)),
    f"父の日{_AS_A_DAY}": (6, SU(3)),
    f"大(?:晦日|みそか){_NOT_GARBAGE}": (12, 31),
    f"バレンタイン(?:デー)?{_AS_A_DAY}": (2, 14),
    f"(?:ひな|雛)(?:祭り|まつり){_AS_A_DAY}": (3, 3),
    f"七夕{_AS_A_DAY}": (7, 7),
    f"ハロウィン{_AS_A_DAY}": (10, 31),
    f"(?:クリスマス)?イ[ブヴ]{_AS_A_DAY}": (12, 24),
    f"クリスマス{_AS_A_DAY}": (12, 25),
}
_STRETCHES = {
    "お盆(?:休み)?": ((8, 13), (8, 16)),
    "ゴールデンウィーク|GW": ((4, 29), (5, 5)),
}
_LONG = "(?:今度の|次の|この|今週末の|週末の)?[3三]?連休"
_NEXT_HOLIDAY = "(?:次|つぎ|今度)の[祝祭]日(?=[はのに]|って)(?!.*(?:いつ|何[日曜]))"
# The words for times know only what is to come. In a reason, these are not asked about.
_GONE = (
    "(?P<past>(?:さき)?おととい|一昨昨?日"
    f"|先[々先]?週(?:の?(?P<gone>[{WEEKDAYS_JA}])曜日?|(?:の週)?末)?)"
    "(?!.*(?:けど|から|ので|次|今度|いつ|。..))"
)
# Without the question, 「第2火曜は不燃ごみ」 gives a rule.
_NTH = (
    r"(?<![・と、は月])(?<!月の)(?:(?P<month>[先今来]|再来|[\d一二三四五六七八九十]+)月の?)?"
    r"(?:第(?P<nth>[\d一二三四五])|最(?P<end>[初後])の)"
    f"(?P<weekday>[{WEEKDAYS_JA}])曜日?(?=(?:は|って|というと|の|、)、?(?:何|なに|なん|[^ぁ-ん]{{0,3}}(?:は|ある)?[?？]))"
)
_MONTHS_ON = {"先": -1, "今": 0, "来": 1, "再来": 2}
_AHEAD = (
    "(?:向こう|この先|今日から)(?P<count>[1-9１-９一二三四五])(?P<unit>日[分間]?|週間)"
)
_WAS = pattern("(?:だっ|あっ|でし|まし|てい?)た(?!ら)")
_LATELY = timedelta(14)
NAMED_DAY = pattern(
    f"(?<![ァ-ヶ\\d一-九])(?:{'|'.join(_DAYS)}|{_NEXT_HOLIDAY}|{_GONE}|{_NTH}|{_AHEAD}"
    f"|(?:{'|'.join(_STRETCHES)}|{_LONG})(?:中|の間|明け)?(?![前あ後]|の[前後]))"
)
_OPENS_A_TIME = pattern(
    r"(?:の|は|に|、)+(?:[朝昼夕夜晩午]|正午|前[の日]|[\d一二三四五六七八九十]+時)"
)


def _in_year(year: int, month: int, day: float | weekday) -> date:
    first = date(year, month, 1)
    if isinstance(day, weekday):
        found: date = first + relativedelta(weekday=day)
        return found
    if isinstance(day, float):
        # The equinox drifts by a quarter of a day each year.
        day += 0.242194 * (year - 1980) - (year - 1980) // 4
    return first.replace(day=int(day))


def _holidays(today: date) -> set[date]:
    years = (today.year, today.year + 1)
    off = {_in_year(year, *each) for year in years for each in _HOLIDAYS.values()}
    off |= {day + _DAY for day in off if {day, day + 2 * _DAY} <= off}
    for sunday in [day for day in off if day.weekday() == _SUNDAY]:
        off.add(next(x for n in count(1) if (x := sunday + n * _DAY) not in off))
    return off


def _long_weekend(today: date) -> list[date]:
    """Return what is left of the next three or more days off in a row."""
    off = _holidays(today)
    days = (today + n * _DAY for n in count(-_LONG_WEEKEND))
    runs = groupby(days, lambda day: day in off or day.weekday() >= _SATURDAY)
    found = (list(run) for is_off, run in runs if is_off)
    run = next(x for x in found if len(x) >= _LONG_WEEKEND and x[-1] >= today)
    return [day for day in run if day >= today]


def _dates(name: str, text: str, start: int, today: date) -> str:
    for words, said in _DAYS.items():
        if re.compile(words).match(text, start):
            years = (_in_year(today.year + n, *said) for n in (-1, 0, 1))
            since = today - _LATELY * bool(_WAS.search(text, start))
            day = next(day for day in years if day >= since)
            return _written(day, today)
    if re.match(_NEXT_HOLIDAY, text[start:]):
        return _written(min(day for day in _holidays(today) if day > today))
    ends = next((x for words, x in _STRETCHES.items() if re.match(words, name)), None)
    first, *_, last = (
        [date(today.year, *each) for each in ends] if ends else _long_weekend(today) * 2
    )
    if name.endswith("明け"):
        return _written(last + _DAY)
    first = today if first < today <= last else first
    return f"{_written(first)}から{_written(last)}まで"


def _written(day: date, today: date = date.min) -> str:
    return f"{day.year}年" * (day < today) + f"{day.month}月{day.day}日"


def _counted(named: re.Match[str], today: date) -> list[date]:
    """Return the ends of おととい, 先週, 第2火曜 or 向こう3日."""
    if named["count"]:
        count = number(named["count"]) * (7 if named["unit"] == "週間" else 1)
        # Today is the first of 「今日から3日間」.
        return [today, today + (count - named[0].startswith("今日")) * _DAY]
    if named["weekday"]:
        nth, month = (
            number(named["nth"]) or (-1 if named["end"] == "後" else 1),
            named["month"],
        )
        which = weekday(WEEKDAYS_JA.index(named["weekday"]), nth)
        place = relativedelta(day=1 if nth > 0 else 31, weekday=which)
        steps = [_MONTHS_ON[month]] if month in _MONTHS_ON else range(12)
        months = (today + relativedelta(months=n) for n in steps)
        # Not every month has a fifth.
        days = (x + place for x in months if (x + place).month == x.month)
        if not month:
            return [x for x in days if x >= today][:1]
        return [x for x in days if month in _MONTHS_ON or x.month == number(month)]
    if "週" not in (past := named["past"]):
        return [today - (3 if past.startswith(("さき", "一昨昨")) else 2) * _DAY]
    monday = today - (7 * past.index("週") + today.weekday()) * _DAY
    first = _SUNDAY - 1 if "末" in past else 0
    ends = [WEEKDAYS_JA.index(named["gone"])] if named["gone"] else [first, _SUNDAY]
    return [monday + each * _DAY for each in ends]


def dated(raw: str, named: re.Match[str], today: date) -> str | None:
    """Return a sentence with dates for the day that it names, if that exists."""
    if named["weekday"] or named["count"] or named["past"]:
        ends = [_written(each, today) for each in _counted(named, today)]
        dates = "から".join(ends) + "まで" * (len(ends) - 1)
    else:
        dates = _dates(named[0], raw, named.start(), today)
    return raw[: named.start()] + dates + raw[named.end() :] if dates else None


def is_when_to_act(raw: str, named: re.Match[str]) -> bool:
    """Tell 「海の日の朝7時に」 from a day that a message only speaks of."""
    return bool(_OPENS_A_TIME.match(raw, named.end()))
