"""Reading a reminder that wants an answer: 「…、返事がなかったら私に知らせて」."""

from dataclasses import replace
import re

from .....assist.grammar.sentence import Request, Sentence
from .....assist.grammar.utterance import trimmed
from .....assist.voice import Voice
from .....text.patterns import pattern
from .. import asking, managing_ja, setting_en, setting_ja, untangling
from ..drafts import ME, Asking

_CUES = "確認|確かめ|返事|応答|反応|[飲の]んだか|[飲の](?:ま|んでい?)な"
_CUES += "|confirm|check|answer"

_PLEASE = "(?:ください|ね|ほしい|くれる)?"
_CHECK = pattern(
    "(?:(?P<took>(?:ちゃんと)?[飲の]んだか)|やったか|できたか|終わったか|返事)(?:どうか)?[もを]?"
    f"(?:(?:確認|チェック)して|聞いて|確かめて|もらって){_PLEASE}$|確認(?:つき|付き)で$"
    "|(?i:,? (?:and|then) (?:check|confirm|make sure) (?:that |if |whether )?"
    r"(?:\w+) (?:has |have )?(?:took|taken|takes?|did|done|do|does) (?:it|them))$"
)
_OTHERWISE = pattern(
    r"(?:もし)?(?:(?P<minutes>\d{1,3})分(?:[た経]っても|待っても|しても|以内に|間)?、?)?"
    "(?:(?:返事|応答|反応|確認)が?(?:な|無|できな|取れな)|[飲の](?:ま|んでい?)な)"
    "(?:かったら|ければ|い(?:とき|時|場合)は?)、?(?:(?P<who>.{1,40}?)[にへ]も?)?"
    f"(?:知らせて|教えて|伝えて|(?:連絡|通知)して){_PLEASE}$"
)
_OTHERWISE_EN = pattern(
    r"(?i),? (?:and )?(?:tell|notify|let) (?P<who>.{1,40}?) (?:know )?if "
    r"(?:there is no answer|nobody answers|\w+ (?:does not|doesn't|do not|don't) "
    r"(?:answer|confirm|reply|respond))"
    r"(?: (?:in|within) (?P<minutes>\d{1,3}) minutes)?$"
)
_TAKER = pattern("(?<=[^ぁ-ん]|ん)が(?=[^がに]*薬)")


def read(sentence: Sentence) -> Request | None:
    """Return the request in a reminder's sentence that goes on about its answer."""
    head = trimmed(sentence.utterance.raw)
    otherwise = _OTHERWISE.search(head) or _OTHERWISE_EN.search(head)
    head = trimmed(head[: otherwise.start()]) if otherwise else head
    check = _CHECK.search(head)
    if not (otherwise or check):
        return None
    heads = [head := trimmed(head[: check.start()]) if check else head]
    if check and check["took"]:
        # 「8時にお母さんが薬を飲んだか確認して」 has no verb of its own.
        heads.append(_TAKER.sub("に", head).removesuffix("を") + "ってリマインドして")
    for each in map(sentence.anew, heads):
        found = setting_ja.read(each) or setting_en.read(each)
        if found and "draft" in found.arguments:
            draft = replace(found.arguments["draft"], asking=_asking(otherwise))
            return Request(found.ability, draft=draft)
    return None


def _asking(otherwise: re.Match[str] | None) -> Asking:
    if otherwise is None:
        return Asking()
    return Asking(int(otherwise["minutes"] or 0), otherwise["who"] or ME)


# These would pass for a message for someone, so they are read before those.
VOICE = Voice(
    __name__,
    priority=3,
    before_frames=(
        asking.read_if_it_comes,
        managing_ja.read_listeners,
        read,
        untangling.read_first,
    ),
    cues=_CUES,
)
