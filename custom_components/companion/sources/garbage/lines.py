"""What is said about garbage."""

from collections.abc import Sequence
from datetime import date, datetime, time
import re

from ...text import spoken
from ...text.language import Language, Phrase
from .schedule import Category

_COLLECTED = Phrase(
    ja="{when}は{names}の日です。", en="{when} is collection day for {names}."
)
_TONIGHT = Phrase(ja="今夜は{names}を出す日です。", en="{names} goes out tonight.")
_THAT_NIGHT = Phrase(
    ja="{when}の夜は{names}を出す日です。", en="{when}, {names} goes out at night."
)
_BY = Phrase(ja="{at}までに出してください。", en="Put it out by {at}.")
_UNANNOUNCED = Phrase(
    ja="{when}のゴミ収集は未定です。自治体のお知らせを確認してください。",
    en="{when}'s garbage collection has not been announced. Check the town's notice.",
)
YEAR_END = Phrase(
    ja="年末は収集がないこともあるので、自治体のお知らせを確認してください。",
    en="Collections may stop at the end of the year, so check the town's notice.",
)
# Calendars name their events 燃えるごみの収集日.
_DAY_ENDING = "(?<=.)の(収集|回収)?日$"


def listed(categories: Sequence[Category], language: Language) -> str:
    """Return the names as they are spoken."""
    names = [re.sub(_DAY_ENDING, "", category.name) for category in categories]
    if language == "ja":
        return ("と" * (len(names) == 2)).join(f"「{name}」" for name in names)
    return spoken.listed(names, language)


def _when(day: date, now: datetime, language: Language) -> str:
    name = spoken.day_name(day, now, language)
    return name[0].upper() + name[1:]


def collected_lines(
    day: date, now: datetime, categories: Sequence[Category], language: Language
) -> list[str]:
    """Return the lines that name what goes out on a day, and by when."""
    when, said = _when(day, now, language), []
    night = _TONIGHT if day == now.date() else _THAT_NIGHT
    for phrase, at_night in ((_COLLECTED, False), (night, True)):
        if theirs := [each for each in categories if each.night is at_night]:
            said.append(phrase(language, when=when, names=listed(theirs, language)))
            deadlines = (each.deadline for each in theirs if each.deadline)
            passed = now.time() if day == now.date() and not at_night else time.min
            if at := min((x for x in deadlines if x >= passed), default=None):
                said.append(_BY(language, at=spoken.clock(at, language)))
    return said


def unannounced_line(day: date, now: datetime, language: Language) -> str:
    """Return the line for a day of which the town has not spoken yet."""
    return _UNANNOUNCED(language, when=_when(day, now, language))
