"""Spoken lines in the two languages, and comparing text as people type it."""

from dataclasses import dataclass
from functools import lru_cache
import re
from typing import Literal
import unicodedata

type Language = Literal["ja", "en"]

_KATAKANA = re.compile("[ァ-ヶ]+")
_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_ENDINGS = tuple("。．.！!？?")


@lru_cache
def language_of(tag: str | None) -> Language:
    """Return the language to speak for a tag such as `ja-JP`."""
    return "ja" if tag and tag.lower().startswith("ja") else "en"


@dataclass(frozen=True, slots=True, kw_only=True)
class Phrase:
    """One line in both languages. Values are filled in once, and stay text."""

    ja: str | None = None
    en: str

    def __call__(self, language: Language, /, **values: object) -> str:
        """Return the line in a language, or in English where it has no other."""
        text = self.ja if language == "ja" else None
        return (self.en if text is None else text).format(**values)


def comparable(text: str) -> str:
    """Return text with width, letter case, kana script and spaces evened out."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    # `translate` is slow over characters that it leaves alone.
    return _KATAKANA.sub(
        lambda run: run[0].translate(_KATAKANA_TO_HIRAGANA), "".join(folded.split())
    )


def sentence(text: str, language: Language) -> str:
    """Return text with a full stop, unless it already ends like a sentence."""
    text = text.rstrip()
    if text.endswith(_ENDINGS):
        return text
    return text + ("。" if language == "ja" else ".")
