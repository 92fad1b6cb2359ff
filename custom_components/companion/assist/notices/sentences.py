"""Requests about notices, from the concepts of a sentence."""

from datetime import datetime, timedelta

from ...text.patterns import pattern
from ...text.times import clocks_of, length_of, when_of
from ...text.tokens import Token, kinds_of, values_of
from ..grammar.sentence import Request, Sentence
from . import answers

_SORRY = pattern("ごめん|す[みい]ません|えっ?も")
_BEGINS = {"noon": 12, "pm": 17, "night": 19}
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
    if "UNTIL" in kinds and (parts := values_of(tokens, "PART")) not in (
        [],
        ["morning"],
    ):
        end = midnight + timedelta(hours=_BEGINS.get(parts[0], 0))
        today = end > now and values_of(tokens, "DAY") in ([], ["0"])
        return Request(answers.async_hush, length=end - now) if today else None
    # "Until morning", "until tomorrow" and "tonight" all end with the night.
    return Request(
        answers.async_hush, length=(midnight + _MORNING - now) % timedelta(1)
    )


def again(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Take 「もう一回」 for a repeat, but only with an excuse."""
    excused = kinds_of(tokens) & {"MISSED", "WHAT"} or _SORRY.match(sentence.text)
    return Request(answers.async_repeat) if excused else None


def for_today(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Take 「今日はもうお知らせいらない」 for quiet until the morning."""
    whole = values_of(tokens, "PART") in ([], ["night"])
    return (
        hush(sentence, tokens) if whole and values_of(tokens, "DAY") == ["0"] else None
    )
