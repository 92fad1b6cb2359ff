"""What a sentence about a reminder implies, beyond its request."""

from collections.abc import Sequence
from dataclasses import replace

from ....text.patterns import pattern
from ....text.stretches import letters
from ....text.times import CLOCKS, DATES, TIMES
from ....text.tokens import Token, kinds_of, values_of
from ..reminder import Reminder
from ..schedule import Recurrence
from .dissecting import Dissected
from .finding import times_of_day
from .naming import blanked
from .times_around import Time

_OF = pattern("の?[おご]?")
_EVERY_WEEK_NOW = pattern("(?:毎週|いつも|これから|今後|ずっと).*(?:から|ので|んで)$")
_SOME_DAYS = frozenset({"DAY", "WEEK", "MONTH", "DATE", "UNTIL"})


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


def is_from_now_on(parts: Dissected) -> bool:
    """Tell whether it says so, or its weekday has a reason that holds every week."""
    if parts.words.henceforth.search(parts.request):
        return True
    said = tokens_of(parts.times_in(parts.main))
    days = set(values_of(said, "WEEKDAY"))
    if (
        kinds_of(said) & (DATES | {"NEXT", "THIS"}) != {"WEEKDAY"}
        or "だけ" in parts.text
    ):
        return False
    return any(
        _EVERY_WEEK_NOW.search(parts.text, *span)
        and days == set(values_of(tokens_of(parts.times_in([span])), "WEEKDAY"))
        for span in parts.asides
    )


def tokens_of(times: Sequence[Time]) -> list[Token]:
    """Return the words of some times."""
    return [token for each in times for token in each.tokens]


def days_implied(parts: Dissected, meant: Sequence[Reminder]) -> list[Token]:
    """Return the days that the reasons name. Their hours are those of other things."""
    names = {x[0] for each in parts.things for x in each.spans}
    # The 夜 of 「夜はそのままで」 is just what is not meant.
    reasons = [
        x for x in parts.asides if not parts.words.only_keeps(parts.text[slice(*x)])
    ]
    times = [
        each
        for each in parts.times_in(reasons)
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


def without_its_schedule(
    parts: Dissected, meant: Sequence[Reminder]
) -> tuple[Dissected, bool]:
    """Drop the 毎週 of 「毎週月曜の上履き、来週はなし」, which only names the job.

    Also tell whether that is in doubt, as for 「月曜の上履きのリマインダー」.
    """
    names = [start for each in parts.things for start, _ in each.spans]
    its = [
        x
        for x in parts.times
        if any(_OF.fullmatch(parts.text, x.end, n) for n in names)
    ]
    if len(its) != 1 or len(meant) != 1 or not (rule := meant[0].recurrence):
        return parts, False
    said, others = its[0], [x for x in parts.times if x is not its[0]]
    is_once = parts.words.once.search(parts.request)
    moves = parts.act.lastgroup in ("move", "make", "shift")
    # The last date of a move is where it goes.
    scope = [
        x
        for x in others
        if not (moves and x is others[-1] and x.kinds - {"AT"} == {"DATE"})
    ]
    is_scoped = is_once or any(
        x.kinds & _SOME_DAYS and "EVERY" not in x.kinds for x in scope
    )
    is_whole = are_all_its_days(said.tokens, rule)
    is_over = any(map(parts.words.over.search, parts.reasons))
    may_be_the_job = (
        is_whole
        and not (is_scoped or "EVERY" in said.kinds or "だけ" in parts.request)
        and (moves or parts.act.lastgroup == "remove")
        and (says_reminder(parts) or is_over)
    )
    if not (may_be_the_job or (is_scoped and said.kinds & {"EVERY", "DAYS"})):
        return parts, False
    gone = {"EVERY", "DAYS"} | (DATES if is_whole or is_once else set())
    left = tuple(x for x in said.tokens if x.kind not in gone)
    times = [said._replace(tokens=left)] * bool(kinds_of(left) & TIMES) + others
    text = blanked(parts.text, [(said.start, said.end)])
    parts = replace(parts, times=sorted(times, key=lambda x: x.start), text=text)
    return parts, may_be_the_job and not is_over


def are_all_its_days(said: Sequence[Token], rule: Recurrence | None) -> bool:
    """Tell whether some words name the very days on which a job runs."""
    if rule is None:
        return False
    dates, _, weekdays = rule.cron.split()[-3:]
    kinds = kinds_of(said) & (DATES | {"NEXT", "THIS"})
    if kinds == {"DATE"}:
        return [(str(x.day), x.month or 0) for x in values_of(said, "DATE")] == [
            (dates, 0)
        ]
    named = {str((int(x) + 1) % 7) for x in values_of(said, "WEEKDAY")}
    return kinds == {"WEEKDAY"} and named == set(weekdays.split(","))
