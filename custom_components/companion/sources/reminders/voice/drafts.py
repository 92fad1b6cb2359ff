"""What was understood of a sentence that sets a reminder."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ....assist.grammar.sentence import Sentence
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.times import CLOCKS, DATES, LENGTHS, REPEATS, TIMES
from ....text.tokens import Token, concepts, kinds_of, values_of

GLUE = concepts("AT ON OF AND THE THIS NEXT LATER FROM NOW")
RUN = TIMES | GLUE | {"EVE", "SAME_DAY"}
EXACT = CLOCKS | LENGTHS
DAYS = DATES | REPEATS

# These stand among the names of those whom it is for.
EVERYONE, ME, HERE, ON_LINE = "<everyone>", "<me>", "<here>", "<line>"

_FINER = (
    ("bedtime", pattern("寝|ねる|bed")),
    ("afternoon", pattern("午後|ごご|昼[過す]|afternoon")),
    ("late", pattern("深夜|夜中|よなか")),
)
_EVE_NIGHT = pattern("[夜晩]|night|evening")


@dataclass(frozen=True, slots=True)
class Asking:
    """How long an answer is waited for, and who is told of none, as they were said."""

    minutes: int = 0
    tell: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """A reminder whose time words and names are still to be worked out."""

    message: str
    time: tuple[Token, ...]
    japanese: bool
    # The time of what it is about, from which 30分前 counts back.
    event: tuple[Token, ...] = ()
    # The words that may name an event in the calendar.
    about: str = ""
    # It is for every such event, as 「プラの日は」 is. None if that is left open.
    each_time: bool | None = None
    # Names as they were said. None is the place where it was asked for.
    to: tuple[str, ...] = ()
    # It is for the day of its event, as 「その日の正午」 is.
    same_day: bool = False
    # A likely part of the day.
    hint: str | None = None
    wakes: bool = False
    # It names a day that may or may not be the reminder's.
    day_in_doubt: bool = False
    # The time that it names is the event's, and its own was left vague.
    time_in_doubt: bool = False
    # Its time words were once found unclear, and asked for again.
    was_unclear: bool = False
    # It was asked for by name, so a message is expected.
    needs_words: bool = False
    # It was asked for only if something is so.
    conditional: bool = False
    # It may not be a request, as 「6時に晩ごはん」 is not, or not all of it was used.
    unsure: bool = False
    # A name in it was not put to use, so the question says who would hear it.
    hearer_in_doubt: bool = False
    # Its 明日 is the calendar's, though it is said just after midnight.
    day_is_settled: bool = False
    asking: Asking | None = None


def retimed(draft: Draft, time: tuple[Token, ...]) -> Draft:
    """Return a draft with more time words, which replace those of their sort."""
    kinds = kinds_of(time)
    gone = set(RUN if kinds & LENGTHS else DAYS if kinds & DAYS else ())
    gone |= (EXACT | {"LATER"} if kinds & CLOCKS else set()) | (kinds & {"PART"})
    kept = tuple(x for x in draft.time if x.kind not in gone)
    return replace(draft, time=kept + time if kinds & CLOCKS else time + kept)


def refined(sentence: Sentence, tokens: Sequence[Token]) -> tuple[Token, ...]:
    """Tell apart the parts of the day that other sentences take for one."""
    found = []
    for token in tokens:
        said = sentence.text[token.start : token.end]
        if token.kind == "PART":
            finer = (part for part, words in _FINER if words.search(said))
            found.append(token._replace(value=next(finer, token.value)))
        elif token.kind == "EVE" and _EVE_NIGHT.search(said):
            found += [token, token._replace(kind="PART", value="night")]
        elif said == "週明け" and "WEEKDAY" not in kinds_of(tokens):
            found += [token, token._replace(kind="WEEKDAY", value="0")]
        elif token.kind in RUN - {"SAME_DAY"}:
            found.append(token)
    return tuple(found)


def as_a_habit(draft: Draft) -> Draft:
    """Repeat 「水曜は毎回7時に」 weekly, and 「月末は毎回」 monthly."""
    days = kinds_of(draft.time + draft.event * is_relative(draft.time)) & (
        DAYS | {"NEXT"}
    )
    if draft.about and not days:
        # The calendar has the weekday.
        days = {"WEEKDAY"}
    if days not in ({"WEEKDAY"}, {"MONTH_END"}, {"DATE"}) or any(
        each.month for each in values_of(draft.time + draft.event, "DATE")
    ):
        return draft
    every = Token("EVERY", "week" if "WEEKDAY" in days else "month", 0, 0)
    return replace(draft, time=(every, *draft.time))
