"""Which stored reminder some words speak of: 「図書館のやつ」, 「本もう返した」."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
import re
from typing import NamedTuple

from ....assist.grammar.sentence import Sentence
from ....assist.grammar.utterance import Utterance
from ....text.mentions import glosses
from ....text.patterns import pattern
from ....text.tokens import fold
from ..reminder import Reminder

type Span = tuple[int, int]

_PARTICLES = pattern(
    r"(?<=[^ぁ-ん])(?:から|[のにへとがでは])|[をの](?=[^ぁ-ん])|を|\W+"
)
_NOUN = pattern("[一-龥々]{2,}|[ァ-ヶー]{2,}")
_VERB = pattern("([一-龥々]+)(?:[ぁ-ん]{0,3}[うくぐすつぬぶむるてで]|なさい)")
_ENGLISH_GLUE = pattern("an?|the|my|our|to|for|of|on|in|up|out|with|and|it|is|time")
# Any number of things are done so, and it is the thing that tells them apart.
_DOING = pattern(
    "電話|連絡|準備|用意|確認|予約|予定|時間|提出|交換|支払い?|振込|返却|ちぇっく|めーる"
    "|call|take|buy|pay|check|get|pick|put|make|send|bring|return|go"
)
_SAME = (
    "薬 くすり 服薬",
    "目薬 点眼 めぐすり",
    "歯医者 歯科",
    "美容院 美容室 へあさろん",
    "体操服 体操着 体育着",
    "振込 振り込 振込み 振り込み 支払い 支払",
    "水やり 水遣り 水撒き 水まき",
    "返 返却",
    "塾 学習塾",
    "病院 通院 診察",
    "でいさーびす でい",
    "準備 支度 用意",
    "弁当 べんとう",
    "宿題 しゅくだい",
    "上履き うわばき 上ばき 上靴",
    "いんすりん 注射",
    "くりーにんぐ 洗濯屋",
    "戸締まり 戸締り 戸じまり 施錠",
)
_ONLY_A_NAME = pattern(
    r"(?i)(?:[ のにをおご]|さん|だけ|って|[すつうむく]|やつ|ほう|方|ん"
    r"|リマイン(?:ダー?|ド)|お?知らせ"
    r"|(?:消し|取り消し|止め|削除し)て|\b(?:the|one|reminder|about|for)\b)*"
)
_A_TIME = pattern("[朝昼夜晩日前後時]|夕方|午[前後]|.曜日?|[今明]日|毎.|[0-9]+時.*")
# デイ is short for デイサービス, unlike the でい of までいる.
_SCRAP = pattern("[ぁ-ん]{1,2}")
_KANJI = pattern("[一-龥々]")
# A kanji beside one of these is still a word of its own, as in 明日薬飲む.
_BEFORE = pattern("[日朝昼晩夜時分半週回旦応局度曜後前]")
_AFTER = pattern(
    "[飲買返持消止変削再休取忘今明来毎何一二三四五六七八九十朝昼夜次早遅直飛言教時停解要無全以]"
    "|[月火水木金土日]曜|[土平]日|通知"
)


class _Word(NamedTuple):
    spellings: tuple[str, ...]
    # 0 for a verb, 1 for a noun of doing such as 電話, and 2 for the thing itself.
    weight: int


class Naming(NamedTuple):
    """The reminders that fit best, and the words that say so."""

    reminders: list[Reminder]
    spans: list[Span]
    # What they were called, in a form that their names contain.
    word: str
    # The thing itself is named, and not only what is done with it.
    is_telling: bool
    is_whole: bool


def _word(written: str, weight: int) -> _Word:
    word = fold(written)
    others = (x for each in _SAME if word in each.split() for x in each.split())
    # 「銀行」 for "call the bank"
    foreign = [fold(x) for x, _ in glosses(word)] if word.isascii() else []
    spellings = sorted({word, *others, *foreign} - {word}, key=len, reverse=True)
    return _Word((word, *spellings), 1 if _DOING.fullmatch(word) else weight)


@lru_cache(2048)
def _words_of(name: str) -> tuple[str, tuple[_Word, ...]]:
    utterance, words = Utterance(name[:80]), []
    for piece in filter(None, _PARTICLES.split(utterance.raw)):
        if piece.isascii():
            known = not _ENGLISH_GLUE.fullmatch(piece.lower()) and not piece.isdecimal()
            words += [_word(piece, 2)] * known
        elif _A_TIME.fullmatch(piece):
            # 朝の薬 is told from 夜の薬, but not by the 夜 of 「夜8時に」.
            words += [_word(f"{piece}の", 0)] * (piece != "日")
        elif (verb := _VERB.fullmatch(piece)) and len(verb[1]) < 3:
            # 薬飲む has its thing before the verb.
            words += [_word(verb[1][-1], 0), _word(verb[1][:-1] or verb[1], 0)]
            words += [_word(verb[1], 2)] * (len(verb[1]) > 1)
        else:
            stem = re.sub("^[おご](?=[^ぁ-ん])", "", piece)
            nouns = dict.fromkeys([stem, *_NOUN.findall(piece)])
            words += [_word(x, 2) for x in nouns if len(x) > 2 or x[0] > "ん"]
    return utterance.text, tuple(words)


def _stands_alone(sentence: Sentence, start: int, end: int) -> bool:
    """Tell whether it is a word here, unlike the 薬 of 薬局 and 目薬."""
    text, utterance = sentence.text, sentence.utterance
    if utterance.is_mid_word(start) or utterance.cuts_katakana(start, start):
        return False
    if text[start].isascii():
        return not utterance.is_mid_word(end + text.startswith("s", end))
    if end - start > 1 or not _KANJI.match(text, start):
        return True
    after_kanji = start and _KANJI.match(text, start - 1)
    return bool(
        (
            not after_kanji
            or _BEFORE.match(text, start - 1)
            or utterance.pause_after(start) == start
        )
        and (
            not _KANJI.match(text, end)
            or _AFTER.match(text, end)
            or utterance.pause_after(end) == end
        )
    )


def _places(sentence: Sentence, word: str, within: Sequence[Span]) -> Iterator[Span]:
    for start, end in within:
        place = start - 1
        while (place := sentence.text.find(word, place + 1, end)) >= 0:
            if _stands_alone(sentence, place, place + len(word)):
                yield place, place + len(word)


def naming(
    sentence: Sentence, stored: Sequence[Reminder], within: Sequence[Span]
) -> list[Naming]:
    """Return each thing that some stretches name, in the order in which they do."""
    foreign = [
        (fold(word), span)
        for word, span in ([] if sentence.japanese else glosses(sentence.text))
        if any(a <= span[0] < b for a, b in within)
    ]
    found = [x for each in stored if (x := _fit(sentence, each, within, foreign))]
    found = [each for each in found if each.is_telling] or found
    found.sort(key=lambda x: (-len(_letters(x)), not x.is_whole))
    things: list[Naming] = []
    for each in found:
        own = _letters(each)
        rival = next((x for x in things if own <= _letters(x)), None)
        if rival is None:
            things.append(each)
        elif own == _letters(rival) and each.is_whole == rival.is_whole:
            rival.reminders.extend(each.reminders)
    return sorted(
        (_with_namesakes(sentence, x, stored) for x in things), key=lambda x: x.spans
    )


def blanked(text: str, spans: Sequence[Span]) -> str:
    """Return a text with spaces in the place of some stretches."""
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def is_only_a_name(sentence: Sentence, thing: Naming) -> bool:
    """Tell whether some words name a reminder, and say nothing else."""
    return bool(
        _ONLY_A_NAME.fullmatch(blanked(sentence.utterance.written, thing.spans))
    )


def _letters(found: Naming) -> set[int]:
    return {place for start, end in found.spans for place in range(start, end)}


def _with_namesakes(
    sentence: Sentence, found: Naming, stored: Sequence[Reminder]
) -> Naming:
    """Let a lone 薬 mean 目薬 as well as 血圧の薬."""
    if found.is_whole or len(found.word) < len(_letters(found)) or found.word.isascii():
        return found
    if sentence.text.endswith(("朝の", "昼の", "夜の", "晩の"), 0, found.spans[0][0]):
        # The hour alone would then pick 目薬 for 「夜の薬」.
        return found
    known = {each.id for each in found.reminders}
    more = [x for x in stored if x.id not in known and found.word in fold(x.name)]
    return found._replace(reminders=found.reminders + more)


def _fit(
    sentence: Sentence,
    reminder: Reminder,
    within: Sequence[Span],
    foreign: Sequence[tuple[str, Span]],
) -> Naming | None:
    whole, words = _words_of(reminder.name)
    if whole and (spans := [*_places(sentence, whole, within)]):
        return Naming([reminder], spans, reminder.name, True, True)
    spans, best = [], _Word(("",), 0)
    for word in words:
        said = [
            span
            for each in word.spellings
            for span in _places(sentence, each, within)
            if each == word.spellings[0]
            or not _SCRAP.fullmatch(sentence.utterance.written, *span)
        ]
        said += [span for gloss, span in foreign if gloss in word.spellings]
        spans += said
        best = word if said and word.weight > best.weight else best
    if not best.weight:
        return None
    place = fold(reminder.name).find(called := best.spellings[0])
    called = reminder.name[place : place + len(called)] if place >= 0 else called
    is_whole = best.spellings[0] == whole
    return Naming([reminder], sorted(spans), called, best.weight > 1, is_whole)
