"""The words that each stretch of a sentence may be: as written, or by its sound.

Prices are natural logarithms, like the costs in the table of usage. They were set by
trial on transcripts that the table had not been made from.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from os.path import commonprefix
from typing import NamedTuple

from ...people import kin
from ...text.patterns import pattern
from ...text.tokens import fold
from . import morae
from .readings import Readings
from .spotting import Likeness, Sounds, Step
from .usage import (
    ASKS,
    FIGURE,
    HOUR,
    KIND,
    NAMES,
    NOUN,
    PAUSE,
    TE_FORM,
    UNKNOWN,
    VERB,
    WEEKDAY,
    Usage,
)
from .vocabulary import Vocabulary

# Any other word than was written, each slip in its sound, and one in hiragana, which
# a recogniser writes where it is sure.
_EDIT, _SLIP, _IN_KANA = 1.5, 2.4, 3.0
# The first word is heard worst.
_FIRST_SLIP = 1.8
_DROPPED_BEAT, _SCRAP = 7.0, 6.0
# What was heard is a word too: one of ours, read in a rare way, or of the dictionary.
_WAS_KNOWN, _RARE_READING, _WAS_A_WORD = 1.0, 4.0, 2.0
# A recogniser has written this for that, as 上書き for 上履き, or as nobody speaks.
_SEEN_BEFORE, _IMPOSSIBLE = -2.0, -8.0
# What a word such as 何か tells of a question mark.
_A_SIGN = 1.6
# A mark that was lost, and a pause that was none: taken out, or passed over.
_LOST_ASKING, _LOST_PAUSE, _FALSE_PAUSE, _STRAY_PAUSE = 0.7, 2.5, 3.0, 3.8
# What the table does not have. A dictionary's word is likelier than two odd letters.
_WORD, _LONE_KANJI, _LETTER = 12.0, 8.0, 10.0
_STEM, _EACH_OF_ENDING, _EACH_OF_ODD_ENDING = 9.0, 0.8, 2.0
_LOANWORD, _EACH_OF_LOANWORD, _EACH_IN_KANA = 7.0, 2.0, 3.0
_LONGEST_IN_KANA = 4
# No speech has so many ways to be read.
_STEPS_TO_A_LETTER, _SPARE_STEPS = 2, 40

_FIGURE = pattern(
    r"\d+(?:[:./]\d+)*|[〇一二三四五六七八九十]+(?=[時分秒日回週月個人つ])"
)
# 1 may be the いつ of いつだっけ, but the figures of a time are never touched.
_KEPT_FIGURE = pattern(
    r"\d[\d:./]+|[\d一二三四五六七八九十]+(?=[時分日月回週個つ泊人枚]|[かヶカケ]月)|(?<=第)\d"
    "|[月火水木金土日]{3,}"
)
_FOREIGN = pattern("[ァ-ヴ][ァ-ヴー]+|[a-zA-Z]+")
_KIN = pattern(f"{kin.WORDS}|お(?:[じば兄姉]|義[父母])(?:さ|ちゃ)ん")
_SURNAME = pattern(
    "(?<![一-龥])(?:[一-龥]{2,3}(?=さん|ちゃん|くん|先生)|"
    "[一-龥]{1,2}[郎太介也美奈菜子二夫男雄司恵代江](?=[にへと]))"
)
# What follows an hour. Without it, that is some other word which begins alike.
_AFTER_AN_HOUR = pattern(
    r"[半にでのだねはと前頃過\W\d]|から|まで|まえ|ごろ|すぎ|って|[くぐ]らい|かな|$"
)
_GOES_OUT = pattern("(?<=[にへ])行って(?:[く来]る|[き来]ま)")
_COUNT = "[0-9一二三四五六七八九十]+"
# Slips that their neighbours give away: what was said, what it counts as, its beats.
_TELLTALE = (
    (pattern(f"({_COUNT}時)[班版犯判反販飯範](?![一-龥])"), r"\1半", f"{HOUR}半", 4),
    (pattern(r"(?<!\d)(1?\d|2[0-3])G(半?)(?=で?\W?$)"), r"\1時\2", HOUR, 3),
    (pattern("(?<=[123])(?<!1.)(月[起気記]|楽器)(?=から|[にの])"), "学期", "学期", 3),
    (pattern("(?:(?<=今)|(?<=いま))け(?=に[、誰だい])"), "家", "家", 2),
    (pattern("目曜(日?)"), r"木曜\1", WEEKDAY, 4),
    # To become something takes a に.
    (pattern("(?<=知らせ|ンダー)な(る(?![べほ])|ります|らない)"), r"鳴\1", "鳴る", 2),
)
# 「延びたの時間は同じ」 can only be two sentences.
_RUN_ON = pattern("(?<=[っびしれめ]たの)[一-龥]{2}[はも]")
_ENDING = pattern("[ぁ-ん]{1,7}")
_HIRAGANA = pattern("[ぁ-ゔー]*")
_KANJI_ALONE = pattern("(?<![一-龥])[一-龥](?![一-龥])")
_AMID_NOUN = pattern("(?<=[一-龥])(?<![僕俺私])[一-龥]|(?<=[ァ-ヴー])[ァ-ヴー]")
_AMID_KANJI = pattern("(?<=[一-龥]{2})[一-龥]")
_AMID_FIGURES = pattern(r"(?<=\d)\W*\d")
# 「パパってもう帰った」 and 「何か届いてる」 ask, though they end like a remark.
_ASKING = pattern(
    "(?:(?:[一-龥ァ-ー]|さん|ちゃん|^..?.?)って(?![言い教伝知送聞頼、])|何か|なんか|誰か)"
    "[^。?]*(?:[るたい]|設定)$"
)
_PAUSES = pattern("[ 、。,.!・…〜~「」]+")
_QUESTION_MARK = pattern(r"\?[ 、。!]*")
_FAINT = "ーっッんンあいうえおアイウエオ"


class Edit(NamedTuple):
    """A stretch of text, and what may have been said there."""

    start: int
    end: int
    said: str
    # What the table of usage counts it as.
    key: str
    slips: int = 0
    beats: int = 0
    # A recogniser is known to have made this slip.
    is_known: bool = False


class Arc(NamedTuple):
    """A word that begins at some place, or with no key a stretch to pass over."""

    end: int
    key: str
    price: float
    edit: Edit | None = None


@dataclass(frozen=True, eq=False)
class Ear:
    """All that a household's sentences are weighed by."""

    usage: Usage
    readings: Readings
    vocabularies: Sequence[Vocabulary]
    sounds: Sounds


def only_kana_differ(heard: str, said: str) -> bool:
    """Tell whether all that an edit takes away is hiragana."""
    rest = heard.removeprefix(commonprefix([heard, said]))[::-1]  # noqa: RUF071
    rest = rest.removeprefix(commonprefix([rest, said[::-1]]))  # noqa: RUF071
    return bool(_HIRAGANA.fullmatch(rest))


def as_written(text: str, start: int, ear: Ear) -> Iterator[Arc]:
    """Yield the words that are written from a place on."""
    if mark := _QUESTION_MARK.match(text, start):
        yield Arc(mark.end(), ASKS, 0)
    elif pause := _PAUSES.match(text, start):
        yield Arc(pause.end(), PAUSE, 0)
        yield Arc(pause.end(), "", _STRAY_PAUSE)
    else:
        if figure := _FIGURE.match(text, start):
            yield Arc(figure.end(), FIGURE, _LOANWORD)
            yield from _known("0", text, figure.end(), ear)
        yield from _known("", text, start, ear)
        yield from _unknown(text, start, ear)


def _known(begun: str, text: str, start: int, ear: Ear) -> Iterator[Arc]:
    for vocabulary in ear.vocabularies:
        for end in vocabulary.ends(text, start, begun):
            for key, rarity in vocabulary.spelled[begun + text[start:end]].items():
                yield Arc(end, key, rarity)


def _unknown(text: str, start: int, ear: Ear) -> Iterator[Arc]:
    is_alone = _KANJI_ALONE.match(text, start)
    yield Arc(start + 1, NOUN, _LONE_KANJI if is_alone else _LETTER)
    for end in ear.readings.noun_ends(text, start):
        yield Arc(end, NOUN, _WORD)
    if name := _SURNAME.match(text, start):
        yield Arc(name.end(), NOUN, _WORD)
    if loan := _FOREIGN.match(text, start):
        yield Arc(loan.end(), NOUN, _LOANWORD + _EACH_OF_LOANWORD * len(loan[0]))
    if kana := _ENDING.match(text, start):
        for size in range(2, min(len(kana[0]), _LONGEST_IN_KANA) + 1):
            yield Arc(start + size, NOUN, _LOANWORD + _EACH_IN_KANA * size)
    if ear.readings.is_stem(text[start]) and (kana := _ENDING.match(text, start + 1)):
        for size in range(1, len(kana[0]) + 1):
            ending = kana[0][:size]
            each = (
                _EACH_OF_ENDING if ear.usage.is_ending(ending) else _EACH_OF_ODD_ENDING
            )
            key = TE_FORM if ending[-1] in "てで" else VERB
            yield Arc(start + 1 + size, key, _STEM + each * size)


def by_sound(text: str, written: list[list[Arc]], ear: Ear) -> list[list[Arc]]:
    """Return the edits that begin at each place, the end of the text too."""
    arcs = [[*_marks(text, place)] for place in range(len(text) + 1)]
    kept = {x for each in _KEPT_FIGURE.finditer(text) for x in range(*each.span())}
    ways = (x for x in ear.readings.steps(fold(text)) if x.start not in kept)
    steps = [_weighed(text, each, ear) for each in ways]
    if len(steps) > _STEPS_TO_A_LETTER * len(text) + _SPARE_STEPS:
        return arcs
    known = [
        (n, x.end)
        for n, each in enumerate(written)
        for x in each
        if x.key not in UNKNOWN
    ]
    within = {each.start() for each in _AMID_NOUN.finditer(text)}
    # To begin or end there would leave a scrap, as 今日 for the 長 of 長野 would.
    whole = {x for y in _SURNAME.finditer(text) for x in range(y.start() + 1, y.end())}
    whole |= {first + 1 for first in ear.readings.words_in(text)}
    bad_starts = within - {end for _, end in known} | whole
    bad_ends = within - {start for start, _ in known} | whole
    for like in _fitting(text, ear.sounds.likenesses(steps)):
        heard = text[like.start : like.end]
        if arc := _instead(heard, like, ear):
            scraps = (like.start in bad_starts) + (like.end in bad_ends)
            if _AMID_KANJI.fullmatch(text, like.start, like.end):
                # The 長 of 連絡長 is no word in kana.
                scraps += bool(_HIRAGANA.fullmatch(like.word.spelling))
            # In katakana words run together, so a longer one may be cut out.
            if len(like.word.morae) > 2 and _FOREIGN.match(text, like.start):
                scraps = 0
            arcs[like.start].append(arc._replace(price=arc.price + _SCRAP * scraps))
    for start, arc in _mistaken(text, ear):
        if arc.price == _IMPOSSIBLE or not (start in bad_starts or arc.end in bad_ends):
            arcs[start].append(arc)
    return arcs


def _fitting(text: str, likenesses: Iterator[Likeness]) -> Iterator[Likeness]:
    """Leave out an hour that begins another word, and what would change a person."""
    # 奥さん is not お父さん, whatever the household's people are called.
    relatives = [x.span() for x in _KIN.finditer(fold(text)) if len(x[0]) > 1]
    strangers = {x.span() for x in _SURNAME.finditer(text)}
    for like in likenesses:
        start, end, word, slips = like
        if word.key.startswith(HOUR) and not _AFTER_AN_HOUR.match(text, end):
            continue
        if word.spelling.startswith("言") and _GOES_OUT.match(text, start):
            continue
        if slips and (start, end) in strangers and word.key not in NAMES:
            continue
        is_kin = any(start < last and first < end for first, last in relatives)
        if not is_kin or fold(text[start:end]) == fold(word.spelling):
            yield like


def _mistaken(text: str, ear: Ear) -> Iterator[tuple[int, Arc]]:
    """Yield the words that a recogniser is known to write as some stretch is."""
    for slip, said, key, beats in _TELLTALE:
        for each in slip.finditer(text):
            edit = Edit(*each.span(), each.expand(said), key, 0, beats, is_known=True)
            yield edit.start, Arc(edit.end, key, _IMPOSSIBLE, edit)
    for written, word in chain(*(each.mistaken for each in ear.vocabularies)):
        if (start := text.find(written)) >= 0 and not ear.vocabularies[0].spelled.get(
            written
        ):
            end = start + len(written)
            edit = Edit(
                start, end, word.spelling, word.key, 1, len(word.morae), is_known=True
            )
            yield start, Arc(end, word.key, word.rarity + _SEEN_BEFORE, edit)


def _weighed(text: str, step: Step, ear: Ear) -> Step:
    """Give a slip to a lone kanji's unusual reading, such as ま for 目."""
    if step.end == step.start + 1 and _KANJI_ALONE.match(text, step.start):
        usual = ear.usage.sounds.get(text[step.start])
        if usual and step.morae not in usual:
            return step._replace(morae=(*step.morae, morae.PAUSE))
    return step


def _instead(heard: str, like: Likeness, ear: Ear) -> Arc | None:
    start, end, word, slips = like
    # Where only 時 was heard, nothing tells 7 from 1 or 2. But 充時 is 10時.
    is_hour = word.key == HOUR and not word.is_misheard and heard.endswith("時")
    is_lost = is_hour and (slips or ear.readings.is_word(heard))
    if heard in (word.spelling, word.spelling.replace("・", "")) or is_lost:
        return None
    # One of the household's names is no other word misheard.
    if ear.vocabularies[0].spelled.get(heard):
        return None
    price = word.rarity + _EDIT + (_SLIP if start else _FIRST_SLIP) * slips
    if slips and only_kana_differ(heard, word.spelling):
        price += _IN_KANA
    if usual := ear.usage.sounds.get(heard):
        # 何時 may be read いつ, but hardly ever is.
        price += _WAS_KNOWN + _RARE_READING * (not slips and word.morae not in usual)
    elif slips and len(heard) in ear.readings.noun_ends(heard, 0):
        price += _WAS_A_WORD
    # ごみ and ゴミ are one category, which keeps the spelling that it came in.
    said = word.spelling
    if word.key == KIND and fold(said[-2:]) == fold(heard[-2:]):
        said = said[:-2] + heard[-2:]
    # Of all homophones, 行って for 言って is the commonest.
    is_told = not slips and heard[0] + said[0] == "行言"
    slips, known = slips + word.is_misheard, word.is_misheard or is_told
    edit = Edit(start, end, said, word.key, slips, len(word.morae), known)
    return Arc(end, word.key, price + _SEEN_BEFORE * is_told, edit)


def _marks(text: str, place: int) -> Iterator[Arc]:
    def instead(end: int, key: str, price: float) -> Arc:
        said = "？" if key == ASKS else key
        return Arc(end, key, price, Edit(place, end, said, key))

    if _AMID_FIGURES.match(text, place):
        return
    if pause := _PAUSES.match(text, place):
        yield instead(pause.end(), ASKS, _LOST_ASKING)
        yield instead(pause.end(), "", _FALSE_PAUSE)
    elif place == len(text):
        yield instead(place, ASKS, _LOST_ASKING - _A_SIGN * bool(_ASKING.search(text)))
    elif place:
        yield instead(place, ASKS, _LOST_ASKING + _LOST_PAUSE)
        is_run_on = _RUN_ON.match(text, place)
        yield instead(place, PAUSE, _IMPOSSIBLE if is_run_on else _LOST_PAUSE)
        if text[place] in _FAINT:
            yield instead(place + 1, "", _DROPPED_BEAT)
