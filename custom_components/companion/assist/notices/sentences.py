"""Requests about notices, from the concepts of a sentence."""

from ...text.patterns import pattern
from ...text.tokens import Token, kinds_of, values_of
from ..grammar.sentence import Request, Sentence
from . import answers

_SORRY = pattern("ごめん|す[みい]ません|えっ?も")


def acknowledge(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Acknowledge. "Got it" alone is ours only just after a notice."""
    named = kinds_of(tokens) & {"FAULT", "NOTICE", "SERVER", "SUBJECT"}
    if (
        named
        or "acknowledge" in sentence.text
        or sentence.situation.awaits_acknowledgement
    ):
        name = next(iter(values_of(tokens, "SUBJECT")), None)
        return Request(answers.async_acknowledge, name=name)
    return None


def again(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Take 「もう一回」 for a repeat, but only with an excuse."""
    excused = kinds_of(tokens) & {"MISSED", "WHAT"} or _SORRY.match(sentence.text)
    return Request(answers.async_repeat) if excused else None
