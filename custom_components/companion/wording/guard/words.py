"""Judging the words that a model wrote itself."""

import re
from typing import Literal
import unicodedata

from ...text.language import comparable
from . import lexicon
from .deeds import reports_a_deed
from .statements import requests, statements

type Objection = Literal[
    "empty",
    "too_long",
    "missing_slot",
    "unknown_slot",
    "number",
    "date",
    "link",
    "symbol",
    "reversal",
    "statement",
    "advice",
    "introduction",
]

_PLAIN = r"[a-zぁ-ゖー々\u4e00-\u9fff \n、。,.!?:;'\"「」『』()・〜♪☆★—-]"
_SAME_AS = str.maketrans("’‘“”～–【】", "''\"\"〜—「」", "\ufe0f")
_EMOJI = "[\u2600-\u27bf\u2b50\U0001f300-\U0001faff]"
# By Unicode name, the pictures that count, tell the time, or say yes or no.
_TELLING_EMOJI = (
    "CLOCK FACE|CALENDAR|KEYCAP|HUNDRED|INPUT|DIE |MEDAL|CROSS|CHECK|BALLOT|NO |OK |"
    "PROHIB|THUMBS DOWN|ARROW|TRIANGLE|CIRCLE|PLUS|MINUS|DIVISION|MULTIPL|EQUALS|"
    "TREND|GRAM |LYING|ORNAMENT|DIGIT|NUMBER"
)
_ROMAN_NUMERAL = r"(?<![A-Za-z])(?:[IVXLC]{2,}|[VX])(?![A-Za-z])"
_SPELLED_APART = r"(?<![a-z'])(?:[a-z][^a-zぁ-ゖ']+){2}[a-z](?![a-z])"
_INSIDE_A_WORD = r"(?<=[a-z])[^a-z\s]+(?=[a-z])"
_DRAWN_OUT = r"([a-z])\1{2,}"
_KEYWORD = r"[\u4e00-\u9fff]+|[ァ-ヶ][ァ-ヶー]+|[a-z][a-z0-9]{2,}"
_FILLER = frozenset(
    "the and for you your please has have are was that this with from now".split()  # noqa: SIM905
)


def _folded(text: str) -> str:
    """Return text in the lexicon's form, with its spaces."""
    text = unicodedata.normalize("NFKC", text.translate(_SAME_AS))
    return " ".join(comparable(word) for word in text.split())


def _readings(text: str) -> str:
    """Return text as written and with what could split a word taken out."""
    folded = re.sub(lexicon.IDIOMS, "、", _folded(text))
    joined = re.sub(r"(?<![a-z])[\s・.-]+(?![a-z])|〜", "", folded)
    return (
        f"{folded}\n。{re.sub(_DRAWN_OUT, r'\1', re.sub(_INSIDE_A_WORD, '', joined))}"
    )


def figure_in(text: str) -> Objection | None:
    """Return whether text holds a link or an outright number."""
    readings = _readings(text)
    if re.search(lexicon.LINKS, readings):
        return "link"
    if (
        any(unicodedata.category(each)[0] == "N" for each in {*readings})
        or re.search(lexicon.NUMERALS, readings)
        or re.search(_SPELLED_APART, readings)
    ):
        return "number"
    return None


def objection_to(text: str, *, beside_facts: bool = True) -> Objection | None:
    """Return why a model may not say this by itself, if it may not."""
    if figure := figure_in(text):
        return figure
    readings = _readings(text)
    if any(unicodedata.numeric(each, None) is not None for each in {*readings}):
        return "number"
    if re.search(lexicon.DATES, readings):
        return "date"
    if re.search(lexicon.QUANTITIES, readings) or re.search(
        _ROMAN_NUMERAL, unicodedata.normalize("NFKC", text)
    ):
        return "number"
    if not all(map(_is_harmless, {*_folded(text)})):
        return "symbol"
    if beside_facts and (
        re.search(lexicon.REVERSALS, readings) or re.search(lexicon.STATES, readings)
    ):
        return "reversal"
    return None


def _is_harmless(character: str) -> bool:
    """Other scripts have number words of their own, and signs make markup."""
    if re.match(_PLAIN, character):
        return True
    name = unicodedata.name(character, "NUMBER")
    return bool(re.match(_EMOJI, character)) and not re.search(_TELLING_EMOJI, name)


def keywords(text: str) -> set[str]:
    """Return the words that carry a sentence's content."""
    found = re.findall(_KEYWORD, unicodedata.normalize("NFKC", text).casefold())
    return {comparable(word) for word in found} - _FILLER


def states(text: str) -> bool:
    """Return whether text asserts anything."""
    return any(statements(re.sub(lexicon.IDIOMS, "、", _folded(text))))


def advises(text: str) -> bool:
    """Return whether text asks for more than attention or care."""
    return any(requests(_folded(text)))


def about_the_home(text: str) -> bool:
    """Return whether text names something in the house, or someone in the family."""
    return bool(re.search(lexicon.HOME, _folded(text)))


def asks_of_the_home(text: str) -> bool:
    """Return whether a person wants something done or known that a model cannot."""
    return about_the_home(text) or bool(re.search(lexicon.ERRAND, _folded(text)))


def claims_to_act(text: str) -> bool:
    """Return whether the speaker says that it has done something, or will."""
    return bool(re.search(lexicon.DEEDS, _folded(text)))


def sounds_done(text: str) -> bool:
    """Return whether an answer would leave someone believing a request was met."""
    return claims_to_act(text) or reports_a_deed(_folded(text))


def assents(text: str) -> bool:
    """Return whether text says yes, which is a statement if something was asked."""
    return bool(re.search(lexicon.ASSENTS, _folded(text)))


def introduces(text: str, name: str, known: str) -> bool:
    """Return whether a speaker introduces itself, or uses a nickname not known."""
    own = re.escape(_folded(name))
    if re.search(
        rf"{own}(?:だよ|です|だ[。!]|と申|といい|って[い言])|はじめまして|初めまして"
        rf"|(?:i'm|i am|it's|this is) {own}|{own} here|my name",
        _folded(text),
    ):
        return True
    nicknames = re.findall(
        r"(?:[\u4e00-\u9fffァ-ヶー]+(?:くん|っち)|\w{1,2}ちゃん(?!と))", text
    )
    return any(each not in known for each in nicknames)
