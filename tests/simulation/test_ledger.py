"""The ledger finds each kind of broken promise."""

import pytest

from .events import HOST
from .households import START
from .ledger import breaches
from .story import Fact, Story

DOWN, UP = "nas1がダウンしています。", "nas1が復旧しました。"


def at(hour):
    return START.replace(hour=hour)


@pytest.mark.parametrize(
    ("heard", "found"),
    [
        ([(7, f"2:00、{DOWN}"), (9, UP)], []),
        ([(9, UP)], ["down of 02 02:00 is untold"]),
        ([(7, f"2:00、{DOWN}")], ["up of 02 09:00 is untold"]),
        ([(7, DOWN), (9, UP)], ["late without its time"]),
        ([(2, DOWN), (9, UP)], ["in quiet hours"]),
        ([(7, f"2:00、{DOWN}"), (9, UP), (9, UP)], ["said twice"]),
        ([(7, f"2:00、{DOWN}"), (9, UP), (10, DOWN)], ["twice", "no longer true"]),
        ([(7, f"2:00、{DOWN}"), (9, UP), (10, "こんにちは")], ["about nothing"]),
    ],
)
def test_a_fault_from_two_until_nine(heard, found):
    story = Story(START, 1)
    host = story.subject("nas1", HOST, normal="up")
    host.facts += [Fact(at(2), "down"), Fact(at(9), "up")]
    story.add(at(9), None)

    broken = breaches(story, {"robot": [(at(hour), text) for hour, text in heard]})

    assert len(broken) == len(found)
    assert all(words in each for words, each in zip(found, broken, strict=True))
