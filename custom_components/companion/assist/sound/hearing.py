"""Tries a sentence with the words that it sounds like, and asks before a change."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from functools import lru_cache
from itertools import combinations, islice

from ...text.patterns import pattern
from ...text.times import TIMES
from ...text.tokens import Token, fold
from ..caller import Ability, Caller
from ..dialogue import Expected, async_ask
from ..grammar.grammar import Grammar, async_confirm_words, async_name_doubt
from ..grammar.sentence import IDLE, Request, Sentence
from ..grammar.utterance import Utterance
from ..situation import Situation
from ..voice import Voice
from .guesses import Guess, corrected, guesses_in
from .readings import Readings
from .spotting import Sounds, Word
from .vocabulary import words_of

_MOST_GUESSES = 8
_MOST_AT_ONCE = 4
_MOST_TRIES = 24
_REMEMBERED = 128
# Below this, a likeness does not outweigh a question that makes sense as written.
_WEIGHTY = 5
# A likeness as faint as this counts only beside another.
_FAINT = 2
_FEWEST_BEATS = 3
# From this on, the rest of the sentence need not be known word for word.
_SURE = 7
_NAME = frozenset({"NAME"})
_WHEN = TIMES | {"NTH"}
_NOUN = pattern("[^ぁ-ん\\W\\d]{2,}")


def _texts(value: object) -> Iterator[str]:
    """Yield every string in a request's arguments, folded."""
    if isinstance(value, str):
        yield fold(value)
    elif isinstance(value, Request):
        yield from _texts([*value.arguments.values()])
    elif is_dataclass(value):
        yield from _texts([getattr(value, each.name) for each in fields(value)])
    elif isinstance(value, (list, tuple)) and not isinstance(value, Token):
        for each in value:
            yield from _texts(each)


def _differ(one: Request, other: Request) -> bool:
    return (one.ability, one.arguments) != (other.ability, other.arguments)


def _apart(guesses: Iterable[Guess]) -> list[Guess]:
    """Return the first guess about each stretch."""
    kept: list[Guess] = []
    for guess in guesses:
        if not any(map(guess.overlaps, kept)):
            kept.append(guess)
    return kept


def _choices(guesses: Sequence[Guess]) -> Iterator[Sequence[Guess]]:
    """Yield the sets of guesses to try, the smallest first."""
    likeliest = guesses[:_MOST_GUESSES]
    yield from ([x] for x in likeliest if x.doubt <= 1 or x.weight > _FAINT)
    apart = _apart(likeliest)[: _MOST_AT_ONCE + 1]
    for size in range(2, _MOST_AT_ONCE + 1):
        yield from combinations(apart, size)


class Hearing:
    """A household's vocabulary by sound. Making one blocks."""

    def __init__(
        self,
        grammar: Grammar,
        voices: Sequence[Voice],
        situation: Situation,
        harmless: Collection[Ability],
    ) -> None:
        self._grammar, self._voices, self._situation = grammar, voices, situation
        # A question back leads to a change.
        self._answers = {*harmless} - {async_ask, async_confirm_words}
        self._nouns = {kind for each in voices for kind in each.nouns} | _NAME
        self._readings = Readings()
        self._listed = Sounds.of(words_of(grammar.japanese.words, voices), self._readings)
        self._named: tuple[str, ...] = ()
        self._names = Sounds()
        self._guesses = lru_cache(_REMEMBERED)(self._find_guesses)

    def _sentence(self, text: str) -> Sentence:
        return Sentence(Utterance(text), self._grammar.japanese, self._situation)

    def _find_guesses(self, text: str) -> list[Guess]:
        trees = (self._listed, self._names)
        return guesses_in(self._sentence(text), trees, self._readings)

    def _learn_names(self, caller: Caller) -> None:
        named = (
            *(meaning[0][1] for meaning in self._grammar.japanese.names.values()),
            *(name for each in self._voices for name in each.other_names(caller)),
        )
        if named != self._named:
            # 「血圧を測る」 is also called 「血圧」.
            parts = {x for name in named for x in (name, *_NOUN.findall(name))}
            words = (Word(Utterance(x).text, (("NAME", x),), x) for x in sorted(parts))
            self._named, self._names = named, Sounds.of(words, self._readings)
            self._guesses.cache_clear()

    def _understand(
        self, text: str, expected: Expected | None = None, *, loosely: bool
    ) -> Request | None:
        grammar, situation = self._grammar, self._situation
        found = expected and grammar.read_reply(text, situation, expected.read, "ja")
        found = found or grammar.understand(text, situation, loosely=loosely)
        return found[0] if found and found[0].ability is not async_name_doubt else None

    def guess(
        self, caller: Caller, text: str, expected: Expected | None
    ) -> Request | None:
        """Return what a sentence that was not understood may have been."""
        self._learn_names(caller)
        if not (guesses := self._guesses(text)):
            return None
        sentence = self._sentence(text)
        for chosen in islice(_choices(guesses), _MOST_TRIES):
            words = corrected(sentence, chosen)
            sure = min(each.weight for each in chosen) >= _SURE
            request = self._understand(words, expected, loosely=sure)
            if request and self._uses(request, chosen):
                words, request = self._mended(words, request) or (words, request)
                if request.ability not in self._answers:
                    request = Request(async_confirm_words, said=words, request=request)
                return request
        return None

    def check(self, caller: Caller, text: str, request: Request) -> Request:
        """Return a request, or a better one if its free text hides a known word."""
        self._learn_names(caller)
        if not (mended := self._mended(text, request)):
            return request
        if {request.ability, mended[1].ability} <= self._answers:
            return mended[1]
        as_written = Request(async_confirm_words, said=text, request=request)
        return Request(
            async_confirm_words, said=mended[0], request=mended[1], otherwise=as_written
        )

    def _mended(self, text: str, request: Request) -> tuple[str, Request] | None:
        if not (guesses := self._guesses(text)):
            return None
        sentence = self._sentence(text)
        if request.ability not in self._answers:
            guesses = [each for each in guesses if self._matters(each, sentence)]
        apart = _apart(guesses)[:_MOST_AT_ONCE]
        for size in range(len(apart), 0, -1):
            for chosen in combinations(apart, size):
                if self._is_too_slight(chosen, request):
                    continue
                words = corrected(sentence, chosen)
                better = self._understand(words, loosely=True)
                if better and _differ(better, request) and self._uses(better, chosen):
                    return words, better
        return None

    def _matters(self, guess: Guess, sentence: Sentence) -> bool:
        """A change goes wrong by a time or a name. Its message may be any words."""
        kinds = guess.word.kinds
        if guess.beats < _FEWEST_BEATS or not kinds & (_WHEN | self._nouns):
            return False
        if guess.weight >= _WEIGHTY or kinds == _NAME:
            return True
        # 目標 is a word, but not beside 毎週.
        before = sentence.endings(0, guess.start, _WHEN - IDLE)
        return bool(before or sentence.beginning(guess.end, None, _WHEN - IDLE))

    def _is_too_slight(self, chosen: Sequence[Guess], request: Request) -> bool:
        weight = sum(each.weight for each in chosen)
        return request.ability in self._answers and weight < _WEIGHTY

    def _uses(self, request: Request, chosen: Iterable[Guess]) -> bool:
        """Tell whether each word came to more than a piece of free text."""
        texts = {*_texts(request)}
        free = [x for x in texts if not self._sentence(x).only(0, None, _WHEN | IDLE)]
        named = [x for x in free if self._sentence(x).only(0, None, self._nouns | {"GARBAGE"})]
        for guess in chosen:
            word = fold(guess.written)
            is_name = guess.word.kinds & self._nouns and word in texts
            if not is_name and any(word in x for x in free if x not in named):
                return False
        return True
