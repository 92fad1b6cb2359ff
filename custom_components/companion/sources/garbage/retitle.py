"""Merging, splitting, renaming and ignoring the titles of a calendar's events."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
import re
from typing import TYPE_CHECKING

from ...text.patterns import pattern
from .names import may_be_garbage, name_key
from .readers.entries import Unread
from .rules.model import Rule

if TYPE_CHECKING:
    from .readers.document import Timetable


type Titles = Mapping[str, Sequence[str]]
"""The categories that each title stands for. One with none is ignored."""

_ERRAND = pattern(
    "(?i)拾い|当番|掃除|清掃|買|購入|見学|教室|大会|ビンゴ|ビング|缶詰|枝豆|テンプラ|新聞代"
    r"|\b(buy|order|due|meeting|class|birthday)\b|[a-z](?<!dust)(?<!wheelie)bins?$"
)
_JAPANESE = pattern("[ぁ-ヿ一-鿿]")
_FEWEST_REGULAR_DATES = 6


def _is_collection(title: str) -> bool:
    """Tell a collection from ゴミ袋を買う and the family's other events."""
    return may_be_garbage(title) and not _ERRAND.search(title)


def _family_events(file: Timetable, others: list[str]) -> set[str]:
    """Return a file's titles to leave out: none, unless it is a family's calendar.

    A town's may have names that are not known here, such as Gelber Sack.
    """
    # Some towns give every collection a late hour, which then tells nothing.
    timed = file.appointments if file.rules.keys() - file.appointments else set()
    sure = {title for title in others if title in timed or _ERRAND.search(title)}
    japanese = set(filter(_JAPANESE.search, others))
    counts = {title: len(file.rules[title].dates) for title in others}
    one_offs = len(others) < len(file.rules) and any(counts[t] == 1 for t in japanese)
    if file.only_collections or not (sure or one_offs):
        return set()
    return sure | japanese | {t for t in others if counts[t] < _FEWEST_REGULAR_DATES}


def names_in(text: str) -> list[str]:
    """Return the names in text such as びん + 缶."""
    return [name for part in re.split("[+＋]", text) if (name := part.strip())]


def retitled(
    timetable: Timetable,
    chosen: Titles,
    *,
    shared: bool | None,
    known: Collection[str],
    unattended: bool,
) -> Timetable:
    """Return a calendar's timetable under the household's names.

    A `shared` calendar may hold the family's other events, so there a title that nobody
    has chosen must read like a collection. A file keeps the `known` titles.
    """
    by_key = {name_key(title): names for title, names in chosen.items()}
    others = [title for title in timetable.rules if not _is_collection(title)]
    mixed = len(timetable.rules) > len(others) >= len(timetable.rules) / 2
    left_out = set(others) if shared else set()
    if shared is None:
        left_out = _family_events(timetable, others).difference(known)
        shared = bool(left_out)
    titles = {
        title: list(by_key.get(name_key(title), [title] * (title not in left_out)))
        for title in timetable.rules
    }
    result = replace(timetable, rules={}, titles=titles, unread=list(timetable.unread))
    spelled: dict[str, str] = {}
    for title, rule in timetable.rules.items():
        for written in titles[title]:
            name = spelled.setdefault(name_key(written), written)
            earlier = result.rules.get(name, Rule()).dates
            result.rules[name] = replace(rule, dates=rule.dates | earlier)
    if shared and result.rules and not all(titles.values()):
        # A birthday next autumn says nothing of how far the collections are known.
        end = max(max(rule.dates) for rule in result.rules.values())
        result.rules = {n: replace(rule, end=end) for n, rule in result.rules.items()}
    if unattended and not mixed and all(chosen.values()):
        result.unread += [
            Unread(title, str(min(timetable.rules[title].dates)))
            for title in sorted(left_out)
            if name_key(title) not in by_key
        ]
    return result
