"""A quick first look, which spares most other sentences the cost of being read."""

from collections.abc import Iterable
import re

from .lexicon import Lexicon, concepts

# Every frame needs one of these, a length of time, or a name of the household's.
_ANCHORS = concepts(
    "GARBAGE COLLECT KIND STUFF PUT_OUT DISPOSE OUT SORTING EVE SAME_DAY INDEX STROKE "
    "WARMTH HOT TOO_HOT QUIET UNHUSH SNOOZE REMINDER REMIND NOTICE TELL AGAIN ACK "
    "MISSED AWAY FAULT SERVER SYSTEM UNIT NOON MIDNIGHT"
)
# What a sentence with free text has instead: a sure verb, a time or a way to discard.
_OTHERS = re.compile(
    r"\d|[分秒後間声捨]|(?<!何)時|[ふぷ]ん|じ|びょう|ごに|[た経]った|したら|すて|こえ"
    "|[出だ]させ|remind|remember|forget|throw|toss|recycl|min|sec|hour|hr|days|week"
    r"|clock|past|quarter|night|in the|\b(?:at|[ap] ?m|a day)\b"
)


class Cues:
    """The pieces of text of which each of our sentences has at least one."""

    def __init__(self, lexicons: Iterable[Lexicon]) -> None:
        words = {word for each in lexicons for word in each.spellings(_ANCHORS)}
        self._words: list[str] = []
        for word in sorted(words, key=len):
            if not any(map(word.__contains__, self._words)):
                self._words.append(word)
        self.names: list[str] = []

    def are_in(self, text: str) -> bool:
        """Tell whether a folded text could be ours."""
        has = text.__contains__
        return bool(
            _OTHERS.search(text)
            or any(map(has, self.names))
            or any(map(has, self._words))
        )
