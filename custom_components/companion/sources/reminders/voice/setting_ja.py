"""Reading a reminder from a Japanese sentence, in whatever order its parts come."""

import re

from ....assist.grammar.sentence import Request, Sentence
from ....text.figures import Often
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.times import CLOCKS, LENGTHS
from ....text.tokens import Token, kinds_of, values_of
from .drafts import DAYS, EXACT, ON_LINE, Draft, refined
from .events_ja import corrected, sort_runs, tokens_of, with_events_day
from .message_ja import LINK, is_conditional, is_said_now, message_of
from .names_ja import PLAIN_VERB, addressees
from .setting import async_set_draft
from .time_runs import Run, Span, runs_in
from .verbs_ja import VERB, bodies_of

_NOUN = pattern(
    "[おご]?[^ぁ-ん]+(?:[のき-ん][^ぁ-ん]*)?|.*(?:ごはん|おやつ|くすり|[みりきえし])"
)
_LOOKED_UP = pattern(
    "天気|気温|温度|湿度|ニュース|予定|予報|時刻|電車|番組|何|なに|いつ|どこ|暑さ|警報|[方店]$|料理|レシピ|[るた](?:人|もの)$|^.?[ぁ-ん]*る$"
    "|[^とんす]か$|たら$|に$"
)
_GARBAGE_DAYS = pattern(
    "(?:ゴミ|ごみ)(?:出し)?の?(?:日|予定|種類|収集)|(?:何|なに|なん|日|あした|きょう)の?(?:ゴミ|ごみ)(?!袋|出し)"
)
_ITS_TIME = pattern("(?<=時間)(?:になったら|が[来き]たら)")
_DEED = pattern("[^ぁ-ん\\d時分]{2}[ぁ-ん]*[うくぐすつぬぶむる]の$")
_SLEEPING = pattern("(?:起き|寝る|ねる|昼寝する)$")
_MEALS = pattern("毎食|食[後前]")
_UNKNOWN_DAYS = pattern("休み(?:の間|中)|終わるまで|治るまで|なくなるまで")
_AGAIN = pattern("、?(?:また|もう[一1][度回])$")
_HABIT = pattern("^(?:毎週|隔週).{2,12}は.")
_TIMER = pattern("^(.+)のたいまー")


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「10分後に薬って教えて」."""
    if not sentence.japanese:
        return None
    verbs = [
        each
        for each in VERB.finditer(sentence.text)
        if not sentence.utterance.is_quoted(each.start())
    ]
    drafts = (_draft(sentence, verb) for verb in (*verbs[-1:], *verbs[:-1][:1]))
    draft = next(filter(None, drafts), None) if verbs else _without_verb(sentence)
    return Request(async_set_draft, draft=draft) if draft else None


def _without_verb(sentence: Sentence) -> Draft | None:
    """Read 「毎週火曜は体操服」 and 「カップ麺のタイマー3分」."""
    text, start = sentence.text, sentence.opening()
    if timer := _TIMER.match(text):
        length = sentence.only(timer.end(), None, LENGTHS)
        if not length or not kinds_of(length) & LENGTHS or sentence.is_question(length):
            return None
        message = sentence.utterance.spelling(start, timer.end(1))
        return Draft(message=message, time=refined(sentence, length), japanese=True)
    if not _HABIT.search(text) or sentence.is_question([]):
        return None
    runs = list(runs_in(sentence, start, len(text)))
    if len(runs) != 1 or runs[0].kinds & CLOCKS or "WEEKDAY" not in runs[0].kinds:
        return None
    spans = _less([(start, len(text))], [(runs[0].start, runs[0].end)])
    words = (
        x for a, b in spans for at in range(a, b) for x in sentence.words_at(at, b)
    )
    others = {"GARBAGE", "KIND", "STUFF", "COLLECT", "WHAT", "WHEN", "PAUSE"}
    if any(kinds_of(each) & others for each in words):
        return None
    message = "".join(sentence.utterance.spelling(*each) for each in spans)
    message = re.sub("^は|は?(?:です|だよ|ね)?$", "", message)
    if not _NOUN.fullmatch(message):
        return None
    return Draft(message=message, time=refined(sentence, runs[0].tokens), japanese=True)


def _less(spans: list[Span], cuts: list[Span]) -> list[Span]:
    for begins, ends in cuts:
        pieces = (((a, min(b, begins)), (max(a, ends), b)) for a, b in spans)
        spans = [each for pair in pieces for each in pair if each[0] < each[1]]
    return spans


def _draft(sentence: Sentence, verb: re.Match[str]) -> Draft | None:
    if (bodies := bodies_of(sentence, verb)) is None:
        return None
    runs = [run for body in bodies for run in runs_in(sentence, *body)]
    own, events, unclear = sort_runs(sentence, verb, corrected(sentence, runs))
    if verb["wake"] and not (own or events):
        # 「30分だけ寝るから起こして」
        own = runs
    borrowed = not kinds_of(tokens_of(own)) & (EXACT | {"PART", "EVE"}) and bool(events)
    its_time = _ITS_TIME.search(sentence.text, 0, verb.start())
    cuts = [(each.start, each.end) for each in own]
    cuts += [its_time.span()] if its_time else []
    first_time = min((each.start for each in own), default=len(sentence.text))
    who = addressees(sentence, verb, _less(bodies, cuts))
    spans = _less(bodies, cuts + [(each.start, each.end) for each in who])
    message, quoted = message_of(sentence, spans)
    deed = _DEED.search(sentence.text, 0, verb.start()) and "AT" in kinds_of(
        tokens_of(own)
    )
    quoted = quoted or bool(its_time or deed)
    if again := _AGAIN.search(message):
        message = LINK.sub("", message[: again.start()]) or message
    time, event = (
        refined(sentence, tokens_of(own)),
        refined(sentence, tokens_of(events)),
    )
    if borrowed:
        if verb["relay"] or not (verb["sure"] or verb["wake"] or quoted):
            return None
        time, event = tuple(x for x in event if x.kind != "FROM") + time, ()
    # An excuse and then また is a snooze.
    snoozes = again and again[0].startswith("、")
    if snoozes or not (its_time or _is_for_us(verb, time, message, quoted=quoted)):
        return None
    if verb["relay"] and is_said_now(sentence, who, first_time, spans):
        return None
    conditional = is_conditional(sentence, spans, first_time)
    if conditional and not kinds_of(time) & (EXACT | {"PART"}):
        return None
    if verb["wake"] and _SLEEPING.search(message):
        message = ""
    names = [name for each in who for name in each.names]
    draft = Draft(
        message=re.sub("か(?:どうか)?$", "？", message) if verb["asks"] else message,
        time=time + _doubts(sentence, own, unclear=unclear),
        event=event,
        japanese=True,
        to=(*names, *[ON_LINE] * bool(verb["line"])),
        wakes=bool(verb["wake"]),
        conditional=conditional,
    )
    return with_events_day(draft) if event or borrowed else draft


def _doubts(sentence: Sentence, own: list[Run], *, unclear: bool) -> tuple[Token, ...]:
    """Return words that stand for what could not be read, so that it is asked about."""
    kinds = kinds_of(tokens_of(own))
    if unclear or {"EVE", "SAME_DAY"} <= kinds:
        return (Token("ODD", None, 0, 0),)
    if "EVERY" in kinds and _UNKNOWN_DAYS.search(sentence.text):
        return Token("AT", "", 0, 0), Token("UNTIL", "", 0, 0)
    return ()


def _is_for_us(
    verb: re.Match[str], time: tuple[Token, ...], message: str, *, quoted: bool
) -> bool:
    """Tell a reminder from a question that has a time in it."""
    kinds = kinds_of(time)
    if not quoted and _GARBAGE_DAYS.search(message):
        return False
    if verb["sure"]:
        return bool(not verb["noun"] or verb["make"] or kinds & (EXACT | {"PART"}))
    if verb["wake"]:
        return bool(kinds) and (quoted or not message)
    if verb["asks"] and not (quoted or re.search("[ただ]か(?:どうか)?$", message)):
        return False
    # 明日の朝の天気 is a question, and 明日の朝に is a time.
    often = any(isinstance(each, Often) for each in values_of(time, "ODD"))
    rough = (
        often
        or kinds & {"EVERY", "EVE"}
        or (
            kinds & (DAYS | {"PART"})
            and (
                quoted or verb["likely"] or ("PART" in kinds and kinds & {"AT", *DAYS})
            )
            and not (verb["relay"] and "PART" not in kinds)
        )
    )
    if not (kinds & EXACT or rough or (quoted and _MEALS.search(message))):
        return False
    if quoted or is_relative(time) or verb["asks"] or message.endswith("時間"):
        return True
    if not message:
        return bool(kinds & EXACT or verb["likely"] or "AT" in kinds)
    if _LOOKED_UP.search(message):
        return False
    return bool(
        verb["likely"] or _NOUN.fullmatch(message) or PLAIN_VERB.search(message)
    )
