"""The first and the last day in a sentence's time words: 明日から金曜まで."""

from calendar import monthrange
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from .figures import Month, Months
from .patterns import pattern
from .times import TimeError, days_of
from .tokens import Token, kinds_of

_DAY = timedelta(1)
# Each token is written as a letter, so that a pattern can find a phrase.
_LETTERS = {
    "WEEK": "W",
    "WEEKDAY": "w",
    "MONTH": "M",
    "DATE": "D",
    "DAY": "d",
    "MONTH_END": "E",
    "NOW": "d",
    "FROM": "F",
    "UNTIL": "U",
    "EVERY": "v",
    "LATER": "l",
    "CLOCK": "C",
    "NOON": "C",
    "MIDNIGHT": "C",
    "PART": "P",
    "AND": "&",
    "AT": "@",
} | dict.fromkeys(("OF", "THE", "NEXT", "THIS", "ON"), "-")
_JA = "(-*(?:W-*w|M-*[DE]|Dw?|[wdWMmE]))"
_EN = "(-*(?:W-*w|w-*W|E-*[Mv]|w-*D|[DwdWMmE]))"
_FROM = {True: pattern(f"{_JA}F"), False: pattern(f"F{_EN}")}
_UNTIL = {True: pattern(f"{_JA}U"), False: pattern(f"U{_EN}")}
_LASTING = {True: pattern("L(?![elb])"), False: pattern("(?<![el])L(?![lb])")}


class Stretch(NamedTuple):
    """The days at either end, both included, and the words that are left."""

    first: date | None
    last: date | None
    # Given in place of a last day.
    lasting: timedelta | Months | None
    rest: list[Token]

    def last_from(self, first: date) -> date | None:
        """Return the last day, given the day on which it begins."""
        if isinstance(self.lasting, Months):
            return months_after(first, self.lasting.number) - _DAY
        return first + self.lasting - _DAY if self.lasting else self.last


def months_after(day: date, count: int) -> date:
    """Return the same day of a later month, or that month's last."""
    year, month = divmod(day.year * 12 + day.month - 1 + count, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def month_end(month: int, today: date) -> date:
    """Return the last day of a month of the year, when it next comes."""
    if not 1 <= month <= 12:
        raise TimeError("impossible")
    year = today.year + (month < today.month)
    return date(year, month, monthrange(year, month)[1])


def letters(tokens: Sequence[Token]) -> str:
    """Return a letter for each token. L is whole days or months, and h any other."""
    return "".join(map(_letter, tokens))


def _letter(token: Token) -> str:
    match token.value:
        case Month():
            return "m"
        case Months():
            return "L"
        case timedelta() as length:
            return "h" if length % _DAY or not length else "L"
        case "" | "gap" if token.kind == "EVERY":
            return "e"
        case "starting":
            return "F"
        case "before":
            return "b"
    return "h" if token.kind == "UNIT" else _LETTERS.get(token.kind, "?")


def _days(phrase: Sequence[Token], today: date) -> list[date]:
    if isinstance(month := phrase[-1].value, Month):
        last = month_end(month.number, today)
        return [last] if month.end else [last.replace(day=1), last]
    return days_of(phrase, today) or [today]


def stretch_of(tokens: Sequence[Token], today: date, *, japanese: bool) -> Stretch:
    """Take the words for a first day, a last day and a number of days out of some."""
    rest, first, last, lasting = list(tokens), None, None, None
    if found := _FROM[japanese].search(letters(rest)):
        first = max(_days(rest[slice(*found.span(1))], today)[0], today)
        del rest[slice(*found.span())]
    if found := _UNTIL[japanese].search(letters(rest)):
        phrase = rest[slice(*found.span(1))]
        # 来週の月曜から金曜まで
        follows = first and not kinds_of(phrase) & {"DAY", "WEEK", "MONTH"}
        last = _days(phrase, first if first and follows else today)[-1]
        del rest[slice(*found.span())]
    elif found := _LASTING[japanese].search(letters(rest)):
        lasting = rest.pop(found.start()).value
    return Stretch(first, last, lasting, rest)
