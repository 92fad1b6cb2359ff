"""A quick first look, which spares most other sentences the cost of being read."""

from collections.abc import Iterable
from itertools import chain
from operator import add

from .lexicon import Lexicon, concepts
from .patterns import pattern

# Every frame needs one of these, a length of time, or a name of the household's.
_ANCHORS = concepts(
    "GARBAGE COLLECT KIND STUFF PUT_OUT DISPOSE OUT SORTING EVE SAME_DAY INDEX STROKE "
    "WARMTH HOT TOO_HOT QUIET UNHUSH SNOOZE REMINDER REMIND NOTICE TELL AGAIN ACK "
    "MISSED AWAY FAULT SERVER SYSTEM UNIT NOON MIDNIGHT"
)
# What a sentence with free text has instead: a sure verb, a time or a way to discard.
_OTHERS = pattern(
    r"\d(?:[:.]\d| ?day)|[分秒後間声捨]|(?<!何)時|[ふぷ]ん|じ|びょう|ごに"
    "|[た経]った|したら|すて|こえ|[出だ]させ|remind|remember|forget|throw|toss"
    "|recycl|min|sec|hour|hr|days|week|clock|past|quarter|night|in the|around"
    r"|(?<![a-z])(?:at|[ap] ?m|a day)\b"
)


def _by_beginning(words: Iterable[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for word in words:
        found.setdefault(word[:2], []).append(word)
    return found


class Cues:
    """The pieces of text of which each of our sentences has at least one."""

    def __init__(self, lexicons: Iterable[Lexicon]) -> None:
        self._listed = [word for each in lexicons for word in each.spellings(_ANCHORS)]
        self.set_names(())

    def set_names(self, names: Iterable[str]) -> None:
        """Replace the household's names, given in folded form."""
        self._words = _by_beginning(chain(self._listed, names))

    def are_in(self, text: str) -> bool:
        """Tell whether a folded text could be ours."""
        pairs = map(add, text, text[1:], strict=False)
        for beginning in self._words.keys() & chain(text, pairs):
            if any(map(text.__contains__, self._words[beginning])):
                return True
        return bool(_OTHERS.search(text))
