"""The ledger finds each kind of broken promise."""

import pytest

from .events import HOST
from .households import START
from .ledger import breaches
from .story import MINUTE, Fact, Occasion, Story

DOWN, UP = "nas1がダウンしています。", "nas1が復旧しました。"


def at(hour):
    return START.replace(hour=hour)


def check(story, heard, found):
    broken = breaches(story, heard)
    assert len(broken) == len(found), broken
    assert all(words in each for words, each in zip(found, broken, strict=True))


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

    check(story, {"robot": [(at(hour), text) for hour, text in heard]}, found)


ASK, REPEAT, TELL = (0, "薬"), (15, "もう一度、薬"), (30, "未確認")


@pytest.mark.parametrize(
    ("robot", "line", "found"),
    [
        ([ASK, REPEAT], [TELL, (40, "確認済み")], []),
        ([ASK], [TELL, (40, "確認済み")], ["08:15 is untold"]),
        ([ASK, (5, "もう一度、薬")], [TELL, (40, "確認済み")], ["untold", "nothing"]),
        ([ASK, ASK, REPEAT], [TELL, (40, "確認済み")], ["said twice"]),
        ([ASK, REPEAT], [], ["08:30 is untold"]),
        ([ASK, REPEAT], [TELL], ["08:40 is untold"]),
        ([ASK, REPEAT], [ASK, TELL, (40, "確認済み")], ["about nothing"]),
        ([(0, "薬と秘密"), REPEAT], [TELL, (40, "確認済み")], ["should not say"]),
    ],
)
def test_a_dose_that_is_answered_after_forty_minutes(robot, line, found):
    story = Story(START, 1)
    asking = Occasion(("robot",), "薬", at(8), at(20), never=("秘密",))
    question = story.ask(asking, 15 * MINUTE, ("line",), "未確認", "確認済み")
    question.answered = at(8) + 40 * MINUTE

    heard = {
        name: [(at(8) + minutes * MINUTE, text) for minutes, text in lines]
        for name, lines in (("robot", robot), ("line", line))
    }
    check(story, heard, found)
