"""Counts which word follows which in the *_speech.txt files, and mishearings.

The words of everyday_nouns.txt are known too, though nobody has said them there.

usage: .tools/recogniser/bin/python devkit/usage.py
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path
import re
from typing import NamedTuple
import unicodedata

import pyopenjtalk

SENTENCES = [Path(__file__).with_name(f"{x}_speech.txt") for x in ("family", "other")]
NOUNS = Path(__file__).with_name("everyday_nouns.txt")
FOLDER = Path(__file__).parents[1] / "custom_components/companion/assist/sound"

# Words that are counted as one, so that a household's own can stand in their place.
_GROUPS = {
    "<person>": "パパ|ママ|お(?:父|母|ばあ|じい|姉|兄)(?:さ|ちゃ)ん|ばあば|じいじ"
    "|(?P<own>太郎|花子|健一|由美|さくら|蓮)",
    "<kind>": "(?:燃える|燃えない|可燃|不燃|資源|有害|粗大|生)(?:ゴミ|ごみ)"
    "|可燃|不燃|古紙|容器包装プラスチック|プラスチック|プラ(?:ゴミ|ごみ|(?![ァ-ヶ]))"
    "|ペットボトル|びん・缶|[段ダ]ン?ボール",
    "<title>": "血圧の薬|目薬|(?<![一-龥])薬(?![一-龥])|体操服|牛乳|歯医者"
    "|水筒|家賃|図書館|美容院|ピアノ|授業参観|サッカー|三者面談|スイミング|夏祭り|通院",
    "<weekday>": "[月火水木金土日]曜日?",
}
_MEMBER = re.compile("|".join(f"(?P<{k[1:-1]}>{v})" for k, v in _GROUPS.items()))
# The analyser takes this for one noun, wherever it stands.
_STAND_IN = "歌舞伎"
_NUMERALS = "[〇一二三四五六七八九十百千]+"
_COUNTED = re.compile(f"{_NUMERALS}(?=[時分秒日回週月個人つ度件年枚泊]|$)")
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_KANA = re.compile("[ぁ-ゔー]+")
_KATAKANA = re.compile("[ァ-ヶー]+")
_INFLECTED = ("動詞", "形容詞", "助動詞")
_ENDINGS = ("た", "だ", "ない", "ます", "う", "ん", "たい", "て", "で", "なきゃ", "ば")
_OPEN_NOUNS = ("一般", "固有名詞", "サ変接続", "数", "接尾")
# A particle that is said this often is a part of speech of its own.
_OWN_PART = 40
_BEAT = re.compile(".[ゃゅょぁぃぅぇぉ]?")
_HOURS = {
    f"{each}時": f"{hour}時"
    for hour, each in enumerate([*"一二三四五六七八九十", "十一", "十二"], 1)
}
# A transcript that is less like its sentence has lost or invented a part.
_ALIKE = 0.6
# Of a word that was said less often, one mishearing tells nothing.
_OFTEN = 3
# What may stand for a word: no figures, not only hiragana, and about as long.
_TELLING, _STRETCH = re.compile("(?=.*[^ぁ-ん])[ぁ-ヴー一-龥々A-Z]{2,}"), 3


class Word(NamedTuple):
    """A word as it was said, with the parts of speech that it begins and ends as."""

    key: str
    spelling: str
    sound: str
    head: str
    tail: str


def _part(piece: dict[str, str]) -> tuple[str, str]:
    part, sort = piece["pos"], piece["pos_group1"]
    if part == "名詞":
        return (name := "noun" if sort in _OPEN_NOUNS else sort), name
    if part in _INFLECTED:
        return part + sort.strip("*"), piece["cform"][:2]
    return (name := part + sort.strip("*")), name


def _joins(before: Word, piece: dict[str, str]) -> bool:
    """Tell whether a piece is the ending of the word before it."""
    text, part, sort = piece["string"], piece["pos"], piece["pos_group1"]
    if before.key in (_STAND_IN, "、", "?") or _STAND_IN in text:
        return False
    if _KATAKANA.fullmatch(before.key[-1] + text[0]):
        return True
    if before.head.startswith(_INFLECTED) and before.tail[0] in "連未仮":
        return sort in ("接尾", "非自立") or text in _ENDINGS or part == "助動詞"
    if before.tail.startswith("接頭詞"):
        return part == "名詞"
    if re.fullmatch(f"{_NUMERALS}|何", before.key) and part == "名詞":
        return sort in ("数", "接尾")
    return sort == "接尾" and before.tail == "noun" and not _COUNTED.match(before.key)


def _pieces(text: str) -> list[Word]:
    words: list[Word] = []
    for piece in pyopenjtalk.run_frontend(text):
        spelling = unicodedata.normalize("NFKC", piece["string"])
        sound = piece["pron"].replace("’", "").translate(_HIRAGANA)
        head, tail = _part(piece)
        if piece["pos"] == "記号" or not spelling.isalnum():
            mark = "?" if "?" in spelling else "、"
            if words and words[-1].key not in "、?":
                words.append(Word(mark, mark, "", mark, mark))
            continue
        if words and _joins(words[-1], piece):
            before = words.pop()
            spelling, sound = before.spelling + spelling, before.sound + sound
            head = head if before.tail.startswith("接頭詞") else before.head
            tail = "て" if piece["string"] in "てで" else tail
        words.append(Word(spelling, spelling, sound, head, tail))
    return words[:-1] if words and words[-1].key == "、" else words


def _words(sentence: str) -> Iterator[Word]:
    """Yield a sentence's words, with 0 for any figure."""
    # The analyser would read 次い・つ.
    sentence = unicodedata.normalize("NFKC", sentence).replace("次いつ", "つぎいつ")
    members = _MEMBER.finditer(sentence)
    for word in _pieces(_MEMBER.sub(_STAND_IN, sentence)):
        if word.key == _STAND_IN:
            member = next(members)
            group, spelling = (
                f"<{member.lastgroup}>",
                "" if member["own"] else member[0],
            )
            sound = "".join(each.sound for each in _pieces(member[0]))
            yield Word(group, spelling, sound, "noun", "noun")
        elif _COUNTED.search(word.key):
            key = _COUNTED.sub("0", word.key)
            yield word._replace(key=key, head="figure", tail="figure")
        else:
            yield word


def _commonest(words: Iterable[Word]) -> dict[str, str]:
    """Return 明日 for あした, where kana only spell out a commoner word."""
    counts = Counter(x[:1] + x[2:] for x in words if x.key == x.spelling and x.sound)
    usual: dict[tuple[str, ...], str] = {}
    for key, *said in (each for each, _ in counts.most_common()):
        usual.setdefault(tuple(said), key)
    return {
        key: usual[tuple(said)]
        for key, *said in reversed([each for each, _ in counts.most_common()])
        if _KANA.fullmatch(key.translate(_HIRAGANA)) and not said[1].startswith("助")
    }


def _listed(counts: Counter[str]) -> str:
    return " ".join(f"{each}:{n}" for each, n in counts.most_common())


def build(sentences: Iterable[str], nouns: Iterable[str]) -> str:
    """Return the table, whose form assist/sound/usage.py describes."""
    start, end = Word("^", "", "", "^", "^"), Word("$", "", "", "$", "$")
    said = [[start, *_words(each), end] for each in sentences]
    usual = _commonest(word for each in said for word in each)
    parts: dict[str, Counter[str]] = defaultdict(Counter)
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    after: dict[str, Counter[str]] = defaultdict(Counter)
    for words in said:
        keys = [usual.get(each.key, each.key) for each in words]
        for key, word in zip(keys, words, strict=True):
            parts[key][f"{word.head} {word.tail}"] += 1
            if word.head == "figure":
                forms[key][f"{key}/"] += 1
            elif word.spelling:
                forms[key][f"{word.spelling}/{word.sound}"] += 1
        for key, following in pairwise(keys):
            after[key][following] += 1
    spelled = {word.spelling for each in said for word in each}
    for noun in sorted({*nouns} - spelled):
        parts["<noun>"]["noun noun"] += 1
        forms["<noun>"][f"{noun}/{''.join(x.sound for x in _pieces(noun))}"] += 1
    lines = []
    for key, counts in sorted(parts.items()):
        part = counts.most_common(1)[0][0]
        if part.startswith("助詞") and counts.total() >= _OWN_PART:
            part = f"{key} {key}"
        lines.append(f"{key} {part}\t{_listed(forms[key])}\t{_listed(after[key])}\n")
    return "".join(lines)


def _heard_as(words: list[Word], heard: str) -> Iterator[tuple[Word, str]]:
    """Yield each word with the stretch of another sentence's sound in its place."""
    said = [(n, x) for n, word in enumerate(words) for x in _BEAT.findall(word.sound)]
    beats = _BEAT.findall("".join(x.sound for x in _pieces(heard)))
    matcher = SequenceMatcher(None, [x for _, x in said], beats, autojunk=False)
    if matcher.ratio() < _ALIKE and len(words) > 2:
        return
    sounds = [""] * len(words)
    for _, start, end, first, last in matcher.get_opcodes():
        for n in range(first, last):
            place = start + (n - first) * (end - start) // (last - first)
            sounds[said[max(place - (start == end), 0)][0]] += beats[n]
    yield from zip(words, sounds, strict=True)


def build_misheard(pairs: Iterable[list[str]]) -> str:
    """Return the words that were misheard: how often each was said, and as what."""
    spoken: Counter[str] = Counter()
    ways: dict[str, Counter[str]] = defaultdict(Counter)
    for said, heard in pairs:
        for word, sound in _heard_as([*_words(said)], heard):
            spelling = word.spelling
            if word.head == "figure":
                spelling = _HOURS.get(spelling, "")
            if spelling and len(word.sound) > 1 and not word.head.startswith("助"):
                spoken[spelling] += 1
                if sound != word.sound and len(sound) > 1:
                    ways[spelling][sound] += 1
    return "".join(
        f"{each}:{spoken[each]} {_listed(ways[each])}\n"
        for each in sorted(ways)
        if spoken[each] >= _OFTEN
    )


def _written_as(said: str, heard: str) -> Iterator[tuple[str, str]]:
    """Yield each word that was written otherwise, with what stands in its place."""
    said, heard = (unicodedata.normalize("NFKC", x) for x in (said, heard))
    # Where each place of the one is in the other, beside a letter that both have.
    starts, ends = {0: 0}, {len(said.rstrip("。?!")): len(heard.rstrip("。?!"))}
    for a, b, size in SequenceMatcher(None, said, heard).get_matching_blocks():
        for n in range(size):
            starts[a + n + 1], ends[a + n] = b + n + 1, b + n
    names = (x[0] for x in _MEMBER.finditer(said) if x["own"])
    for word in dict.fromkeys([*(x.spelling for x in _words(said)), *names]):
        start = said.find(word)
        if len(word) > 1 and start in starts and start + len(word) in ends:
            yield word, heard[starts[start] : ends[start + len(word)]].strip("、 ")


def build_miswritten(rows: list[list[str]]) -> str:
    """Return the words that were written as something which nobody has said."""
    spoken = unicodedata.normalize("NFKC", "\n".join(each[0] for each in rows))
    ways: dict[str, set[str]] = defaultdict(set)
    for word, written in (x for each in rows if each[1:] for x in _written_as(*each)):
        is_like = abs(len(written) - len(word)) <= _STRETCH and word not in written
        # 綺麗 may be a way to write きれい.
        is_spelling = _KANA.fullmatch(word) and not _KATAKANA.match(written)
        if is_like and not is_spelling and _TELLING.fullmatch(written):
            sounds = ("".join(y.sound for y in _pieces(x)) for x in (word, written))
            # Another spelling of the same sound is found without help.
            if written not in spoken and len({*sounds}) > 1:
                ways[word].add(written)
    return "".join(f"{k} {' '.join(sorted(v))}\n" for k, v in sorted(ways.items()))


if __name__ == "__main__":
    lines = (x for each in SENTENCES for x in each.read_text("utf-8").splitlines())
    rows = sorted(each.split("\t") for each in lines)
    usage = build((each[0] for each in rows), NOUNS.read_text("utf-8").split())
    (FOLDER / "usage.txt").write_text(usage, "utf-8")
    misheard = build_misheard(each for each in rows if each[1:])
    (FOLDER / "misheard.txt").write_text(misheard, "utf-8")
    (FOLDER / "miswritten.txt").write_text(build_miswritten(rows), "utf-8")
