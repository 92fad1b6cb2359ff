"""Tells when a fact is no reply: to an order, to news, or to what someone did.

A subject's facts.txt names the abilities that only state facts. A sentence that they
would answer beside the point is read further, as if they had not taken it.
"""

from collections.abc import Iterable
from pkgutil import resolve_name
import re

from ...text.patterns import pattern
from ...text.tokens import fold
from ..caller import Ability
from .clauses import Clause, clauses_of
from .lexicon import lines_of
from .sentence import Request, Sentence

_STEM = "(?:[一-龥]+|[ァ-ヶ][ァ-ヶー]+)"
_TO_SAY = pattern(
    "教え|おしえ|言[っう]|いって|知らせ|見せ|まとめ|並べ|挙げ|読[んみ]|聞かせ|確認|ちぇっく|調べ|願|ねがい|頼む|よろしく"
    "|(?:予定|一覧|予報)を?(?:出し|やっ)|たくて|(?:何|なん)て|返し|りぴーと|連絡|通知"
    "|表示|送っ|しゃべ|喋|話し|留守番"
    r"|\b(?:remind|let) (?:me|us)\b"
)
# Even a question mark makes no question of hearsay, thanks or a wish.
_NEWS = pattern(
    "(?:[るただ]|ない|です)(?:って(?:さ|よ|言って[たる]|聞いた|.*(?:てあ|があ|来て)(?:った|る|た))"
    "|らしい|そう(?:だ|です))[よわね]?$|んだって$"
    "|(?<!教えてくれると)(?<!教えてくれたら)(?:助かる|嬉しい|うれしい|ありがた[いく]|ありがとう)[ぁ-ん]*$"
    "|だけ.曜日?(?:ね|です|で|に.{0,4}って)?$"
)
_TELLS = pattern(
    f"{_STEM}?[ぁ-ん]*(?:(?:[るただ]|ない|です)(?:って|[よわぞ])|(?:[いし]|頼ん)[てで]ある)$"
    "|(?:なし|休み|中止)(?:です)?ね?$"
)
# What someone did, or what happened: 「返事しましたか」, 「もうまとめた？」.
_DEED = pattern(
    f"(?:{_STEM}|(?<=[をはもう、])[ぁ-ん]{{2}})(?:[ぁ-ん]{{0,7}}?た|んだ)"
    "(?:っけ|かしら|かな|かい|のか|んか|んだ|です|でしょう|[のんかよねなあえー])*$"
    r"|(?i:\b(?:did|have|has) (?:i|we|you|he|she|they|\w+one) (?:\w+ ?){1,2})"
)
# The past of these only recalls how things stand: 「何時だったっけ」.
_RECALLS = pattern(
    "(?:だっ|でし|やっ|じゃっ|あっ|ありまし|[よ良う]かっ|あし)た"
    "|(?<![てで])なかった|(?:なっ|入っ|はいっ|書い|決まっ)[てと]|[今明昨]日|何|曜"
)
# So does 「いつって言ってたっけ」.
_AS_TOLD = pattern("(?:って|と)(?:言っ[てと]っ?|聞いて?)た")
_ANOTHER_THING = pattern(
    "(?:何|なに)を[一-龥]+|誰が[一-龥]+|何[日回]分|済んだ[一-龥]+|に返事|いつ届"
    "|変わ(?:った|り|る)|変え(?:られ|れ)|増え|減っ|(?:きゃんせる|変更)(?:でき|し)"
    "|(?:なぞなぞ|くいず|話|物語|[しごりびべ]方|[べみ]たいもの)を?(?:教え|おしえ|聞かせ|言っ)"
    r"|\b(?:changed?$|(?:story|poem|fact|riddle|draw|write|how (?:big|heavy|old))\b)"
)
_END = pattern(r"[\W_]+$")


class Facts:
    """The abilities that state facts, and the verbs of each. Making it blocks."""

    def __init__(self, packages: Iterable[str]) -> None:
        self._verbs: dict[Ability, re.Pattern[str]] = {}
        self._never: dict[Ability, re.Pattern[str]] = {}
        for package in packages:
            for line in lines_of(package, "facts.txt"):
                module, names, verbs = (x.strip() for x in line.split(":", 2))
                verbs, _, never = verbs.partition(" ! ")
                for name in names.split():
                    ability = resolve_name(f"{package}.{module}:async_{name}")
                    self._verbs[ability] = pattern(fold(verbs))
                    self._never[ability] = pattern(fold(never or "(?!)"))

    def miss(self, sentence: Sentence, request: Request) -> bool:
        """Tell whether a request would state a fact that the sentence did not ask."""
        if not (verbs := self._verbs.get(request.ability)):
            return False
        clauses = clauses_of(sentence.utterance.raw)
        clauses = [each for each in clauses if not each.is_chatter] or clauses
        # Where nothing is asked or ordered, any clause may bring the news.
        main = [x for x in clauses if x.asks or x.orders][-1:] or clauses
        if any(x.orders and not _TO_SAY.search(fold(x.text)) for x in main):
            return True
        if any(self._never[request.ability].search(fold(x.text)) for x in main):
            return True
        said = (fold(words) for each in main for words in _predicates(each))
        return any(not verbs.search(each) for each in said)

    def passes_over(self, request: Request, names: Iterable[str]) -> bool:
        """Tell whether a fact leaves out a word that is in nothing it may state."""
        if not (request.unread and request.ability in self._verbs):
            return False
        given = (request.arguments.get(x, "") for x in ("name", "names"))
        stated = fold(" ".join([*names, *map(str, given)]))
        return any(fold(each) not in stated for each in request.unread)


def _predicates(main: Clause) -> list[str]:
    """Return the words by which a clause may be no question about how things are."""
    text = _END.sub("", main.text)
    if main.asks and _AS_TOLD.search(text):
        return []
    found: list[str] = _ANOTHER_THING.findall(fold(text)) + _NEWS.findall(text)
    if not (main.asks or main.orders):
        found += _TELLS.findall(text)
    return found + [x for x in _DEED.findall(text) if not _RECALLS.search(x)]
