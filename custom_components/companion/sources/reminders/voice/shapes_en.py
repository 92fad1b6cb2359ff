"""The shapes of English sentence whose reminder is stored at once.

Any other is read back for a yes. `leftovers.py` has the checks for both languages.
"""

from dataclasses import replace
import re

from ....assist.grammar.sentence import Sentence
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.times import LENGTHS
from ....text.tokens import kinds_of
from .drafts import DAYS, Draft

_LIST = pattern(r"(?i)(?:, (?!no\b|it\b)[\w-]+)+(?:,? (?:and|or) \w+(?: \w+)?)$")
_SECOND_CLAUSE = pattern(
    r"(?i)[,;—]| - |\b(?:but|never ?mind|scratch that|as well|too$)"
    r"|\band\b.*\b(?:at|in) \d"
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
    raw, said = sentence.utterance.raw, re.escape(draft.message)
    message = "" if re.search(f'["“]{said}\\W?["”]', raw) else draft.message
    relative = is_relative(draft.time)
    dated = relative or kinds_of(draft.time) & (DAYS | LENGTHS)
    doubt = (
        _SECOND_CLAUSE.search(_LIST.sub("", message))
        # In "at 3 pm New York time to call", the time goes on into the message.
        or (" to " in message and re.search(f"(?:[0-9]|[ap]m) {said}", raw))
        or (not relative and _COUNTS.search(sentence.text))
        or (not dated and _AN_OCCASION.search(message))
    )
    return replace(draft, unsure=True) if doubt else draft
