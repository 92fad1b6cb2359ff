"""A quick first look, which spares most other sentences the cost of being read."""

from collections.abc import Iterable
from itertools import chain
from operator import add

from ...text.patterns import pattern
from .frames import Frames
from .lexicon import Lexicon

# Any time is a cue, whether it is a listed word or a figure.
_TIME_WORDS = frozenset({"UNIT", "NOON", "MIDNIGHT"})
_TIME = (
    r"\d(?:[:.]\d| ?day)|[分秒後間]|(?<!何)時|[ふぷ]ん|じ|びょう|ごに|[た経]った|したら"
    "|min|sec|hour|hr|days|week|clock|past|quarter|night|in the|around"
    r"|(?<![a-z])(?:at|[ap] ?m|a day)\b"
)


class Cues:
    """The pieces of text of which each of our sentences has at least one."""

    def __init__(self, lexicons: Iterable[Lexicon], frames: Frames) -> None:
        kinds = _TIME_WORDS.union(*(x.needs[0] for x in chain(*frames.values())))
        self._pattern = pattern("|".join([_TIME, *(x.cues for x in frames if x.cues)]))
        self._listed = [word for each in lexicons for word in each.spellings(kinds)]
        self.set_names(())

    def set_names(self, names: Iterable[str]) -> None:
        """Replace the household's names, given in folded form."""
        self._names = list(names)
        self._words: dict[str, list[str]] = {}

    def are_in(self, text: str) -> bool:
        """Tell whether a folded text could be ours."""
        return self.has_a_word(text) or bool(self._pattern.search(text))

    def has_a_word(self, text: str) -> bool:
        """Tell whether a folded text has a name or a telling word from the lists."""
        if not self._words:
            for word in chain(self._listed, self._names):
                self._words.setdefault(word[:2], []).append(word)
        pairs = map(add, text, text[1:], strict=False)
        for beginning in self._words.keys() & chain(text, pairs):
            if any(map(text.__contains__, self._words[beginning])):
                return True
        return False
