"""Dates, times and schedules in words that read well aloud."""

from collections.abc import Sequence
from datetime import date, datetime, time

from homeassistant.util import dt as dt_util

from ..language import Language, Phrase
from ..sources.garbage.rules.model import (
    ALL_MONTHS,
    LAST,
    WEEKDAY_NAMES,
    MonthDay,
    Nth,
    OnHoliday,
    Series,
    Slot,
    Weekly,
)
from ..sources.garbage.schedule import Category
from ..sources.reminders.schedule import Recurrence
from ..sources.reminders.workdays import Days

_NEAR = {
    0: Phrase(ja="今日", en="today"),
    1: Phrase(ja="明日", en="tomorrow"),
}
_DAYS = {
    Days.EVERY_DAY: Phrase(ja="毎日", en="every day"),
    Days.WEEKDAYS: Phrase(ja="月曜から金曜", en="on weekdays"),
    Days.WEEKENDS: Phrase(ja="毎週土日", en="on weekends"),
    Days.WORKING_DAYS: Phrase(ja="祝日を除く平日", en="on working days"),
    Days.REST_DAYS: Phrase(ja="土日と祝日", en="on days off"),
}
_REPEATING = Phrase(ja="繰り返し", en="repeatedly")
_SET_DATES = Phrase(ja="決まった日付", en="on set dates")
_EXCEPTIONS = Phrase(ja="（例外あり）", en=", with exceptions")
_LONGEST_RULE = 40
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
        return f"{WEEKDAY_NAMES[number]}曜日"
    return f"{date.fromordinal(_A_MONDAY + number):%A}"


def near(when: date, language: Language) -> str | None:
    """Return "today" or "tomorrow", where the day is one of them."""
    phrase = _NEAR.get((when - dt_util.now().date()).days)
    return phrase(language) if phrase else None


def day(when: date, language: Language) -> str:
    """Return a date in full, so that a misheard one is noticed."""
    year = when.year != dt_util.now().year
    name, word = weekday(when.weekday(), language), near(when, language)
    if language == "ja":
        text = f"{when.year}年" * year + f"{when.month}月{when.day}日{name}"
        return f"{word}、{text}" if word else text
    text = f"{name}, {when:%B} {when.day}" + f", {when.year}" * year
    return f"{word}, {text}" if word else f"on {text}"


def clock(at: time, language: Language) -> str:
    """Return a time of day that cannot be taken for the other half of the day."""
    if language == "ja":
        text = "午前" * (at.hour < 12) + f"{at.hour}時"
        return text + f"{at.minute}分" * bool(at.minute)
    return f"{at.hour % 12 or 12}:{at.minute:02} {'AM' if at.hour < 12 else 'PM'}"


def moment(when: datetime, language: Language) -> str:
    """Return a local time with its day."""
    on = near(when.date(), language) or day(when.date(), language)
    return f"{on}{'の' if language == 'ja' else ' at '}{clock(when.time(), language)}"


def _rank(number: int) -> str:
    if number == LAST:
        return "last"
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(0 if 10 < number < 14 else number % 10)
    return f"{number}{suffix or 'th'}"


def _slot(slot: Slot, language: Language) -> str:
    japanese = language == "ja"
    if isinstance(slot, MonthDay):
        if japanese:
            return "毎月末日" if slot.day == LAST else f"毎月{slot.day}日"
        return f"on the {_rank(slot.day)} day of the month"
    name = weekday(slot.weekday, language)
    if isinstance(slot, Series):
        every = f"{slot.weeks}週ごとの" if japanese else f"every {slot.weeks} weeks on "
        return every + name
    return name


def _slots(slots: Sequence[Slot], language: Language) -> str:
    japanese, phrases = language == "ja", []
    if weekly := sorted(each.weekday for each in slots if isinstance(each, Weekly)):
        names = listed([weekday(each, language) for each in weekly], language)
        phrases.append(("毎週" if japanese else "every ") + names)
    nths = [each for each in slots if isinstance(each, Nth)]
    for number in sorted({each.weekday for each in nths}):
        ranks = sorted(
            (x.nth for x in nths if x.weekday == number), key=lambda n: n % 7
        )
        words = ["最終" if n == LAST else f"第{n}" for n in ranks]
        name = weekday(number, language)
        phrases.append(
            "・".join(words) + name
            if japanese
            else f"on the {listed([*map(_rank, ranks)], language)} {name}"
        )
    others = (each for each in slots if isinstance(each, MonthDay | Series))
    return listed([*phrases, *(_slot(each, language) for each in others)], language)


def rule(category: Category, language: Language) -> str:
    """Return a category's collection days."""
    days = category.rule
    plain = not (
        days.off
        or days.dates
        or days.closed
        or days.on_holiday is not OnHoliday.COLLECT
        or any(months != ALL_MONTHS for months in days.on.values())
    )
    bounded = days.start or days.end
    if (
        language == "ja"
        and (bounded or not plain)
        and len(category.text) <= _LONGEST_RULE
    ):
        return category.text
    if not days.on:
        return _SET_DATES(language)
    return _slots(list(days.on), language) + ("" if plain else _EXCEPTIONS(language))


def recurrence(repeat: Recurrence, language: Language) -> str:
    """Return on which days a reminder repeats, as far as few words can say."""
    minute, hour, dates, month, weekdays = repeat.cron.split()
    numbers = [each.partition("#") for each in weekdays.split(",")]
    if not (minute + hour).isdecimal() or month != "*":
        return _REPEATING(language)
    if dates == weekdays == "*":
        return _DAYS[repeat.days](language)
    slots: list[Slot] = []
    if weekdays == "*" and (dates.isdecimal() or dates == "L"):
        slots = [MonthDay(LAST if dates == "L" else int(dates))]
    elif dates == "*" and all(number.isdecimal() for number, _, _ in numbers):
        slots = [
            Nth((int(number) - 1) % 7, int(nth))
            if nth
            else Weekly((int(number) - 1) % 7)
            for number, _, nth in numbers
        ]
    if slots and repeat.days is Days.EVERY_DAY:
        return _slots(slots, language)
    return _REPEATING(language)
