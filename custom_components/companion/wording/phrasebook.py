"""A character's openings and closings: their text format, and choosing among them.

    [opening garbage evening]
    ねえねえ、ゴミのお知らせだよ。 | happy wave

A character's own file adds to the book that it began with. There a third column says
`removed`, or `replaces` and the id of the line that was edited.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from itertools import groupby
from pathlib import Path
import random
import re
import time
from typing import Any

from ..desk.notice import Emotion, Motion, check_text
from ..runtime.validators import narrow
from ..runtime.values import frozen
from ..text.errors import InputError
from ..text.language import Language
from .occasions import TAGS, URGENT, Occasion
from .style import Style

OPENING, CLOSING = "opening", "closing"
LONGEST_PHRASE = 100
MAX_OWN = 500
# A line that has no other to take turns with is left out for this long.
REST_SECONDS = 600

_BOOKS = Path(__file__).with_name("books")


@frozen(slots=False)
class Entry:
    """One opening or closing."""

    place: str
    tags: frozenset[str]
    text: str
    emotion: Emotion | None = None
    motion: Motion | None = None
    removed: bool = False
    replaces: str | None = None

    @property
    def when(self) -> str:
        """Return its tags as they are written."""
        return " ".join(tag for tag in TAGS if tag in self.tags)

    @cached_property
    def id(self) -> str:
        """Return a name that is the same wherever the line is."""
        return sha256(f"{self.place} {self.when} {self.text}".encode()).hexdigest()[:12]

    def as_json(self) -> dict[str, Any]:
        """Return the arguments that `checked` makes it from."""
        return {
            "place": self.place,
            "when": self.when,
            "text": self.text,
            "emotion": self.emotion,
            "motion": self.motion,
        }


def checked(
    place: str,
    when: str,
    text: str,
    emotion: str | None = None,
    motion: str | None = None,
) -> Entry:
    """Return a line as someone wrote it, or raise an `InputError`."""
    if not (text := " ".join(text.replace("|", "｜").split())):
        raise InputError("empty_message")
    check_text("text", text, LONGEST_PHRASE)
    tags = frozenset(_words(when))
    for words, known in (
        ((place,), (OPENING, CLOSING)),
        (tags, TAGS),
        ((emotion,), Emotion),
        ((motion,), Motion),
    ):
        if unknown := [word for word in words if word and word not in known]:
            raise InputError("unknown_tag", tag=unknown[0][:40], known=", ".join(known))
    if place == OPENING and URGENT in tags:
        raise InputError("urgent_opening")
    face = Emotion(emotion) if emotion else None
    return Entry(place, tags, text, face, Motion(motion) if motion else None)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,、]+", narrow(text).lower())


def parse(text: str) -> list[Entry]:
    """Return the lines of a file, or raise an `InputError`."""
    entries, heading = [], [OPENING]
    for row in filter(None, map(str.strip, text.splitlines())):
        if found := re.fullmatch(r"\[([^|]+)\]", narrow(row)):
            heading = _words(found[1]) or heading
            continue
        said, manner, state, *_ = *row.split("|"), "", ""
        words, (mark, other, *_) = _words(manner), (*_words(state), "", "")
        motion = next((word for word in words if word in Motion), None)
        emotion = next((word for word in words if word != motion), None)
        entry = checked(heading[0], " ".join(heading[1:]), said, emotion, motion)
        entries.append(
            replace(entry, removed=mark == "removed", replaces=other or None)
        )
    return entries


def written(entries: Iterable[Entry]) -> str:
    """Return the text of a file."""
    rows = []
    for (place, when), group in groupby(entries, lambda x: (x.place, x.when)):
        rows.append(f"\n[{f'{place} {when}'.strip()}]")
        for each in group:
            row = f"{each.text} | {each.emotion or ''} {each.motion or ''}".rstrip()
            if each.removed or each.replaces:
                mark = "removed" if each.removed else "replaces"
                row += f" | {mark} {each.replaces or ''}".rstrip()
            rows.append(row)
    return "\n".join(rows).lstrip() + "\n"


def shipped(style: Style, language: Language) -> list[Entry]:
    """Return the lines that come with a style. This blocks."""
    if not style.has_book:
        return []
    return parse((_BOOKS / f"{style}.{language}.txt").read_text(encoding="utf-8"))


@frozen(slots=False)
class Phrasebook:
    """The shipped lines, and what a household has changed of them."""

    shipped: Sequence[Entry] = ()
    own: Sequence[Entry] = ()

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """Return every line by id, the removed ones too."""
        return {each.id: each for each in (*self.shipped, *self.own)}

    def suiting(self, occasion: Occasion, place: str) -> list[Entry]:
        """Return the lines that may be said."""
        if occasion not in self._suiting:
            self._suiting[occasion] = [
                each
                for each in self.entries.values()
                if not each.removed and occasion.suits(each.tags)
            ]
        return [each for each in self._suiting[occasion] if each.place == place]

    @cached_property
    def _suiting(self) -> dict[Occasion, list[Entry]]:
        return {}

    def as_json(self) -> list[dict[str, Any]]:
        """Return the lines for the panel, but for those that an edit replaced."""
        own = {each.id for each in self.own}
        replaced = {each.replaces for each in self.own}
        return [
            each.as_json() | {"id": key, "removed": each.removed, "own": key in own}
            for key, each in self.entries.items()
            if not (each.removed and key in replaced)
        ]

    def adding(self, entry: Entry, in_place_of: str | None = None) -> list[Entry]:
        """Return the own lines with one more, or with one edited."""
        changed = [entry]
        if in_place_of and (old := self._find(in_place_of)).id != entry.id:
            changed = [replace(old, removed=True), replace(entry, replaces=old.id)]
        if len(own := self._with(*changed)) > MAX_OWN:
            raise InputError("phrasebook_full", limit=MAX_OWN)
        return own

    def removing(self, entry_id: str) -> list[Entry]:
        """Return the own lines with one marked as removed."""
        return self._with(replace(self._find(entry_id), removed=True))

    def undoing(self, entry_id: str) -> list[Entry]:
        """Return the own lines without the last change to one."""
        entry = self._find(entry_id)
        back = entry if entry.removed else self.entries.get(entry.replaces or "")
        own = self._with(replace(back, removed=False)) if back else self.own
        gone = None if entry.removed else entry_id
        return [x for x in own if x.id != gone and x not in self.shipped]

    def _find(self, entry_id: str) -> Entry:
        if entry_id not in self.entries:
            raise InputError("unknown_phrase")
        return self.entries[entry_id]

    def _with(self, *changed: Entry) -> list[Entry]:
        return list({each.id: each for each in (*self.own, *changed)}.values())


class Turns:
    """Remembers when one character last said each line."""

    def __init__(self) -> None:
        # In the order in which they were said.
        self._said: dict[str, float] = {}
        self._chosen: set[str] = set()

    def take(self, entries: Sequence[Entry]) -> Entry | None:
        """Return the next line, and count it as said."""
        if entry := self.choose(entries):
            self._chosen.discard(entry.text)
            self._said.pop(entry.text, None)
            self._said[entry.text] = time.time()
        return entry

    def choose(self, entries: Sequence[Entry]) -> Entry | None:
        """Return one of the lines that have rested longest, and keep to that choice."""
        by_text, now = {each.text: each for each in entries}, time.time()
        said = [text for text in self._said if text in by_text]
        if len(by_text) == 1 and said and now - self._said[said[0]] < REST_SECONDS:
            return None
        rested = [text for text in by_text if text not in self._said]
        if not (rested := rested or said[: (len(said) + 2) // 3]):
            return None
        text = random.choice([x for x in rested if x in self._chosen] or rested)
        self._chosen.add(text)
        return by_text[text]
