"""The times in a sentence about a stored reminder, each with its place."""

from calendar import month_abbr
from collections.abc import Iterator, Sequence
from datetime import timedelta
import re
from typing import NamedTuple

from ....assist.grammar.sentence import Sentence
from ....text.figures import Month
from ....text.patterns import pattern
from ....text.stretches import letters
from ....text.times import TIMES
from ....text.tokens import Token, kinds_of
from .drafts import RUN, refined
from .naming import Span
from .replies import time_in
from .time_runs import runs_in

_OF_A_PART = pattern(
    "(朝|昼|夕方|夜|晩|寝る前)(?:の(?:お?$|(?=分|[をは]|だけ))|(?=を))"
)
_ALL_OF_NEXT = pattern("再?来[週月]いっぱい[はで]?")
_DAYS_LEFT = pattern("(?:あと|残り)[0-9一二三四五六七八九十]+日[ぁ-ん]*$")
_UNTIL_A_MONTH = pattern(
    r"\b(?:until|till) (?:(?P<end>the end of )|the (?:start|beginning) of )?"
    r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b(?! ?\d| the)"
)
_UNTIL_NEXT = pattern(r"(?:until|till) next (?:week|month) *$")
_TO_AN_HOUR = pattern(
    r"\b(?:to|at|for|reminder) (\w+(?: thirty)?)(?: instead| please)* *$"
)


class Time(NamedTuple):
    """Some time words that stand together."""

    tokens: tuple[Token, ...]
    start: int
    end: int

    @property
    def kinds(self) -> set[str]:
        """Return its concepts."""
        return kinds_of(self.tokens)


def times_around(sentence: Sentence, text: str, cuts: Sequence[Span]) -> Iterator[Time]:
    """Yield the times in what is left of a text, none of them across a clause's end."""
    for start, end in cuts:
        if not sentence.japanese:
            yield from _times_en(sentence, text, start, end)
            continue
        for piece in re.finditer(r"\S+(?: (?=\d)\S+)*", text[start:end]):
            runs = [*runs_in(sentence, start + piece.start(), start + piece.end())]
            yield from _parts_of_the_day(
                sentence,
                text,
                (start + piece.start(), start + piece.end()),
                [(x.start, x.end) for x in runs],
            )
            for run in runs:
                tokens = refined(sentence, run.tokens)
                if _DAYS_LEFT.search(text, 0, run.end):
                    tokens = tuple(map(_as_length, tokens))
                tokens = tuple(
                    x._replace(kind="FROM") if text[x.start : x.end] == "以降" else x
                    for x in tokens
                )
                if _ALL_OF_NEXT.fullmatch(text, run.start, run.end):
                    # It would be worse to lose this week's too.
                    tokens = tokens[:1]
                if (
                    re.search("[Dw]F-*[Dw]-*$", letters(tokens))
                    and text[run.end - 1] == "は"
                ):
                    # 「12日から15日は」
                    tokens = (*tokens, Token("UNTIL", "", 0, 0))
                if letters(tokens).strip("@-") == "m" and not tokens[0].value.end:
                    # 「4月だけ」
                    ahead = (tokens[0].value.number - sentence.now.month) % 12
                    tokens = (tokens[0]._replace(kind="MONTH", value=str(ahead)),)
                yield Time(tokens, run.start, run.end)


def _parts_of_the_day(
    sentence: Sentence, text: str, piece: Span, taken: Sequence[Span]
) -> Iterator[Time]:
    """Yield the 朝 of 「朝のお薬」, which to one who sets a reminder is all message."""
    for part in _OF_A_PART.finditer(text, *piece):
        if not any(a <= part.start() < b for a, b in taken):
            said = sentence.beginning(part.start(), part.end(), ("PART",))
            yield Time(refined(sentence, said), *part.span(1))


def _as_length(token: Token) -> Token:
    if token.kind != "DATE":
        return token
    return token._replace(kind="LENGTH", value=timedelta(token.value.day))


def _times_en(sentence: Sentence, text: str, place: int, end: int) -> Iterator[Time]:
    hour = _TO_AN_HOUR.search(text, place, end)
    while place < end:
        begins = text[place] != " " and not sentence.utterance.is_mid_word(place)
        tokens = sentence.beginning(place, end, RUN) if begins else []
        tokens = [x for x in tokens if text[x.start : x.end].strip()]
        if begins and (month := _UNTIL_A_MONTH.match(text, place, end)):
            number = list(month_abbr).index(month[2].title())
            last = Month(number if month["end"] else (number - 2) % 12 + 1, True)
            words = (Token("UNTIL", "", 0, 0), Token("ODD", last, 0, 0))
            yield Time(words, *month.span())
            place = month.end()
        elif kinds_of(tokens) & TIMES - {"ODD", "UNTIL"}:
            if _UNTIL_NEXT.match(text, place, end):
                # It is wanted again once that begins.
                tokens = [
                    x._replace(value="0") if x.kind in ("WEEK", "MONTH") else x
                    for x in tokens
                ]
            yield Time(refined(sentence, tokens), place, tokens[-1].end)
            place = tokens[-1].end
        elif hour and place == hour.start(1):
            if tokens := [*time_in(sentence.anew(f"at {hour[1]}"))]:
                yield Time(tuple(tokens), *hour.span(1))
            return
        else:
            place += 1
