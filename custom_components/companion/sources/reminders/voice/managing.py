"""Requests about the reminders that are already set, where none is named."""

import re
import time

from ....assist.grammar.sentence import IDLE, Request, Sentence
from ....assist.situation import REPLY_SECONDS
from ....desk.notice import Kind
from ....text.patterns import pattern
from ....text.times import length_of
from ....text.tokens import Token, kinds_of
from . import answers
from .asking import listing_for
from .changes import QUESTIONS, Parts, pick_of, request_of
from .finding import recognisable
from .managing_ja import concepts_from
from .picking import RECENT_SECONDS, Reference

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
    if ("CHANGE" in kinds and "たい" in sentence.text) or re.search(
        "どう[使や頼言すし]|(?:何[個件]|いくつ)まで", sentence.text
    ):
        return None
    # 「リマインダーお願い」 asks for a new one.
    if kinds <= IDLE | {"REMINDER"} and "PLEASE" in kinds:
        return None
    return listing_for(sentence, tokens)


def snooze(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Have the last reminder come back. Long after one, the word may mean an alarm."""
    is_for_a_timer = "延長" in sentence.text and "REMINDER" not in kinds_of(tokens)
    is_bare = is_for_a_timer or kinds_of(tokens) == {"SNOOZE"}
    if is_bare and not sentence.situation.just_told(Kind.REMINDER):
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
    if re.search("しな(?:くて|いで)", sentence.text):
        # 「7時にリマインドしなくていい」 may be of one that was never set.
        parts = parts._replace(doubt="name")
    return request_of(sentence, parts, pick_of(sentence, kinds_of(tokens)))


def read_just_set(sentence: Sentence) -> Request | None:
    """Read 「さっきのキャンセル」 and 「やっぱり7時にして」."""
    text = sentence.text
    said = _JUST_SET.search(text)
    if not said or sentence.only(0, said.start(), ()) is None:
        return None
    if sentence.is_question(sentence.read() or []):
        return None
    within = RECENT_SECONDS if "さっき" in text else REPLY_SECONDS
    lately = [x for x in recognisable(sentence) if x.created > time.time() - within]
    if not lately:
        return None
    if _NEVER_MIND.match(text, said.end()):
        if said["rather"] and not any(each.owner for each in lately):
            # Nobody set one by voice, so 「やっぱいいや」 is about something else.
            return None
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
