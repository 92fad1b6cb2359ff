"""Dates, times and schedules in words that read well aloud."""

from collections.abc import Sequence
from datetime import date, datetime, time

from .language import Language, Phrase
from .names import WEEKDAYS_JA

LAST = -1
_NEAR = {
    0: Phrase(ja="今日", en="today"),
    1: Phrase(ja="明日", en="tomorrow"),
}
_RANGE = Phrase(ja="{first}から{last}まで", en="{first} to {last}")
_SHORTEST_RANGE = 4
_A_MONDAY = date(2001, 1, 1).toordinal()


def listed(items: Sequence[str], language: Language) -> str:
    """Return items joined as in speech."""
    if language == "ja":
        return ("と" if len(items) == 2 else "、").join(items)
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def quoted(names: Sequence[str], language: Language) -> str:
    """Return names in quotation marks, joined as in speech."""
    marks = "「{}」" if language == "ja" else "“{}”"
    return listed([marks.format(name) for name in names], language)


def weekday(number: int, language: Language) -> str:
    """Return a weekday's name; Monday is 0."""
    if language == "ja":
        return f"{WEEKDAYS_JA[number]}曜日"
    return f"{date.fromordinal(_A_MONDAY + number):%A}"


def near(when: date, now: datetime, language: Language) -> str | None:
    """Return "today" or "tomorrow", where the day is one of them."""
    phrase = _NEAR.get((when - now.date()).days)
    return phrase(language) if phrase else None


def day(when: date, now: datetime, language: Language) -> str:
    """Return a date in full, so that a misheard one is noticed."""
    year = when.year != now.year
    name, word = weekday(when.weekday(), language), near(when, now, language)
    if language == "ja":
        text = f"{when.year}年" * year + f"{when.month}月{when.day}日{name}"
        return f"{word}、{text}" if word else text
    text = f"{name}, {when:%B} {when.day}" + f", {when.year}" * year
    return f"{word}, {text}" if word else f"on {text}"


def day_name(when: date, now: datetime, language: Language) -> str:
    """Return "today", "tomorrow" or a date, as the subject of a sentence."""
    return near(when, now, language) or day(when, now, language).removeprefix("on ")


def days(some: Sequence[date], now: datetime, language: Language) -> str:
    """Return one day's name, or the first and the last of several."""
    first, last = (day_name(some[x], now, language) for x in (0, -1))
    return first if first == last else _RANGE(language, first=first, last=last)


def clock(at: time, language: Language) -> str:
    """Return a time of day that cannot be taken for the other half of the day."""
    if language == "ja":
        text = "午前" * (at.hour < 12) + f"{at.hour}時"
        return text + f"{at.minute}分" * bool(at.minute)
    return f"{at.hour % 12 or 12}:{at.minute:02} {'AM' if at.hour < 12 else 'PM'}"


def moment(when: datetime, now: datetime, language: Language) -> str:
    """Return a local time with its day."""
    on = near(when.date(), now, language) or day(when.date(), now, language)
    return f"{on}{'の' if language == 'ja' else ' at '}{clock(when.time(), language)}"


def stamp(when: datetime, now: datetime, language: Language) -> str:
    """Return a local time, with its date unless that is today."""
    clock = f"{when.hour}:{when.minute:02}"
    if when.date() == now.date():
        return clock
    if language == "ja":
        return f"{when.month}月{when.day}日{clock}"
    return f"{clock} on {when.day} {when:%B}"


def written_day(when: date, language: Language) -> str:
    """Return a date for the eye, with its year and weekday."""
    if language == "ja":
        return (
            f"{when.year}年{when.month}月{when.day}日（{WEEKDAYS_JA[when.weekday()]}）"
        )
    return f"{when:%a} {when.day} {when:%b %Y}"


def _rank(number: int) -> str:
    if number == LAST:
        return "last"
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(0 if 10 < number < 14 else number % 10)
    return f"{number}{suffix or 'th'}"


def month_day(number: int, language: Language) -> str:
    """Return a day of every month, which may be its `LAST`."""
    if language == "ja":
        return "毎月末日" if number == LAST else f"毎月{number}日"
    return f"on the {_rank(number)} day of the month"


def weekdays(days: Sequence[tuple[int, int]], language: Language) -> list[str]:
    """Return weekdays, each given with its rank in the month, or 0 for every week."""
    japanese, phrases = language == "ja", []
    numbers = sorted({each for each, nth in days if not nth})
    if weekly := [weekday(each, language) for each in numbers]:
        if numbers[-1] - numbers[0] + 1 == len(numbers) >= _SHORTEST_RANGE:
            weekly = [_RANGE(language, first=weekly[0], last=weekly[-1])]
        phrases.append(("毎週" if japanese else "every ") + listed(weekly, language))
    for number in sorted({each for each, nth in days if nth}):
        ranks = sorted((n for x, n in days if n and x == number), key=lambda n: n % 7)
        words = ["最終" if n == LAST else f"第{n}" for n in ranks]
        name = weekday(number, language)
        phrases.append(
            "・".join(words) + name
            if japanese
            else f"on the {listed([*map(_rank, ranks)], language)} {name}"
        )
    return phrases
