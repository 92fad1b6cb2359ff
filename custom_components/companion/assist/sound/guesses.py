"""Which words of a sentence may stand for others, the likeliest first."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from ...text.patterns import pattern
from ...text.tokens import fold, kinds_of
from ..grammar.sentence import IDLE, Sentence
from .morae import SLIGHT
from .readings import Readings
from .spotting import Likeness, Sounds, Word, likenesses, tolerance
from .vocabulary import PARTICLES

_HIRAGANA = pattern("[ぁ-ゔ]+")
_ENDING = pattern("(?<=[^ぁ-ゔ])[ぁ-ゔ]+$")
_STOP = pattern("[、。,.!?]")
_KANA = pattern("[ぁ-ゔー]+")
_KATAKANA = pattern("[ァ-ヴー]+")
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_PARTICLES = frozenset(PARTICLES)
_NO_PARTICLES = dict.fromkeys(map(ord, "はがをにの"))
_SHORT = 2


class Guess(NamedTuple):
    """A stretch of folded text, and the word that it may have been."""

    start: int
    end: int
    word: Word
    # As it would stand in the sentence.
    written: str
    beats: int
    cost: int
    # What was heard is a word in its own right.
    was_word: bool

    @property
    def doubt(self) -> int:
        """Return how much speaks against it."""
        return self.cost + self.was_word

    @property
    def weight(self) -> int:
        """Return how unlikely it is that the likeness is chance."""
        return 2 * self.beats - 3 * self.doubt

    @property
    def is_loanword(self) -> bool:
        """Return whether it is in katakana, which is written just as it is heard."""
        return bool(_KATAKANA.match(self.written))

    def overlaps(self, other: Guess) -> bool:
        """Tell whether two guesses are about the same letters."""
        return self.start < other.end and other.start < self.end


def corrected(sentence: Sentence, guesses: Iterable[Guess]) -> str:
    """Return a sentence with other words for some of its own."""
    text = sentence.utterance.raw
    for guess in sorted(guesses, key=lambda each: -each.start):
        start, end = sentence.utterance.raw_span(guess.start, guess.end)
        text = text[:start] + guess.written + text[end:]
    return text


def _known(sentence: Sentence) -> list[range]:
    """Return the words that mean something as they stand: 火曜 is never 土曜."""
    return [
        range(place, word[0].end)
        for place in range(len(sentence.text))
        for word in sentence.words_at(place)
        if not kinds_of(word) <= IDLE
        and not sentence.utterance.cuts_katakana(place, word[0].end)
        and (word[0].end > place + 1 or not _HIRAGANA.match(sentence.text, place))
    ]


def _is_grammar(heard: str, changed: str, like: Likeness) -> bool:
    """Tell whether a word would alter a particle or an ending, which are heard well."""
    word = like.word.text
    if fold(heard).translate(_NO_PARTICLES) == word.translate(_NO_PARTICLES):
        return True
    if any(heard[x] in _PARTICLES and heard[x] != word[x] for x in (0, -1)):
        return True
    if not _HIRAGANA.fullmatch(changed):
        # Spelled out in kana, a noun would pass for an ending.
        is_bare = not like.word.meaning and _KANA.fullmatch(word)
        return bool(is_bare and not _KATAKANA.match(changed))
    allowed = SLIGHT * (heard[-1] == word[-1])
    return like.beats <= _SHORT or like.cost > allowed


def _shared(one: str, other: str) -> int:
    """Return how many letters two texts begin with alike."""
    pairs = zip(one, other, strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _spoils(text: str, known: range, like: Likeness, changed: range) -> bool:
    """Tell whether a word would cut a known one in two, or take its place."""
    if like.start in known[1:]:
        return True
    if like.end in known[1:]:
        # 証後に is 正午に, though 後に is a word.
        return (
            text[like.end : known.stop] not in _PARTICLES or known.start == like.start
        )
    overlaps = known.start < changed.stop and changed.start < known.stop
    return overlaps and len(known) >= len(changed)


def _cuts_word(
    text: str, place: int, known: Sequence[range], readings: Readings
) -> bool:
    """Tell whether a place is in the middle of a word such as 出発."""
    is_edge = any(place in (x.start, x.stop) for x in known if len(x) > 1)
    return place > 0 and not is_edge and readings.is_word(text[place - 1 : place + 1])


def _is_heard_well(sentence: Sentence, like: Likeness) -> bool:
    """Tell whether a stretch has a stop in it, or is a kanji that we list, as 日 is."""
    start, end = sentence.utterance.raw_span(like.start, like.end)
    if _STOP.search(sentence.utterance.raw, start, end):
        return True
    is_kanji = like.end == like.start + 1 and not _KANA.match(sentence.text, like.start)
    return is_kanji and bool(sentence.words_at(like.start, like.end))


def _cuts_katakana(sentence: Sentence, like: Likeness) -> bool:
    """Tell whether it is a piece of a loanword. バーバニ is a name and its に."""
    utterance = sentence.utterance
    is_name = bool(like.word.spelling) and not like.cost
    to = is_name and utterance.written.startswith("ニ", like.end)
    return utterance.cuts_katakana(like.start, like.end + to)


def _guess(
    sentence: Sentence, like: Likeness, known: Sequence[range], readings: Readings
) -> Guess | None:
    text, word = sentence.text, like.word
    folded = text[like.start : like.end]
    heard = sentence.utterance.written[like.start : like.end]
    before = _shared(folded, word.text)
    after = _shared(folded[before:][::-1], word.text[before:][::-1])
    # Where letters are only added, the one beside them counts as changed.
    start = min(like.start + before, like.end - 1)
    end = max(like.end - after, start + 1)
    changed = sentence.utterance.written[start:end]
    # 思っ is known by its 思.
    stem = start + len(_ENDING.sub("", changed))
    if (
        _is_grammar(heard, changed, like)
        or _cuts_katakana(sentence, like)
        or any(_spoils(text, each, like, range(start, stem)) for each in known)
    ):
        return None
    first = start - (start > 0 and not any(start - 1 in each for each in known))
    if _is_heard_well(sentence, like):
        return None
    if any(_cuts_word(text, x, known, readings) for x in (like.start, like.end)):
        return None
    is_idle = bool(word.meaning) and word.kinds <= IDLE
    if is_idle and not _PARTICLES.issuperset(text[like.end : like.end + 1]):
        return None
    if like.beats == 1 and not is_idle:
        return None
    pairs = (text[x : x + 2] for x in range(first, end))
    # Almost any two beats are a word, as 駆使 is for 9時.
    was_word = "CLOCK" not in word.kinds and any(map(readings.is_word, pairs))
    doubt = like.cost + was_word
    # A short word has too many ways to be read for any of them to be off.
    vague = like.beats <= _SHORT + 1 and not (
        word.spelling or _KANA.fullmatch(word.text)
    )
    if doubt > (0 if is_idle else tolerance(like.beats)) or (
        vague and like.cost and _HIRAGANA.fullmatch(changed) is None
    ):
        return None
    if not (written := word.spelling):
        new = word.text[before : len(word.text) - after]
        new = new.translate(_TO_KATAKANA) if _KATAKANA.fullmatch(changed) else new
        written = heard[:before] + new + heard[len(heard) - after :]
    return Guess(like.start, like.end, word, written, like.beats, like.cost, was_word)


def guesses_in(
    sentence: Sentence, trees: Sequence[Sounds], readings: Readings
) -> list[Guess]:
    """Return what the unknown words of a sentence may have been."""
    text, known = sentence.text, _known(sentence)
    inside = {place for each in known for place in each[1:]}
    starts = (
        place
        for place, letter in enumerate(text)
        if place not in inside and letter not in "ゃゅょぁぃぅぇぉっんー"
    )
    unlike = []
    for like in likenesses(text, trees, readings, starts):
        if text[like.start : like.end] != like.word.text:
            unlike.append(like)
        elif like.beats > _SHORT:
            known.append(range(like.start, like.end))
    ranked = sorted(
        filter(None, (_guess(sentence, like, known, readings) for like in unlike)),
        key=lambda each: (-each.weight, each.start, len(each.written), each.written),
    )
    # Several words may come to the same sentence, as リマインド and リマインドして do.
    distinct: dict[str, Guess] = {}
    for each in ranked:
        distinct.setdefault(corrected(sentence, [each]), each)
    return [*distinct.values()]
