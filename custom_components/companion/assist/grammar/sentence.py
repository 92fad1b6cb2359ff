"""A sentence as concepts, and the request that the grammar makes of it."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import Any

from homeassistant.util import dt as dt_util

from ...text.patterns import pattern
from ...text.times import TIMES
from ...text.tokens import Token, kinds_of
from ..caller import Ability
from ..situation import Situation
from .lexicon import Lexicon
from .utterance import Utterance

OPENERS = frozenset({"LEAD", "OKAY", "PLEASE"})
# These may stand anywhere, and change nothing.
IDLE = OPENERS | {"FILL", "THE", "AT", "OF", "AND", "IS", "QUESTION"}
# Folded, a piece of ニュース or ジム would pass for one of these.
_NEVER_KATAKANA = IDLE | TIMES
_SHORT_WORD = 2
_LOOSE_COST = 3
_DEEPEST = 5
_MOST_READINGS = 4
_QUESTION_MARK = pattern(r"\?\W*$")


class Request:
    """An ability, and its arguments."""

    def __init__(self, ability: Ability, /, **arguments: Any) -> None:
        self.ability, self.arguments = ability, arguments
        # Reads a short question that leans on this one.
        self.follow_up: Callable[[Sentence], Request | None] | None = None
        # The words of a question that its reader passed over.
        self.unread: Sequence[str] = ()


def end_of(tokens: Sequence[Token], otherwise: int) -> int:
    """Return where some tokens end, if there are any."""
    return tokens[-1].end if tokens else otherwise


class Sentence:
    """A sentence that is being read in one language. Places are in its folded text."""

    def __init__(
        self,
        utterance: Utterance,
        lexicon: Lexicon,
        situation: Situation,
        readers: Sequence[Callable[[Sentence], Request | None]] = (),
    ) -> None:
        situation.spend(len(utterance.text))
        self.utterance = utterance
        self.text = utterance.text
        self.situation, self.household = situation, situation.household
        self.now = dt_util.now()
        self.language, self.japanese = lexicon.language, lexicon.language == "ja"
        self._lexicon, self._readers = lexicon, readers
        # How many other wordings lie between this one and what was said.
        self._depth = 0
        self._words: dict[int, list[list[Token]]] = {}

    def anew(self, text: str) -> Sentence:
        """Return other words, to be read in the same language and situation."""
        other = Sentence(Utterance(text), self._lexicon, self.situation, self._readers)
        other._depth = self._depth + 1
        return other

    def understood(self, text: str) -> Request | None:
        """Return what other words would ask for, in the same language and situation."""
        if self._depth >= _DEEPEST:
            return None
        other = self.anew(text)
        return next(filter(None, (read(other) for read in self._readers)), None)

    def words_at(self, start: int, end: int | None = None) -> list[list[Token]]:
        """Return each word that begins at a place, or after the space there."""
        start += self.text.startswith(" ", start)
        if start not in self._words:
            self._words[start] = [
                word
                for word in self._lexicon.words_at(self.text, start)
                if word[0].kind not in _NEVER_KATAKANA
                or not self.utterance.cuts_katakana(start, word[0].end)
                if not self.utterance.is_two_words(start, word[0].end)
            ]
        words = self._words[start]
        return words if end is None else [x for x in words if x[0].end <= end]

    def _limit(self, end: int | None) -> int:
        return len(self.text[:end].rstrip())

    def read(self, start: int = 0, end: int | None = None) -> list[Token] | None:
        """Return a stretch in the fewest words, or None if one of them is unknown."""
        return next(iter(self.readings(start, end)), None)

    def readings(
        self, start: int = 0, end: int | None = None, *, loosely: bool = False
    ) -> list[list[Token]]:
        """Return the ways to read a stretch in the fewest words, such as 外・して.

        Read `loosely`, unknown inflections come out as the concept LOOSE.
        """
        end = max(self._limit(end), start)
        best: dict[int, tuple[int, list[list[Token]]]] = {start: (0, [[]])}
        for place in range(start, end):
            if place not in best:
                continue
            steps = [(1, word) for word in self.words_at(place, end)]
            if loosely and self.utterance.is_inflection(place):
                steps.append((_LOOSE_COST, [Token("LOOSE", "", place, place + 1)]))
            count, ways = best[place]
            for cost, word in steps:
                total, known = count + cost, best.get(word[0].end)
                if known is None or total < known[0]:
                    best[word[0].end] = (total, [way + word for way in ways])
                elif total == known[0]:
                    room = _MOST_READINGS - len(known[1])
                    known[1].extend(way + word for way in ways[:room])
        return best[end][1] if end in best else []

    def only(
        self, start: int, end: int | None, kinds: Collection[str]
    ) -> list[Token] | None:
        """Return a stretch that has only these concepts and idle words."""
        tokens = self.read(start, end)
        return None if tokens is None or kinds_of(tokens) - IDLE - {*kinds} else tokens

    def beginning(
        self, start: int, end: int | None, kinds: Collection[str]
    ) -> list[Token]:
        """Return the longest words from a place on, while they are of some kinds."""
        tokens: list[Token] = []
        while words := [
            word
            for word in self.words_at(end_of(tokens, start), end)
            if kinds_of(word).issubset(kinds)
        ]:
            tokens += max(words, key=lambda word: word[0].end)
        return tokens

    def endings(
        self, start: int, end: int | None, kinds: Collection[str]
    ) -> list[list[Token]]:
        """Return each way that a stretch ends in some concepts, the longest first."""
        end = self._limit(end)
        best: dict[int, list[Token]] = {end: []}
        for place in reversed(range(start, end)):
            if self.text[place] == " ":
                if place + 1 in best:
                    best[place] = best[place + 1]
            elif ways := [
                word + best[word[0].end]
                for word in self.words_at(place, end)
                if word[0].end in best and kinds_of(word).issubset(kinds)
            ]:
                best[place] = min(ways, key=lambda way: len({x.end for x in way}))
        return [
            way
            for place, way in reversed(best.items())
            if way and way[0].start == place and not self.utterance.is_mid_word(place)
        ]

    def opening(self) -> int:
        """Return where the sentence proper begins, after any "um" and "please"."""
        return self._opening

    @cached_property
    def _opening(self) -> int:
        start = 0
        for token in self.beginning(0, None, OPENERS):
            short = token.end - token.start <= _SHORT_WORD
            if short and not self.utterance.may_split(token.end):
                break
            start = token.end
        return start + self.text.startswith(" ", start)

    def is_question(self, tokens: Sequence[Token]) -> bool:
        """Tell whether it asks if a thing is so, which never changes anything."""
        kinds = kinds_of(tokens)
        begins = any(x.kind == "IS" and x.start == self.opening() for x in tokens)
        asks = "QUESTION" in kinds or bool(_QUESTION_MARK.search(self.utterance.raw))
        return begins or (asks and "PLEASE" not in kinds)
