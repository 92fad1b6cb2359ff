"""Requests about reminders with words that no other reader knows."""

from dataclasses import replace
import re

from ....assist.caller import Caller
from ....assist.grammar.hunches import asks, states
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import days_asked, particulars, spot
from ....text.language import Phrase
from ....text.patterns import pattern
from ....text.times import CLOCKS, DATES
from ....text.tokens import kinds_of
from . import answers
from .drafts import refined
from .finding import DEVICE, mentioned, recognisable, waiting
from .moving import async_move
from .picking import Reference
from .read_back import described
from .time_runs import runs_in

_OURS = pattern(
    "りまいん|お?知らせ|通知|(?:言わ|教え|知らせ|声かけ)(?:なく|ない|んで)|remind"
)
_DROPS = (
    "(?:言わ|教え|知らせ|かけ|し)(?:なくて|んで)|[い要]らな|不要|消し|削除|取り消|きゃんせる|やめ|なしに|止め"
    r"|\b(?:drop|cancel|delete|remove|skip|no need|dont need)\b"
)
_MOVES = (
    "[時分半]で(?:お願い)?\\W*$|同じ時間|(?<!から)でいい|に回し|変え|変更|変わ|ずら|早め|遅らせ|[時半分日曜]に(?:して|なった|なりました|しと)"
    r"|\b(?:move|moved|change|changed|reschedule\w*|push)\b"
)
_KEEPS = pattern(
    r"[さめえらし]ないで|(?:削除|きゃんせる|変更)しなくて|そのまま|名前|残し|たら|なら|以外"
    r"|っけ|かな$|\b(?:if|except|keep|dont (?!need)|do not (?!need))"
)
_HOW_TO = pattern("what are|do not|dont|でき|方|どう[使や]|注文|届|出前|how|can")
_ITS_OWN_TIME = pattern(
    r"(?:(?<!だ)った|[いし]た|いだ|(?<![くぐるうすつむな])んだ)(?:の|か|っけ)?$|期限|買え|売|[開閉]い?[くまて]|営業|診療|\b(?:open|close)"
)
_IS_IT_SET = (
    "(?:せっとし|設定し|登録し|頼ん)[てでと].{0,5}(?:っけ|かな|よね|かしら|[?？])"
)
_WHAT_IS_TOLD = (
    "お知らせ.{0,6}(?:何[個件]|いくつ|入って|設定)|何時に.{0,3}(?:起こし"
    "|言っ|教え)てくれる"
)
_ONLY = pattern(r"だけ(?!ど)|\b(?:just|only)\b")
_GOES_ON = Phrase(
    ja="わかりました。記録はしていません。リマインダーの{names}は、そのままです。",
    en="All right. I keep no record of that, and {names} stays as it is.",
)


def _reference(sentence: Sentence) -> Reference | None:
    """Return the stored reminder that is spoken of, or any if they are."""
    text = sentence.text
    if DEVICE.search(text) or _KEEPS.search(text):
        return None
    name = mentioned(recognisable(sentence), sentence.utterance.raw)
    if not (name or "りまいん" in text or "reminder" in text):
        return None
    return Reference(name=name or None, japanese=sentence.japanese, doubt="name")


def _drop(sentence: Sentence) -> Request | None:
    if not (
        _OURS.search(sentence.text) or re.search("きゃんせる|cancel", sentence.text)
    ):
        return None
    if not (reference := _reference(sentence)):
        return None
    days = particulars(spot(sentence), "day")
    # To skip one day loses little, and is read back.
    once = days and reference.name and _ONLY.search(sentence.text)
    reference = replace(reference, time=tuple(days), doubt=None if once else "name")
    verb = "skip" if once else "stop" if "止め" in sentence.text else "remove"
    return Request(answers.async_change, verb=verb, reference=reference)


def _move(sentence: Sentence) -> Request | None:
    wish = states(sentence) or re.search("くれ|もらえ|[られせ]る", sentence.text)
    if not wish or not (reference := _reference(sentence)):
        return None
    runs = [*runs_in(sentence, 0, len(sentence.text))] if sentence.japanese else []
    said = particulars(spot(sentence), "day", "time")
    to = runs[-1].tokens if runs else said
    if not (kinds_of(to) & (CLOCKS | DATES) or _OURS.search(sentence.text)):
        return None
    if "LENGTH" in kinds_of(said) and not kinds_of(to) & (CLOCKS | DATES):
        return None
    # 「明日の薬」 is one of its runs.
    days = [x for x in said if x.kind in DATES and x not in to]
    once = kinds_of(days) - {"WEEKDAY", "DAYS"} or _ONLY.search(sentence.text)
    if once and not kinds_of(to) & DATES:
        reference = replace(reference, time=tuple(days))
    elif once and _ONLY.search(sentence.text):
        return None
    return Request(async_move, reference=reference, to=refined(sentence, to))


def _question(sentence: Sentence) -> Request | None:
    text = sentence.text
    if not (asks(sentence) or re.search(_WHAT_IS_TOLD, text)) or DEVICE.search(text):
        return None
    name = mentioned(recognisable(sentence), sentence.utterance.raw)
    if name and (re.search(_IS_IT_SET, text) or not _ITS_OWN_TIME.search(text)):
        return Request(answers.async_list, name=name)
    if not re.search(
        f"りまいん|頼ん[だで]|reminder|{_WHAT_IS_TOLD}", text
    ) or _HOW_TO.search(text):
        return None
    days = days_asked(spot(sentence), sentence.now.date())
    return Request(answers.async_list, days=days)


def _done(sentence: Sentence) -> Request | None:
    name = mentioned(recognisable(sentence), sentence.utterance.raw)
    if not name or not states(sentence) or DEVICE.search(sentence.text):
        return None
    return Request(async_heard_done, name=name)


async def async_heard_done(caller: Caller, name: str) -> str:
    """Offer to drop a one-shot whose thing is done. A job goes on as it is."""
    found = waiting(caller, name)
    if len(found) == 1 and found[0].recurrence:
        return _GOES_ON(caller.language, names=described(found, caller.language))
    reference = Reference(name=name, doubt="name")
    return await answers.async_change(caller, "remove", reference)


HUNCHES = {
    _DROPS: _drop,
    _MOVES: _move,
    r"いつ|何[時日曜]|りまいん|(?:日|あした).*(?:だっけ|だよね)|\b(?:when|whens"
    r"|what time|reminders?|do (?:i|we) have)\b"
    f"|{_WHAT_IS_TOLD}|{_IS_IT_SET}": _question,
    "(?:飲ん|のん|済ん|(?:買っ|行っ|やっ|払っ|返し|終わっ|済ませ|入れ|持たせ)(?:て[きあお]い?|とい|ちゃっ)?)[ただる]"
    "(?:よ|わ|から|の|ね|ー)*\\W*$|(?:飲み|買い|済み)ました": _done,
}
