"""Reads a sentence in whichever of the two languages it fits."""

from collections.abc import Iterable
from functools import partial
import re

from ...language import Language
from .collecting import read_item, read_rule
from .frames import read_frame
from .heard import Heard
from .lexicon import Lexicon, Meaning
from .managing import read_named
from .reminding import read_reminder
from .request import Request, Sentence, Situation, request
from .times import TimeError

MAX_SENTENCE = 300

_SCRIPTS: dict[Language, re.Pattern[str]] = {
    "ja": re.compile("[ぁ-ん一-龥]"),
    "en": re.compile("[a-z]{2}"),
}
_ERRAND = re.compile(
    "さーば.*(?:調べ|しらべ|調査|確認し|ちぇっくし)(?:て|といて)(?:おいて|みて|ください|ほしい|くれる)*$"
    r"|^(?:(?:please|can you|could you) )*(?:investigate|look into|find out why|check why) .*\bservers?\b"
)
_NOT_A_FAULT = re.compile(
    "方法|やり方|仕方|値段|価格|料金|おすすめ|[たーる]さーば|how to|price|buy"
)


def _read_errand(sentence: Sentence) -> Request | None:
    if _ERRAND.search(sentence.text) and not _NOT_A_FAULT.search(sentence.text):
        return request("investigate", question=sentence.heard.raw)
    return None


_READERS = (
    partial(read_named, whole=True),
    read_rule,
    read_frame,
    read_named,
    read_reminder,
    read_item,
    _read_errand,
)


class Grammar:
    """Both languages. Making one reads files and compiles patterns, so it blocks."""

    def __init__(self) -> None:
        self._lexicons = [Lexicon(language) for language in _SCRIPTS]

    def set_names(self, names: Iterable[tuple[str, str]]) -> None:
        """Replace the household's names, each given with its concept."""
        words: dict[str, Meaning] = {
            Heard(name).text: ((kind, name),) for kind, name in names
        }
        for lexicon in self._lexicons:
            lexicon.set_names(words)

    def understand(
        self, text: str, situation: Situation
    ) -> tuple[Request, Language] | None:
        """Return what a sentence asks for and its language, if it is ours."""
        if len(text) > MAX_SENTENCE:
            return None
        heard = Heard(text)
        for lexicon in self._lexicons:
            if not _SCRIPTS[lexicon.language].search(heard.text):
                continue
            sentence = Sentence(heard, lexicon, situation)
            try:
                for read in _READERS:
                    if found := read(sentence):
                        return found, lexicon.language
            except TimeError as err:
                return request("ask_day", doubt=err.doubt), lexicon.language
        return None
