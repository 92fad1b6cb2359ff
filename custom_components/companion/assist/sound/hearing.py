"""Tries a sentence with the words that it sounds like, and asks before a change."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from itertools import combinations, islice
from typing import NamedTuple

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
from .morae import plain_latin
from .readings import Readings
from .slips import without_slips
from .spotting import Sounds, Word
from .vocabulary import PARTICLES, words_of

_MOST_GUESSES = 8
_MOST_AT_ONCE = 4
_MOST_TRIES = 24
_REMEMBERED = 128
_CALLERS = 8
# Below this, a likeness does not outweigh a question that makes sense as written.
_WEIGHTY = 5
# A likeness as faint as this counts only beside another.
_FAINT = 2
_FEWEST_BEATS = 3
# From this on, the rest of the sentence need not be known word for word.
_SURE = 6
_NAME = frozenset({"NAME"})
_NAMED = _NAME | {"KIND"}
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


def _is_sure(guess: Guess) -> bool:
    """Tell whether a likeness is strong, or is the very sound of a name or a kind."""
    is_name = bool(guess.word.kinds & _NAMED) and guess.beats >= _FEWEST_BEATS
    return guess.weight >= _SURE or (is_name and not guess.cost)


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
    yield from (
        [x] for x in likeliest if x.weight > _FAINT or x.doubt <= 1 or x.is_loanword
    )
    apart = _apart(likeliest)[: _MOST_AT_ONCE + 1]
    for size in range(2, _MOST_AT_ONCE + 1):
        yield from combinations(apart, size)


@cache
def _listed(voices: tuple[Voice, ...]) -> tuple[Readings, Sounds]:
    readings = Readings()
    return readings, Sounds.of(words_of(voices), readings)


class _Try(NamedTuple):
    """A sentence with some guesses put in."""

    words: str
    guesses: Sequence[Guess]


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
        self._readings, self._listed = _listed(tuple(voices))
        # The grammar's names when ours were made, which it replaces on any change.
        self._names_then: object = None
        self._names = Sounds()
        self._sounds_of = lru_cache(_CALLERS)(self._read_names)
        self._guesses = lru_cache(_REMEMBERED)(self._find_guesses)
        self._tries = lru_cache(_REMEMBERED)(self._find_tries)

    def _sentence(self, text: str) -> Sentence:
        return Sentence(Utterance(text), self._grammar.japanese, self._situation)

    def _read_names(self, names: frozenset[str]) -> Sounds:
        # 「血圧を測る」 is also called 「血圧」.
        parts = {x for name in names for x in (name, *_NOUN.findall(name))}
        words = (Word(Utterance(x).text, (("NAME", x),), x) for x in sorted(parts))
        return Sounds.of(words, self._readings)

    def _follow_names(self) -> None:
        if (names := self._grammar.japanese.names) is not self._names_then:
            household = self._situation.household
            others = (x for each in self._voices for x in each.other_names(household))
            known = frozenset([*(each[0][1] for each in names.values()), *others])
            self._names_then = names
            if (sounds := self._sounds_of(known)) is not self._names:
                self._names = sounds
                self._tries.cache_clear()

    def _find_guesses(self, text: str, *trees: Sounds) -> list[Guess]:
        return guesses_in(self._sentence(text), trees, self._readings)

    def _find_tries(self, text: str) -> list[_Try]:
        sentence = self._sentence(text)
        guesses = guesses_in(sentence, (self._listed, self._names), self._readings)
        choices = islice(_choices(guesses), _MOST_TRIES)
        return [_Try(corrected(sentence, each), each) for each in choices]

    def _understand(
        self, text: str, expected: Expected | None = None, *, loosely: bool
    ) -> Request | None:
        grammar, situation = self._grammar, self._situation
        reply = expected and grammar.read_reply(text, situation, expected.read, "ja")
        found = reply or grammar.understand(text, situation, loosely=loosely)
        return found[0] if found else None

    def person_called(self, latin: str) -> str | None:
        """Return the id of the one person whose name is read so."""
        people, said = self._situation.household.people, plain_latin(latin)
        found = [
            each.id
            for each in people
            if any(
                plain_latin("".join(x)) == said
                for x in self._readings.of(fold(each.name))
            )
        ]
        return found[0] if len(found) == 1 else None

    def guess(self, text: str, expected: Expected | None) -> tuple[str, Request] | None:
        """Return the words that a missed sentence may have been, and their request."""
        self._follow_names()
        tries = self._tries(text)
        if (mended := without_slips(text)) != text:
            tries = [_Try(mended, ()), *self._tries(mended), *tries]
        for words, guesses in tries:
            sure = all(map(_is_sure, guesses))
            request = self._understand(words, expected, loosely=sure)
            if sure and not request:
                request = self._suspected_question(words)
            doubted = request and request.ability is async_name_doubt and not sure
            if request and not doubted and self._uses(request, guesses):
                return words, request
        return None

    def _unslipped(self, text: str, request: Request) -> tuple[str, Request] | None:
        """Read it with 言って, where a message came to end in the 行 of 行って."""
        words = without_slips(text)
        if words == text or not any(x.endswith("行") for x in _texts(request)):
            return None
        better = self._understand(words, loosely=True)
        return (words, better) if better else None

    def _suspected_question(self, words: str) -> Request | None:
        found = self._grammar.suspect(words, self._situation)
        return found[0] if found and found[0].ability in self._answers else None

    def check(
        self, caller: Caller, text: str, request: Request, *, guessed: bool
    ) -> Request:
        """Look for a known word in a request's free text, and ask before a change."""
        self._follow_names()
        seen = frozenset(x for each in self._voices for x in each.seen_names(caller))
        guesses = self._guesses(text, self._listed, self._names, self._sounds_of(seen))
        mended = self._unslipped(text, request) or self._mended(text, request, guesses)
        words, better = mended or (text, request)
        if not (guessed or better is not request) or (
            {request.ability, better.ability} <= self._answers
        ):
            return better
        # Without a second question, words that only sound like ours could not be set.
        as_written = Request(async_confirm_words, said=text, request=request)
        otherwise = None if better is request else as_written
        return Request(
            async_confirm_words, said=words, request=better, otherwise=otherwise
        )

    def _mended(
        self, text: str, request: Request, guesses: Sequence[Guess]
    ) -> tuple[str, Request] | None:
        sentence, is_answer = self._sentence(text), request.ability in self._answers
        telling = (x for x in guesses if is_answer or self._matters(x, sentence))
        apart = _apart(telling)[:_MOST_AT_ONCE]
        for size in range(len(apart), 0, -1):
            for chosen in combinations(apart, size):
                if is_answer and max(each.weight for each in chosen) < _WEIGHTY:
                    continue
                words = corrected(sentence, chosen)
                better = self._understand(words, loosely=True)
                if (
                    better
                    and better.ability is not async_name_doubt
                    and _differ(better, request)
                    and self._uses(better, chosen)
                ):
                    return words, better
        return None

    def _matters(self, guess: Guess, sentence: Sentence) -> bool:
        """Tell a time or a name, by which a change goes wrong, from its message."""
        kinds, text = guess.word.kinds, sentence.utterance.written
        if guess.cost and set(text[guess.start : guess.end]) & set(PARTICLES):
            return False
        if "CLOCK" in kinds:
            return text.startswith("に", guess.end) and "時" not in text
        if guess.beats < _FEWEST_BEATS or not kinds & (_WHEN | self._nouns):
            return False
        if guess.weight >= _WEIGHTY or kinds == _NAME:
            return True
        # 目標 is a word, but not beside 毎週.
        before = sentence.endings(0, guess.start, _WHEN - IDLE)
        return bool(before or sentence.beginning(guess.end, None, _WHEN - IDLE))

    def _is_known(self, text: str) -> bool:
        """Tell whether an argument is all days, or all the name of a thing."""
        sentence = self._sentence(text)
        return any(
            sentence.only(0, None, x) for x in (_WHEN, self._nouns | {"GARBAGE"})
        )

    def _uses(self, request: Request, chosen: Iterable[Guess]) -> bool:
        """Tell whether each word came to more than a piece of free text."""
        texts = {*_texts(request)}
        free = [x for x in texts if not self._is_known(x)]
        for guess in chosen:
            word = fold(guess.written)
            is_name = guess.word.kinds & self._nouns and word in texts
            if not is_name and any(word in x for x in free):
                return False
        return True
