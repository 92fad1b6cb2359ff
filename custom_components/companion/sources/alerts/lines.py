"""The plain lines of alerts, and the facts in them that no rewording may change."""

from typing import NamedTuple, Self

from ...desk.notice import Status
from ...text.durations import say_duration
from ...text.language import Language, Phrase, sentence
from .figures import Figures
from .report import MonitorEvent
from .text import key_clauses, shorten

# A message in the sender's own words, and a detail after a line of ours.
LONGEST_MESSAGE = 400
LONGEST_DETAIL = 160

_STATE = {
    Status.DOWN: Phrase(ja="{name}がダウンしています", en="{name} is down"),
    Status.UP: Phrase(ja="{name}が復旧しました", en="{name} is back up"),
}
_CONDITION = {
    Status.DOWN: Phrase(ja="{name}が発生しています", en="{name} is firing"),
    Status.UP: Phrase(ja="{name}は解消しました", en="{name} is resolved"),
}
_PLACE = Phrase(ja="{name}の{condition}", en="{condition} on {name}")
_MISSED = Phrase(ja="{count}回の確認に応答がありません", en="Missed checks: {count}")
_SILENT_FOR = Phrase(
    ja="{job}の更新が{elapsed}止まっています", en="{job} has been silent for {elapsed}"
)
_SILENT_SINCE = Phrase(
    ja="{job}の更新が{when}から止まっています", en="{job} has been silent since {when}"
)
_A_JOB = Phrase(ja="バッチ処理", en="A batch job")

STATUS_OPENINGS = {
    Status.DOWN: Phrase(ja="障害のお知らせです", en="There is a fault"),
    Status.UP: Phrase(ja="復旧のお知らせです", en="A fault has cleared"),
}
SILENT_JOB = Phrase(
    ja="止まっているバッチ処理があります", en="A batch job has gone silent"
)
LOG_LEAD = Phrase(
    ja="ログに気になる記録があります", en="Something in the logs needs a look"
)
URGENT = Phrase(ja="緊急です", en="This is urgent")


class PlainLine(NamedTuple):
    """A line, with the stretches of it that are its facts."""

    text: str
    facts: tuple[str, ...]

    @classmethod
    def quoting(cls, words: str, limit: int = LONGEST_MESSAGE) -> Self:
        """Return the sender's own words, cut only if they are too long to speak."""
        text = shorten(words.strip(), limit)
        return cls(text, tuple(key_clauses(text)))

    @classmethod
    def stating(cls, statement: str, language: Language) -> Self:
        """Return a sentence of ours, which is one fact as a whole."""
        return cls(sentence(statement, language), (statement,))

    def then(self, other: PlainLine, language: Language) -> PlainLine:
        """Return this line followed by another. Either may be empty."""
        if not (self.text and other.text):
            return self if self.text else other
        gap = "" if language == "ja" else " "
        text = sentence(self.text, language) + gap + other.text
        return PlainLine(text, self.facts + other.facts)


def state_line(
    name: str, status: Status, detail: str, language: Language, *, host: bool = True
) -> PlainLine:
    """Return the line for a host, or else a condition, that went down or came back."""
    phrase = (_STATE if host else _CONDITION)[status]
    first = PlainLine.stating(phrase(language, name=name), language)
    return first.then(PlainLine.quoting(detail, LONGEST_DETAIL), language)


def opening_with(opening: Phrase, words: str, language: Language) -> PlainLine:
    """Return the sender's words, after a sentence that says what its mark meant."""
    first = PlainLine.stating(opening(language), language)
    return first.then(PlainLine.quoting(words), language)


def missed_checks(count: int, language: Language) -> str:
    """Return the sentence for a count of missed checks."""
    return sentence(_MISSED(language, count=count), language)


def monitor_subject(event: MonitorEvent, language: Language) -> str:
    """Return a monitor's event as a person would name it."""
    name, condition = (
        shorten(each, LONGEST_DETAIL) for each in (event.subject, event.condition)
    )
    if name and condition:
        return _PLACE(language, name=name, condition=condition)
    return name or condition


def silent_job_line(figures: Figures, language: Language) -> PlainLine | None:
    """Return how long a job has been silent, if the figures say so."""
    if figures.in_time:
        return None
    job = figures.job or _A_JOB(language)
    if figures.elapsed:
        elapsed = say_duration(figures.elapsed, japanese=language == "ja")
        statement = _SILENT_FOR(language, job=job, elapsed=elapsed)
    elif figures.last_update:
        statement = _SILENT_SINCE(language, job=job, when=figures.last_update)
    else:
        return None
    return PlainLine.stating(statement, language)
