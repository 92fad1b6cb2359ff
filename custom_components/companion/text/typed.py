"""A field that holds only a time or a delay: all that is said, and what is written."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache, lru_cache
import re
import unicodedata

from ..desk.notice import MAX_LABEL, check_text
from .day_times import Context
from .durations import SHORT_UNIT
from .errors import InputError
from .figures import FIGURES, Date, Figure, length
from .names import MONTH, WEEKDAYS_EN, WEEKDAYS_JA, year_number
from .numbers import KANJI, number
from .patterns import pattern
from .plans import clauses_of, is_relative, plan_of
from .repeats import Repeat
from .times import (
    CLOCKS,
    LENGTHS,
    REPEATS,
    TimeError,
    clocks_of,
    days_of,
    hint_in,
    length_of,
    when_of,
)
from .tokens import MID_WORD, Meaning, Token, fold, kinds_of, read_words, values_of
from .words import WORDS

_DELAY = LENGTHS | {"LATER", "AND", "AT"}
_ZONES = {"z": UTC, "utc": UTC, "gmt": UTC, "jst": timezone(timedelta(hours=9))}
_ISO = pattern(r"\d{4}-?\d\d-?\d\d[t ]\d\d:?\d\d[-+:.,\dz]*")
_ZONE = pattern(
    r"(?<=[\dm時分秒半]) ?(z|utc|gmt|jst|[+-]\d\d:?\d\d)"
    r"(?=[ぁ-ん頃 ]*$| (?:on )?(?:to[a-z ]+|[a-z]+day)$)"
)
_CLOCK = pattern(
    r"(?<![\d:])(\d\d?)(?:[:時](\d\d?)分?(?::?(\d\d)秒?)?|時(半)?(?= ?[ap]m))(?!\d)"
)
_EVE = pattern("の?(?:前の?日の?|前の?(?=[夜晩]))")
_BEDTIME = pattern("[寝ね]る|就寝|bed")
_LONGEST_NOTE = 80
_NOTE_CUT = pattern(r"(?:に|[、, 　])+")
_TIME_LEFT = pattern(
    r"\d[時日月:/]|[今明毎来][日週月朝晩夜]|曜|あした|あさって|day\b|tomorrow|tonight|every|next"
)
_AMOUNT: Figure = (
    rf"(\d+(?:\.\d+)?) ?({SHORT_UNIT})(半)?",
    "LENGTH",
    lambda m: length(*m.groups()),
)


def _year_last(match: re.Match[str]) -> str:
    month, day = sorted((int(match[1]), int(match[2])))
    if 0 < month < day <= 12:
        raise InputError("reminder_ambiguous_date", date=match[0])
    return f"{match[3]}年" * bool(match[3]) + f"{month}月{day}日 "


_SPELLINGS = (
    ("[‐‑–—−]|(?<=[0-9])ー", "-"),
    (f"[{KANJI}十百]+(?=[-/.:年月日時分秒週]|$)", lambda m: str(number(m[0]))),
    (r"(?<![a-z])([ap])\.?m\b\.?", r"\1m"),
    (r"[,、\s]+", " "),
)
# Dates that are only ever written, as they would be said.
_DATES = (
    (rf"\(([{WEEKDAYS_JA}])曜?日?\)", r"\1曜"),
    (
        rf"\(?\b(?!month)({'|'.join(WEEKDAYS_EN)})[a-z]*\b[.)]?",
        lambda m: f"{WEEKDAYS_JA[WEEKDAYS_EN.index(m[1])]}曜",
    ),
    (rf"-?\b({MONTH})(?![a-z])[-. ]*", r" \1 "),
    (
        r"(?<!\d)(?:(令和|r)(\d\d?|元)|(\d{4}))[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)[日t]?",
        lambda m: f"{year_number(m[1], m[2] or m[3])}年{m[4]}月{m[5]}日",
    ),
    # With no other time of day, 7.30 is one.
    (
        r"(?<![-\d/.:])(\d\d?)(?:[-/]|\.(?=.*(?:[:時午]|noon| \d+ ?[ap]m)))(\d\d?)"
        r"(?:[-/.](\d{4}))?(?![-\d/.:時])t?",
        _year_last,
    ),
    (r"(?<=[年月]) (?=\d+[月日])|(?<= ) ", ""),
)


def _plain(text: str) -> str:
    text = fold(unicodedata.normalize("NFKC", text))
    for spelling, plain in _SPELLINGS:
        text = re.sub(spelling, plain, text)
    return text.strip()


# Python's own cache of patterns is shared with all of Home Assistant.
_compiled = cache(re.compile)


@cache
def _words() -> Mapping[str, Meaning]:
    words = read_words([*WORDS["en"].splitlines(), *WORDS["ja"].splitlines()])
    return words | {"は": (("AT", ""),), "pt": (("LATER", ""),)}


@lru_cache(maxsize=256)
def _tokens(text: str, *, delay: bool = False) -> tuple[Token, ...]:
    """Return the text in the fewest words, or nothing if one of them is unknown."""
    figures = [
        (_compiled(source).match, kind, read)
        for source, kind, read in (
            *FIGURES["ja"] * (not text.isascii()),
            *FIGURES["en"] * bool(re.search("[a-z:.]", text)),
            _AMOUNT,
        )
        if not delay or kind == "LENGTH"
    ]
    words = _words()
    best: dict[int, tuple[int, tuple[Token, ...]]] = {0: (0, ())}
    for place in range(len(text)):
        if place not in best:
            continue
        start, (count, before) = place + (text[place] == " "), best[place]
        found = [
            (end, words[text[start:end]])
            for end in range(start + 1, len(text) + 1)
            if text[start:end] in words
        ]
        found += [
            (match.end(), ((kind, read(match)),))
            for figure_at, kind, read in figures
            if (match := figure_at(text, start))
        ]
        for end, meaning in found:
            fewer = end not in best or count + 1 < best[end][0]
            if fewer and not MID_WORD.match(text, end - 1):
                word = (Token(kind, value, start, end) for kind, value in meaning)
                best[end] = (count + 1, (*before, *word))
    return best.get(len(text), best[0])[1]


def _delay(text: str) -> tuple[Token, ...]:
    if len(text) > MAX_LABEL or not any(map(str.isalpha, text)):
        return ()
    tokens = _tokens(_plain(text), delay=True)
    return tokens if kinds_of(tokens) <= _DELAY else ()


def parse_delay(text: str) -> timedelta | None:
    """Return a delay written with its units, such as "1時間半後" or "in 90 min"."""
    try:
        return length_of(_delay(text))
    except OverflowError:
        return timedelta.max


def _time(plain: str) -> tuple[list[Token], timedelta]:
    """Return the words of a time, and the seconds that its clock adds."""
    seconds = 0
    if clock := _CLOCK.search(plain):
        seconds, minute = time(second=number(clock[3])).second, number(clock[2])
        digital = f"{clock[1]}:{30 if clock[4] else minute:02}"
        plain = plain.replace(clock[0], digital, 1)
    for written, said in _DATES:
        plain = re.sub(written, said, plain)
    tokens = list(_tokens(plain.strip()))
    if any(x.hour == 12 and not x.exact for x in values_of(tokens, "CLOCK")) and (
        re.search("(午前|朝)の? ?12", plain)
    ):
        raise InputError("reminder_ambiguous_hour")
    return tokens, timedelta(seconds=seconds)


def parse_clock(text: str) -> time | None:
    """Return a time of day, such as "朝7時半" or "9 pm", on the 24-hour clock."""
    try:
        tokens, seconds = _time(_plain(text[:MAX_LABEL]))
        (clock,) = clocks_of(tokens, bare_hour="as_written")
    except InputError, TimeError, ValueError, OverflowError:
        return None
    alone = not clock.days and kinds_of(tokens) <= CLOCKS | {"PART", "AT", "OF"}
    return (datetime.fromtimestamp(0, UTC) + clock + seconds).time() if alone else None


def parse_day(text: str, today: date) -> date:
    """Return the date that a text names. Of a week or a month, that is the last."""
    try:
        tokens, _ = _time(_plain(text[:MAX_LABEL]))
        if kinds_of(tokens) & (CLOCKS | {"ODD", "EVERY"}):
            raise InputError("reminder_bad_day", date=text)
        return days_of(tokens, today)[-1]
    except (TimeError, ValueError, OverflowError, IndexError) as err:
        raise InputError("reminder_bad_day", date=text) from err


def split_time(
    text: str, now: datetime, hours: Mapping[str, timedelta]
) -> tuple[str, datetime | timedelta | Repeat] | None:
    """Return the rest of a note that begins or ends with a time to come, and that."""
    cuts = [each.end() for each in _NOTE_CUT.finditer(text[:_LONGEST_NOTE])]
    pairs = [(text[:cut], text[cut:]) for cut in reversed(cuts)]
    for said, rest in pairs + [pair[::-1] for pair in reversed(pairs)]:
        tokens = _tokens(_plain(said)) if rest and len(said) < _LONGEST_NOTE else ()
        kinds = kinds_of(tokens)
        if not (kinds & CLOCKS or (kinds & LENGTHS and "LATER" in kinds)):
            continue
        try:
            when = _when_or_repeat(
                tokens, Context(now, not said.isascii(), hours, hint_in(rest))
            )
        except TimeError:
            return None
        # In 「明日、母に8時に電話」 the rest holds a part of the time.
        if _TIME_LEFT.search(_plain(rest)):
            return None
        return rest.strip(" 　、,"), when
    return None


def _when_or_repeat(
    tokens: tuple[Token, ...], context: Context
) -> datetime | timedelta | Repeat:
    if not kinds_of(tokens) & (REPEATS | {"DAYS"}):
        return when_of(tokens, context.now, context.hint)
    plan = plan_of(tokens, context)
    if len(clauses_of(tokens)) > 1 or not isinstance(plan, Repeat):
        raise TimeError("unclear")
    return plan


def plan_words(text: str) -> tuple[list[Token], list[Token]]:
    """Return the words of a time, if it is one, and of any day whose eve it is on."""
    plain = _plain(text[:MAX_LABEL])
    try:
        *events, tokens = (_time(each)[0] for each in _EVE.split(plain, 1))
    except TimeError, ValueError, OverflowError:
        return [], []
    if not (tokens and all(events)):
        return [], []
    if _BEDTIME.search(plain):
        tokens = [
            x._replace(value="bedtime") if x[:2] == ("PART", "night") else x
            for x in tokens
        ]
    return [Token("EVE", "", 0, 0)] * len(events) + tokens, next(iter(events), [])


def parse_plan(
    text: str, now: datetime, hours: Mapping[str, timedelta]
) -> datetime | Repeat | None:
    """Return a time that is counted back, has no clock, or repeats. Others are None."""
    tokens, event = plan_words(text)
    try:
        kinds = kinds_of(tokens)
        by_part = "PART" in kinds and not kinds & CLOCKS
        if not (by_part or is_relative(tokens) or kinds & (REPEATS | {"DAYS"})):
            return None
        (clause,) = clauses_of(tokens)
        plan = plan_of(clause, Context(now, not _plain(text).isascii(), hours), event)
    except TimeError, ValueError, OverflowError:
        return None
    if isinstance(plan, list):
        return plan[0] if len(plan) == 1 else None
    return plan if isinstance(plan, Repeat) else None


def compile_patterns() -> None:
    """Do the slow work of a first reading. Call it off the event loop."""
    parse_clock("午後7時 pm")


def parse_time(text: str, zone: tzinfo, now: datetime) -> datetime | timedelta:
    """Return the moment that a text names; with no date or year, the next such."""
    check_text("at", text, MAX_LABEL)
    plain = _plain(text)
    try:
        # ISO 8601 would take a date alone for its midnight.
        if _ISO.fullmatch(iso := plain) or _ISO.fullmatch(iso := text.lower()):
            exact = datetime.fromisoformat(iso.upper())
            return exact.replace(tzinfo=exact.tzinfo or zone)
        # "10分" alone could be ten past the hour.
        if "LATER" in kinds_of(words := _delay(text)) and (delay := length_of(words)):
            return delay
        if named := _ZONE.search(plain):
            zone = _ZONES.get(named[1]) or time.strptime(named[1], "%z").tzinfo or zone
        tokens, seconds = _time(_ZONE.sub("", plain))
        if kinds_of(tokens) == {"NOW"}:
            return timedelta()
        # The second that has just begun is today's.
        since = now.astimezone(zone) - seconds - timedelta(seconds=1)
        return _moment(tokens, since, now.astimezone(zone).date()) + seconds
    except (TimeError, ValueError, OverflowError) as err:
        raise InputError("reminder_bad_time", time=text) from err


def _moment(tokens: list[Token], since: datetime, today: date) -> datetime:
    (clock,) = clocks_of(tokens, bare_hour="as_written")
    kinds = kinds_of(tokens)
    for place, (kind, said, start, end) in enumerate(tokens):
        # A day of the month is the next such, in whichever month that is.
        if kind == "DATE" and said.month is None and "MONTH" not in kinds:
            passed = datetime.combine(today, time(), since.tzinfo) + clock <= since
            ahead = (today + timedelta(days) for days in range(passed, 63))
            day, *_ = (each for each in ahead if each.day == said.day)
            tokens[place] = Token(kind, Date(day.day, day.month, day.year), start, end)
    if kinds & {"DAY", "DATE"} and (weekdays := values_of(tokens, "WEEKDAY")):
        (day,) = days_of([x for x in tokens if x.kind != "WEEKDAY"], today)
        if weekdays != [str(day.weekday())]:
            raise InputError("reminder_wrong_weekday", date=day)
    try:
        when = when_of(tokens, since, bare_hour="as_written", today=today)
    except TimeError as err:
        # The caller knows how late is too late.
        when = err.passed or timedelta()
    if not isinstance(when, datetime):
        raise TimeError("unclear")
    return when
