"""Other ways to put a sentence: without its slips, in plain words, in usual order."""

from itertools import takewhile
import re

from ...text.patterns import pattern
from ...text.tokens import Token
from .clauses import Clause, clauses_of
from .lexicon import lines_of
from .sentence import Sentence
from .spotting import PARTICULARS, particulars, spot
from .utterance import Utterance, trimmed

_CLAUSE_END = "(?=[、。,!?… ]|$)"
_QUOTATION = pattern('(「[^」]*」?|『[^』]*』?|"[^"]*"|“[^”]*”)')
_SLIP = pattern(
    "(?:(?:[、。?… ]+|あっ?、?)(?:(?:あっ?|ごめん|えっと)[、。 ]*)*"
    "(?:(?:いや|違う|ちがう|違った|ちゃう|間違えた|まちがえた|もとい|やっぱり?|ごめん"
    "|じゃなくて?|じゃない[やわ]?|じゃなかった|やなくて|ではなくて?)[、。… ]*)+)"
    r"|(?i:[,—… -]+(?:(?:no|wait|sorry|actually|i mean|or rather|oops)\b[, ]*)+)"
)
_JOINS = pattern("(?:ごみ)?(?:の日)?(?:の|に|は|へ|って|を| ?on | ?at | )?")
_PARTICLE = pattern("から|まで|って|[にはがのへを]")
_SURELY_A_SLIP = pattern("違|ちが|じゃな|もとい|(?i:no|wait|mean)")
_FRAGMENT = pattern(
    "[^、。]{1,20}(?:[^ぁ-ん]|[はをにのもへ]|って|やつ|こと|から|まで|あした|きょう|ちゃん|さん)"
)
_FALSE_START = pattern(
    "[^ぁ-ん、。 ]{1,8}[、… ]+(?:あっ?、?)?"
    "(?:じゃなくて?|じゃなかった|ではなくて?)[、… ]*(?=[^ぁ-ん])"
)
# 「やっぱりいらない」 may be why something is cancelled, so it is not among these.
_SECOND_THOUGHTS = pattern(
    "(?:(?<=[^っ]て)|(?<=[送言]って))(?:ください|くれる|ね)?[、。?!… ]*"
    "(?:(?:あっ?|いや|ごめん|えっと|待って)[、。… ]*)*"
    "(?:(?:やっぱ[りし]?|いや)[、 ]*(?:いい(?:や|わ|です|よ)?|ええわ"
    "|やめ(?:た|る|て|とく|といて)?|なし"
    "|そのまま(?:で|にして)?(?:いい)?|[^、。はを]{1,4}な(?:いで|くていい))"
    "|今のなし)[でねよ]*[。! ]*$"
)
_WEEK = frozenset({"WEEK", "MONTH"})


class PlainWords:
    """Dialect, honorifics and hesitations, by plain.txt. Making it blocks."""

    def __init__(self) -> None:
        lines = lines_of(__package__, "plain.txt")
        rules = (x.replace(";", _CLAUSE_END).partition(" =>") for x in lines)
        self._rules = [(pattern(said), plain.strip()) for said, _, plain in rules]

    def of(self, raw: str) -> str:
        """Return a sentence in standard words. A quotation is left whole."""
        parts = _QUOTATION.split(raw)
        for place in range(0, len(parts), 2):
            for said, plain in self._rules:
                parts[place] = said.sub(plain, parts[place])
        return "".join(parts)


def may_have_a_slip(raw: str) -> bool:
    """Tell cheaply whether `corrected` could change a sentence."""
    return bool(_SLIP.search(raw))


def taken_back(raw: str) -> str | None:
    """Return the request in 「…消して、あ、やっぱり消さないで」, which is not meant."""
    found = _SECOND_THOUGHTS.search(raw)
    return raw[: found.start()] if found else None


def corrected(sentence: Sentence) -> str:
    """Return 「ママに、あ、違う、パパに…」 without the name, day or time taken back."""
    utterance = sentence.utterance
    raw, named = utterance.raw, particulars(spot(sentence))
    for slip in reversed([*_SLIP.finditer(raw)]):
        start, end = (len(Utterance(raw[:place]).text) for place in slip.span())
        if utterance.is_quoted(start):
            continue
        before = _run(sentence, [x for x in named if x.end <= start][::-1], start)
        after = _run(sentence, [x for x in named if x.start >= end], end)
        if not (before and after and _same_role(sentence, before, after, slip[0])):
            continue
        sorts = {_sort(each) for each in after}
        if any(each.kind in ("DAY", "DATE") for each in after):
            sorts |= _WEEK
        wrong = [*takewhile(lambda x: _sort(x) in sorts, before)]  # noqa: B023
        # In 「明日の7時、いや明後日」 the slip is not at the end.
        if wrong and not any(
            _sort(x) in sorts or x.start == wrong[-1].start
            for x in before[len(wrong) :]
        ):
            cut = utterance.raw_span(wrong[-1].start, wrong[-1].end)[0]
            right = utterance.raw_span(after[0].start, after[0].end)[0]
            return corrected(sentence.anew(raw[:cut] + raw[right:]))
    lead = _FALSE_START.match(raw)
    if lead and not particulars(spot(sentence.anew(lead[0]))):
        return raw[lead.end() :]
    return raw


def _same_role(
    sentence: Sentence, before: list[Token], after: list[Token], marker: str
) -> bool:
    """Tell a correction from 「太郎に、ごめん、ママは遅くなるって伝えて」."""
    old, new = (
        found[0] if (found := _PARTICLE.match(sentence.text, x.end)) else ""
        for x in (before[0], after[-1])
    )
    if old:
        return old == new or (not new and after[-1].end == len(sentence.text))
    return before[0].kind != "PERSON" or bool(_SURELY_A_SLIP.search(marker))


def _sort(token: Token) -> str:
    is_own = token.kind in _WEEK or token.kind == "PART"
    return token.kind if is_own else PARTICULARS[token.kind]


def _run(sentence: Sentence, tokens: list[Token], place: int) -> list[Token]:
    """Return those that lead away from a place, with only particles between."""
    run: list[Token] = []
    for each in tokens:
        gap = (each.end, place) if each.end <= place else (place, each.start)
        same = run and run[-1].start == each.start
        if not (same or _JOINS.fullmatch(sentence.text, *gap)):
            break
        if not same:
            place = each.start if each.end <= place else each.end
        run.append(each)
    return run


def in_order(raw: str) -> str:
    """Return 「いつだっけ、燃えるゴミ」 with its afterthought in front."""
    *rest, last = clauses_of(raw) or [Clause("")]
    if not (rest and (rest[-1].asks or rest[-1].orders)):
        return raw
    if last.orders or last.is_reason or not _FRAGMENT.fullmatch(trimmed(last.text)):
        return raw
    lead = "".join(each.text for each in rest[:-1])
    request = re.sub("[、。 ]+$", "", rest[-1].text)
    mark = "?" * (rest[-1].asks and "?" in last.text and "?" not in request)
    return f"{lead}{trimmed(last.text)}、{request}{mark}"
