"""Which words of a sentence may stand for others, the likeliest first."""

from collections.abc import Iterable, Sequence
from os.path import commonprefix
from typing import NamedTuple

from ...text.patterns import pattern
from ...text.tokens import kinds_of
from ..grammar.sentence import IDLE, Sentence
from .readings import Readings
from .spotting import Likeness, Sounds, Word, likenesses, tolerance
from .vocabulary import NEEDLESS

_HIRAGANA = pattern("[ぁ-ゔー]+")
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


class Guess(NamedTuple):
    """A stretch of folded text, and the word that it may have been."""

    start: int
    end: int
    heard: str
    word: Word
    beats: int
    # How far off it is, and one more if what was heard is a word in its own right.
    doubt: int

    @property
    def weight(self) -> int:
        """Return how unlikely it is that the likeness is chance."""
        return 2 * self.beats - 3 * self.doubt

    def overlaps(self, other: Guess) -> bool:
        """Tell whether two guesses are about the same letters."""
        return self.start < other.end and other.start < self.end


def corrected(sentence: Sentence, guesses: Iterable[Guess]) -> str:
    """Return a sentence with other words for some of its own."""
    text = sentence.utterance.raw
    for guess in sorted(guesses, reverse=True):
        start, end = sentence.utterance.raw_span(guess.start, guess.end)
        word = guess.word.spelling
        if text[start:end] != guess.heard and _HIRAGANA.fullmatch(word):
            word = word.translate(_KATAKANA)
        text = text[:start] + word + text[end:]
    return text


def _known(sentence: Sentence) -> list[range]:
    """Return the words that mean something as they stand: 火曜 is never 土曜."""
    return [
        range(place, word[0].end)
        for place in range(len(sentence.text))
        for word in sentence.words_at(place)
        if word[0].end - place > 1 and not kinds_of(word) <= NEEDLESS
    ]


def _changed(text: str, like: Likeness) -> range:
    """Return the letters that a word would change, or the one that it would add to."""
    heard, word = text[like.start : like.end], like.word.text
    before = len(commonprefix([heard, word]))
    after = len(commonprefix([heard[before:][::-1], word[before:][::-1]]))
    start = min(like.start + before, like.end - 1)
    return range(start, max(like.end - after, start + 1))


def _doubt(text: str, like: Likeness, changed: range, readings: Readings) -> int:
    pairs = range(max(changed.start - 1, 0), changed.stop)
    is_word = any(readings.is_word(text[x : x + 2]) for x in pairs)
    # Almost any two beats are a word, as 駆使 is for 9時.
    return like.cost + (is_word and "CLOCK" not in like.word.kinds)


def guesses_in(
    sentence: Sentence, trees: Sequence[Sounds], readings: Readings
) -> list[Guess]:
    """Return what the unknown words of a sentence may have been."""
    text, known = sentence.text, _known(sentence)
    starts = (x for x in range(len(text)) if not any(x in y[1:] for y in known))
    best: dict[tuple[int, int, Word], Guess] = {}
    right: set[int] = set()
    for like in likenesses(text, trees, readings, starts):
        heard, word = text[like.start : like.end], like.word
        if heard == word.text:
            right.update(range(like.start, like.end) if like.beats > 2 else ())
            continue
        changed = _changed(text, like)
        doubt = _doubt(text, like, changed, readings)
        spoils = any(
            x.start < changed.stop and changed.start < x.stop and len(x) >= len(changed)
            for x in known
        )
        allowed = 0 if word.kinds and word.kinds <= IDLE else tolerance(like.beats)
        # A beat or two of kana are like too much else, unless they are spelled so.
        slight = like.beats <= 2 and _HIRAGANA.fullmatch(
            sentence.utterance.spelling(like.start, like.end)
        )
        if doubt <= allowed and not (spoils or slight):
            guess = Guess(like.start, like.end, heard, word, like.beats, doubt)
            key = (like.start, like.end, word)
            best[key] = max(best.get(key, guess), guess, key=lambda x: x.weight)
    ranked = sorted(
        (x for x in best.values() if not right.issuperset(range(x.start, x.end))),
        key=lambda x: (-x.weight, bool(_HIRAGANA.fullmatch(x.word.text)), x),
    )
    # Of the spellings of one word, the first is enough.
    distinct = {(x.start, x.end, x.word.kinds, x.beats): x for x in reversed(ranked)}
    return [each for each in ranked if each in distinct.values()]
