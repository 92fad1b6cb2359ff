"""A glance at a sentence's letters, which tells most of Home Assistant's from ours.

A line of glance.txt has a weight, and the letters and pairs of letters that have it, or
in English the words and pairs of words. Above nothing, they speak for a sentence of
ours, even as a recogniser writes it.
"""

from functools import cache
from itertools import repeat
from operator import add

from ..text.patterns import pattern
from ..text.tokens import fold
from .grammar.lexicon import lines_of

# A recogniser's marks tell nothing.
_MARKS = pattern(r"\W+")
_FIGURE = pattern(r"\d+")
_WORD = pattern("[a-z0']+")
# Nearly all of our sentences reach the first, and few others do.
MAY_BE_OURS, LIKELY_OURS = -20, 0


def features(text: str) -> set[str]:
    """Return what a sentence is weighed by, with 0 for a figure, and its two ends."""
    text = _FIGURE.sub("0", fold(text).replace("’", "'"))
    if text.isascii():
        words = ["^", *_WORD.findall(text), "$"]
        return {*words[1:-1], *map("{}_{}".format, words, words[1:], strict=False)}
    text = f"^{_MARKS.sub('', text)}$"
    return {*text, *map(add, text, text[1:], strict=False)}


@cache
def weights() -> dict[str, int]:
    """Return the table. The first call reads a file, so it blocks."""
    return {
        each: int(weight)
        for weight, *found in map(str.split, lines_of(__package__, "glance.txt"))
        for each in found
    }


def weigh(text: str) -> int:
    """Return how much speaks for a sentence's being ours."""
    return sum(map(weights().get, features(text), repeat(0)))
