"""Reading a reminder from a Japanese sentence, in whatever order its parts come."""

import re

from ....assist.grammar.sentence import Request, Sentence
from ....text.figures import Often
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.times import CLOCKS
from ....text.tokens import Token, kinds_of, values_of
from .drafts import DAYS, EXACT, ON_LINE, Draft, refined
from .events_ja import corrected, in_order, sort_runs, tokens_of, with_events_day
from .leftovers import guarded
from .message_ja import LINK, is_conditional, is_said_now, message_of
from .names_ja import PLAIN_VERB, addressees
from .setting import async_set_draft
from .time_runs import Run, Span, less, runs_in
from .verbs_ja import VERB, bodies_of

NOUN = pattern(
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
_DEED = pattern("[^ぁ-ん\\d時分]{2}[ぁ-ん]*[うくぐすつぬぶむる][のん]$")
_SLEEPING = pattern(
    "(?:起き(?:る|たい|なきゃ|ないと).{0,5}|起き|寝る|ねる|寝ます|[昼仮][寝眠](?:する)?|早い|休む|横になる)"
    "(?:です|ね|よ|の|んだ)*$"
)
_TWICE_DAILY = pattern("朝昼?[晩夕]")
_MEALS = pattern("毎食|食[後前]")
_UNKNOWN_DAYS = pattern("休み(?:の間|中)|終わるまで|治るまで|なくなるまで")
_AGAIN = pattern("、?(?:また|もう[一1][度回])$")
_MUSING = pattern("(?<=る)んだ(?:よ[なね]?|った)$")
_DAY_OF = pattern(
    "(?P<event>[^、]+?)(?:の|[がの]?ある|[にへ]?行く)(?P<day>日|当日)?(?:の|は|には?)?$"
)
_NO_EVENT = pattern("(?:[雨雪晴れ次そこ日]|毎.+)$")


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
    draft = next(filter(None, drafts), None)
    return Request(async_set_draft, draft=guarded(draft, sentence)) if draft else None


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
    who = addressees(sentence, verb, less(bodies, cuts))
    spans = less(bodies, cuts + [(each.start, each.end) for each in who])
    message, quoted = message_of(sentence, spans)
    day_of = _day_of(sentence, own, spans)
    deed = _DEED.search(sentence.text, 0, verb.start()) and "AT" in kinds_of(
        tokens_of(own)
    )
    quoted = quoted or bool(its_time or deed)
    if again := _AGAIN.search(message):
        message = LINK.sub("", message[: again.start()]) or message
    time, event = (
        refined(sentence, tokens_of(in_order(own))),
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
    relayed = verb["relay"] and not any(
        sentence.text.endswith("たら", 0, each.end) for each in own
    )
    if relayed and is_said_now(sentence, who, first_time, spans):
        return None
    conditional = not day_of and is_conditional(sentence, spans, first_time)
    if conditional and not kinds_of(time) & (EXACT | {"PART"}):
        return None
    about = message if is_relative(time) else day_of
    sleeps = verb["wake"] and _SLEEPING.search(message)
    message = "" if sleeps else message if quoted else _MUSING.sub("", message)
    dated = bool(kinds_of(time + event) & DAYS)
    if _TWICE_DAILY.search(sentence.text) and not dated:
        time = (Token("EVERY", "day", 0, 0), *time)
    names = [name for each in who for name in each.names]
    draft = Draft(
        message=re.sub("か(?:どうか)?$", "？", message) if verb["asks"] else message,
        time=time + _doubts(sentence, own, unclear=unclear),
        event=event,
        japanese=True,
        about=about,
        each_time=bool(about) and "の日は" in sentence.text,
        day_in_doubt=bool(day_of) and not dated,
        to=(*names, *[ON_LINE] * bool(verb["line"])),
        wakes=bool(verb["wake"]),
        conditional=conditional,
    )
    return with_events_day(draft) if event or borrowed else draft


def _day_of(sentence: Sentence, own: list[Run], spans: list[Span]) -> str:
    """Return the 遠足 of 「遠足の日の朝7時に」, whose day is not said."""
    if not own or is_relative(tokens_of(own)):
        return ""
    before = next((x for x in spans if x[1] == own[0].start), None)
    words = sentence.utterance.spelling(*before) if before else ""
    said = _DAY_OF.search(words)
    if not said or _NO_EVENT.search(said["event"]):
        return ""
    on_its_day = said["day"] or own[0].tokens[0].kind in ("PART", "SAME_DAY")
    return said["event"] if on_its_day else ""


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
    # A timer is Home Assistant's, unless it is only what the reminder is about.
    timer = "タイマー" in message and not kinds & CLOCKS
    if not quoted and (timer or _GARBAGE_DAYS.search(message)):
        return False
    if verb["sure"]:
        return bool(
            not verb["noun"] or verb["make"] or kinds & (EXACT | {"PART", "EVE"})
        )
    if not kinds & (EXACT | {"PART", "EVE"}) and re.search("予定|天気", message):
        return False
    if verb["wake"]:
        return bool(kinds) and (quoted or not message or message.endswith(("日", "は")))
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
    # 「10時に開いてる店」 ends in the noun that is looked for.
    at_a_time = bool(kinds & EXACT and "AT" in kinds and "ぁ" <= message[-1] <= "ん")
    return at_a_time or bool(
        verb["likely"] or NOUN.fullmatch(message) or PLAIN_VERB.search(message)
    )
