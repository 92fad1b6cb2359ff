"""A glance at a sentence's letters, which spares most others the search by sound.

A line of glance.txt has a weight, and the letters and pairs of letters that have it.
Above nothing, they speak for a sentence of ours as a recogniser writes it.
"""

from operator import add

from ...text.patterns import pattern
from ...text.tokens import fold
from ..grammar.lexicon import lines_of

# A recogniser's marks tell nothing.
_MARKS = pattern(r"\W+")
_FIGURE = pattern(r"\d+")
# The first keeps nearly all that can be repaired, and about half of the others.
MAY_BE_OURS, LIKELY_OURS = -12, 5


def features(text: str) -> set[str]:
    """Return a sentence's letters and pairs, with 0 for a figure, and its two ends."""
    text = f"^{_FIGURE.sub('0', _MARKS.sub('', fold(text)))}$"
    return {*text, *map(add, text, text[1:], strict=False)}


class Glance:
    """The table of weights. Making one reads a file, so it blocks."""

    def __init__(self) -> None:
        self._weights = {
            each: int(weight)
            for weight, *found in map(str.split, lines_of(__package__, "glance.txt"))
            for each in found
        }

    def weigh(self, text: str) -> int:
        """Return how much speaks for a sentence's being ours."""
        return sum(self._weights.get(each, 0) for each in features(text))
