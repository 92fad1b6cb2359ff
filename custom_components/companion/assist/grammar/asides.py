"""A sentence without its reasons and remarks, but with the days and names in them."""

from collections.abc import Iterator
from typing import NamedTuple

from ...text.patterns import pattern
from ...text.tokens import Token
from .clauses import Clause
from .sentence import Sentence
from .spotting import has_unknown_kind, implied, particulars, spot

MOST_CLAUSES = 6
_WASTE = pattern("ゴミ|ごみ")
_POINTS_BACK = pattern(
    "[そこあ]れ(?!から)|[そこあ]の|さっき|全部|ぜんぶ"
    r"|(?i:^(?:\w+ ){1,3}(?:it|that|this|them)\b(?! \w+ (?:one|reminder)))"
)
_DEVICE = pattern(
    "アラーム|目覚まし|タイマー|テレビ|音楽|エアコン|電気|リスト|録画"
    r"|(?i:\b(?:alarm|timer|tv|music|lights?|list)\b)"
)


class Core(NamedTuple):
    """What may be left of a sentence."""

    text: str
    # Whether it has taken over a day or a name from an aside.
    borrows: bool
    # Whether an aside has a day or a name, which a change may hang on.
    doubtful: bool
    # Whether nothing follows it but reasons.
    has_last_word: bool
    # Whether it is an order that leans on nothing in the asides.
    stands_alone: bool


def cores_of(sentence: Sentence, clauses: list[Clause]) -> Iterator[Core]:
    """Yield the ways to leave out asides, those that keep the most first."""
    if not 1 < len(clauses) <= MOST_CLAUSES:
        return
    main = [n for n, each in enumerate(clauses) if not each.is_aside]
    # A report, such as 「ゴミ出したよ」, is itself a remark.
    last = len(clauses) - 1
    choices = [main] * bool(main)
    if not (wishes := any(clauses[n].asks or clauses[n].orders for n in main)):
        reports = (n for n in dict.fromkeys((last, last - 1)) if n not in main)
        choices += [sorted([*main, n]) for n in reports]
    for kept in choices:
        # The subject of 「水曜のプラ、木曜になるらしい」 is no question of its own.
        only_subject = kept is main and not wishes and kept[-1] < last
        if len(kept) == len(clauses) or (only_subject and not clauses[last].is_reason):
            continue
        text = "".join(clauses[n].text for n in kept).removeprefix("so ")
        left_out = (x.text for n, x in enumerate(clauses) if n not in kept)
        aside = sentence.anew("".join(left_out))
        in_aside = spot(aside)
        if has_unknown_kind(aside, in_aside) and not any(
            _WASTE.search(clauses[n].text) for n in kept
        ):
            continue
        doubtful = bool(particulars(in_aside))
        ends = all(each.is_reason for each in clauses[kept[-1] + 1 :])
        alone = any(clauses[n].orders for n in kept) and not (
            _POINTS_BACK.search(text) or _DEVICE.search(aside.utterance.raw)
        )
        borrowed = (
            implied(spot(sentence.anew(text)), in_aside, text) if doubtful else []
        )
        days = _spelled(aside, particulars(borrowed, "day", "time"))
        people = _spelled(aside, particulars(borrowed, "person"))
        things = _spelled(aside, particulars(borrowed, "kind", "place"))
        for lead in dict.fromkeys((people + days + things, days + things, days, "")):
            yield Core(lead + text, bool(lead), doubtful, ends, alone)


def _spelled(sentence: Sentence, tokens: list[Token]) -> str:
    spans = dict.fromkeys((each.start, each.end) for each in tokens)
    pause = "、" if sentence.japanese else " "
    return "".join(sentence.utterance.written[a:b] + pause for a, b in spans)
