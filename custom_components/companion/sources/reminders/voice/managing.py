"""Requests about the reminders that are already set, where none is named."""

import re
import time

from ....assist.grammar.sentence import IDLE, Request, Sentence
from ....assist.situation import REPLY_SECONDS
from ....desk.notice import Kind
from ....text.patterns import pattern
from ....text.times import DATES, days_of, length_of
from ....text.tokens import Token, kinds_of
from . import answers
from .changes import QUESTIONS, Parts, pick_of, request_of
from .finding import DEVICE, recognisable
from .managing_ja import concepts_from
from .picking import RECENT_SECONDS, Reference
from .time_runs import runs_in

_WHAT_IS_SET = pattern(
    "(?:何|なに|なん)[かをも]?(?:りまいん(?:どー?|だー?)[をは]?.{0,6}|(?:せっとし|頼ん"
    "|お願いし)[てで].{0,3}"
    "|(?:言っ|教え|お?知らせし?)てくれる(?:こと|の|予定|よう).{0,6})(?:っけ|かな|よね|かしら|か"
    "|る|た)$"
    "|(?:せっとし|設定し|登録し|入っ|入れ|頼ん)[てで](?:ある|る|いる|た)(?:お知らせ"
    "|りまいん|通知|こと)"
    ".{0,8}(?:教えて|見せて|言って|読み上げ|読んで|聞かせて|何|なに|ある)"
    "|りまいん(?:ど|だー?).{0,8}(?:何|なに|なんか|どんな|いくつ).{0,10}(?:っけ|かな"
    "|よね|かしら|ある|てる|てた)$"
    "|(?:明日|あした|あさって|明後日|来週)の(?:お知らせ|通知)(?:って|は)(?:何|なに|なん|ある)"
    r"|^(?:do|have) (?:i|we) (?:have|got) anything set\b"
    r"|^what\b.*\b(?:remind me (?:about|of)|reminders)(?: \w+)?$"
)
_SOMETHING_ELSE = pattern(
    r"ごみ|あらーむ|でき|使|方法|違い|注文|出前|録画|\b(?:are reminders|can|trash"
    r"|garbage)\b"
)
_JUST_SET = pattern(
    "(?:さっきの|今の|いまの|(?P<rather>やっぱ[りし]?))(?:やつ)?[はを]?"
    r"|(?:actually |no |sorry |oh )*(?=(?:cancel"
    r"|scratch|make|change|move) (?:that|it)\b)"
)
_NEVER_MIND = pattern(
    "(?:やっぱ[りし]?)?(?:なし|いい|いいや|やめた)[でねよ]?$|scratch that$"
)


def listing(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask which reminders there are."""
    kinds = kinds_of(tokens)
    if "REMIND" in kinds and "EXIST" not in kinds:
        return None
    if ("CHANGE" in kinds and "たい" in sentence.text) or "どう使" in sentence.text:
        return None
    # 「リマインダーお願い」 asks for a new one.
    if kinds <= IDLE | {"REMINDER"} and "PLEASE" in kinds:
        return None
    days = days_of(tokens, sentence.now.date())
    soonest = not days and bool(re.search(r"次|つぎ|\bnext\b", sentence.text))
    return Request(answers.async_list, days=days, soonest=soonest)


def snooze(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Have the last reminder come back. Long after one, the word may mean an alarm."""
    if kinds_of(tokens) == {"SNOOZE"} and not sentence.situation.just_told(
        Kind.REMINDER
    ):
        return None
    return Request(answers.async_snooze, delay=length_of(tokens))


def more_time(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Take "five more minutes" for a snooze, just after a reminder."""
    told = sentence.situation.just_told(Kind.REMINDER)
    return snooze(sentence, tokens) if told else None


def change(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Change the reminders that no name, but perhaps a time, picks out."""
    noun = next(each for each in tokens if each.kind == "REMINDER")
    place = tokens.index(noun)
    parts = Parts(None, tokens[:place], tokens[place + 1 :])
    return request_of(sentence, parts, pick_of(sentence, kinds_of(tokens)))


def read_question(sentence: Sentence) -> Request | None:
    """Read a question in any words about what is set: 「5時に何かセットしてた？」."""
    text = sentence.text
    if (
        not _WHAT_IS_SET.search(text)
        or _SOMETHING_ELSE.search(text)
        or DEVICE.search(text)
    ):
        return None
    runs = runs_in(sentence, 0, len(text)) if sentence.japanese else ()
    words = [x for run in runs for x in run.tokens]
    words = words or next(iter(sentence.endings(0, None, DATES)), [])
    days = days_of(words, sentence.now.date())
    return Request(answers.async_list, days=days)


def read_just_set(sentence: Sentence) -> Request | None:
    """Read 「さっきのキャンセル」 and 「やっぱり7時にして」."""
    text = sentence.text
    said = _JUST_SET.search(text)
    if not said or sentence.only(0, said.start(), ()) is None:
        return None
    if sentence.is_question(sentence.read() or []):
        return None
    within = RECENT_SECONDS if "さっき" in text else REPLY_SECONDS
    if not any(x.created > time.time() - within for x in recognisable(sentence)):
        return None
    if _NEVER_MIND.match(text, said.end()):
        recent = Reference(pick="recent")
        return Request(answers.async_change, verb="remove", reference=recent)
    after = concepts_from(sentence, said.end())
    kinds = kinds_of(after or ())
    # 「やっぱり消して」 is more likely about a light.
    if (
        not after
        or kinds & {*QUESTIONS, "STOP", "RESUME", "ON", "SNOOZE", "ALL"}
        or (said["rather"] and "消して" in text)
    ):
        return None
    return request_of(sentence, Parts(None, [], after), "recent")
