"""A character's files. Everything here blocks, so runs in the executor."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
import re

from homeassistant.util.file import write_utf8_file_atomic

from ..desk.notice import check_text
from ..runtime.validators import narrow
from ..runtime.values import frozen
from ..text.errors import InputError
from ..text.language import Language
from .phrasebook import Entry, parse, written

SOUL = "soul.md"
OVERVIEW = "overview.md"
LONGEST_FILE = 8000
LONGEST_SKILLS = 24_000
MAX_SKILLS = 30
LONGEST_PHRASEBOOK = 200_000

_NAME = r"[^\W_][\w-]{0,47}\.md"
_LONGEST_SUMMARY = 80


@dataclass(slots=True)
class Papers:
    """What a character's folder holds."""

    soul: str = ""
    # By file name.
    skills: dict[str, str] = field(default_factory=dict)
    # What the household has changed of the phrasebook.
    lines: list[Entry] = field(default_factory=list)
    # Files that are too large, too many, ill-formed, or not UTF-8.
    unread: list[str] = field(default_factory=list)

    @property
    def overview(self) -> str:
        """Return the index of the skills: each one's name and first line."""
        rows = (
            f"- [{name}]({name}): {_summary(text)}\n"
            for name, text in self.skills.items()
        )
        return f"# Skills\n\n{''.join(rows)}"


def _summary(text: str) -> str:
    return text.strip().partition("\n")[0].lstrip("#- ")[:_LONGEST_SUMMARY]


def file_name(written: str) -> str:
    """Return `soul.md` or a skill's file name, or raise an `InputError`."""
    name = narrow(written).lower().removeprefix("skills/").removesuffix(".md") + ".md"
    if not re.fullmatch(_NAME, name) or name == OVERVIEW:
        raise InputError("invalid_skill_name", name=written[:100])
    return str(name)


@frozen()
class Folder:
    """`soul.md`, `skills/` with its index, and the phrasebook of each language."""

    path: Path
    language: Language
    first_soul: str
    untouched_souls: frozenset[str]

    @property
    def phrasebook(self) -> Path:
        """Return the file of the household's own lines."""
        return self.path / f"phrasebook.{self.language}.txt"

    def read(self) -> Papers:
        """Return the files, after making `soul.md` and the index if they are due."""
        (self.path / "skills").mkdir(parents=True, exist_ok=True)
        outdated = _text(self._path(SOUL)) in self.untouched_souls - {self.first_soul}
        if outdated or not self._path(SOUL).exists():
            self._save(SOUL, self.first_soul)
        papers = Papers()
        if (soul := _text(self._path(SOUL))) is None:
            papers.unread.append(SOUL)
        papers.soul = self.first_soul if soul is None else soul
        for path in sorted((self.path / "skills").glob("*.md")):
            if path.name == OVERVIEW or path.name.startswith("."):
                continue
            text = _text(path)
            if text is None or not _fits({**papers.skills, path.name: text}):
                papers.unread.append(path.name)
            else:
                papers.skills[path.name] = text
        if (lines := self._lines()) is None:
            papers.unread.append(self.phrasebook.name)
        papers.lines = lines or []
        if _text(self._path(OVERVIEW)) != papers.overview:
            self._save(OVERVIEW, papers.overview)
        return papers

    def _lines(self) -> list[Entry] | None:
        if not self.phrasebook.exists():
            return []
        text = _text(self.phrasebook, LONGEST_PHRASEBOOK)
        try:
            return None if text is None else parse(text)
        except InputError:
            return None

    def change_lines(self, change: Callable[[list[Entry]], list[Entry]]) -> None:
        """Write the household's own lines anew. A file with a slip is left alone."""
        if (lines := self._lines()) is None:
            raise InputError("phrasebook_unread", file=self.phrasebook.name)
        text = written(change(lines)).encode()
        self.path.mkdir(parents=True, exist_ok=True)
        write_utf8_file_atomic(str(self.phrasebook), text, mode="wb")

    def write(self, name: str, text: str | None) -> None:
        """Write a file, or with None delete it. A deleted `soul.md` starts afresh."""
        if text is None:
            self._path(name).unlink(missing_ok=True)
            return
        check_text(name, text, LONGEST_FILE)
        if name != SOUL and not _fits({**self.read().skills, name: text}):
            raise InputError("skills_full", files=MAX_SKILLS, length=LONGEST_SKILLS)
        self._save(name, text)

    def _save(self, name: str, text: str) -> None:
        write_utf8_file_atomic(str(self._path(name)), text.encode(), mode="wb")

    def _path(self, name: str) -> Path:
        return self.path / name if name == SOUL else self.path / "skills" / name


def _fits(skills: dict[str, str]) -> bool:
    return (
        len(skills) <= MAX_SKILLS and sum(map(len, skills.values())) <= LONGEST_SKILLS
    )


def _text(path: Path, longest: int = LONGEST_FILE) -> str | None:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(longest + 1)
    except OSError, UnicodeError:
        return None
    return text if len(text) <= longest else None
