"""The words that may have been misheard, gathered from the voices themselves."""

from collections.abc import Iterator, Sequence
import re
import sys

from ...text.patterns import pattern
from ..grammar.lexicon import listed_words
from ..grammar.sentence import IDLE
from ..voice import Voice
from .spotting import Word

# Longer ones are phrases, made of words that are listed too.
_LONGEST = 7
_SHORTEST_KANA = 4
_LETTERS = re.compile(r"\[[^]]*\]|([ぁ-ゔー一-龥]+)")
_KANJI = re.compile("[一-龥]")
_PATTERN = type(pattern(""))
# What is only suspected is not built on a guess.
_ROUGH = (".hunches", ".dangers", ".leftovers")
PARTICLES = "はがをにのとでもへやおてだっ"
_HOURS = "いち に さん よ ご ろく しち はち く じゅう じゅういち じゅうに"
_NEEDLESS = IDLE | {"LOOSE", "OTHER"}


def _sources(voice: Voice) -> Iterator[str]:
    """Yield the patterns with which a voice reads free text."""
    yield voice.cues
    for name, module in list(sys.modules.items()):
        if f"{name}.".startswith(f"{voice.package}.") and not name.endswith(_ROUGH):
            for each in list(vars(module).values()):
                if isinstance(each, _PATTERN):
                    yield each.pattern


def words_of(voices: Sequence[Voice]) -> Iterator[Word]:
    """Yield the listed words, the hours, and the words spelled out in patterns."""
    ranked = sorted(voices, key=lambda each: -each.priority)
    listed = listed_words("ja", tuple(each.package for each in ranked))
    # 木曜 comes before もく曜.
    for text in sorted(listed, key=lambda each: -len(_KANJI.findall(each))):
        meaning = listed[text]
        kinds = frozenset(kind for kind, _ in meaning)
        # To take a word for a filler would drop it. ゴミの日 needs its 日, though.
        idle = kinds <= _NEEDLESS and not (kinds <= IDLE and _KANJI.search(text))
        if len(text) <= _LONGEST and not idle:
            yield Word(text, meaning)
    for hour, kana in enumerate(_HOURS.split(), 1):
        yield Word(f"{kana}じ", (("CLOCK", hour),), f"{hour}時")
    sources = (source for voice in voices for source in _sources(voice))
    for text in sorted({x for each in sources for x in _LETTERS.findall(each)}):
        shortest = 2 if _KANJI.search(text) else _SHORTEST_KANA
        # の間 is no more than 間.
        core = text.strip(PARTICLES) if len(text) == shortest else text
        if shortest <= len(core) <= _LONGEST and text not in listed:
            yield Word(text)
