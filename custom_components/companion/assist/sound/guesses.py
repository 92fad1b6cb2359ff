"""What a sentence may have been before it was misheard, the likeliest first.

A way through the text is a row of its lattice's words. It costs their prices, and what
the table of usage asks for each word after the one before.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from math import inf
from typing import NamedTuple

from ...text.patterns import pattern
from .garbled import garbled_in, is_nonsense
from .lattice import Arc, Ear, Edit, as_written, by_sound
from .usage import END, NOUN, START, TIME_WORDS, Usage

# At each place, so many ways go on, if they cost no more than this above the best.
_WIDTH, _BEAM = 3, 9.0
# A way that loses by less is kept in mind, and by much less is as good.
_NEAR, _TIE = 6.0, 0.7
# An edit that gains so much tells that a non-word was misheard.
_TELLING = 4.0
_SWAP = pattern(rf"([一-龥]{{2}})(.*) (?!{TIME_WORDS}|\1)([一-龥]{{2}})\2")

type Edits = tuple[Edit, ...]


class _Loser(NamedTuple):
    """A way that lost by so much, whose edits stand for so many of the winner's."""

    by: float
    edits: Edits
    instead_of: int


# Its cost, its edits and those that lost to it. Plain, since thousands are made.
type _Way = tuple[float, Edits, tuple[_Loser, ...]]


def edited(text: str, edits: Iterable[Edit]) -> str:
    """Return a sentence with other words for some of its own."""
    for each in reversed([*edits]):
        text = text[: each.start] + each.said + text[each.end :]
    return text


def overlaps(edit: Edit, others: Iterable[Edit]) -> bool:
    """Tell whether an edit cannot be made beside some others."""
    return any(edit.start < x.end and x.start < edit.end for x in others)


def _better(one: _Way, other: _Way) -> _Way:
    """Return the cheaper of two ways to one word, which remembers the other."""
    if other[0] < one[0]:
        one, other = other, one
    cost, edits, losers = one
    if other[0] - cost > _NEAR or other[1] == edits:
        return one
    return cost, edits, (*losers, _Loser(other[0] - cost, other[1], len(edits)))


class _Search:
    """Viterbi's search: the cheapest way to each place, by its last word."""

    def __init__(self, usage: Usage, size: int) -> None:
        self._usage = usage
        self._ways: list[dict[str, _Way]] = [{} for _ in range(size + 2)]
        self._ways[0][START] = (0.0, (), ())
        self._bounds = [inf] * (size + 2)

    def _leading(self, place: int) -> list[tuple[str, _Way]]:
        ways = sorted(self._ways[place].items(), key=lambda each: each[1][0])
        return [each for each in ways[:_WIDTH] if each[1][0] <= self._bounds[place]]

    def _follow(self, ways: list[tuple[str, _Way]], arcs: Iterable[Arc]) -> None:
        follows, heads, bounds = self._usage.follows, self._usage.heads, self._bounds
        for end, key, price, edit in arcs:
            there, (head, rarity) = self._ways[end], heads[key or NOUN]
            for before, (so_far, edits, losers) in ways:
                if (cost := so_far + price) > bounds[end]:
                    break
                if key:
                    words, otherwise, parts = follows[before]
                    cost += words.get(key) or otherwise + parts[head] + rarity
                if cost <= bounds[end]:
                    bounds[end] = min(bounds[end], cost + _BEAM)
                    way = (cost, (*edits, edit) if edit else edits, losers)
                    rival = there.get(key or before)
                    there[key or before] = _better(way, rival) if rival else way

    def cheapest(self, written: list[list[Arc]], edits: list[list[Arc]]) -> _Way:
        """Return the cheapest way to the end."""
        follows = self._usage.follows
        for place, (plain, others) in enumerate(zip(written, edits, strict=True)):
            if not (ways := self._leading(place)):
                continue
            for mark in (each for each in others if each.end == place):
                if some := [x for x in ways if mark.key in follows[x[0]].words]:
                    self._follow(some, [mark])
                    ways = self._leading(place)
            self._follow(ways, plain + [each for each in others if each.end > place])
        return self._ways[-1][END]


class Guesses:
    """The edits that make one sentence likelier."""

    def __init__(self, text: str, ear: Ear) -> None:
        self.text = text = text.rstrip(" 。、.!")
        self._ear, self._usage = ear, ear.usage
        self._written = [[*as_written(text, x, ear)] for x in range(len(text))]
        self._written.append([Arc(len(text) + 1, END, 0)])
        heard = by_sound(text, self._written, ear)
        # Every word that any stretch sounds like, the cheapest first.
        self._arcs: dict[Edit, Arc] = {}
        for arc in sorted(chain(*heard), key=lambda each: each.price):
            if arc.edit and arc.edit.beats:
                self._arcs.setdefault(arc.edit, arc)
        self.possible = tuple(self._arcs)
        cost, self._edits, self._losers = self._cheapest(heard)
        arcs = [min(x for x in heard[y.start] if x.edit == y) for y in self._edits]
        # What each edit of the likeliest way gains, and what all of them do.
        self.gains = {
            edit: self._cost_with(x for x in arcs if x.edit != edit) - cost
            for edit in self._edits
        }
        several = len(self._edits) > 1
        self._gain = self._cost_with(()) - cost if several else sum(self.gains.values())

    def gain_of(self, edit: Edit) -> float:
        """Return what any possible edit gains, or loses, among the likeliest others."""
        if edit in self.gains:
            return self.gains[edit]
        others = [self._arcs[x] for x in self._edits if x.beats]
        others = [x for x in others if not (x.edit and overlaps(edit, [x.edit]))]
        # A search takes only what pays, so it is paid to take this.
        arc = self._arcs[edit]
        paid = arc._replace(price=arc.price - _BEAM)
        return self._cost_with(others) - self._cost_with([*others, paid]) - _BEAM

    def heard(self, edit: Edit) -> str:
        """Return what an edit takes the place of."""
        return self.text[edit.start : edit.end]

    def mended(self, edit: Edit) -> int:
        """Return how many fewer non-words an edit leaves."""
        before, after = self.text, edited(self.text, [edit])
        return len(garbled_in(before, self._ear)) - len(garbled_in(after, self._ear))

    def repeats(self, edits: Edits) -> set[Edit]:
        """Return edits for the other places of a mended noun: 修士 beside 修士道具."""
        swaps = (_SWAP.fullmatch(f"{self.heard(x)} {x.said}") for x in edits)
        nouns = {each[1]: each[3] for each in swaps if each}
        places = ((n, self.text[n : n + 2]) for n in range(len(self.text)))
        return {Edit(n, n + 2, nouns[x], NOUN) for n, x in places if x in nouns}

    def leaves_a_non_word(self, edit: Edit) -> bool:
        """Tell whether its word would be part of one, even after the other edits."""
        left = garbled_in(edited(self.text, self._edits), self._ear, even_rare=True)
        return any(edit.said in each and edit.said != each for each in left)

    def is_garbled(self, edits: Edits = ()) -> bool:
        """Tell whether a non-word is left after some edits, which is hardly a name."""
        words, ear = edited(self.text, edits), self._ear
        unused = [
            self.heard(edit)
            for edit, gain in self.gains.items()
            if edit.beats > 2 and gain >= _TELLING and edit not in edits
        ]
        return any(
            is_nonsense(each, ear) or any(x in each or each in x for x in unused)
            for each in garbled_in(words, ear)
        )

    def has_a_rival(self, edit: Edit) -> bool:
        """Tell whether another word would do as well in the place of an edit's."""
        return any(
            other[:2] == edit[:2] and other.key != edit.key
            for each in self._losers
            if each.by < _TIE
            for other in each.edits
        )

    def is_usual(self, word: str) -> bool:
        """Tell whether families are known to say a word."""
        return any(each.spelled.get(word) for each in self._ear.vocabularies)

    def _cheapest(self, edits: list[list[Arc]]) -> _Way:
        return _Search(self._usage, len(self.text)).cheapest(self._written, edits)

    def _cost_with(self, arcs: Iterable[Arc]) -> float:
        edits: list[list[Arc]] = [[] for _ in self._written]
        for each in arcs:
            assert each.edit
            edits[each.edit.start].append(each)
        return self._cheapest(edits)[0]

    def near(self) -> Iterator[tuple[float, Edits]]:
        """Yield the likeliest way and those that part from it once, with gains."""
        yield self._gain, self._edits
        for each in sorted(self._losers):
            yield self._gain - each.by, each.edits + self._edits[each.instead_of :]
