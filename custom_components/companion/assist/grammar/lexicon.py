"""The concepts that words stand for, from the lists here and in each voice."""

from bisect import bisect_left
from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from importlib.resources import files
import re

from ...text.figures import FIGURES
from ...text.language import Language
from ...text.tokens import MID_WORD, Meaning, Token, read_words
from ...text.words import WORDS

_REMEMBERED = 512
# A listed word with one of these endings is also known with the others.
_INFLECTIONS = {
    "て": ("といて", "ちゃって", "てしまって"),
    "てる": ("てた", "ていた", "てます", "てました", "ていました", "てん", "とる"),
}


def lines_of(package: str, name: str) -> list[str]:
    """Return a package's file, if it has it, less comments and blank lines."""
    path = files(package) / name
    lines = path.read_text("utf-8").splitlines() if path.is_file() else []
    return [line for line in lines if line and not line.startswith("#")]


def words_of(package: str, language: Language) -> dict[str, Meaning]:
    """Return the words that one package lists."""
    return read_words(lines_of(package, f"words_{language}.txt"))


@cache
def listed_words(language: Language, packages: tuple[str, ...]) -> dict[str, Meaning]:
    """Return the shared words, and those of some packages. This blocks."""
    words = read_words(WORDS[language].splitlines())
    for package in (__package__, *packages):
        words |= words_of(package, language)
    inflected = {
        word.removesuffix(ending) + other: meaning
        for ending, others in _INFLECTIONS.items()
        for word, meaning in words.items()
        if word.endswith(ending)
        for other in others
    }
    return inflected | words


class Lexicon:
    """One language's words and figures, and the household's own names. Blocks."""

    def __init__(
        self, language: Language, packages: tuple[str, ...], nouns: Collection[str]
    ) -> None:
        self.language = language
        self._words = listed_words(language, packages)
        # Only these give way to a name: a fault called "OK" changes no sentence.
        self._nouns = nouns
        self._listed = self._ordered = sorted(self._words)
        self.names: Mapping[str, Meaning] = {}
        # Each reader, and matching by sound, looks at the same sentence again.
        self.words_at = lru_cache(_REMEMBERED)(self._find_words)
        # These are too large to be compiled on the event loop.
        self._figures = [
            (re.compile(each).match, kind, read)
            for each, kind, read in FIGURES[language]
        ]

    def set_names(self, names: Mapping[str, Meaning]) -> None:
        """Replace the household's names, given in folded form."""
        self.names = {
            name: meaning
            for name, meaning in names.items()
            if name not in self._words or self._words[name][0][0] in self._nouns
        }
        self._ordered = sorted([*self._listed, *self.names])
        self.words_at.cache_clear()

    def spellings(self, kinds: frozenset[str]) -> list[str]:
        """Return the listed words that stand for any of some concepts."""
        return [
            word
            for word, meaning in self._words.items()
            for kind, _ in meaning
            if kind in kinds
        ]

    def _find_words(self, text: str, start: int) -> list[list[Token]]:
        """Return each word or figure that begins at a place, as its tokens."""
        found: list[tuple[int, Meaning]] = []
        ordered, place = self._ordered, 0
        for end in range(start + 1, len(text) + 1):
            word = text[start:end]
            place = bisect_left(ordered, word, place)
            if place == len(ordered) or not ordered[place].startswith(word):
                break
            if meaning := self.names.get(word) or self._words.get(word):
                found.append((end, meaning))
        for figure_at, kind, read in self._figures:
            if match := figure_at(text, start):
                found.append((match.end(), ((kind, read(match)),)))
        return [
            [Token(kind, value, start, end) for kind, value in meaning]
            for end, meaning in found
            if not MID_WORD.match(text, end - 1)
            and text[end - 2 : end + 2] != "あさって"
        ]
