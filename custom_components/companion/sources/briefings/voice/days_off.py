"""A day's date, and whether it is a public holiday in Japan."""

from datetime import date
from typing import TYPE_CHECKING

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.hunches import asks
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import days_asked
from ....text import spoken
from ....text.language import Language, Phrase
from ....text.patterns import pattern
from .asking import DAY_WORDS, days_meant, to_come

if TYPE_CHECKING:
    from holidays import HolidayBase

_DATE = Phrase(ja="{day}です。", en="That is {day}.")
_HOLIDAY = Phrase(ja="{day}は、祝日の「{name}」です。", en="In Japan, {day} is {name}.")
_NO_HOLIDAY = Phrase(
    ja="{day}は、祝日ではありません。", en="In Japan, {day} is no public holiday."
)
_WHICH_DAY = pattern(
    "(?:(?:何月|\\d+月の?)?(?:何日|なんにち|何曜日?|なんようび)[ので]?){1,2}[ぁ-ん]{0,10}$"
    "|の(?:日付|日にち)[はをっ]?て?(?:何|教え)?[ぁ-ん]{0,8}$"
)
_DATE_TODAY = pattern(
    r"what(?:s| is) (?:the date(?: today)?|todays date)"
    r"|what da(?:y|te) is (?:it )?today"
)
_NOT_WHETHER = pattern(
    r"由来|なんで|なぜ|意味|ごみ|収集|開い|やって|営業|\b(?:why|open|trash|garbage)\b"
)


def which_day(sentence: Sentence) -> Request | None:
    """Ask for a date. Home Assistant keeps the forms that it knows."""
    clauses = clauses_of(sentence.utterance.raw)
    clause = sentence.anew(([x for x in clauses if x.asks] or clauses)[-1].text)
    if clauses[1:] and _DATE_TODAY.fullmatch(clause.text):
        return Request(async_date, day=sentence.now.date())
    if not (said := _WHICH_DAY.search(clause.text)):
        return None
    tokens = clause.only(0, said.start(), DAY_WORDS)
    days = days_asked(tokens or [], sentence.now.date())
    return Request(async_date, day=days[0]) if len(days) == 1 else None


def holiday(sentence: Sentence) -> Request | None:
    """Ask whether a day that is to come is a public holiday."""
    days = to_come(sentence, days_meant(sentence))
    if len(days) != 1 or days[0] < sentence.now.date() or not asks(sentence):
        return None
    whether = not _NOT_WHETHER.search(sentence.text)
    return Request(async_holiday, day=days[0]) if whether else None


def _holidays(language: Language) -> HolidayBase:
    """Load the calendar. This blocks."""
    import holidays  # noqa: PLC0415 - few households need it

    return holidays.country_holidays("JP", language={"en": "en_US"}.get(language, "ja"))


async def async_date(caller: Caller, day: date) -> str:
    """Say a day's date and weekday."""
    return _DATE(
        caller.language,
        day=spoken.day(day, dt_util.now(), caller.language)
        .removeprefix("on ")
        .replace("、", "は"),
    )


async def async_holiday(caller: Caller, day: date) -> str:
    """Say whether a day is a public holiday."""
    language, hass = caller.language, caller.household.hass
    name = (await hass.async_add_executor_job(_holidays, language)).get(day)
    phrase = _HOLIDAY if name else _NO_HOLIDAY
    return phrase(
        language, day=spoken.day_name(day, dt_util.now(), language), name=name
    )
