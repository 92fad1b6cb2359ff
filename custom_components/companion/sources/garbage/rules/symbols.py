"""A small bottom-up grammar engine, and the values that its symbols carry.

A production is a regular expression over the kinds of symbols, such as
`ORDINALS OF? WEEKDAY`. A stage applies its productions once each, in the order
in which they are written, and so turns words into ever larger phrases.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import cache
from itertools import count
import re
from typing import Any, NamedTuple

from ....runtime.values import frozen
from ....text.errors import InputError
from .model import FIRST_YEAR, LAST_YEAR

# The value of a 〜 that is followed by 翌年.
NEXT_YEAR = "next year"
# The value of 除く and "except", which take from whatever precedes; 休み stands alone.
SUBTRACTS = "subtracts"
# The value of 臨時収集 and あり, which may tell of more days and not of other ones.
MAY_ADD = "may add"

_QUOTE_LENGTH = 60
_codes = count(ord("Ā"))


class Symbol(NamedTuple):
    """A word or a phrase, with its place in the text."""

    kind: str
    value: Any
    start: int
    end: int


class Stamp(NamedTuple):
    """A date as it was written, which may leave out its year or its day."""

    year: int | None
    month: int
    day: int | None


class Year(NamedTuple):
    """A calendar year, or a fiscal one that starts in April."""

    number: int
    fiscal: bool = False


class Frequency(NamedTuple):
    """A stated number of collections in a `week`, `month`, `year` or `any`."""

    times: int
    per: str


def refusal(key: str, text: str) -> InputError:
    """Return the error that quotes the part of a rule that is at fault."""
    text = text.strip()
    if len(text) > _QUOTE_LENGTH:
        text = f"{text[:_QUOTE_LENGTH]}…"
    return InputError(key, text=text)


def real_date(year: int, month: int, day: int, written: str) -> date:
    """Return the date, or refuse one that no calendar in use has."""
    try:
        if FIRST_YEAR <= year <= LAST_YEAR:
            return date(year, month, day)
    except ValueError:
        pass
    raise refusal("rule_bad_date", written)


@frozen()
class Passage:
    """Consecutive symbols, with the text and the day on which it is read."""

    symbols: Sequence[Symbol]
    text: str
    today: date
    just_typed: bool = False
    """Whether it speaks of the calendar in use; a file may be years old."""

    def all(self, *kinds: str) -> list[Any]:
        """Return the values of the symbols of these kinds."""
        return [symbol.value for symbol in self.symbols if symbol.kind in kinds]

    def one(self, *kinds: str) -> Any:
        """Return the first value of these kinds, or None."""
        return next(iter(self.all(*kinds)), None)

    def has(self, *kinds: str) -> bool:
        """Tell whether a symbol of these kinds is present."""
        return any(symbol.kind in kinds for symbol in self.symbols)

    def part(self, symbols: Sequence[Symbol]) -> Passage:
        """Return other symbols of the same text."""
        return Passage(symbols, self.text, self.today, self.just_typed)

    def to(self, kind: str, value: Any = None) -> Symbol:
        """Return one symbol that covers the phrase."""
        return Symbol(kind, value, self.symbols[0].start, self.symbols[-1].end)

    def written(self, symbol: Symbol) -> str:
        """Return a symbol's own text."""
        return self.text[symbol.start : symbol.end]

    def refusal(self, key: str) -> InputError:
        """Return the error that quotes the phrase."""
        return refusal(key, self.text[self.symbols[0].start : self.symbols[-1].end])


type Rewrite = Callable[[Passage], Iterable[Symbol]]


@cache
def _code(kind: str) -> str:
    return chr(next(_codes))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(
        re.sub(r"[A-Z_]+", lambda m: _code(m[0]), pattern).replace(" ", "")
    )


def _encoded(symbols: Iterable[Symbol]) -> str:
    return "".join([_code(symbol.kind) for symbol in symbols])


class Stage:
    """Productions that are applied in order."""

    def __init__(self) -> None:
        self._productions: list[tuple[str, Rewrite]] = []

    def rewrites(self, pattern: str) -> Callable[[Rewrite], Rewrite]:
        """Replace each match with the symbols that the function gives."""

        def register(rewrite: Rewrite) -> Rewrite:
            self._productions.append((pattern, rewrite))
            return rewrite

        return register

    def makes[F: Callable[[Passage], Any]](
        self, kind: str, pattern: str
    ) -> Callable[[F], F]:
        """Replace each match with one symbol, whose value the function gives."""

        def register(value: F) -> F:
            self.rewrites(pattern)(lambda phrase: [phrase.to(kind, value(phrase))])
            return value

        return register

    def renames(self, kind: str, pattern: str, keep: str = "") -> None:
        """Replace each match with one symbol that keeps the value of a part."""
        self.makes(kind, pattern)(lambda phrase: phrase.one(*keep.split()))

    def drops(self, pattern: str) -> None:
        """Remove each match, which adds nothing to the meaning."""
        self.rewrites(pattern)(lambda _: ())

    def refuses(self, key: str, pattern: str) -> None:
        """Refuse a match, with the question that the key stands for."""

        def refuse(phrase: Passage) -> Iterable[Symbol]:
            raise phrase.refusal(key)

        self.rewrites(pattern)(refuse)

    def apply(self, whole: Passage) -> Passage:
        """Return the text's symbols after every production."""
        symbols = whole.symbols
        kinds = _encoded(symbols)
        for pattern, rewrite in self._productions:
            result: list[Symbol] = []
            position = 0
            for match in _compiled(pattern).finditer(kinds):
                result += symbols[position : match.start()]
                position = match.end()
                result += rewrite(whole.part(symbols[match.start() : position]))
            if position:
                symbols = [*result, *symbols[position:]]
                kinds = _encoded(symbols)
        return whole.part(symbols)
