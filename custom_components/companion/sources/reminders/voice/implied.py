"""What a sentence about a reminder implies, beyond its request."""

from collections.abc import Sequence

from ....text.stretches import letters
from ....text.times import CLOCKS, DATES
from ....text.tokens import Token
from ..reminder import Reminder
from .dissecting import Dissected
from .finding import times_of_day
from .times_around import Time


def says_reminder(parts: Dissected) -> bool:
    """Tell whether it speaks of the reminder, and not only of its thing."""
    text, pause_after = parts.text, parts.sentence.utterance.pause_after
    # 「歯医者の、消して」
    ends = (end for each in parts.things for _, end in each.spans)
    return bool(parts.words.noun.search(text)) or any(
        text[end : end + 1] == "の" and pause_after(end + 1) == end + 1
        for end in ends
        if end + 1 < len(text)
    )


def tokens_of(times: Sequence[Time]) -> list[Token]:
    """Return the words of some times."""
    return [token for each in times for token in each.tokens]


def days_implied(parts: Dissected, meant: Sequence[Reminder]) -> list[Token]:
    """Return the days that the reasons name. Their hours are those of other things."""
    names = {x[0] for each in parts.things for x in each.spans}
    times = [
        each
        for each in parts.times_in(parts.asides)
        if any(x.recurrence for x in meant) or each.end + 1 in names
    ]
    kinds = DATES | {"FROM", "UNTIL", "NEXT", "THIS", "LENGTH", "OF"}
    kinds |= {"PART"} if any(len(times_of_day(x)) > 1 for x in meant) else set()
    these = [Token("THIS", "", 0, 0)] * bool(times and parts.points_back)
    return these + [
        token
        for each in times
        if ("DAY", "-1") not in [x[:2] for x in each.tokens]
        and (each.kinds & DATES or "L" in letters(each.tokens) or "PART" in kinds)
        for token in each.tokens
        if token.kind in kinds
        and letters([token]) != "h"
        and not (token.kind in ("FROM", "UNTIL") and each.kinds & CLOCKS)
    ]
