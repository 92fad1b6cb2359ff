"""The shapes of English sentence whose reminder is stored at once.

Like those for Japanese, these say what is known to be safe, and any other sentence is
read back for a yes.
"""

from dataclasses import replace
import re

from ....assist.grammar.sentence import Sentence
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.times import LENGTHS
from ....text.tokens import kinds_of
from .drafts import DAYS, Draft
from .remarks_en import times_within

_LIST = pattern(r"(?i)(?:, (?!no\b|it\b)[\w-]+)+(?:,? (?:and|or) \w+(?: \w+)?)$")
_SECOND_CLAUSE = pattern(
    r"(?i)[,;—]| - |\b(?:but|never ?mind|scratch that|as well|too$)"
    r"|\band\b.*\b(?:at|in) \d"
)
# These speak of more days than one.
_GOES_ON = pattern(
    r"(?i)\b(?:from now on|going forward|while (?:we|i)|(?:for|all|the whole)"
    r" (?:\w+ ){0,3}(?:days|weeks?|months?))\b"
)
# These may name the day, by an occasion whose date is not known.
_AN_OCCASION = pattern(
    r"(?i)\b(?:on (?:\S+ ){0,2}\w*(?:days?|eve|anniversary)|(?:after|before|during)"
    r" (?!(?:breakfast|lunch|dinner|bed|school|work|it|i|we|you|s?he|they|\w+ing)\b))"
)
_COUNTS = pattern(
    r"(?:minutes?|hours?|days?|weeks?|night|evening) (?:before|ahead|earl(?:y|ier))\b"
)


def checked(draft: Draft, sentence: Sentence) -> Draft:
    """Return a draft that asks first, unless its message and its time are plain."""
    raw = sentence.utterance.raw
    is_quoted = re.search(f'["“]{re.escape(draft.message)}\\W?["”]', raw)
    message = "" if is_quoted else draft.message
    plain = _has_a_plain_message(raw, draft, message) and _has_a_plain_time(
        sentence, draft, message
    )
    return draft if plain else replace(draft, unsure=True)


def _has_a_plain_message(raw: str, draft: Draft, message: str) -> bool:
    """Tell whether the message is one clause, which a word such as "to" brings in."""
    if _SECOND_CLAUSE.search(_LIST.sub("", message)):
        return False
    # In "at 3 pm New York time to call", the time goes on into the message.
    runs_on = re.search(rf"(?:\d|[ap]\.?m\.?) {re.escape(message)}", raw)
    return bool(draft.to or not (runs_on and " to " in message))


def _has_a_plain_time(sentence: Sentence, draft: Draft, message: str) -> bool:
    """Tell whether every day and hour was put to use, and no other words bear on it."""
    kinds, relative = kinds_of(draft.time), is_relative(draft.time)
    if not relative and _COUNTS.search(sentence.text):
        return False
    if not kinds & {"EVERY", "DAYS", "UNTIL"} and _GOES_ON.search(message):
        return False
    if not (relative or kinds & (DAYS | LENGTHS)) and _AN_OCCASION.search(message):
        return False
    used = {each[:2] for each in draft.time + draft.event}
    said = times_within(sentence, 0, len(sentence.text))
    return all(x[:2] in used or x.kind == "PART" or x.value == "-1" for x in said)
