"""Builds the tables of readings and of nouns from Debian's mecab-ipadic.

usage: python -m devkit.readings /usr/share/mecab/dic/ipadic
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
import csv
from itertools import groupby
from operator import itemgetter
from pathlib import Path
import re
import sys

from .instance import INTEGRATION

FOLDER = INTEGRATION / "assist" / "sound"
# A reading must be in this share of a kanji's compounds.
_LEAST_SHARE = 0.04
_LONGEST_READING = 4
_ROUNDS = 3
# A recogniser hardly writes the kanji of JIS from this byte on.
_SECOND_LEVEL = 0xD0
_WORD = re.compile("([一-龥]+)([ぁ-ん]*)")
_NOUN = re.compile(
    "[ァ-ヴ][ァ-ヴー]{2,7}|[一-龥]{3}|[一-龥]{2}[いきぎしちびみりえけげせてねべめれ]"
)
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}

type Counts = dict[str, Counter[str]]


def _rows(folder: Path) -> Iterator[list[str]]:
    for path in sorted(folder.glob("*.csv")):
        rows = csv.reader(path.read_text("euc_jp").splitlines())
        yield from (each for each in rows if each[5] != "固有名詞")


def _words(folder: Path) -> Iterator[tuple[str, str, bool]]:
    """Yield the kanji that begin each word, their reading, and whether kana follow."""
    for row in _rows(folder):
        word, reading = _WORD.fullmatch(row[0]), row[11].translate(_HIRAGANA)
        if word and reading.endswith(word[2]):
            yield word[1], reading.removesuffix(word[2]), bool(word[2])


def _learn(known: dict[str, set[str]], pairs: set[tuple[str, str]]) -> Counts:
    """Where one kanji of two is known, the rest of the reading is the other's."""
    counts: Counts = defaultdict(Counter)
    for word, reading in pairs:
        first, second = word[0], word[1]
        for cut in range(1, len(reading)):
            head, tail = reading[:cut], reading[cut:]
            if tail[0] in "ゃゅょっんー" or max(cut, len(tail)) > _LONGEST_READING:
                continue
            if head in known[first]:
                counts[second][tail] += 1
            if tail in known[second]:
                counts[first][head] += 1
    return counts


def _common(counts: Counter[str]) -> set[str]:
    least = max(counts.total() * _LEAST_SHARE, min(2, counts.total()))
    return {each for each, count in counts.items() if count >= least}


def _is_everyday(word: str) -> bool:
    return all(each.encode("euc_jp")[0] < _SECOND_LEVEL for each in word)


def build(folder: Path) -> str:
    """Return the table, whose form assist/sound/readings.py describes."""
    words = {each for each in _words(folder) if each[1]}
    pairs = {
        (x, reading) for x, reading, is_stem in words if len(x) == 2 and not is_stem
    }
    alone: dict[str, set[str]] = defaultdict(set)
    stems: dict[str, set[str]] = defaultdict(set)
    for word, reading, is_stem in words:
        if len(word) == 1:
            (stems if is_stem else alone)[word].add(reading)
    known = alone
    for _ in range(_ROUNDS):
        learned = {k: _common(v) for k, v in _learn(known, pairs).items()}
        known = defaultdict(
            set, {k: alone[k] | learned.get(k, set()) for k in {*alone, *learned}}
        )
    table = {
        kanji: sorted(alone[kanji])
        + sorted(f"{each}+" for each in known[kanji] - alone[kanji])
        + sorted(f"{each}-" for each in stems[kanji])
        for kanji in sorted(filter(_is_everyday, known | stems))
    }
    for word, reading in sorted(pairs):
        if _is_everyday(word):
            table.setdefault(word[0], []).append(word[1] + reading)
    return "".join(f"{k} {' '.join(v)}\n" for k, v in table.items() if v)


def _is_noun(row: list[str]) -> bool:
    return row[4] == "名詞" and bool(_NOUN.fullmatch(row[0]))


def build_nouns(folder: Path) -> str:
    """Return the nouns that are longer than two letters, by their first letters."""
    nouns = sorted({each[0] for each in _rows(folder) if _is_noun(each)})
    return "".join(
        f"{first} {' '.join(x[1:] for x in each)}\n"
        for first, each in groupby(nouns, itemgetter(0))
    )


if __name__ == "__main__":
    for name, make in (("readings.txt", build), ("nouns.txt", build_nouns)):
        (FOLDER / name).write_text(make(Path(sys.argv[1])), "utf-8")
