"""The user's rules for classifying free text.

A pattern without `*` is looked for anywhere in the text. One with `*` is a glob over
the whole text, so `abc*` is a prefix. `?` is any one character, and `NAME` marks where
the host's name stands. Brackets are literal; case, width and spacing do not matter.
"""

from collections.abc import Iterable, Mapping, Sequence
import re
from typing import NamedTuple
from unicodedata import category

from .names import opening_names
from .text import has_words, narrow
from .treatments import DEFAULT_PATTERNS, Treatment

_EXCLUSIVE = (Treatment.DOWN, Treatment.UP, Treatment.SILENT_JOB, Treatment.LOG_LEAD)
_NAME_MARK = re.compile(r"(?<![A-Za-z])NAME(?![A-Za-z])")
_EMOJI_STYLE = "\ufe0f"
_GAP = r"[ \t\xa0]{0,8}+"


class Match(NamedTuple):
    """Where a pattern was found."""

    pattern: str
    start: int
    end: int
    name: str | None

    def host_name(self, text: str) -> str:
        """Return the name at `NAME`, or else after a leading mark, or else first."""
        if self.name:
            return self.name
        after = opening_names(text[self.end :])
        leads = after and not has_words(text[: self.start])
        names = (
            after if leads or _NAME_MARK.search(self.pattern) else opening_names(text)
        )
        return names[-1] if names else ""


def without_marks(text: str, matches: Sequence[Match | None]) -> str:
    """Return a text without the matches that are only symbols and [tags]."""
    if not any(matches):
        return text.strip()
    kept = len(text)
    for match in sorted(filter(None, matches), key=lambda each: -each.start):
        if match.end <= kept and not has_words(text[match.start : match.end]):
            before, after = text[: match.start], text[match.end :].lstrip(" 　")
            # Without a gap, nas1🚨3件 would become nas13件.
            text = before + (" " if before[-1:].strip() else "") + after
            kept = match.start
    return text.strip()


class Pattern:
    """A prefix, substring or glob, matched in time that is linear in the text."""

    def __init__(self, source: str) -> None:
        self._source = source
        written = narrow(source).replace(_EMOJI_STYLE, "").strip()
        written = re.sub(r"(?<![A-Za-z])NAME(?=[ *]*$)", "", written)
        pieces = [piece.strip() for piece in written.split("*")]
        expressions = [_expression(piece) for piece in pieces]
        if len(pieces) > 1:
            expressions[0] = rf"\A\s*+{expressions[0]}"
            if pieces[-1]:
                expressions[-1] += r"(?=\s*+\Z)"
        # A symbol that every match has. Most texts lack it, which is quick to see.
        self.needle = next((x for x in written if _is_symbol(x)), "")
        self._pieces = [re.compile(each, re.IGNORECASE) for each in expressions]

    def find(self, text: str) -> Match | None:
        """Look for the pattern in a text that has been narrowed."""
        start = name = None
        position = 0
        for piece in self._pieces:
            if not (match := piece.search(text, position)):
                return None
            if start is None and match[0]:
                start = match.start()
            if name is None and match.lastindex:
                name = match[1]
            position = match.end()
        return Match(self._source, start or 0, position, name)


def _is_symbol(char: str) -> bool:
    # A circled letter is a symbol too, and has a case.
    return category(char) in ("So", "Ps") and char.lower() == char.upper()


def _expression(piece: str) -> str:
    """Return the regular expression for a stretch of a pattern that has no `*`."""
    before, *after = _NAME_MARK.split(piece, maxsplit=1)
    if not after:
        return _literal(before)
    if not before.strip():
        return rf"(?<![\w./-])([\w./-]{{1,64}}?){_GAP}{_literal(after[0])}"
    return rf"{_literal(before)}{_GAP}([^\n]{{1,64}}?){_GAP}{_literal(after[0])}"


def _literal(words: str) -> str:
    """Return an expression for words with any spacing and either style of emoji."""
    return _GAP.join(
        "".join(
            ("." if char == "?" else re.escape(char))
            + ("" if char.isascii() else f"{_EMOJI_STYLE}?")
            for char in word
        )
        for word in words.split()
    )


class Rules:
    """The patterns for each treatment, and the hosts that nobody wants to hear of."""

    def __init__(
        self,
        patterns: Mapping[Treatment, Iterable[str]] = DEFAULT_PATTERNS,
        ignored_hosts: Iterable[str] = (),
    ) -> None:
        self._patterns = {
            treatment: [Pattern(each) for each in sources if each.strip()]
            for treatment, sources in patterns.items()
        }
        self._exclusive = [
            (kind, each) for kind in _EXCLUSIVE for each in self._patterns.get(kind, ())
        ]
        # Between two marks, a host's pattern has to match the whole of a name.
        self._hosts = [Pattern(f"\0{host.strip()}\0") for host in ignored_hosts]
        self.ignores_any_host = bool(self._hosts)

    def find(self, treatment: Treatment, text: str) -> Match | None:
        """Return the earliest match of a treatment's patterns in a narrowed text."""
        first = None
        for each in self._patterns[treatment]:
            found = each.needle in text and each.find(text)
            if found and (first is None or found.start < first.start):
                first = found
        return first

    def classify(self, text: str) -> tuple[Treatment, Match] | None:
        """Return what a narrowed text is. The earliest mark wins over quoted ones."""
        first = None
        for treatment, each in self._exclusive:
            found = each.needle in text and each.find(text)
            if found and (first is None or found.start < first[1].start):
                first = treatment, found
        return first

    def ignores_host(self, names: Iterable[str]) -> bool:
        """Say whether any of the names, with or without port and domain, is ignored."""
        return any(
            host.find(f"\0{spelling}\0")
            for name in names
            for host in self._hosts
            for spelling in _spellings(narrow(name))
        )


def _spellings(name: str) -> set[str]:
    """Return a host as it is written, without its port, and without its domain."""
    host = re.sub(r"^\w+://|(?::\d+)?(?:/.*)?$", "", name)
    return {name, host, host if host[:1].isdigit() else host.partition(".")[0]}
