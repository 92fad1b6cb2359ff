"""A leaflet's text: each category with its days, on one line or under a heading."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
import re
from typing import override
import unicodedata

from ....text.errors import InputError
from ..names import may_be_garbage, name_key
from ..rules.model import MAX_RULE_LENGTH
from ..rules.parser import parse_rule
from .document import Document, SideFiles, Timetable
from .entries import Unread
from .footnotes import Entry, attach_footnotes

_MOST_LINES = 400
_LONGEST_NAME = 40
_EDGES = ' \t:;,、。|=…・→-–—"「」【】[]●○◎■□◆◇★☆▼▶•*'
_NUMBERING = re.compile(r"^[①-⑳]|^\(?\d{1,2}[.)]\s")
_DAYS = re.compile(
    r"毎[週月年日]|隔[週月]|[偶奇]数|最終|第\s?[0-9一二三四五]|[月火水木金土日]曜|令和|[週月]\d回|\d"
    r"|(?<![一-龥])[月火水木金土日]+(?![一-龥ぁ-てな-んァ-ン])"
    r"|\b(?:every|each|alternate|(?:bi)?weekly|fortnightly|monthly|first|second|third"
    r"|fourth|last|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?)\b",
    re.IGNORECASE,
)
_LINK = re.compile(r"(?:の(?:収集)?日)?は$|の(?:収集)?日$| (?:is|are|on)(?: on)?$")
_TITLE = re.compile(
    "カレンダー|収集曜?日|出し方|一覧|地区|年度|種類|calendar|schedule", re.IGNORECASE
)
_NOTE = re.compile("^[※(]|^ただし|^なお|祝|休|年末|除|holiday|except", re.IGNORECASE)
_START = re.compile(r"(?:令和)?\d+年\d+月(?:\d+日)?から|\d+月\d+日から")
_FISCAL_YEAR = re.compile(r"(?:令和)?\d+年度")
_YEARLESS_DATE = re.compile(r"\d{1,2}[/月]\d")
_SENTENCES = re.compile(r"[\r\n]+|。(?![^(\n]*\))")


def _name(text: str) -> str | None:
    name = _LINK.sub("", text.strip(f"{_EDGES}(")).strip(_EDGES)
    fits = len(name) <= _LONGEST_NAME and may_be_garbage(name)
    # What stands before the days in "びん 祝日を除く水曜" is a part of the rule.
    is_plain = not (_TITLE.search(name) or _NOTE.search(name) or _DAYS.search(name))
    return name if fits and is_plain else None


def _split(line: str) -> tuple[str, str] | None:
    """Return the name and the days of a line that has both."""
    days = _DAYS.search(line)
    cuts = [x.start() for x in re.finditer("[:\t]", line)][:1]
    for cut in [*cuts, *([days.start()] if days else [])]:
        before, after = line[:cut], line[cut:].strip(_EDGES)
        if after and (name := _name(before)):
            bracketed = before.rstrip().endswith("(")
            return name, after.replace(")", " ", 1) if bracketed else after
    if days and days.start() == 0 and (found := re.search(r"[\s:は](\S+)$", line)):
        name = _name(found[1])
        return (name, line[: found.start()].strip(_EDGES)) if name else None
    return None


def _note(line: str) -> str | None:
    """Return what a line without a category says about days."""
    if _NOTE.search(line) or (_DAYS.search(line) and not _TITLE.search(line)):
        return line
    return start[0] if (start := _START.search(line)) else None


class Leaflet(Document):
    """Pasted or copied text. A line that may belong to several categories is named."""

    def __init__(self, text: str) -> None:
        lines = _SENTENCES.split(text[: MAX_RULE_LENGTH + 1])
        if len(text) > MAX_RULE_LENGTH or len(lines) > _MOST_LINES:
            raise InputError("import_text_long", limit=MAX_RULE_LENGTH)
        bare = (_NUMBERING.sub("", each.strip().lstrip("\ufeff")) for each in lines)
        plain = (unicodedata.normalize("NFKC", each).strip(_EDGES) for each in bare)
        self._lines = list(filter(None, plain))

    def _entries(self) -> Iterator[tuple[str | None, str]]:
        headings: list[str] = []
        name, days = None, list[str]()
        for line in self._lines:
            both, heading = _split(line), _name(line)
            begins = _DAYS.match(line)
            if begins and not (both or _TITLE.search(line)):
                if not (headings or name):
                    # The days may stand above their names, or below them.
                    raise InputError("import_text_order", text=line[:_LONGEST_NAME])
                if headings:
                    name = headings[0] if len(headings) == 1 else None
                    days, headings = headings * (name is None), []
                days.append(line)
                continue
            if days:
                yield name, "、".join(days)
            name, days = None, []
            if both:
                yield from ((each, "") for each in headings)
                name, days, headings = both[0], [both[1]], []
            elif heading:
                headings.append(heading)
            elif note := _note(line):
                yield None, note
        if days:
            yield name, "、".join(days)
        yield from ((each, "") for each in headings)

    @override
    def timetable(self, area: str | None, today: date, sides: SideFiles) -> Timetable:
        timetable = Timetable()
        entries = attach_footnotes([Entry(*each) for each in self._entries()], today)
        uses = Counter(name_key(each.name or "") for each in entries)
        year = _FISCAL_YEAR.search(self._lines[0]) if self._lines else None
        for entry in entries:
            name, text = entry.name, entry.whole
            if year and name and _YEARLESS_DATE.match(text):
                text = f"{year[0]} {text}"
            # A name that comes twice is that of two areas.
            if name and uses[name_key(name)] == 1 and not entry.in_doubt:
                try:
                    timetable.rules[name] = parse_rule(text, today, just_typed=True)
                except InputError:
                    timetable.unread.append(Unread(name, text))
            else:
                timetable.unread.append(Unread(name or "※", text))
        return timetable
