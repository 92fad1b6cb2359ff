"""Replies, which are ours only while there is something that they could answer."""

import time

from ...desk.question import Outcome
from ...desk.questions import QUESTIONS
from ...desk.replies import MEDICINE, Reply, is_medicine, reply_in
from ...text.patterns import pattern
from ..grammar.sentence import Request, Sentence
from . import confirming

CUES = (
    "[飲呑薬済]|の(?:ん[だでどじ]|みま)|くすり|服用|まだ|[後]で|あとで|から|間違|まちが|完了"
    "|^(?:は[あー]?い|うん|ええ|いいえ|ううん|お[っー]けー|大丈夫|だいじょうぶ|ok|ye|no)"
    "|やっ[たとて]|やりま|わ(?:った|りま)|でき[たま]|す(?:んだ|[みま]ま|ませ)"
    "|took|take|done|did|finished|later|havent|have not|undo"
)
_WHEN = (
    "(?:(?:今日|今朝|きょう|けさ|朝|昼|夜|晩|夕方|もう|ちゃんと|最後に|いつ|何時に)"
    "[のは]?)*"
)
_ASKS = pattern(
    f"{_WHEN}(?:(?P<who>.{{1,20}}?)(?:って|[はがの])?)??{_WHEN}"
    f"(?:{MEDICINE}(?:[はを]|って)?{_WHEN})?"
    "(?:飲|の)(?:んだ|みました|んで(?:る|た|います|ます)|んでない)"
    "(?:の|んです|んだ)?(?P<asks>っけ|か|かな[あぁ]?|かしら|よね|でしょうか)?[かねな]?"
)
_ASKS_EN = pattern(
    "(?:when )?(?:did|has|have) (?P<who>.{1,30}?) (?:already |last )?taken? "
    f"(?:(?:my|her|his|their|the) )?(?:morning |evening )?{MEDICINE}"
    "(?: (?:today|yet|already|this morning|tonight))*"
)
_ONESELF = pattern("私|わたし|僕|ぼく|俺|わし|あたし|i|ねえ|あれ|えっと")
_TAKES_BACK = pattern(
    "(?:ごめん|あ)*(?:(?:間違|まちが)え(?:た|ました)|やっぱり?)"
    f"(?:{MEDICINE}は?)?(?:まだ(?:だった|です|でした)?|(?:まだ)?(?:飲んで|やって)い?な(?:い|かった))よ?"
    "|(?:さっきの|今の)?(?:完了|確認)[をは]?(?:取り消し|取消|とりけし|きゃんせる)(?:し?て)?(?:ください)?"
    "|undo (?:that )?done"
)


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「飲んだよ」, 「まだ」 or 「お母さん薬飲んだ？」."""
    if (questions := sentence.household.get(QUESTIONS)) is None:
        return None
    if reply := reply_in(sentence.utterance.raw):
        if reply is Reply.TAKEN and is_medicine(sentence.text):
            ours = bool(questions.since())
        else:
            recent = questions.since(time.time() - confirming.LATE_SECONDS)
            ours = any(confirming.awaits(each, reply) for each in recent)
        return Request(confirming.async_reply, reply=reply) if ours else None
    if _TAKES_BACK.fullmatch(sentence.text):
        recent = questions.since(time.time() - confirming.LATE_SECONDS)
        ours = any(each.outcome is Outcome.ANSWERED for each in recent)
        return Request(confirming.async_take_back) if ours else None
    return _inquiry(sentence)


def _inquiry(sentence: Sentence) -> Request | None:
    text = sentence.text
    if not is_medicine(text):
        return None
    if not (found := _ASKS_EN.fullmatch(text)):
        found = _ASKS.fullmatch(text)
        if not (found and (found["asks"] or sentence.is_question([]))):
            return None
    name = None
    if found["who"] and not _ONESELF.fullmatch(found["who"]):
        name = sentence.utterance.spelling(*found.span("who"))
    return Request(confirming.async_last_dose, name=name)
