"""What is said about garbage."""

from collections.abc import Sequence
import re

from ...text import spoken
from ...text.language import Language, Phrase
from .schedule import Category

_WHEN = {
    "today": Phrase(ja="今日", en="Today"),
    "tomorrow": Phrase(ja="明日", en="Tomorrow"),
}
_COLLECTED = Phrase(
    ja="{when}は{names}の日です。", en="{when} is collection day for {names}."
)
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


def collected_line(day: str, categories: Sequence[Category], language: Language) -> str:
    """Return the line that names what goes out `today` or `tomorrow`."""
    return _COLLECTED(
        language, when=_WHEN[day](language), names=listed(categories, language)
    )


def unannounced_line(day: str, language: Language) -> str:
    """Return the line for a day of which the town has not spoken yet."""
    return _UNANNOUNCED(language, when=_WHEN[day](language))
