"""How likely one word is after another, in what families say to Companion.

A line of usage.txt has a word with the parts of speech that it begins and ends as, its
spellings with their sounds, and the words that followed it. Each has a count. A figure
is 0, and a word in <> stands for any of a group. Costs are in natural logarithms.

A line of miswritten.txt has a word, and what a recogniser wrote for it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import exp, log
from typing import NamedTuple

from ...text.patterns import pattern
from ..grammar.lexicon import lines_of
from .morae import Mora, morae_of

START, END, PAUSE, ASKS = "^", "$", "、", "?"
PERSON, KIND, TITLE, WEEKDAY = "<person>", "<kind>", "<title>", "<weekday>"
NAMES = (PERSON, KIND, TITLE)
HOUR = "0時"
TIME_WORDS = (
    "毎[日週月年朝晩]|隔週|平日|土日|週末|月末|今[日夜晩週月]|再?来[週月]|明日|あさって"
    "|午[前後]|正午|夕方|お昼|[朝昼夜晩]|[月火水木金土日]曜日?|[0-9]+時半?"
)
# Words that are not in the table, by their parts of speech.
NOUN, VERB, TE_FORM, FIGURE = "<noun>", "<verb>", "<te>", "<figure>"
UNKNOWN = {
    NOUN: ("noun", "noun"),
    VERB: ("動詞自立", "基本"),
    TE_FORM: ("動詞自立", "て"),
    FIGURE: ("figure",) * 2,
}
# Taken from each count, for the pairs that were never seen.
_DISCOUNT = 0.8
_ENDING = pattern(".*[一-龥]([ぁ-ん]+)")


class Form(NamedTuple):
    """A way in which a word was written."""

    key: str
    spelling: str
    sound: str
    times: int


class Misheard(NamedTuple):
    """A sound that a recogniser made of a word, and how seldom."""

    sound: str
    times: int
    rarity: float


class Follows(NamedTuple):
    """What may follow a word: some words, or else any by its part of speech."""

    words: dict[str, float]
    otherwise: float
    parts: dict[str, float]


def _counted(field: str) -> Iterator[tuple[str, int]]:
    for each in field.split():
        name, _, count = each.rpartition(":")
        yield name, int(count)


class Usage:
    """The table of usage. Making one reads a file, so it blocks."""

    def __init__(self) -> None:
        parts: dict[str, tuple[str, ...]] = dict(UNKNOWN)
        after: dict[str, dict[str, int]] = {key: {} for key in parts}
        self.forms: list[Form] = []
        for line in lines_of(__package__, "usage.txt"):
            name, forms, following = line.split("\t")
            key, *both = name.split()
            parts[key], after[key] = tuple(both), dict(_counted(following))
            for form, count in _counted(forms):
                spelling, _, sound = form.partition("/")
                self.forms.append(Form(key, spelling, sound, count))
        self.sounds: dict[str, list[tuple[Mora, ...]]] = {}
        for _, spelling, sound, _ in self.forms:
            self.sounds.setdefault(spelling, []).append(morae_of(sound))
        self.misheard: dict[str, list[Misheard]] = {}
        for line in lines_of(__package__, "misheard.txt"):
            (spelling, spoken), *ways = _counted(line)
            self.misheard[spelling] = [
                Misheard(x, n, log((spoken + 1) / n)) for x, n in ways
            ]
        rows = map(str.split, lines_of(__package__, "miswritten.txt"))
        self.miswritten = {spelling: ways for spelling, *ways in rows}
        # What follows the kanji of a verb or an adjective.
        self._endings = {
            found[1][cut:]
            for each in self.forms
            if parts[each.key][0] != "noun"
            and (found := _ENDING.fullmatch(each.spelling))
            for cut in (0, 1)
        }
        self.counts = {key: sum(each.values()) for key, each in after.items()}
        # A word that follows many others is the likelier to follow a new one.
        spread = Counter(key for each in after.values() for key in each)
        heads: Counter[str] = Counter()
        for key, count in spread.items():
            heads[parts[key][0]] += count
        # By word: the part that it begins as, and how unlikely it is among those.
        self.heads = {
            key: (head, log((heads[head] or 1) / spread[key]) if spread[key] else 0.0)
            for key, (head, _) in parts.items()
        }
        joints: dict[str, Counter[str]] = defaultdict(Counter)
        for key, each in after.items():
            joints[parts[key][1]].update(parts[x][0] for x in each)
        by_tail = {tail: _part_costs(each, heads) for tail, each in joints.items()}
        self.follows = {
            key: self._follows(each, by_tail[parts[key][1]])
            for key, each in after.items()
        }

    def is_ending(self, kana: str) -> bool:
        """Tell whether some kana can follow the kanji of a verb or an adjective."""
        return kana in self._endings or (len(kana) > 2 and kana[1:] in self._endings)

    def _follows(self, counts: dict[str, int], parts: dict[str, float]) -> Follows:
        total = sum(counts.values())
        otherwise = log(total / (_DISCOUNT * len(counts))) if total else 0.0
        words = {}
        for key, count in counts.items():
            head, rarity = self.heads[key]
            unseen = exp(-otherwise - parts[head] - rarity)
            words[key] = -log((count - _DISCOUNT) / total + unseen)
        return Follows(words, otherwise, parts)


def _part_costs(counts: Counter[str], heads: Counter[str]) -> dict[str, float]:
    spare = len(counts) + 1
    total, everything = counts.total() + spare, heads.total()
    return {
        head: log(total / (counts[head] + spare * count / everything))
        for head, count in heads.items()
    }
