"""Every way in which a text might be read aloud.

A misheard word, such as 毎数, is in no dictionary, so each kanji is also read alone.
A line of readings.txt has a kanji and its readings. One that ends in "+" needs another
kanji beside it, and one in "-" needs kana after it. One that begins with a kanji is
that of the word which the two make. A line of nouns.txt has a letter, and the rest of
each longer noun that begins with it.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile

from ...text.patterns import pattern
from ..grammar.lexicon import lines_of
from .morae import PAUSE, Mora, morae_of
from .spotting import Step

_KANA = pattern("[ぁ-ゔー][ゃゅょぁぃぅぇぉ]?")
_KANJI = pattern("[一-龥]")
_KANJI_RUN = pattern("[一-龥]{2,}")
_STEM_ENDING = pattern("[きぎちびみりえけげせべめれ]")
_MOST_READINGS = 8
# As particles, and as a recogniser uses a figure or a letter for its sound: G2, 1だけ.
_ALSO = "はわ へえ 1いち 2に 2つ 3さん 4よ 5ご 9く bびー cしー eいー gじー qきゅー"
# Readings that only names have, or that a name takes without its kana.
_IN_NAMES = (
    "美み 実み 海み 未み 希き 貴き 貴たか 菜な 奈な 那な 花か 香か 佳か 夏なつ "
    "陽はる 陽ひ 陽ひな 晴はる 悠はる 遥はるか"
    " 翔と 翔しょう 翔かける 人と 斗と 大ひろ 大だい 広ひろ 博ひろ 浩ひろ 裕ひろ "
    "裕ゆう 宏ひろ 弘ひろ 和かず 一かず 正まさ"
    " 雅まさ 真ま 直なお 智とも 友とも 朋とも 明あき 明あきら 昭あき 秀ひで 英ひで "
    "義よし 良よし 幸ゆき 之ゆき 隆たか 隆たかし"
    " 孝たか 高たか 信のぶ 伸のぶ 紀のり 典のり 夫お 雄お 男お 也や 哉や 介すけ "
    "輔すけ 司じ 治じ 二じ 恵え 恵めぐみ 江え"
    " 愛ま 愛まな 結ゆ 結ゆい 咲さき 咲さ 彩あや 衣い 依い 乃の 音ね 里り 莉り "
    "理り 誠まこと 学まなぶ 剛つよし 清きよし"
    " 茂しげる 勇いさむ 実みのる 進すすむ 豊ゆたか 修おさむ 聡さとし 健たけし "
    "湊みなと 樹き 樹いつき 颯そう 葵あおい 凛りん"
    " 紬つむぎ 芽め 千ち 代よ 子こ 太た 汰た 郎ろう 朗ろう 平へい"
)
# ん runs on into a vowel: お母さんの for お母さんを.
_AFTER_NASAL = {"の": "お", "な": "あわ", "に": "い", "ね": "え"}
# A recogniser that knows Chinese too may write the first of each for the second.
_CHINESE = "收収 时時 药薬 饭飯 课課 间間 电電 车車 买買 费費 书書 气気 图図 发発"
_MARKS = " 、。,.!?"
_morae_of = lru_cache(2048)(morae_of)


def _halves(row: str) -> tuple[str, str]:
    """Return a kanji's own readings, and its words."""
    cut = found.start() if (found := _KANJI.search(row)) else len(row)
    return row[:cut], row[cut:]


class Readings:
    """The table of readings. Making one reads a file, so it blocks."""

    def __init__(self) -> None:
        self._rows = {
            x[0]: _halves(x[1:]) for x in lines_of(__package__, "readings.txt")
        }
        self._rows |= {x[0]: self._rows[x[1]] for x in _CHINESE.split()}
        self._nouns = {x[0]: f"{x[1:]} " for x in lines_of(__package__, "nouns.txt")}

    def noun_ends(self, text: str, start: int) -> Iterator[int]:
        """Yield where each of the dictionary's nouns ends that begins at a place."""
        if self.is_word(text[start : start + 2]):
            yield start + 2
        row = self._nouns.get(text[start], "")
        for end in range(start + 3, len(text) + 1):
            if (rest := f" {text[start + 1 : end]}") not in row:
                break
            if f"{rest} " in row:
                yield end

    def is_word(self, pair: str) -> bool:
        """Tell whether two letters are kanji that make a word."""
        first, second = pair[:1], pair[1:]
        return second in self._rows and second in self._rows.get(first, ("", ""))[1]

    def _at(
        self, text: str, start: int, *, in_name: bool = False
    ) -> list[tuple[int, str]]:
        """Return each reading that begins at a place in folded text, after its end."""
        if kana := _KANA.match(text, start):
            return [(kana.end(), kana[0])]
        before, after = text[start - 1 : start], text[start + 1 : start + 2]
        beside = "+" * (in_name or before in self._rows or after in self._rows)
        allowed = ("", beside, "-" * bool(_KANA.match(after)))
        alone, words = self._rows.get(text[start], ("", ""))
        found = [
            (start + 1, sound)
            for each in alone.split()
            if each.removeprefix(sound := each.rstrip("+-")) in allowed
        ]
        if in_name:
            found[:0] = [
                (start + 1, x[1:]) for x in _IN_NAMES.split() if x[0] == text[start]
            ]
        if after in self._rows and after in words:
            found += [(start + 2, x.partition(" ")[0]) for x in words.split(after)[1:]]
        return list(dict.fromkeys(found))

    def is_rare(self, letter: str) -> bool:
        """Tell whether a letter is a kanji that a recogniser would hardly write."""
        return letter not in self._rows and bool(_KANJI.match(letter))

    def is_stem(self, letter: str) -> bool:
        """Tell whether a kanji may begin a verb or an adjective."""
        return "-" in self._rows.get(letter, ("", ""))[0]

    def _goes_on(self, text: str, end: int) -> int:
        """Return how many kanji before a place may belong with the kana after it."""
        return 2 * bool(self.is_stem(text[end - 1]) and _STEM_ENDING.match(text, end))

    def words_in(self, text: str) -> Iterator[int]:
        """Yield where the words of two kanji are that begin each run of them."""
        for run in _KANJI_RUN.finditer(text):
            # 上書き is not 上書.
            places = range(run.start(), run.end() - self._goes_on(text, run.end()), 2)
            yield from takewhile(lambda x: self.is_word(text[x : x + 2]), places)

    def _in_a_word(self, text: str, first: int) -> list[list[tuple[int, str]]]:
        """Return the readings of a word's two kanji: 食 is not く in 夜食."""
        heads, tails = self._at(text, first), self._at(text, first + 1)
        whole = [x for end, x in heads if end == first + 2]
        fits = [(x, y) for x in heads for y in tails if x[1] + y[1] in whole]
        return [
            [*(x for x, _ in fits), *((first + 2, each) for each in whole)],
            [y for _, y in fits],
        ]

    def steps(self, text: str) -> Iterator[Step]:
        """Yield the ways to read on from each place in folded text."""
        pairs = {
            first + each: first for first in self.words_in(text) for each in (0, 1)
        }
        for place in range(len(text)):
            letter, kana = text[place], _KANA.match(text, max(place - 1, 0))
            if letter in _MARKS:
                yield Step(place, place + 1, (PAUSE,))
            if kana and kana.span() == (place - 1, place + 1):
                continue
            before = _KANA.search(text, max(place - 1, 0), place)
            vowel = _morae_of(before[0])[-1][-1] if before else ""
            ways = self._at(text, place)
            if (first := pairs.get(place)) is not None:
                # A word is read as the dictionary has it.
                ways = self._in_a_word(text, first)[place - first]
            if letter in _ALSO:
                ways += [(place + 1, x[1:]) for x in _ALSO.split() if x[0] == letter]
            if text[place - 1 : place] == "ん" and letter in _AFTER_NASAL:
                ways += [(place + 1, each) for each in _AFTER_NASAL[letter]]
            for end, sound in ways:
                yield Step(place, end, _morae_of(sound, vowel))

    def of(self, word: str, *, is_name: bool = False) -> list[tuple[Mora, ...]]:
        """Return the sounds of a whole word, by the dictionary where it can be.

        As a name, 蓮 may be read as in a compound.
        """

        def spell(start: int) -> Iterator[str]:
            if start == len(word):
                yield ""
                return
            ways = self._at(word, start, in_name=is_name)
            furthest = max((end for end, _ in ways), default=0)
            for end, kana in ways:
                if end == furthest or is_name:
                    yield from (kana + rest for rest in spell(end))

        spelled = islice(spell(0), _MOST_READINGS ** (1 + is_name))
        return [*dict.fromkeys(map(morae_of, spelled))]
