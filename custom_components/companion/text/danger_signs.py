"""Finds the words of danger in a sentence, by an index of their first letters."""

from enum import IntEnum
from functools import cache
import re
from typing import NamedTuple

from . import danger_cues, danger_en, danger_ja, danger_words
from .patterns import pattern

_WORD = pattern(r"\b[a-z0-9]{1,3}")
_PIECE = pattern("~|[A-Z]{2,}")
_START = "(?<![^、。?がはもをにでのおてあー])"
# In points of cues.
_WORTH_ASKING, _WORTH_TELLING = 4, 6
_WRONG = ("harm", "amiss", "alarm")
_AT_STAKE = ("body", "hazard", "place", "alarm")
_ADD_UP = ("body", "hazard", "harm", "alarm")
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


class Cue(NamedTuple):
    """A word that speaks for or against a danger, and where it is."""

    kind: str
    points: int
    start: int = 0
    end: int = 0


def _spelt_out(rest: str) -> str:
    return _PIECE.sub(lambda x: _spelt_out(danger_words.PIECES[x[0]]), rest)


@cache
def _index(*, english: bool) -> dict[str, list[tuple[re.Pattern[str], Sign | Cue]]]:
    """Return the entries by how their stems begin. Each is compiled when first hit."""
    index: dict[str, list[tuple[re.Pattern[str], Sign | Cue]]] = {}
    table = (
        danger_en.WORDS + danger_cues.ENGLISH
        if english
        else danger_ja.WORDS + danger_cues.JAPANESE
    )
    for family in table.split("\n# ")[1:]:
        danger, weight, of, *entries = family.split()
        meaning = (
            Cue(of, int(weight))
            if danger == "cue"
            else Sign(danger, Weight[weight], of)
        )
        for entry in entries:
            stems, _, rest = entry.partition(">")
            rest = _spelt_out(rest).replace("_", " " if english else danger_words.JOINT)
            words = pattern(f"(?:{stems.replace('^', _START)}){rest}{_END * english}")
            for key in {x.lstrip("^")[: 2 + english] for x in stems.split("|")}:
                index.setdefault(key, []).append((words, meaning))
    return index


def signs_in(text: str, *, english: bool) -> tuple[list[Sign], list[Cue]]:
    """Return the signs and the cues in folded text, from left to right."""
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
    signs, cues = [], []
    for place, key in keys:
        for words, meaning in index[key]:
            if not (found := words.match(text, place)):
                continue
            if isinstance(meaning, Cue):
                cues.append(Cue(meaning.kind, meaning.points, place, found.end()))
            else:
                signs.append(meaning._replace(start=place, end=found.end()))
    return signs, cues


def weight_of(cues: list[Cue], *, of_someone: bool) -> Weight:
    """Return what some cues come to. A second word of a kind adds only one point."""
    if of_someone + sum(x.points for x in cues if x.points > 0) < _WORTH_ASKING:
        return Weight.NONE
    kinds: dict[str, list[int]] = {}
    reach = 0
    for each in sorted(cues, key=lambda x: (x.start, -x.end, -x.points)):
        # The 痛 of 陣痛 is no word.
        if each.end > reach and each.kind != "stated":
            kinds.setdefault(each.kind, []).append(each.points)
            reach = each.end
    points = of_someone + sum(
        max(x) + (len(x) > 1 and kind in _ADD_UP) for kind, x in kinds.items()
    )
    # A statement is seldom meant for anyone else, so less is needed of one.
    is_stated = any(x.kind == "stated" for x in cues)
    points += is_stated and "amiss" not in kinds and any(x.points > 1 for x in cues)
    harm = max(kinds.get("harm", [0]))
    is_at_stake = of_someone or harm > 2 or not kinds.keys().isdisjoint(_AT_STAKE)
    # 「お湯を入れて」 has only everyday verbs.
    is_wrong = harm > 1 or (is_stated and not kinds.keys().isdisjoint(_WRONG))
    if points < _WORTH_ASKING or not (is_at_stake and (is_wrong or "alarm" in kinds)):
        return Weight.NONE
    return Weight.GRAVE if points + (harm > 1) >= _WORTH_TELLING else Weight.MILD
