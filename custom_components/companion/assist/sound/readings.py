"""Every way in which a text might be read aloud.

A misheard word, such as 毎数, is in no dictionary, so each kanji is also read alone.
A line of readings.txt has a kanji and its readings. One that ends in "+" needs another
kanji beside it, and one in "-" needs kana after it. One that begins with a kanji is
that of the word which the two make.
"""

from collections.abc import Iterator
from itertools import islice

from ...text.patterns import pattern
from ..grammar.lexicon import lines_of
from .morae import Mora, morae_of

_KANA = pattern("[ぁ-ゔー][ゃゅょぁぃぅぇぉ]?")
_MOST_READINGS = 24


class Readings:
    """The table of readings. Making one reads a file, so it blocks."""

    def __init__(self) -> None:
        self._rows = {x[0]: x[1:] for x in lines_of(__package__, "readings.txt")}

    def is_word(self, pair: str) -> bool:
        """Tell whether two letters are kanji that make a word."""
        first, second = pair[:1], pair[1:]
        return second in self._rows and f" {second}" in self._rows.get(first, "")

    def at(self, text: str, start: int) -> list[tuple[int, str]]:
        """Return each reading that begins at a place in folded text, after its end."""
        if kana := _KANA.match(text, start):
            return [(kana.end(), kana[0])]
        before, after = text[start - 1 : start], text[start + 1 : start + 2]
        beside = "+" * (before in self._rows or after in self._rows)
        allowed = ("", beside, "-" * bool(_KANA.match(after)))
        found = []
        for each in self._rows.get(text[start], "").split():
            if not _KANA.match(each):
                found += [(start + 2, each[1:])] * (each[0] == after)
            elif each.removeprefix(kana_only := each.rstrip("+-")) in allowed:
                found.append((start + 1, kana_only))
        return list(dict.fromkeys(found))

    def of(self, word: str) -> set[tuple[Mora, ...]]:
        """Return the sounds of a whole word, by the dictionary where it can be."""

        def spell(start: int) -> Iterator[str]:
            if start == len(word):
                yield ""
                return
            ways = self.at(word, start)
            furthest = max((end for end, _ in ways), default=0)
            for end, kana in ways:
                if end == furthest:
                    yield from (kana + rest for rest in spell(end))

        spelled = islice(spell(0), _MOST_READINGS)
        return {morae_of.__wrapped__(kana, "") for kana in spelled}
