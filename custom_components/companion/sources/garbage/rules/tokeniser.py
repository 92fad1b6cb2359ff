"""Split rule text into the words of the vocabulary."""

from functools import cache
import re
import unicodedata

from ....text.language import comparable
from .symbols import Symbol, refusal
from .vocabulary import FILLER, REFUSED, WORDS

# Unicode normalisation alone would run ①③ together as 13.
_CIRCLED = {
    ord(one) + offset: f" {offset + 1} " for one in "①❶➀➊Ⅰ" for offset in range(9)
}
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\ufeff\ufe0f"))
_ABBREVIATION = r"(?<=[a-zA-Z]{3})\."
_UNKNOWN = r".[^\s、,。()]*"


def normalise(text: str) -> str:
    """Return the text with one width for every character."""
    text = unicodedata.normalize("NFKC", text.translate(_CIRCLED | _INVISIBLE))
    return re.sub(_ABBREVIATION, " ", text).strip()


@cache
def _any_word() -> re.Pattern[str]:
    # The empty group at the end of each choice tells which one matched.
    return re.compile(
        "|".join(f"(?:{word.pattern})(?P<w{i}>)" for i, word in enumerate(WORDS))
    )


def tokenise(text: str) -> list[Symbol]:
    """Return the words of normalised text, and refuse any that is not known."""
    # Letter by letter, so that places in the folded text are places in the text.
    letters = {ord(letter): comparable(letter) for letter in set(text)}
    folded = text.translate({k: v for k, v in letters.items() if len(v) == 1})
    any_word = _any_word()
    symbols = []
    position = 0
    while position < len(folded):
        match = any_word.match(folded, position)
        if match is None or match.lastgroup is None:
            raise refusal("rule_unknown_word", re.findall(_UNKNOWN, text[position:])[0])
        pattern, kind, value = WORDS[int(match.lastgroup[1:])]
        if kind == REFUSED:
            raise refusal(str(value), text[max(position - 6, 0) : match.end() + 6])
        if callable(value) and (own := re.compile(pattern).match(folded, position)):
            value = value(own)
        if kind != FILLER:
            symbols.append(Symbol(kind, value, position, match.end()))
        position = match.end()
    return symbols
