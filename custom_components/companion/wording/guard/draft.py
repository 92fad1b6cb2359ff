"""Cutting a plain line into slots, and putting a model's reply together again."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
import re
from typing import Self

from ...text.language import sentence
from ...text.prompting import slot_name
from .words import (
    Objection,
    conveys,
    figure_in,
    keywords,
    objection_to,
    own_statement,
    speaks_of,
)

LONGEST_ADDITION = 200

_SLOT = r"\{(\w+)\}"
# A line break ends no sentence, since a label often stands above its figure.
_SENTENCE_END = (
    r"[。！？]+(?![」』）)])\s*"
    r"|(?<=[a-z]{4})[.!?]+\s+(?=[A-Z{])|(?<=[\d}])[.!?]\s+(?=[A-Z{])"
)
_BREAK = "。 "
_STOPS = "。．.！!"
_PUNCTUATION = tuple("。．.！!、，,♪〜～…」』）)")
# What may grow out of a fact: endings that assert it, and reasons that rest on it.
_ENDING = (
    r"(?:なん)?(?:だ|です)?(?:って|よ|ね|ぞ|わ|にゃ)*[ーっ〜～]*(?!\w)"
    r"|(?:だ|です)?から|な?ので"
)
_COPULA = "(?:なん)?(?:だ|です)"
_NOUN_AND_COPULA = "[^ぁ-ゖ]です$"
_FINISHED = "(?:[でま]す|[でま]した|ません|ください|[よね])$"
# What turns the sentence before it into a question, a condition or a mere quotation.
_HANGS_ON = (
    r"[\s。.!！、,…」』）)]*(?:[?？]|(?:だ|です)?っけ|(?:です|なの|の)?か(?:な|しら|どうか|\W|$)"
    r"|だった|でした|と(?:いう|言|思|[はか]|した|すれ)|って(?:いう|言|思|の)|なんて|わけ|より|まで"
    r"|の[前後]|[前後]|[はがを](?![いんじやっ])|(?i:or)\b"
    r"|(?:では|じゃ)(?:な[いくか]|ありま))"
)
_SIGN = r"(?:(?<!\w )[-－—–]\s*|(?<![ぁ-ヶー])ー)$"
# What would make the sentence after it one about something else.
_LEADS_IN = r"(?<![あるたい])の$"
_JAPANESE = r"[ぁ-ヶ\u4e00-\u9fff]"


class RefusedError(Exception):
    """A reply may not be used."""

    def __init__(self, objection: Objection) -> None:
        super().__init__(objection)
        self.objection = objection


@dataclass(frozen=True, slots=True)
class Piece:
    """One or more whole sentences. Without a `slot`, a model may reword them."""

    text: str
    slot: str | None = None


@dataclass(frozen=True, slots=True)
class Draft:
    """A plain line as a model gets it. One with no pieces is small talk."""

    pieces: tuple[Piece, ...] = ()

    @classmethod
    def of(cls, text: str, facts: Sequence[str] = (), *, grave: bool = False) -> Self:
        """Make a slot of each sentence with a fact, or a word that no model may use.

        In a `grave` line that names no facts, every sentence is one.
        """
        spans = _find(text, facts)
        pieces: list[Piece] = []
        slots = 0
        for start, end in _sentences(text, spans):
            if not (words := text[start:end].strip()):
                continue
            fixed = (
                (grave and not facts)
                or any(start < last and first < end for first, last in spans)
                or objection_to(words) is not None
                # Nothing would show whether a rewording had kept it.
                or not keywords(words)
            )
            pieces.append(Piece(words, slot_name(slots) if fixed else None))
            slots += fixed
        return cls(tuple(pieces))

    @property
    def slots(self) -> dict[str, str]:
        """Return each slot's text by its name, in order."""
        return {piece.slot: piece.text for piece in self.pieces if piece.slot}

    def restyled(self, style: Callable[[str], str]) -> Self:
        """Return the draft with each piece in another style."""
        return type(self)(
            tuple(Piece(style(piece.text), piece.slot) for piece in self.pieces)
        )

    def fill(self, reply: str, soul: str = "") -> str:
        """Return the line that a reply makes, or raise `RefusedError`.

        The reply may use the catchphrases in the character's `soul`.
        """
        slots = self.slots
        loose = [piece.text for piece in self.pieces if not piece.slot]
        if len(reply) > LONGEST_ADDITION + 12 * len(slots) + 2 * sum(map(len, loose)):
            raise RefusedError("too_long")
        parts = re.split(_SLOT, reply.strip())
        own, names = parts[::2], parts[1::2]
        if objection := self._slot_objection(own, names) or self._word_objection(own):
            raise RefusedError(objection)
        if self.pieces and own_statement(_BREAK.join(own), loose, soul):
            raise RefusedError("statement")
        line = _joined(own, [slots[name] for name in names])
        # What the model left out is still said.
        for text in loose:
            if not conveys(line, text):
                line = _joined(["", "", ""], [line, text])
        return line

    def _slot_objection(self, own: list[str], names: list[str]) -> Objection | None:
        wanted = list(self.slots)
        if set(names) - set(wanted) or re.search("[{}｛｝]", "".join(own)):
            return "unknown_slot"
        if set(wanted) - set(names):
            return "missing_slot"
        if names != wanted:
            return "slot_order"
        return None if names or re.search(r"\w", own[0]) else "empty"

    def _word_objection(self, own: list[str]) -> Objection | None:
        words = _BREAK.join(own)
        if objection := objection_to(words, beside_facts=bool(self.pieces)):
            return objection
        if any(re.search(_SIGN, each) for each in own[:-1]):
            return "number"
        if any(re.search(_LEADS_IN, each) for each in own[:-1]):
            return "statement"
        subjects = keywords(" ".join(self.slots.values()))
        if speaks_of(words, subjects) or _hangs_on(own):
            return "reversal"
        return None


def screened(text: str, slots: Mapping[str, str]) -> str:
    """Return a free answer with slots filled, less sentences that make up a figure."""
    kept = ""
    for start, end in _sentences(text, ()):
        for row in text[start:end].splitlines(keepends=True):
            parts = re.split(_SLOT, row)
            own, names = parts[::2], parts[1::2]
            facts = [slots[name] for name in names if name in slots]
            if len(facts) < len(names) or figure_in(_BREAK.join(own)) or _hangs_on(own):
                own = [""] * len(facts) + [row[len(row.rstrip()) :] if facts else ""]
            kept += _joined(own, facts)
    return kept.strip()


def _hangs_on(own: Sequence[str]) -> bool:
    return any(re.match(_HANGS_ON, each) for each in own[1:])


def _find(text: str, facts: Sequence[str]) -> list[tuple[int, int]]:
    spans, position = [], 0
    for fact in facts:
        if (start := text.find(fact, position)) < 0:
            return [(0, len(text))]
        spans.append((start, position := start + len(fact)))
    return spans


def _sentences(
    text: str, whole: Sequence[tuple[int, int]]
) -> Iterator[tuple[int, int]]:
    start = 0
    for stop in re.finditer(_SENTENCE_END, text):
        end = stop.end()
        quoted = text.count("「", start, end) > text.count("」", start, end)
        if not quoted and not any(first < end < last for first, last in whole):
            yield start, end
            start = end
    yield start, len(text)


def _joined(own: Sequence[str], facts: Sequence[str]) -> str:
    """Put facts between a model's words, so that none runs into a neighbour."""
    line = own[0]
    for index, (fact, after) in enumerate(zip(facts, own[1:], strict=True), 1):
        japanese = bool(re.search(_JAPANESE, fact))
        if line[-1:].isascii() and line[-1:].strip():
            line += " "
        if not after and index == len(facts):
            line += fact
        elif after.startswith(_PUNCTUATION) and not fact[-1].isascii():
            line += fact.rstrip(_STOPS) + after
        elif after.startswith(tuple(".!,")):
            line += fact.rstrip(_STOPS) + after[0] + _spaced(after[1:])
        elif (
            japanese and re.match(_ENDING, after.lstrip()) and re.match(r"\s*\w", after)
        ):
            line += _with_ending(fact.rstrip(_STOPS), after.lstrip())
        else:
            closed = sentence(fact, "ja" if japanese else "en")
            line += closed + (after if japanese else _spaced(after))
    return line


def _with_ending(fact: str, after: str) -> str:
    """Join an ending to a sentence that may have one, so as not to say ですだよ."""
    if copula := re.match(_COPULA, after):
        if re.search(_NOUN_AND_COPULA, fact):
            return fact.removesuffix("です") + after
        if not re.search(_FINISHED, fact):
            return fact + after
        after = after[copula.end() :]
    return fact + (after.lstrip("よね") if fact.endswith(("よ", "ね")) else after)


def _spaced(text: str) -> str:
    return f" {text}" if text[:1].isalpha() else text
