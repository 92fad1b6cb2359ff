"""Finds the stretches of a text that sound like known words."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from ...text.tokens import Meaning
from .morae import GROSS, LONG, Mora, cost_of_gap, like, morae_of
from .readings import Readings

# By a word's beats, the most that it may be off. The last is for all longer words.
_TOLERANCE = (0, 0, 1, 1, 2, 2, 3)
# A word that might be read in more ways, such as 火木, sounds like too much.
_MOST_WAYS = 6
_BEGINNINGS = 1024
_LONG = len(_TOLERANCE) - 1


class Word(NamedTuple):
    """A word that may have been meant, in folded form."""

    text: str
    meaning: Meaning = ()
    # Only where it must be written just so, as a name must.
    spelling: str = ""

    @property
    def kinds(self) -> set[str]:
        """Return the concepts that it stands for."""
        return {kind for kind, _ in self.meaning}


class Likeness(NamedTuple):
    """A stretch of folded text, the word that it sounds like, and how far off it is."""

    start: int
    end: int
    word: Word
    beats: int
    cost: int


def tolerance(beats: int) -> int:
    """Return how far off a word of some length may be."""
    return _TOLERANCE[min(beats, _LONG)]


class Sounds:
    """Words by their beats, as a tree."""

    __slots__ = ("after", "beats", "most", "most_after", "skips", "words")

    def __init__(self, beats: int = 0) -> None:
        self.beats = beats
        self.after: dict[Mora, Sounds] = {}
        self.words: tuple[Word, ...] = ()
        # How far off a text may be by here. A word's beginning must be nearly right.
        self.most = self.most_after = 0
        # The beats after this one that could go unheard, each after its cost.
        self.skips: tuple[tuple[int, Sounds], ...] = ()

    @classmethod
    def of(cls, words: Iterable[Word], readings: Readings) -> Sounds:
        """Return a tree of some words. Of two alike, the first is kept."""
        root, sounds = cls(), {word: readings.of(word.text) for word in words}
        spelled_out = {
            (word.meaning, *morae) for word, morae in sounds.items() if len(morae) == 1
        }
        for word, ways in sounds.items():
            # 日よう is にちよう, as it is also listed, and never ひよう.
            sure = [
                x for x in ways if word.meaning and (word.meaning, x) in spelled_out
            ]
            if not (sure or word.spelling) and len(ways) > _MOST_WAYS:
                continue
            for morae in sure or ways:
                root._add(word, morae)
        return root

    def _add(self, word: Word, morae: Sequence[Mora]) -> None:
        node = self
        for beats, mora in enumerate(morae, 1):
            child = node.after.get(mora) or node.after.setdefault(mora, Sounds(beats))
            so_far = 1 + (beats + (len(morae) >= _LONG)) // 2
            child.most = max(child.most, min(tolerance(len(morae)), so_far))
            node.most_after = max(node.most_after, child.most)
            skip = (cost_of_gap(mora), child)
            if skip[0] <= child.most and skip not in node.skips:
                node.skips += (skip,)
            node = child
        if not any(x.meaning == word.meaning != () for x in node.words):
            node.words += (word,)


type _Paths = dict[Sounds, int]


def _step(paths: _Paths, heard: Mora) -> _Paths:
    """Return where one more beat leads, and at what cost."""
    reached: _Paths = {}

    def reach(node: Sounds, cost: int) -> None:
        if cost < reached.get(node, GROSS + 1):
            reached[node] = cost
            for gap, child in node.skips:
                if cost + gap <= child.most:
                    reach(child, cost + gap)

    extra = cost_of_gap(heard)
    for node, cost in paths.items():
        alike = like(heard, node.most_after - cost)
        for mora in node.after.keys() & alike.keys():
            if cost + alike[mora] <= (child := node.after[mora]).most:
                reach(child, cost + alike[mora])
        if node.beats and cost + extra <= node.most:
            reach(node, cost + extra)
    return reached


def _steps(paths: _Paths, heard: Iterable[Mora]) -> _Paths:
    return reduce(_step, heard, paths)


@lru_cache(_BEGINNINGS)
def _first_steps(tree: Sounds, heard: tuple[Mora, ...]) -> _Paths:
    """Remember these, since a tree branches most at its root."""
    return _steps({tree: 0}, heard)


def likenesses(
    text: str, trees: Sequence[Sounds], readings: Readings, starts: Iterable[int]
) -> Iterator[Likeness]:
    """Yield each word that is heard from one of some places on."""
    ways = [readings.at(text, place) for place in range(len(text))] + [[]]

    def follow(start: int, place: int, paths: _Paths, vowel: str) -> Iterator[Likeness]:
        for end, kana in ways[place]:
            morae = morae_of(kana, vowel)
            reached = _steps(paths, morae)
            for tree in trees if place == start else ():
                reached = reached | _first_steps(tree, morae)
            for node, cost in reached.items():
                if node.words and cost <= tolerance(node.beats):
                    for word in node.words:
                        yield Likeness(start, end, word, node.beats, cost)
            if reached:
                last = vowel if morae[-1] == LONG else morae[-1][-1]
                yield from follow(start, end, reached, last)

    for start in starts:
        yield from follow(start, start, {}, "")
