"""A sentence in the form that the grammar reads, with the way back to its spelling."""

from bisect import bisect_left
from functools import cached_property
import unicodedata

from ...text.language import Language
from ...text.patterns import pattern
from ...text.tokens import fold

_PIECE = pattern(r"(?:[^\W_]|(?<=\d)[:/.](?=\d))+")
_LATIN = pattern("[a-z0-9]{2}|[0-9一二三四五六七八九]{2}")
_ONE_SCRIPT = pattern("[ぁ-ん]{2}|[ァ-ヶー]{2}|[a-zA-Z]{2}|[0-9]{2}")
_KATAKANA_PAIR = pattern("[ァ-ヶ][ァ-ヶー]|ー[ァ-ヶ]")
_LETTER_PAIR = pattern("[a-z]{2}|[0-9]{2}")
_ENGLISH = pattern("[a-z]{2}")
_HIRAGANA = pattern("[ぁ-ん]")
_KATAKANA = pattern("[ァ-ヶ]")
_STRAY_SPACE = pattern(r"(?<=[^\x00-\x7f])\s+(?=[^a-zA-Z])|(?<=\d)\s+(?=[^\x00-\x7f])")
_QUOTED = pattern('[「『"“\']([^「『"“]*)[」』"”\']')
_PAUSE = pattern("[、。,!? ]")
# A recogniser's commas fall between the halves of a compound, not around one letter.
_PARTED = pattern("^[ぁ-ん][、。]|[、。] ?[ぁ-ん一-龥]$")
_HALF_PAST = pattern("半(?![一-龥ァ-ヶ])")
_EDGES = " 、。,.!?…:;~〜・-"


def trimmed(text: str) -> str:
    """Return text without the punctuation and quotation marks around it."""
    text = text.strip(_EDGES)
    return quoted[1] if (quoted := _QUOTED.fullmatch(text)) else text


class Utterance:
    """`text` is folded, has no punctuation, and has spaces only where they matter."""

    def __init__(self, sentence: str) -> None:
        # A recogniser may end a sentence before the って that quotes it.
        sentence = unicodedata.normalize("NFKC", sentence).replace("。って", "って")
        self.raw = " ".join(sentence.split())
        folded, text = fold(self.raw), ""
        self._places: list[int] = []
        for piece in _PIECE.finditer(folded):
            start = piece.start()
            joint = text[-1:] + piece[0][0]
            if _LATIN.match(joint) and folded[start - 1] not in "'’":
                text += " "
                self._places.append(start - 1)
            text += piece[0]
            self._places += range(start, piece.end())
        self.text = text

    @cached_property
    def written(self) -> str:
        """Return `text` letter for letter, with its katakana and capitals."""
        return "".join(
            " " if letter == " " else self.raw[place]
            for letter, place in zip(self.text, self._places, strict=True)
        )

    @cached_property
    def has_kanji(self) -> bool:
        """Tell without a pattern, since so wide a range is slow to compile."""
        return any("一" <= letter <= "龥" for letter in self.text)

    def has_script_of(self, language: Language) -> bool:
        """Tell whether any of it is written as that language is."""
        if language == "en":
            return bool(_ENGLISH.search(self.text))
        return bool(_HIRAGANA.search(self.text)) or self.has_kanji

    def spelling(self, start: int, end: int) -> str:
        """Return a stretch of `text` as it was written, less any stray spaces."""
        if start >= end:
            return ""
        first = self._places[start - 1] + 1 if start else 0
        last = self._places[end] if end < len(self.text) else len(self.raw)
        return trimmed(_STRAY_SPACE.sub("", self.raw[first:last]))

    def raw_span(self, start: int, end: int) -> tuple[int, int]:
        """Return where a stretch of `text` is in `raw`."""
        return self._places[start], self._places[end - 1] + 1

    def may_split(self, place: int) -> bool:
        """Tell whether a word can end here, going by pauses and changes of script."""
        if not 0 < place < len(self.text):
            return True
        before = self._places[place - 1]
        return not _ONE_SCRIPT.match(self.raw, before)

    def pause_after(self, place: int) -> int | None:
        """Return the first place from one on that a comma or a stop comes before."""
        pause = _PAUSE.search(self.raw, self._places[place - 1] if place else 0)
        after = bisect_left(self._places, pause.end()) if pause else len(self.text)
        return after if after < len(self.text) else None

    def is_two_words(self, start: int, end: int) -> bool:
        """Tell whether a comma parts a stretch, as it does the 本日 of 「本、日曜」."""
        first, last = self.raw_span(start, end)
        is_cut = last - first > end - start and _PARTED.search(self.raw[first:last])
        return bool(is_cut) and not _HALF_PAST.match(self.raw, last - 1)

    def is_quoted(self, place: int) -> bool:
        """Tell whether a place is within Japanese quotation marks."""
        before = self.raw[: self._places[place]] if place < len(self.text) else ""
        return before.rfind("「") > before.rfind("」")

    def is_mid_word(self, place: int) -> bool:
        """Tell whether a place is inside an English word or a number."""
        return place > 0 and bool(_LETTER_PAIR.match(self.text, place - 1))

    def cuts_katakana(self, start: int, end: int) -> bool:
        """Tell whether a stretch begins or ends inside a word in katakana."""
        return any(
            place > 0 and _KATAKANA_PAIR.match(self.raw, self._places[place - 1])
            for place in (start, end)
        ) and bool(_HIRAGANA.search(self.raw))

    def is_inflection(self, place: int) -> bool:
        """Tell whether a letter is hiragana, where the nouns are in other script."""
        return bool(
            _HIRAGANA.match(self.raw, self._places[place])
            and (self.has_kanji or _KATAKANA.search(self.raw))
        )
