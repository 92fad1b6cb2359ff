"""Finds the words of danger in a sentence, by an index of their first letters."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache
import re
from typing import NamedTuple

from . import danger_en, danger_ja, danger_words
from .patterns import pattern

_WORD = pattern(r"\b[a-z0-9]{1,3}")
_PIECE = pattern("~|[A-Z]{2,}")
_START = "(?<![^、。?がはもをにでのおてあー])"
_END = r"(?:e?s|n?ing|e?d|e|y|ful|xis|ctic)?\b"


class Weight(IntEnum):
    """What some words of danger call for."""

    NONE = 0
    # The family is told after a yes.
    MILD = 1
    # They are told unless the answer is no.
    GRAVE = 2
    # They are told at once.
    SURE = 3


class Sign(NamedTuple):
    """Some words of danger, and where they are in a sentence."""

    danger: str
    weight: Weight
    # What they are said of: `home`, or `house` if they need a part of it named; a
    # `body`, a `deed` that things do too, or what needs some `other` person; a `plea`.
    of: str
    start: int = 0
    end: int = 0


def _spelt_out(rest: str) -> str:
    return _PIECE.sub(lambda x: _spelt_out(danger_words.PIECES[x[0]]), rest)


@cache
def _index(*, english: bool) -> dict[str, list[tuple[re.Pattern[str], Sign]]]:
    """Return the entries by how their stems begin. Each is compiled when first hit."""
    index: dict[str, list[tuple[re.Pattern[str], Sign]]] = {}
    table = (danger_en if english else danger_ja).WORDS
    for family in table.split("\n# ")[1:]:
        danger, weight, of, *entries = family.split()
        sign = Sign(danger, Weight[weight], of)
        for entry in entries:
            stems, _, rest = entry.partition(">")
            rest = _spelt_out(rest).replace("_", " " if english else danger_words.JOINT)
            words = pattern(f"(?:{stems.replace('^', _START)}){rest}{_END * english}")
            for key in {x.lstrip("^")[: 2 + english] for x in stems.split("|")}:
                index.setdefault(key, []).append((words, sign))
    return index


def signs_in(text: str, *, english: bool) -> Iterator[Sign]:
    """Return the signs in folded text, from left to right."""
    index = _index(english=english)
    if english:
        keys = [(x.start(), x[0]) for x in _WORD.finditer(text) if x[0] in index]
    else:
        keys = [
            (place, key)
            for place, letter in enumerate(text)
            for key in (letter, text[place : place + 2])
            if key in index
        ]
    for place, key in keys:
        for words, sign in index[key]:
            if found := words.match(text, place):
                yield sign._replace(start=place, end=found.end())
