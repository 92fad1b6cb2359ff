"""The words that may have been said: the usual, the listed and the household's."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import log

from ...text.patterns import pattern
from ...text.tokens import fold
from ..grammar.lexicon import listed_words
from ..voice import Voice
from .morae import Mora, morae_of
from .readings import Readings
from .spotting import MOST_SLIPS, Word
from .usage import NAMES, NOUN, PERSON, TIME_WORDS, TITLE, VERB, WEEKDAY, Form, Usage

_HOURS = "いち に さん よ ご ろく しち はち く じゅう じゅういち じゅうに"
_NOUN = pattern(r"[^ぁ-ん\W\d]{2,}")
_NOUN_OF_TITLE = pattern(r"[^ぁ-ん\W\d]{2,}+(?=[のをにがはとへでも\W\d]|$)")
_TIME = pattern(TIME_WORDS)
_KANJI = pattern("[一-龥]")
# Longer ones are phrases, made of words that are listed too.
_LONGEST_LISTED, _LONGEST_NAME = 6, 16
# A word that might be read in more ways, such as 火木, sounds like too much.
_MOST_WAYS = 4
_STRAY = 8
# How unlikely each is, among the words that it is counted with.
_LISTED, _OWN, _ANOTHERS, _ANOTHERS_TITLE, _AN_HOUR = 9.0, 0.5, 1.0, 4.0, 2.5
_EVERYDAY, _HEARD_SO_ONCE = 8.0, 2.0
# A name or a time is looked for as hard as a word that was counted this often.
_OFTEN, _SOMETIMES = 200, 4
# Slips that a word is allowed: for each beat, by the logarithm of its count, less some.
_PER_BEAT, _PER_COUNT, _LESS = 0.7, 0.55, 1.0


def _tolerance(beats: int, count: int, *, is_name: bool) -> int:
    """Return how far off a word may be: more if it is long, or is often said."""
    most = min(beats - (beats <= 2) if is_name else (beats + 1) // 2, MOST_SLIPS)
    return max(min(int(_PER_BEAT * beats + _PER_COUNT * log(count) - _LESS), most), 0)


class Vocabulary:
    """Words by their spellings, and with their sounds."""

    def __init__(self, usage: Usage) -> None:
        self._misheard = usage.misheard
        self._miswritten = usage.miswritten
        # By spelling: what a word is counted as, and how unlikely it is among those.
        # The beginnings of words are there too, with nothing.
        self.spelled: dict[str, dict[str, float]] = {}
        self.words: list[Word] = []
        # What a recogniser has written for a word, and no family has said.
        self.mistaken: list[tuple[str, Word]] = []

    def ends(self, text: str, start: int, begun: str = "") -> Iterator[int]:
        """Yield where each word ends that is written from a place on."""
        for end in range(start + (not begun), len(text) + 1):
            if (keys := self.spelled.get(begun + text[start:end])) is None:
                break
            if keys:
                yield end

    def add(self, word: Word, ways: Sequence[tuple[Mora, ...]], count: int) -> None:
        """Add a word with the ways that it is read, and those that it was misheard."""
        spelling, key, rarity = word[:3]
        for end in range(1, len(spelling) + 1):
            keys = self.spelled.setdefault(spelling[:end], {})
        self.words += (
            Word(
                spelling,
                key,
                rarity,
                x,
                _tolerance(len(x), count, is_name=key in NAMES),
            )
            for x in ways
            if x
        )
        if key not in keys:
            keys[key] = rarity
            for written in self._miswritten.get(spelling, ()) if ways else ():
                self.mistaken.append((written, word._replace(morae=ways[0])))
            for sound, times, seldom in (
                self._misheard.get(spelling, ()) if ways else ()
            ):
                seldom += _HEARD_SO_ONCE * (times == 1)  # noqa: PLW2901
                heard = Word(spelling, key, rarity + seldom, morae_of(sound))
                self.words.append(heard._replace(is_misheard=True))


def _childish(usage: Usage) -> set[str]:
    """Return the spellings such as 水とう, which no repair should bring."""
    commonest = {x.sound: x for x in sorted(usage.forms, key=lambda x: x.times)}

    def kanji(form: Form) -> set[str]:
        return {*_KANJI.findall(form.spelling)}

    return {
        each.spelling
        for each in usage.forms
        if len(each.sound) > 2 and kanji(each) < kanji(commonest[each.sound])
    }


def usual_words(
    voices: Sequence[Voice], usage: Usage, readings: Readings
) -> Vocabulary:
    """Return the words of the table of usage, the hours, and all that are listed."""
    vocabulary, heard = Vocabulary(usage), set()
    childish = _childish(usage)
    for key, spelling, sound, times in usage.forms:
        rarity, count = 0.0, usage.counts[key] or 1
        if key == WEEKDAY:
            # No day is likelier than another, with its 日 or without.
            rarity = log(14)
        elif key == NOUN:
            rarity = _EVERYDAY
        elif key.startswith("<"):
            foreign = _ANOTHERS_TITLE if key == TITLE else _ANOTHERS
            rarity, count = log(count / times) + foreign, times
        # The analyser misreads a word now and then.
        is_stray = not key.startswith("<") and times * _STRAY < count
        ways = [morae_of(sound)] * ((key, sound) not in heard and not is_stray)
        if spelling in childish:
            ways = []
        else:
            heard.add((key, sound))
        count = _OFTEN if count < _OFTEN and _TIME.fullmatch(spelling) else count
        vocabulary.add(Word(spelling, key, rarity), ways, count)
    for hour, kana in enumerate(_HOURS.split(), 1):
        for unit, sound in (("時", "じ"), ("時半", "じはん")):
            word = Word(f"{hour}{unit}", f"0{unit}", _AN_HOUR)
            vocabulary.add(word, [morae_of(kana + sound)], _SOMETIMES)
    listed = listed_words("ja", tuple(each.package for each in voices))
    known = {fold(each) for each, keys in vocabulary.spelled.items() if keys}
    for text in sorted(listed.keys() - known):
        if len(text) <= _LONGEST_LISTED and _KANJI.search(text):
            is_noun = bool(_NOUN.fullmatch(text))
            ways = readings.of(text) if is_noun else []
            word = Word(text, NOUN if is_noun else VERB, _LISTED)
            vocabulary.add(word, ways * (len(ways) <= _MOST_WAYS), 1)
    return vocabulary


def own_words(
    names: Iterable[tuple[str, str]], usage: Usage, readings: Readings
) -> Vocabulary:
    """Return a household's names, each given after what it is counted as."""
    vocabulary = Vocabulary(usage)
    called = sorted(
        {(key, x) for key, name in names for x in _called(key, name, readings)}
    )
    sizes = Counter(key for key, _ in called)
    for key, name in called:
        ways = readings.of(fold(name).replace("・", ""), is_name=key == PERSON)
        if len(name) == 1 and key != PERSON:
            # By itself 薬 is not やく.
            ways = usage.sounds.get(name, ways)
        ways = [each for each in ways if len(each) > 1]
        # Most of a name's many readings are not the right one.
        word = Word(name, key, _OWN + log(sizes[key] * (len(ways) or 1)))
        vocabulary.add(word, ways, _OFTEN if len(ways) <= 2 else _SOMETIMES)
    return vocabulary


def _called(key: str, name: str, readings: Readings) -> Iterator[str]:
    """Yield what a thing is called: 「血圧を測る」 is also 「血圧」."""
    if 0 < len(name) <= _LONGEST_NAME:
        yield name
    if key == TITLE:
        nouns = _NOUN_OF_TITLE.findall(name[: 2 * _LONGEST_NAME])
        for noun in (each for each in nouns if len(each) <= _LONGEST_NAME):
            yield noun
            # 授業参観 is also 参観.
            if len(noun) > 3 and readings.is_word(noun[-2:]):
                yield noun[-2:]
