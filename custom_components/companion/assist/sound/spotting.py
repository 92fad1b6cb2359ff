"""Finds the stretches of a text that sound like known words.

Every beat of every word is one bit of a large integer, so one step tries them all:
Wu and Manber's search, with a price for each slip. Level `n` of a state has the bits
of the beats that may come next in words that can still afford slips of `n`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from .morae import GROSS, UTTER, Mora, cost_of_gap, swaps_for

MOST_SLIPS = 5


class Word(NamedTuple):
    """A word that may have been said."""

    spelling: str
    # What the table of usage counts it as, and how unlikely it is among those.
    key: str
    rarity: float
    morae: tuple[Mora, ...] = ()
    # How far off it may have been heard.
    tolerance: int = 0
    # These beats are not its own, but what a recogniser has made of them.
    is_misheard: bool = False


class Likeness(NamedTuple):
    """A stretch of text, the word that it sounds like, and how far off it is."""

    start: int
    end: int
    word: Word
    cost: int


class Step(NamedTuple):
    """One way to read the letters between two places."""

    start: int
    end: int
    morae: tuple[Mora, ...]


class _Search:
    """Reads on in one direction, and tells where words end."""

    def __init__(
        self, words: Sequence[Word], direction: int, above: _Search | None
    ) -> None:
        self._direction, self._above = direction, above
        self._beats: dict[Mora, int] = defaultdict(int)
        starts = [0] * (MOST_SLIPS + 1)
        # By the length of its last bit.
        self.ending: dict[int, Word] = {}
        self.last_bits = size = 0
        # The tolerant come first, so that the higher levels are short.
        for word in sorted(words, key=lambda each: -each.tolerance):
            starts[word.tolerance] |= 1 << size
            for mora in word.morae[::direction]:
                self._beats[mora] |= 1 << size
                size += 1
            self.last_bits |= 1 << size
            size += 1
            self.ending[size] = word
        self._size = size
        self.gaps = self._by_cost(cost_of_gap, GROSS)
        self._alike: dict[Mora, list[int]] = {}
        self.fresh = [0] * (MOST_SLIPS + 1 + UTTER)
        for level in reversed(range(MOST_SLIPS + 1)):
            higher = self.fresh[level + 1 :]
            bits = starts[level] | higher[0]
            for gap, each in zip(self.gaps[1:], higher, strict=False):
                bits |= (gap & each) << 1
            self.fresh[level] = bits | (above.fresh[level] << size if above else 0)
        if above:
            self.last_bits |= above.last_bits << size
            self.gaps = self._with(self.gaps, above.gaps)
        else:
            # Ahead, while off the event loop.
            for mora in self._beats:
                self._by_cost(swaps_for(mora).__getitem__, UTTER)

    def _by_cost(self, cost_of: Callable[[Mora], int], most: int) -> list[int]:
        masks = [0] * (most + 1)
        for mora, bits in self._beats.items():
            masks[cost_of(mora)] |= bits
        return masks

    def _with(self, own: list[int], above: list[int]) -> list[int]:
        return [a | b << self._size for a, b in zip(own, above, strict=True)]

    def like(self, heard: Mora) -> list[int]:
        """Return the beats that are just like one, a little off, and so on."""
        if not (masks := self._alike.get(heard)):
            masks = self._by_cost(swaps_for(heard).__getitem__, UTTER)
            if self._above:
                masks = self._with(masks, self._above.like(heard))
            self._alike[heard] = masks
        return masks

    def _hear(self, old: list[int], heard: Mora, *, may_end: bool) -> list[int]:
        same, slight, clear, gross, utter = self.like(heard)
        _, faint, weak, full = self.gaps
        extra, new = cost_of_gap(heard), [0] * len(old)
        for n in range(MOST_SLIPS, -1, -1):
            bits = (
                old[n + 4] & utter
                | old[n + 3] & gross
                | new[n + 3] & full
                | old[n + 2] & clear
                | new[n + 2] & weak
                | old[n + 1] & slight
                | new[n + 1] & faint
                | old[n] & same
            )
            kept = old[n + extra]
            new[n] = (kept if may_end else kept ^ kept & self.last_bits) | bits << 1
        return new

    def ends(self, steps: Iterable[Step]) -> dict[Word, list[tuple[int, int]]]:
        """Return where each word is heard to end, and at what cost."""
        states: dict[int, list[int]] = {}
        begun: dict[int, list[int]] = {}
        for start, end, morae in steps:
            here, there = (start, end)[:: self._direction]
            if not (state := begun.get(here)):
                state = begun[here] = _either(self.fresh, states.get(here))
            for count, mora in enumerate(morae[:: self._direction]):
                state = self._hear(state, mora, may_end=count > 0)
            states[there] = _either(state, states.get(there))
        found: dict[Word, list[tuple[int, int]]] = defaultdict(list)
        for place, state in states.items():
            better = 0
            for level in range(MOST_SLIPS, -1, -1):
                bits = state[level] & self.last_bits
                bits, better = bits ^ bits & better, bits | better
                while last := bits.bit_length():
                    bits ^= 1 << last - 1
                    word = self.ending.get(last) or self._word_above(last)
                    found[word].append((place, word.tolerance - level))
        return found

    def _word_above(self, last: int) -> Word:
        assert self._above
        return self._above.ending[last - self._size]


def _either(one: list[int], other: list[int] | None) -> list[int]:
    return [a | b for a, b in zip(one, other, strict=True)] if other else one


class Sounds:
    """Words to be found by their sound, perhaps beside those of a larger set."""

    def __init__(self, words: Sequence[Word], beside: Sounds | None = None) -> None:
        self.forward: _Search = _Search(words, 1, beside.forward if beside else None)
        self.back: _Search = _Search(words, -1, beside.back if beside else None)

    def likenesses(self, steps: Sequence[Step]) -> Iterator[Likeness]:
        """Yield each word that is heard in a text, whose steps are in order."""
        starts = self.back.ends(sorted(steps, key=lambda each: -each.end))
        for word, ends in self.forward.ends(steps).items():
            for end, cost in ends:
                # The nearest beginning that is as good is that of this end.
                for start, other in sorted(starts[word], reverse=True):
                    if start < end and other <= cost:
                        if other == cost and end - start <= len(word.morae) + 2:
                            yield Likeness(start, end, word, cost)
                        break
