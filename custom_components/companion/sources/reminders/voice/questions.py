"""Asking for the one thing that a request about a reminder still lacks."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from ....assist import dialogue
from ....assist.caller import Caller
from ....assist.grammar.doubts import DOUBTS
from ....assist.grammar.sentence import Request
from ....text.language import Language, Phrase
from ....text.times import Missing, MissingError, TimeError
from .replies import with_how_often, with_names, with_time

type Wanted = Missing | Literal["who", "when", "often", "consent"]

_MISSING: dict[Missing, Phrase] = {
    "time": Phrase(ja="何時にお知らせしますか？", en="At what time?"),
    "times": Phrase(ja="何時と何時にお知らせしますか？", en="At which times?"),
    "day": Phrase(ja="どの日にお知らせしますか？", en="On which day?"),
    "weekday": Phrase(ja="何曜日にお知らせしますか？", en="On which day of the week?"),
    "date": Phrase(ja="何日にお知らせしますか？", en="On which date?"),
    "event": Phrase(ja="その予定は何時からですか？", en="What time does it start?"),
    "end": Phrase(ja="いつまでですか？", en="Until when?"),
}
_WHEN = Phrase(ja="いつにしますか？", en="When should it be?")


@dataclass(frozen=True, slots=True)
class Question:
    """What is asked, and the request that is to be made again with the answer."""

    wanted: Wanted
    text: str
    request: Request


def ask(caller: Caller, question: Question) -> str:
    """Put a question. Its answer completes the request."""
    request = question.request
    if question.wanted == "consent":
        return dialogue.confirm(caller, question.text, request)
    if question.wanted == "who":
        return dialogue.ask(caller, question.text, partial(with_names, request))
    if question.wanted == "often":
        return dialogue.ask(caller, question.text, partial(with_how_often, request))
    read = partial(with_time, request, question.wanted)
    return dialogue.ask(caller, question.text, read)


def about_time(err: TimeError, language: Language, request: Request) -> Question:
    """Return the question for a time that is incomplete or will not do."""
    if isinstance(err, MissingError):
        return Question(err.part, _MISSING[err.part](language), request)
    if err.doubt == "missing":
        return Question("time", _MISSING["time"](language), request)
    gap = "" if language == "ja" else " "
    return Question(
        "when", DOUBTS[err.doubt](language) + gap + _WHEN(language), request
    )
