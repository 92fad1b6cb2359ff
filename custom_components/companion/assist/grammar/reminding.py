"""Setting a reminder: a verb, a message, and time words before or after the message."""

from collections.abc import Iterator
import re
from typing import NamedTuple

from .heard import trimmed
from .lexicon import Token, kinds_of
from .request import IDLE, Request, Sentence, request
from .times import CLOCKS, DATES, LENGTHS, REPEATS, TIMES, TimeError, when_of

_GLUE = frozenset({"AT", "ON", "OF", "AND", "THE", "THIS", "NEXT", "LATER", "FROM"})
_RUN = TIMES | _GLUE
_EXACT = CLOCKS | LENGTHS
_DAYS = DATES | REPEATS
_HINTS = (
    ("morning", re.compile(r"朝|\b(?:morning|breakfast|wake)\b|起き")),
    ("night", re.compile(r"[夜晩夕]|寝る|\b(?:evening|night|dinner|bed|bedtime)\b")),
)

_JA_VERB = re.compile(
    "(?P<sure>(?P<noun>りまいんだー?|りまいんど)(?:を|で|に)?"
    "(?P<make>せっと|設定|登録|追加|作成|[入い]れ(?:て|といて)|[作]って|つくって|かけて|して|しといて|お(?:願|ねが)い)?"
    "|(?:思|おも)い[出だ]させて)"
    "|(?P<likely>お?[知し]らせ(?:て|して)|(?:通知|つうち|あなうんす)して|(?:声|こえ)を?(?:かけ|掛け)し?て)"
    "|(?:教|おし)えて|言って|(?<=って|うに)いって|呼んで"
)
_JA_LINK = re.compile(
    "(?:(?P<quote>って(?:いう|こと)?|っていうのを|だと|ですと|ように?|ようにと|ようにって|の?ことを?|のを|(?<![こごっ])と)"
    "|について|の件を?|を|の|は)$"
)
_JA_FOR_ME = re.compile(
    "^(?:私|わたし|僕|ぼく|俺|みんな)に|、?(?:忘れずに|(?:私|わたし|僕|ぼく|俺)に)$"
)
_JA_NOUN = re.compile("[おご]?[^ぁ-ん]+(?:[のき-ん][^ぁ-ん]*)?")
_JA_LOOKED_UP = re.compile(
    "天気|気温|温度|湿度|ニュース|予定|予報|時刻|電車|番組|何|なに|いつ|どこ|[^とんす]か$|たら$|に$"
)
_EN_VERB = re.compile(
    r"\b(?:(?P<sure>remind (?:me|us)|(?:dont|do not) let (?:me|us) forget|help me remember"
    r"|(?P<noun>(?:(?:set(?: up| me)?|add|create|make|schedule|put(?: in)?|give me|send me"
    r"|(?:i|we) (?:need|want)|id like|can i (?:get|have)) (?:an? |another )?(?:new )?|^(?:new )?)"
    r"(?P<adjective>daily |weekly |monthly |\S+ (?:minute|hour|[ap]m) )?reminder))"
    r"|(?:tell|ping|nudge|alert|notify|warn) (?:me|us)|let (?:me|us) know)\b"
)
_EN_LINK = re.compile(
    r" ?(?:(?P<link>to|that(?: says)?|about|of|for|saying|called)\b ?)?"
)
_EN_TAIL = re.compile(r"(?: (?:please|thanks|thank you|ok|okay|will you|would you))*$")
_EN_QUESTION = re.compile(r"(?:what|whats|who|how|where|why|which|when|if|whether)\b")
# In "turn the oven on at five", the time begins at "at".
_EN_NO_START = re.compile(
    r"(?:and|of|the|from|to|end)\b|(?:on|in) (?:at|in|on|to\w+|every|each|this|next|daily)\b"
)
_EN_BINDS = re.compile(r"\b(?:for|by|of|about|than|last|from|to|with|good) $")


class _Parts(NamedTuple):
    message: str
    time: list[Token]
    # The stretch of the message in which a day may have been meant for the reminder.
    doubtful: tuple[int, int] = (0, 0)


def read_reminder(sentence: Sentence) -> Request | None:
    """Return the request in 「10分後に薬って教えて」."""
    verbs = list((_JA_VERB if sentence.japanese else _EN_VERB).finditer(sentence.text))
    if not verbs:
        return None
    if sentence.japanese:
        parts = _japanese(sentence, verbs[-1])
    else:
        parts = _english(sentence, verbs[0])
    if parts is None:
        return None
    message, tokens, doubtful = parts
    hint = next((part for part, words in _HINTS if words.search(message)), None)
    try:
        when = when_of(tokens, sentence.situation.now, hint)
        if not kinds_of(tokens) & (_DAYS | LENGTHS) and _has_day(sentence, *doubtful):
            raise TimeError("unclear")
    except TimeError as err:
        return request("reminder_ask_time", message=message, doubt=err.doubt)
    return request("reminder_set", message=message, when=when)


def _has_day(sentence: Sentence, start: int, end: int) -> bool:
    heard = sentence.heard
    return any(
        kinds_of(word) & (_DAYS - {"MONTH_END"}) and heard.may_split(word[0].end)
        for place in range(start, end)
        if heard.may_split(place)
        for word in sentence.lexicon.words_at(sentence.text[:end], place)
    )


def _run(sentence: Sentence, start: int, end: int) -> list[Token]:
    return sentence.lexicon.read_while(sentence.text[:end].rstrip(), start, _RUN)


def _closing_runs(sentence: Sentence, start: int, end: int) -> Iterator[list[Token]]:
    """Yield the runs of time words that reach the end of a stretch, longest first."""
    end = len(sentence.text[:end].rstrip())
    for place in range(start, end):
        if sentence.heard.may_split(place) or sentence.text[place - 1] in "をて":
            run = _run(sentence, place, end)
            if run and run[-1].end == end and kinds_of(run) & TIMES:
                yield run


def _japanese(sentence: Sentence, verb: re.Match[str]) -> _Parts | None:
    start, end = sentence.opening(), verb.start()
    after = sentence.only(verb.end(), None, *TIMES, "LATER")
    if after is None and verb["sure"] and start >= end:
        polite = sentence.lexicon.read_while(sentence.text, verb.end(), ("PLEASE",))
        start, end, after = _end(polite, verb.end()), len(sentence.text), []
    if after is None or re.match(
        "[るた]|い[るた]|ある|した", sentence.text[verb.end() :]
    ):
        return None
    first = _japanese_opening(sentence, start, end)
    last = next(
        (
            run
            for run in _closing_runs(sentence, _end(first, start), end)
            if run[0].kind not in _GLUE - {"LATER", "NEXT"}
            and (kinds_of(run) & _EXACT or run[-1].kind == "AT")
        ),
        [],
    )
    if kinds_of(last) & _EXACT and kinds_of(first) & _EXACT and first[-1].kind != "AT":
        # 「3時の会議を2時50分に」: the first time belongs to the message.
        exact = next(
            i for i, each in enumerate(first) if each.kind in _EXACT | {"PART"}
        )
        first = [] if kinds_of(last) & _DAYS else first[:exact]
    span = (_end(first, start), last[0].start if last else end)
    spelled = _JA_FOR_ME.sub("", sentence.heard.spelling(*span))
    link = _JA_LINK.search(spelled)
    message = trimmed(spelled[: link.start()] if link else spelled)
    time = first + last + [each for each in after if each.kind not in IDLE]
    if not _is_for_us(verb, time, message, quoted=bool(link and link["quote"])):
        return None
    return _Parts(message, time, span if last or not first else (0, 0))


def _japanese_opening(sentence: Sentence, start: int, end: int) -> list[Token]:
    """Return the time words that open a stretch, without those of the message."""
    text = sentence.text[:end]
    run = sentence.lexicon.read_while(text, start, _RUN | {"LEAD"})
    while True:
        # 「平日は7時に」
        more = _run(sentence, run[-1].end + 1, end) if run else []
        if not (kinds_of(more) & TIMES and text[run[-1].end] == "は"):
            break
        run += more
    exact = [place for place, each in enumerate(run) if each.kind in _EXACT]
    if not exact:
        # 朝ごはん, アスピリン and 明日の準備 are messages.
        while run and not _closes(sentence, run):
            run = [each for each in run if each.end < run[-1].end]
        return run if kinds_of(run) & TIMES else []
    cut = next(
        (place for place in range(exact[0], len(run)) if run[place].kind == "AT"), None
    )
    if cut is None:
        cut = max(
            i for i, each in enumerate(run) if each.kind not in ("PART", "AND", "LEAD")
        )
    rest = run[cut + 1 :]
    habit = rest if rest and rest[0].kind == "EVERY" and rest[-1].kind in TIMES else []
    return run[: cut + 1] + habit


def _closes(sentence: Sentence, run: list[Token]) -> bool:
    """Tell whether a run that has no clock in it can end where it does."""
    end = run[-1].end
    word = kinds_of(each for each in run if each.end == end)
    if "AT" in word:
        return True
    whole = sentence.heard.may_split(end) and not sentence.text.startswith("の", end)
    return whole and bool(word & (_DAYS | {"ODD"}))


def _is_for_us(
    verb: re.Match[str], time: list[Token], message: str, *, quoted: bool
) -> bool:
    """Tell a reminder from a question that has a time in it."""
    kinds = kinds_of(time)
    if verb["sure"]:
        return bool(not verb["noun"] or verb["make"] or kinds & _EXACT)
    if not (kinds & _EXACT or (quoted and kinds & _DAYS and verb["likely"])):
        return False
    if time[-1].kind in ("OF", "FROM", "UNTIL") and not quoted:
        return False
    if quoted or not message or message.endswith("時間"):
        return True
    if _JA_LOOKED_UP.search(message):
        return False
    return bool(verb["likely"] or _JA_NOUN.fullmatch(message))


def _english(sentence: Sentence, verb: re.Match[str]) -> _Parts | None:
    text = sentence.text
    tail = _EN_TAIL.search(text, verb.end())
    end = tail.start() if tail else len(text)
    time = sentence.only(0, verb.start(), *_RUN)
    if time is None or (time and time[0].kind == "IS" and "can" not in text[:4]):
        return None
    if verb["adjective"]:
        time += sentence.read(*verb.span("adjective")) or []
    start = verb.end() + 4 * text.startswith(" for ", verb.end()) * bool(verb["noun"])
    first = _run(sentence, start, end)
    while first and first[-1].kind not in TIMES | {"LATER"}:
        first.pop()
    time += first
    link = _EN_LINK.match(text, _end(first, verb.end()))
    start = min(link.end(), end) if link else end
    word = link and link["link"]
    last = _english_closing(
        sentence, start, end, kinds_of(time), noun=bool(verb["noun"])
    )
    time += last
    span = (start, last[0].start if last else end)
    message = sentence.heard.spelling(*span)
    if last and verb["noun"]:
        message = message.removesuffix(" for")
    timed = kinds_of(time) & _EXACT
    if not timed and (word in ("of", "that") or _EN_QUESTION.match(text, start)):
        return None
    if not verb["sure"] and not (
        timed and (word == "to" or not message or (word and first))
    ):
        return None
    return _Parts(message, time, span if last else (0, 0))


def _english_closing(
    sentence: Sentence, start: int, end: int, known: set[str], *, noun: bool
) -> list[Token]:
    """Return the time words that close a stretch, without those of the message."""
    for run in _closing_runs(sentence, start, end):
        place, kinds = run[0].start, kinds_of(run)
        binder = _EN_BINDS.search(sentence.text, start, place)
        if binder and not (noun and binder[0] == "for " and not known & _EXACT):
            continue
        if _EN_NO_START.match(sentence.text, place) or run[0].kind in ("PART", "NTH"):
            if not sentence.text.startswith(("in the ", "the day after"), place):
                continue
        if (
            known & _EXACT
            and (kinds & _EXACT or known & (_DAYS | LENGTHS))
            and not kinds & REPEATS
        ):
            return []
        return run
    return []


def _end(tokens: list[Token], start: int) -> int:
    return tokens[-1].end if tokens else start
