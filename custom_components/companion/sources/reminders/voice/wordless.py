"""Getting the words for a reminder that was asked for with none."""

from functools import partial
import re

from ....assist.caller import Caller
from ....assist.dialogue import DIALOGUES, Expected
from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.devices import is_for_a_device
from ....assist.grammar.sentence import OPENERS, Request, Sentence
from ....text.language import Phrase
from ....text.numbers import ONES
from ....text.patterns import pattern
from ....text.tokens import kinds_of
from .finding import DEVICE

_ANY_WORDS = Phrase(
    ja="何の時間か、つけ加えますか？", en="Would you like to add what it is for?"
)
_AS_IT_IS = Phrase(ja="では、そのままお知らせします。", en="Then it stays as it is.")
_NO_WORDS = pattern(
    "(?:いいえ|いえ|いや|ううん|特に|別に|何も|もう|そのままで?|それで|いい|ええ|いらない|ない|なし|大丈夫"
    "|[何な]ん?でも|ちょっと|[待ま]って|[わ分]か[らん]ない?|忘れた|やっぱり?|や|うん"
    "|結構|です|よ|わ|ありがとう?|no|nope"
    "|nothing|thanks|thank you|thats (?:fine|all)| )+"
)
_WRAPPING = pattern(
    "^(?:内容|用件)は、?|(?:って|と)?(?:にして|でお願い(?:します)?|お願い(?:します)?)$"
    "|(?:って|の?こと)?(?:です|だよ)?[ねよ]?$|(?i:^(?:it's|it is|just|say) )"
)


def draft_in(reply: Sentence) -> Request | None:
    """Return the reminder that a reply words, or whatever else it asks for."""
    said = reply.utterance.spelling(reply.opening(), len(reply.text))
    if is_for_a_device(said) or reply.is_question([]) or _NO_WORDS.fullmatch(said):
        return None
    found = reply.understood(said)
    # 「薬」 alone would ask about the reminder of that name.
    orders = any(each.orders for each in clauses_of(said))
    if (orders and (found or DEVICE.search(reply.text))) or (
        found and "draft" in found.arguments
    ):
        return found
    words = _WRAPPING.sub("", said)
    if reply.japanese:
        return reply.understood(f"リマインドして、{words}")
    words = re.sub(
        f"(?i)^(?=(?:\\d|{ONES}|ten|eleven|twelve)\\S*(?: ?[ap]m)?(?:,| to ))",
        "at ",
        words,
    )
    link = "" if re.match("(?i)(?:to|about|that|at) ", words) else "about "
    return reply.understood(f"remind me {link}{words}")


def offer_words(caller: Caller) -> str:
    """Ask whether the reminder that was just set is to say something of its own."""
    dialogues = caller.household[DIALOGUES]
    corrections = dialogues.expected(caller.household, caller.asker)
    assert corrections
    dialogues.expect(caller, partial(_read, corrections), is_question=True)
    return _ANY_WORDS(caller.language)


def _read(corrections: Expected, reply: Sentence) -> Request | None:
    tokens = reply.read()
    if _NO_WORDS.fullmatch(reply.text) or (tokens and kinds_of(tokens) <= OPENERS):
        return Request(_async_as_it_is)
    if found := corrections.read(reply):
        return found
    found = draft_in(reply)
    draft = found and found.arguments.get("draft")
    if not draft or draft.time or not draft.message:
        return None
    change = "それの内容を「{}」に変えて" if reply.japanese else 'rename it to "{}"'
    return corrections.read(reply.anew(change.format(draft.message)))


async def _async_as_it_is(caller: Caller) -> str:
    return _AS_IT_IS(caller.language)
