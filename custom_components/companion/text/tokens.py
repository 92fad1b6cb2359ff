"""Words as the concepts that they stand for."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from .patterns import pattern

type Meaning = tuple[tuple[str, Any], ...]
"""The concepts that a word stands for, each with its value."""

_FOLD = {code: code + 0x20 for code in range(ord("A"), ord("Z") + 1)} | {
    code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)
}
_INNERMOST = pattern(r"[(\[]([^()\[\]]*)[)\]]")
MID_WORD = pattern("[a-z]{2}|[0-9]{2}")


class Token(NamedTuple):
    """A concept, and where in the folded text it was said."""

    kind: str
    value: Any
    start: int
    end: int


def concepts(names: str) -> frozenset[str]:
    """Return the concepts that are named, with spaces between them."""
    return frozenset(names.split())


def kinds_of(tokens: Iterable[Token]) -> set[str]:
    """Return the concepts among some tokens."""
    return {token.kind for token in tokens}


def values_of(tokens: Iterable[Token], kind: str) -> list[Any]:
    """Return the different values of one concept, in order."""
    return list(dict.fromkeys(token.value for token in tokens if token.kind == kind))


def _spellings(template: str) -> list[str]:
    """Return all that `a (b|c) [d]` stands for."""
    if (group := _INNERMOST.search(template)) is None:
        return [" ".join(template.split())]
    before, after = template[: group.start()], template[group.end() :]
    choices = group[1].split("|") + [""] * (group[0][0] == "[")
    return [word for each in choices for word in _spellings(before + each + after)]


def fold(text: str) -> str:
    """Return text in lower case and hiragana, letter for letter."""
    return text.translate(_FOLD)


def read_words(lines: Iterable[str]) -> dict[str, Meaning]:
    """Return the words in lines of the form `CONCEPT=value: spelling, spelling`."""
    words: dict[str, Meaning] = {}
    for line in lines:
        concepts, templates = line.split(": ")
        pairs = (concept.partition("=") for concept in concepts.split())
        meaning = tuple((kind, value) for kind, _, value in pairs)
        for template in fold(templates).split(", "):
            words |= dict.fromkeys(_spellings(template), meaning)
    return words
