"""The category that a calendar event's title names."""

from collections import Counter, defaultdict
from datetime import date
import re
import unicodedata

from ....text.names import MONTH, WEEKDAYS_JA

BIN_MARK = "🗑\ufe0f "

# One of japan-gomi-data's categories has the list separator in its name.
_JOINED = re.compile("古紙、古着|[^、]+")
_LONGEST_TITLE = 200
_EDGES = " \u3000-–—:：,、!！*※"
_MOVED = (
    "振り?替え?(収集|日)?|(収集日|日程|曜日)?変更|臨時(収集)?|特別収集|祝日(収集)?|延期"
    "|moved|rescheduled|delayed|postponed|revised( date)?|(date |day )?changed?"
    "|(bank )?holiday( (change|schedule|delay|collection))?|(one|1) day (late|early)"
    "|verschoben|verlegt|vorgezogen|geändert|ersatztermin|verplaatst|reportée?"
)
_CANCELLED = (
    "(収集|回収)?(中止|休止|お?休み)|(収集|回収)は?(なし|ありません)"
    "|cancell?ed|no collections?|entfällt|fällt aus|abgesagt"
)
_DATE = re.compile(
    r"(?:\b(?:am|on) )?[(（]?(?<!\d)(?:"
    r"\d{1,4}[-./]\d{1,2}[-./]\d{1,4}|\d{1,2}/\d{1,2}|\d{1,2}\.\d{1,2}\."
    r"|(?:(?:令和)?\d{1,4}年)?\d{1,2}月\d{1,2}日"
    rf"|(?:\d{{1,2}}(?:st|nd|rd|th)? (?:{MONTH})|(?:{MONTH}) \d{{1,2}}(?:st|nd|rd|th)?)"
    r"\b(?:,? \d{4})?"
    rf")(?!\d)(?: ?[(（][{WEEKDAYS_JA}][)）]|[)）])?",
    re.IGNORECASE,
)


def _mark(words: str) -> re.Pattern[str]:
    """Match the words in brackets, or set apart at either end of a title."""
    return re.compile(
        rf"[(（\[【](?:{words})(?:(?: |から|:)[^()（）]*)?[!！]?[)）\]】]"
        rf"|(?:^|[\s:：※*-])(?:{words})[!！]?$|^(?:{words})[\s:：!！]",
        re.IGNORECASE,
    )


_MOVED_MARK = _mark(_MOVED)
_CANCELLED_MARK = _mark(_CANCELLED)


def category_in(title: str, day: date) -> str | None:
    """Return a title without what is about this one day; None if it is called off."""
    title = title[:_LONGEST_TITLE]
    if _CANCELLED_MARK.search(title):
        return None

    def without_own_date(match: re.Match[str]) -> str:
        numbers = re.findall("[0-9]+", unicodedata.normalize("NFKC", match[0]))
        return " " if day.day in map(int, numbers) else match[0]

    bare = _DATE.sub(without_own_date, _MOVED_MARK.sub(" ", title))
    return title if bare == title else " ".join(bare.split()).strip(_EDGES) or title


def by_category(
    by_title: dict[str, set[date]], *, always_lists: bool = False
) -> dict[str, set[date]]:
    """Split a title at 、 if its parts are also collected in other company."""
    parts = {title: [p.strip() for p in _JOINED.findall(title)] for title in by_title}
    uses = Counter(part for names in parts.values() for part in names)
    dates: dict[str, set[date]] = defaultdict(set)
    for title, days in by_title.items():
        is_list = always_lists or any(uses[part] > 1 for part in parts[title])
        for name in parts[title] if is_list else [title]:
            dates[name] |= days
    return dates
