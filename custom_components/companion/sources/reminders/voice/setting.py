"""Setting a reminder: a verb, a message, and time words before or after the message."""

from typing import NamedTuple

from ....assist.grammar.sentence import Request, Sentence
from ....text.patterns import pattern
from ....text.times import (
    CLOCKS,
    DATES,
    LENGTHS,
    REPEATS,
    TIMES,
    TimeError,
    when_of,
)
from ....text.tokens import Token, concepts, kinds_of
from . import answers

GLUE = concepts("AT ON OF AND THE THIS NEXT LATER FROM NOW")
RUN = TIMES | GLUE
EXACT = CLOCKS | LENGTHS
DAYS = DATES | REPEATS

_HINTS = (
    ("morning", pattern(r"朝|起き|\b(?:morning|breakfast|wake|get up)\b")),
    ("night", pattern(r"[夜晩夕]|寝る|\b(?:evening|night|dinner|bed|bedtime)\b")),
)


class Parts(NamedTuple):
    """A reminder, cut out of its sentence."""

    message: str
    time: list[Token]
    # The stretch of the message in which a day may have been meant for the reminder.
    doubtful: tuple[int, int] = (0, 0)


def reminder_request(sentence: Sentence, parts: Parts) -> Request:
    """Return the request to set a reminder, or to ask for its time."""
    message, tokens, doubtful = parts
    hint = next((part for part, words in _HINTS if words.search(message)), None)
    try:
        when = when_of(tokens, sentence.now, hint)
    except TimeError as err:
        return Request(answers.async_ask_time, message=message, doubt=err.doubt)
    dated = kinds_of(tokens) & (DAYS | LENGTHS)
    if _has(sentence, *doubtful, REPEATS if dated else DAYS):
        return Request(answers.async_ask_time, message=message, doubt="unclear")
    return Request(answers.async_set, message=message, when=when)


def _has(sentence: Sentence, start: int, end: int, kinds: frozenset[str]) -> bool:
    utterance = sentence.utterance
    return any(
        kinds_of(word) & (kinds - {"MONTH_END", "NTH"})
        and utterance.may_split(word[0].end)
        for place in range(start, end)
        if utterance.may_split(place)
        for word in sentence.words_at(place, end)
    )


def closing_runs(sentence: Sentence, start: int, end: int) -> list[list[Token]]:
    """Return the runs of time words that reach the end of a stretch, longest first."""
    return [
        run
        for run in sentence.endings(start, end, RUN)
        if kinds_of(run) & TIMES
        and (
            sentence.utterance.may_split(run[0].start)
            or sentence.text[run[0].start - 1] in "をてら"
        )
    ]
