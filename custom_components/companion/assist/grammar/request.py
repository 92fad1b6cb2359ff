"""What the grammar is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
import re
from typing import Any, NamedTuple, Protocol

from .heard import Heard
from .lexicon import Lexicon, Token, kinds_of

# These may stand anywhere, and change nothing.
IDLE = frozenset({"LEAD", "FILL", "THE", "AT", "OF", "AND", "IS", "QUESTION", "PLEASE"})
_SHORT_WORD = 2
_QUESTION_MARK = re.compile(r"\?\W*$")


class Request(NamedTuple):
    """The name of an ability, and its arguments."""

    ability: str
    arguments: dict[str, Any]


def request(ability: str, /, **arguments: Any) -> Request:
    """Return a request."""
    return Request(ability, arguments)


class Situation(Protocol):
    """What makes a sentence ours in one household or at one moment, but not always."""

    @property
    def now(self) -> datetime:
        """Return the local time."""

    @property
    def categories(self) -> Sequence[str]:
        """Return the names of the garbage categories."""

    @property
    def awaits_acknowledgement(self) -> bool:
        """Return whether a bare "got it" could be about a notice."""

    @property
    def just_reminded(self) -> bool:
        """Return whether a bare "five more minutes" could be about a reminder."""

    def has_reminder(self, message: str, *, whole: bool) -> bool:
        """Return whether a waiting reminder has this message, or a message with it."""


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence that is being read in one language."""

    heard: Heard
    lexicon: Lexicon
    situation: Situation

    @property
    def text(self) -> str:
        """Return the folded text."""
        return self.heard.text

    @property
    def japanese(self) -> bool:
        """Return whether it is being read as Japanese."""
        return self.lexicon.language == "ja"

    def opening(self) -> int:
        """Return where the sentence proper begins, after any "um" and "please"."""
        start = 0
        for token in self.lexicon.read_while(self.text, 0, ("LEAD", "PLEASE")):
            short = token.end - token.start <= _SHORT_WORD
            if short and not self.heard.may_split(token.end):
                break
            start = token.end
        return start + self.text.startswith(" ", start)

    def read(self, start: int, end: int | None = None) -> list[Token] | None:
        """Return the concepts of a stretch, or None if a word in it is unknown."""
        return self.lexicon.read_all(self.text[:end].rstrip(), start)

    def only(self, start: int, end: int | None, *kinds: str) -> list[Token] | None:
        """Return the concepts of a stretch that has only these and idle words."""
        tokens = self.read(start, end) if self.text[start:end].strip() else []
        if tokens is None or not kinds_of(tokens) <= IDLE.union(kinds):
            return None
        return tokens

    def is_question(self, tokens: Sequence[Token]) -> bool:
        """Tell whether it asks if a thing is so, which never changes anything."""
        kinds = kinds_of(tokens)
        first = next((token.kind for token in tokens if token.kind != "LEAD"), None)
        asks = "QUESTION" in kinds or bool(_QUESTION_MARK.search(self.heard.raw))
        return first == "IS" or (asks and "PLEASE" not in kinds)
