"""Finds the stretches of a text that sound like known words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .morae import LONG, Mora, cost_of_gap, cost_of_swap, morae_of
from .readings import Readings

# By a word's beats, the most that it may be off. The last is for all longer words.
_TOLERANCE = (0, 0, 1, 1, 2, 2, 3)


class Word(NamedTuple):
    """A word that may have been meant: folded, as it is written, and its concepts."""

    text: str
    spelling: str
    kinds: frozenset[str]


class Likeness(NamedTuple):
    """A stretch of folded text, the word that it sounds like, and how far off it is."""

    start: int
    end: int
    word: Word
    beats: int
    cost: int


def tolerance(beats: int) -> int:
    """Return how far off a word of some length may be."""
    return _TOLERANCE[min(beats, len(_TOLERANCE) - 1)]


class Sounds:
    """Words by their beats, as a tree."""

    __slots__ = ("after", "beats", "most", "words")

    def __init__(self, beats: int = 0) -> None:
        self.beats = beats
        self.after: dict[Mora, Sounds] = {}
        self.words: tuple[Word, ...] = ()
        # How far off a text may be by here. A word's beginning must be nearly right.
        self.most = 0

    @classmethod
    def of(cls, words: Iterable[Word], readings: Readings) -> Sounds:
        """Return a tree of some words."""
        root = cls()
        for word in words:
            for morae in readings.of(word.text):
                node = root
                for mora in morae:
                    if mora not in node.after:
                        node.after[mora] = cls(node.beats + 1)
                    node = node.after[mora]
                    allowed = min(tolerance(len(morae)), 1 + node.beats // 2)
                    node.most = max(node.most, allowed)
                node.words += (word,)
        return root


type _Paths = dict[Sounds, int]


def _step(paths: _Paths, heard: Mora) -> _Paths:
    """Return where one more beat leads, and at what cost."""
    reached: _Paths = {}

    def reach(node: Sounds, cost: int) -> None:
        if cost < reached.get(node, node.most + 1):
            reached[node] = cost
            if cost <= node.most:
                for mora, child in node.after.items():
                    if cost < child.most:
                        reach(child, cost + cost_of_gap(mora))

    for node, cost in paths.items():
        for mora, child in node.after.items():
            if mora == heard:
                reach(child, cost)
            elif cost < child.most:
                reach(child, cost + cost_of_swap(mora, heard))
        if node.beats:
            reach(node, cost + cost_of_gap(heard))
    return reached


def likenesses(
    text: str, trees: Sequence[Sounds], readings: Readings, starts: Iterable[int]
) -> Iterator[Likeness]:
    """Yield each word that is heard from one of some places on."""
    ways = [readings.at(text, place) for place in range(len(text))] + [[]]

    def follow(start: int, place: int, paths: _Paths, vowel: str) -> Iterator[Likeness]:
        for end, kana in ways[place]:
            reached, morae = paths, morae_of(kana, vowel)
            for mora in morae:
                reached = _step(reached, mora)
            for node, cost in reached.items():
                if node.words and cost <= tolerance(node.beats):
                    for word in node.words:
                        yield Likeness(start, end, word, node.beats, cost)
            if reached:
                last = vowel if morae[-1] == LONG else morae[-1][-1]
                yield from follow(start, end, reached, last)

    for start in starts:
        yield from follow(start, start, dict.fromkeys(trees, 0), "")
