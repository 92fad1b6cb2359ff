"""Questions about notices, and about Companion itself, in any words."""

from ...text.language import Phrase
from ...text.patterns import pattern
from ..caller import Caller
from ..grammar.hunches import asks
from ..grammar.sentence import Request, Sentence
from . import answers, overview

_TROUBLE = pattern(
    "漏れ|故障|壊れ|異常|(?:何|なに|なん)かあ|火事|停電|leak|wrong|break|happen"
)
_HOW_TOLD = Phrase(
    ja="Home Assistant から障害の知らせが届けば、留守の間も、"
    "登録された届け先にお知らせします。センサーなどがつながっていないことには、気づけません。",
    en="When Home Assistant reports a fault, I tell your recipients, also while you "
    "are away. I cannot notice what no sensor reports.",
)


async def async_how_told(caller: Caller) -> str:
    """Say how a fault reaches the family."""
    return _HOW_TOLD(caller.language)


def _would_you_tell(sentence: Sentence) -> Request | None:
    return Request(async_how_told) if _TROUBLE.search(sentence.text) else None


def _news(sentence: Sentence) -> Request | None:
    ours = any(sentence.household.people) and asks(sentence)
    return Request(answers.async_missed) if ours else None


def _to_mend(sentence: Sentence) -> Request | None:
    ours = any(sentence.household.people) and asks(sentence)
    return Request(answers.async_faults) if ours else None


HUNCHES = {
    "(?:修理|直さ|なおさ).{0,10}(?:もの|物|ところ|とこ)"
    ".{0,8}(?:残って|あ[るっり])": _to_mend,
    "(?:たら|とき|時|ても).*(?:教えて|知らせて|連絡して|通知して|言って)(?:くれ|もらえ)"
    "(?:る(?:の|ん|よね)|ますか)|(?:たら|とき).*(?:連絡|通知|知らせ)が?(?:[来く]る|届く)"
    "|(?:何|なに|なん)かあったら.{0,8}(?:知らせ|教え|連絡)"
    "|^(?:will|would|do) you (?:tell|let|alert|warn|notify) .* if": _would_you_tell,
    "(?:伝言|でんごん|めっせーじ|ことづ|言づ|言伝|言付).{0,8}(?:あ[るっり]|[来き]て|ない|なかった|預か|残"
    "(?:って|して)|入って|届いてる|聞かせ|読んで|教えて|は[?？]?$)"
    "|(?:[ぱまんば子郎かはら]、?|誰か.*)(?:何|なに|なん)か.{0,3}(?:(?:言|い)って(?:た|い|な|まし)|連絡)"
    "|から(?:何|なに|なん)か(?:[来き]|聞い)て|から.{0,3}連絡.{0,2}(?:あ[っり]|[来き]て|なかった)|^(?:何|なに|なん)か(?:変わったこと)?あった"
    "|家(?:で|のこと).{0,6}(?:あった|ある|知らせ)|(?:お?知らせ|通知).{0,4}(?:ある|あっ|[来き]て|ない)"
    r"|\b(?:any|a|my) messages?\b|anything (?:i|we) (?:should|need to) know"
    r"|anything (?:happen|new)|(?:said|say) anything": _news,
    "(?:あなた|あんた|きみ|君).{0,8}(?:何|なに|どんなこと).{0,8}(?:でき|してくれ|頼め)"
    "|^(?:あなた|あんた|きみ|君)(?:は|って)?、?(?:誰|だれ|何者)|(?:伝言|りまいん).*(?:どう[使や]|やり方|使い方)"
    "|(?:何|なに|どんなこと)[をが]?(?:お願い|頼)(?:でき|め|んだら)": lambda _: Request(
        overview.async_overview
    ),
}
