"""Questions that are plainly about a subject of ours, matched against gists.txt.

Any verb, adverb or ending may be unknown. An unknown noun, or a day or a name that
the answer would not use, leaves the question to Home Assistant.
"""

from collections.abc import Iterable
from functools import cache
import re
from typing import NamedTuple

from ...text.patterns import pattern
from ...text.tokens import Token, fold
from .clauses import ELSEWHERE, Clause
from .frames import Build, builder
from .lexicon import lines_of
from .sentence import Request, Sentence
from .spotting import (
    PARTICULARS,
    has_unknown_kind,
    implied,
    particulars,
    sorts_of,
    spot,
)
from .utterance import Utterance

# Normalised text has none of these signs.
_MARKS = dict(zip(dict.fromkeys(PARTICULARS.values()), "①②③④⑤", strict=True))
_TRIP = pattern("旅行|出張|帰省")
_ROUNDING = pattern("([たばも何])[^はがのをにでとっa-z ]{2,8}$")
_NOUN = pattern(
    "[ァ-ヶ]|[一-龥](?![ぁ-ん])|[一-龥](?:[はがのをもにでとへ]|なん)|[a-zA-Z0-9]"
    "|お(?:ばあ|じい|かあ|とう|にい|ねえ|ふろ|かね)|ばあ[ばち]|じい[じち]|ごはん"
)


class Gist(NamedTuple):
    """All of `needs` must be found. `takes` are the particulars that it answers for."""

    build: Build
    needs: tuple[re.Pattern[str], ...]
    takes: frozenset[str]
    allows: re.Pattern[str]


def _expanded(line: str, groups: dict[str, str]) -> str:
    line = re.sub(r"<([a-z]+)>", lambda sort: _MARKS[sort[1]], fold(line))
    return re.sub(r"@([a-z_]+)", lambda name: groups[name[1]], line)


@cache
def _load(package: str) -> tuple[list[Gist], dict[str, str]]:
    groups = {} if package == __package__ else dict(_load(__package__)[1])
    gists = []
    for line in lines_of(package, "gists.txt"):
        name, _, rest = line.partition(" ")
        if rest.startswith(("= ", "+= ")):
            sign, _, members = rest.partition(" ")
            known = f"{groups[name]}|" if sign == "+=" else ""
            groups[name] = f"(?:{known}{_expanded(members, groups)})"
        else:
            needs, takes, allows = _expanded(rest, groups).split(";")
            gists.append(
                Gist(
                    builder(package, name.removesuffix(":")),
                    tuple(pattern(each.strip()) for each in needs.split(" & ")),
                    frozenset(takes.split()),
                    pattern(allows.strip() or "(?!)"),
                )
            )
    return gists, groups


def gist_words(package: str) -> list[re.Pattern[str]]:
    """Return the patterns for all the words that one package's gists know."""
    gists, groups = _load(package)
    known = (x for each in gists for x in (*each.needs, each.allows))
    return [pattern(groups["plain"]), *known]


class Gists:
    """Every voice's gists, in the order in which they are tried. Making it blocks."""

    def __init__(self, packages: Iterable[str]) -> None:
        self._gists = [each for package in packages for each in _load(package)[0]]
        # Every sentence needs these, so they are compiled here, off the event loop.
        self._firsts = [(each.needs[0].search, each) for each in self._gists]
        shared = _load(__package__)[1]
        self._plain, self._foreign = (
            pattern(shared["plain"]),
            pattern(shared["foreign"]),
        )

    def prepare(self) -> None:
        """Compile the patterns. This blocks."""
        for gist in self._gists:
            for each in (*gist.needs, gist.allows, self._plain, self._foreign):
                each.search("")

    def near(self, text: str) -> list[Gist]:
        """Return those whose first need, which names no particular, is in a text."""
        return [gist for search, gist in self._firsts if search(text)]

    def read(
        self, gists: list[Gist], sentence: Sentence, clauses: list[Clause]
    ) -> Request | None:
        """Return the request of the first of some gists that a question fits."""
        tokens = spot(sentence)
        if has_unknown_kind(sentence, tokens):
            return None
        shape = _without_asides(sentence, clauses, gists, tokens)
        inverted = not [x for x in clauses if x.asks or not x.is_aside][-1].asks
        said = [each for each in tokens if shape[each.start] != " "]
        borrowed = implied(said, [each for each in tokens if each not in said], shape)
        text, shape = _marked(sentence.text, shape, particulars(tokens))
        if ELSEWHERE.search(shape) or _TRIP.search(shape):
            return None
        for gist in gists:
            fits = sorts_of(said) <= gist.takes and self._fits(
                gist, text, shape, inverted=inverted
            )
            if not fits:
                continue
            used = particulars(borrowed, *gist.takes) if gist.takes else []
            asks = Token("QUESTION", "", len(sentence.text), len(sentence.text))
            if found := gist.build(sentence, [*used, *said, asks]):
                return found
        return None

    def _fits(self, gist: Gist, text: str, shape: str, *, inverted: bool) -> bool:
        ends = [found.end() for each in gist.needs if (found := each.search(text))]
        if len(ends) < len(gist.needs):
            return False
        for each in (*gist.needs, gist.allows):
            shape = blanked(each, text, shape)
        if self._foreign.search(fold(shape)):
            return False
        shape = blanked(self._plain, text, shape)
        # Once all is said, a noun only rounds it off: 「何時までに出せばセーフ？」
        rounding = None if inverted else _ROUNDING.search(text, max(ends) - 1)
        return not _NOUN.search(shape[: rounding.end(1)] if rounding else shape)


def _without_asides(
    sentence: Sentence, clauses: list[Clause], gists: list[Gist], tokens: list[Token]
) -> str:
    """Return the text as it was written, with spaces for its asides.

    A further question is one too, once ours is put, unless it has a day or a name.
    """
    shape, raw, start, asked = sentence.utterance.written, "", 0, False
    for clause in clauses:
        raw += clause.text
        end = len(Utterance(raw).text)
        further = asked and clause.asks and not ELSEWHERE.search(clause.text)
        named = any(start <= each.start < end for each in particulars(tokens))
        if clause.is_aside or (further and not named):
            shape = shape[:start] + " " * (end - start) + shape[end:]
        elif clause.asks:
            asked = any(x.needs[0].search(sentence.text, 0, end) for x in gists)
        start = end
    return shape


def _marked(text: str, shape: str, tokens: list[Token]) -> tuple[str, str]:
    """Put a sign for each particular, and keep the two texts in step."""
    marks = {(x.start, x.end): _MARKS[PARTICULARS[x.kind]] for x in reversed(tokens)}
    for (start, end), mark in marks.items():
        text, shape = text[:start] + mark + text[end:], f"{shape[:start]} {shape[end:]}"
    return text, shape


def blanked(known: re.Pattern[str], text: str, shape: str) -> str:
    """Return a text's shape with spaces for all that a pattern finds in the text."""
    for found in known.finditer(text):
        shape = shape[: found.start()] + " " * len(found[0]) + shape[found.end() :]
    return shape
