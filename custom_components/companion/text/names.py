"""The names of weekdays, months and eras. Monday is 0."""

from .numbers import number

WEEKDAYS_JA = "月火水木金土日"
WEEKDAYS_KANA = ("げつ", "か", "すい", "もく", "きん", "ど", "にち")
WEEKDAYS_EN = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
WEEKDAY = "(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
MONTHS = tuple(name[:3] for name in MONTH.split("|"))
_ERAS = {"令": 2018, "r": 2018, "平": 1988, "h": 1988}


def month_number(name: str) -> int:
    """Return the number of a month that is named in lower-case English."""
    return MONTHS.index(name[:3]) + 1


def year_number(era: str | None, year: str) -> int:
    """Return the Western year, also for one of an era such as 令和 or R."""
    return number(year) + (_ERAS[era[0].lower()] if era else 0)
