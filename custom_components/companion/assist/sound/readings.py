"""Every way in which a text might be read aloud.

A misheard word, such as 毎数, is in no dictionary, so each kanji is read by itself.
A line of readings.txt has a spelling, its readings, and the kanji that make a word after
it. A reading that ends in "-" is a stem, which kana must follow.
"""

from collections.abc import Iterator

from ...text.patterns import pattern
from ..grammar.lexicon import lines_of
from .morae import Mora, morae_of

_KANA = pattern("[ぁ-ゔー][ゃゅょぁぃぅぇぉ]?")
_MOST_READINGS = 24


class Readings:
    """The table of readings. Making one reads a file, so it blocks."""

    def __init__(self) -> None:
        rows = (line.partition(" ") for line in lines_of(__package__, "readings.txt"))
        self._rows = {spelling: rest for spelling, _, rest in rows}

    def is_word(self, pair: str) -> bool:
        """Tell whether two kanji make a word."""
        return len(pair) == 2 and pair[1] in self._rows.get(pair[0], "")

    def at(self, text: str, start: int) -> list[tuple[int, str]]:
        """Return each reading that begins at a place in folded text, after its end."""
        if kana := _KANA.match(text, start):
            return [(kana.end(), kana[0])]
        return [
            (end, each.removesuffix("-"))
            for end in range(start + 1, min(start + 2, len(text)) + 1)
            if (row := self._rows.get(text[start:end]))
            for each in row.partition(" ")[0].split(",")
            if each[-1] != "-" or _KANA.match(text, end)
        ]

    def of(self, word: str) -> set[tuple[Mora, ...]]:
        """Return the sounds of a whole word, which may be a stem."""

        def spell(start: int) -> Iterator[str]:
            if start == len(word):
                yield ""
                return
            for end, kana in self.at(f"{word}て" if is_stem else word, start):
                yield from (kana + rest for rest in spell(end))

        is_stem = len(word) > 1 and not self.is_word(word[-2:])
        spelled = zip(range(_MOST_READINGS), spell(0), strict=False)
        return {morae_of.__wrapped__(kana, "") for _, kana in spelled}
