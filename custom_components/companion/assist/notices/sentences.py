"""Requests about notices, from the concepts of a sentence."""

from datetime import datetime, timedelta

from ...text.times import clocks_of, length_of, when_of
from ...text.tokens import Token, kinds_of, values_of
from ..grammar.sentence import Request, Sentence
from . import answers

_MORNING = timedelta(hours=7)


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


def hush(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask for quiet, for a while or until a time."""
    kinds, now = kinds_of(tokens), sentence.now
    if not kinds & {"UNTIL", "DAY", "PART", "CLOCK", "NOON", "MIDNIGHT"}:
        return Request(answers.async_hush, length=length_of(tokens))
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    if clocks_of(tokens):
        end = when_of([token for token in tokens if token.kind != "UNTIL"], now)
        return (
            Request(answers.async_hush, length=end - now)
            if isinstance(end, datetime)
            else None
        )
    if "UNTIL" in kinds and values_of(tokens, "PART") not in ([], ["morning"]):
        return None
    # "Until morning", "until tomorrow" and "tonight" all end with the night.
    return Request(
        answers.async_hush, length=(midnight + _MORNING - now) % timedelta(1)
    )


def again(_sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Take 「もう一回」 for a repeat, but only with an excuse."""
    return (
        Request(answers.async_repeat) if kinds_of(tokens) & {"MISSED", "WHAT"} else None
    )


def for_today(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Take 「今日はもうお知らせいらない」 for quiet until the morning."""
    whole = values_of(tokens, "PART") in ([], ["night"])
    return (
        hush(sentence, tokens) if whole and values_of(tokens, "DAY") == ["0"] else None
    )
