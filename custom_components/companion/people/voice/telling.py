"""What messages have in common in both languages. One with a time is a reminder."""

from collections.abc import Iterator

from ...assist.grammar.sentence import OPENERS, Request, Sentence
from ...assist.grammar.utterance import trimmed
from ...text.times import CLOCKS, LENGTHS, REPEATS, TIMES
from . import answers
from .addressing import (
    is_everyone,
    is_me,
    lookup,
)

TIME_WORDS = TIMES | {"AT", "OF", "LATER", "ON", "THE", "NEXT", "FROM"}
TIMED = CLOCKS | LENGTHS | REPEATS


def starts(sentence: Sentence) -> Iterator[int]:
    """Yield where it may begin, since a name such as ロボホン is also a way to call."""
    yield 0
    for each in sentence.beginning(0, None, OPENERS | {"NOW"}):
        yield each.end + sentence.text.startswith(" ", each.end)


def as_message(words: str) -> str:
    """Return words without the marks around them, but a question stays one."""
    return trimmed(words) + "？" * words.rstrip("、 ").endswith("?")


def message_request(
    sentence: Sentence,
    to: tuple[str, ...],
    message: str,
    awaited: tuple[str, ...] | None,
) -> Request | None:
    """Leave a household that has no people to its own agent, as far as it names any."""
    known = all(lookup(sentence, each) or is_everyone(each) for each in to)
    if not any(sentence.household.people) and (awaited is not None or not known):
        return None
    if awaited is None:
        return Request(answers.async_tell, to=to, message=message)
    return Request(answers.async_tell, to=to, message=message, when_home=awaited)


def arrival_request(
    sentence: Sentence, awaited: tuple[str, ...], to: tuple[str, ...] = ()
) -> Request | None:
    """Return the request to hear when someone is home."""
    if not any(sentence.household.people) or any(map(is_me, awaited)):
        return None
    return Request(answers.async_tell_of_arrival, names=awaited, to=to)
