"""Reading a reminder from a Japanese sentence, in whatever order its parts come."""

from dataclasses import replace

from ....assist.dialogue import async_call_off
from ....assist.grammar.sentence import Request, Sentence
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.times import CLOCKS
from ....text.tokens import Token, kinds_of
from .drafts import DAYS, EXACT, ON_LINE, Draft, as_a_habit, refined
from .events_ja import corrected, in_order, sort_runs, tokens_of, with_events_day
from .leftovers import guarded
from .meant_ja import certainty, is_conditional, is_said_now
from .message_ja import Message, message_of
from .names_ja import PLAIN_VERB, addressees
from .setting import async_set_draft
from .time_runs import Run, Span, less, runs_in
from .verbs_ja import Verb, bodies_of, verbs_in

_ITS_TIME = pattern("(?<=時間)(?:になったら|が[来き]たら)")
_DEED = pattern("[^ぁ-ん\\d時分]{2}[ぁ-ん]*[うくぐすつぬぶむる][のん]$")
_SLEEPING = pattern(
    "(?:起き(?:る|たい|なきゃ|ないと|られ|れ).{0,5}|起き|[寝ね](?:る|ます|ちゃう|たい)|[昼仮][寝眠](?:する|します|とる)?"
    "|早い|休[むみ].{0,2}|横にな.{1,3}|眠い|寝坊.*|うとうと.*|ひと眠り.*)(?:です|ね|よ|の|んだ)*$"
)
_TWICE_DAILY = pattern("朝昼?[晩夕]")
_UNKNOWN_DAYS = pattern("休み(?:の間|中)|終わるまで|治るまで|なくなるまで")
_AGAIN = pattern("また|もう[一1][度回]")
_BEFOREHAND = pattern(
    "(?:その|(?:その)?(?:少し|ちょっと)|始まる|直|事)前(?:に|になったら)|前もって|早めに|間に合うように|余裕を?[も持]って"
)
_ANCHOR = pattern(
    "(?:次の|今度の)?(?P<event>[^、。]+?)(?:の|[がの]?ある|[にへ]?行く|が?始まる)?(?P<day>日|当日)?(?:の|は|には?)?$"
)
_REASON = pattern(".*(?:から|ので|けど|ように)(?=.)")
_NO_EVENT = pattern("(?:[雨雪晴れ次そこ日]|毎.+|その|それ|同じ)$")
_EACH_TIME = pattern("の日(?:の.{1,5})?は|毎回|いつも|たび|必ず|これから|毎週")
_SAME_DAY = pattern("その日|当日|同じ日")
_HABIT = pattern(
    "毎[回度週月]|たびに|これから|今後|繰り返し|くりかえし|(?<=[は曜日末])いつも(?!忘)"
)
_TAKEN_BACK = pattern(
    "(?:やっぱ[りし]?|いや|ごめん)(?:もう)?(?:いい|ええ|なし|やめ|[い要]らな|きゃんせる|大丈夫)|今のなし"
)
_ASKED = pattern("(?<=[たいだる])(?:か(?:どうか)?)?$")
_BY_NAME = ("お知らせ", "通知")


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「10分後に薬って教えて」."""
    if not sentence.japanese:
        return None
    verbs = verbs_in(sentence)
    drafts = (_draft(sentence, verb) for verb in (*verbs[-1:], *verbs[:-1][:1]))
    draft = next(filter(None, drafts), None)
    if draft and _TAKEN_BACK.search(sentence.text, verbs[-1].end):
        return Request(async_call_off)
    return Request(async_set_draft, draft=guarded(draft, sentence)) if draft else None


def _draft(sentence: Sentence, verb: Verb) -> Draft | None:
    if (bodies := bodies_of(sentence, verb)) is None:
        return None
    text = sentence.text
    runs = [run for body in bodies for run in runs_in(sentence, *body)]
    own, events, unclear = sort_runs(sentence, verb, corrected(sentence, runs))
    if verb.wake and not (own or events):
        # 「30分だけ寝るから起こして」
        own = runs
    its_time = _ITS_TIME.search(text, 0, verb.start)
    sooner = _BEFOREHAND.search(text, 0, verb.start)
    sooner = sooner if sooner and all(x.end <= sooner.start() for x in runs) else None
    borrowed = bool(events) and not kinds_of(tokens_of(own)) & (EXACT | {"PART", "EVE"})
    cuts = [(each.start, each.end) for each in own]
    cuts += [
        (x.start, x.end)
        for x in events
        if borrowed and (verb.adds or text[x.end : x.end + 1] != "の")
    ]
    cuts += [each.span() for each in (its_time, sooner) if each]
    first_time = min((each.start for each in own), default=len(text))
    who = addressees(sentence, verb, less(bodies, cuts))
    spans = less(bodies, cuts + [(each.start, each.end) for each in who])
    time = refined(sentence, tokens_of(in_order(own)))
    event = refined(sentence, tokens_of(events))
    brief = bool(who or kinds_of(time) & {"EVERY", "DAYS"})
    said = _message(sentence, verb, spans, time, brief=brief)
    if said is None:
        return None
    said = said._replace(quoted=said.quoted or bool(its_time or sooner))
    if borrowed:
        if verb.relay or not (verb.sure or verb.wake or verb.adds or said.quoted):
            return None
        time, event = tuple(x for x in event if x.kind != "FROM") + time, ()
    if not (meant := "sure" if its_time else certainty(sentence, verb, time, said)):
        return None
    relayed = verb.relay and not any(text.endswith("たら", 0, x.end) for x in own)
    # 「17時半、傘持って帰れって送って」 sets its time apart.
    relayed = relayed and not any(
        x.kinds & CLOCKS and sentence.utterance.pause_after(x.end) == x.end for x in own
    )
    if relayed and is_said_now(sentence, who, first_time, spans):
        return None
    anchor = _anchor(sentence, own, spans)
    conditional = not anchor and is_conditional(sentence, spans, first_time)
    if conditional and not (kinds_of(time) & (EXACT | {"PART"}) or verb.sure):
        return None
    about = anchor or (said.words if is_relative(time) else "")
    dated = bool(kinds_of(time + event) & DAYS)
    if _TWICE_DAILY.search(text) and not dated:
        time = (Token("EVERY", "day", 0, 0), *time)
    names = [name for each in who for name in each.names]
    draft = Draft(
        message=said.words,
        time=time + _doubts(sentence, own, unclear=unclear),
        event=event,
        japanese=True,
        about=about,
        each_time=bool(about and _EACH_TIME.search(text)),
        day_in_doubt=bool(anchor) and not (dated or is_relative(time)),
        same_day=bool(_SAME_DAY.search(text)),
        to=(*names, *[ON_LINE] * verb.line),
        wakes=verb.wake,
        conditional=conditional,
        unsure=meant == "unsure" or bool(who and verb.weak and not said.quoted),
        needs_words=verb.sure or verb.said.startswith(_BY_NAME),
    )
    draft = with_events_day(draft) if event or borrowed else draft
    draft = as_a_habit(draft) if _HABIT.search(text) else draft
    return _some_time_before(draft) if sooner else draft


def _message(
    sentence: Sentence,
    verb: Verb,
    spans: list[Span],
    time: tuple[Token, ...],
    *,
    brief: bool,
) -> Message | None:
    """Return what is to be said, as its verb would have it."""
    words, quoted = message_of(sentence, spans, verb.start, brief=brief)
    last = sentence.utterance.spelling(*spans[-1]) if spans else ""
    # An excuse and then また is a snooze.
    if len(spans) > 1 and _AGAIN.fullmatch(last) and "LATER" in kinds_of(time):
        return None
    if verb.wake and _SLEEPING.search(words):
        words = ""
    elif verb.asks and (asked := _ASKED.search(words)) and (quoted or asked[0]):
        words, quoted = words[: asked.start()] + "？", True
    deed = _DEED.search(sentence.text, 0, verb.start) and "AT" in kinds_of(time)
    return Message(words, quoted or bool(deed))


def _some_time_before(draft: Draft) -> Draft:
    """Keep the time of 「3時から歯医者だから早めに教えて」 as the event's, and ask."""
    days = tuple(x for x in draft.time if x.kind in DAYS | {"NEXT"})
    return replace(draft, time=days, event=draft.time, time_in_doubt=True)


def _anchor(sentence: Sentence, own: list[Run], spans: list[Span]) -> str:
    """Return the 遠足 of 「遠足の日の朝7時に」 or 「遠足の前の晩に」."""
    for run in own:
        before = next((x for x in spans if x[1] == run.start), None)
        words = sentence.utterance.spelling(*before) if before else ""
        said = _ANCHOR.search(_REASON.sub("", words))
        if not said or _NO_EVENT.search(said["event"]):
            continue
        # 「お米研ぐの、4時に」 links nothing.
        linked = said[0].endswith(("の", "始まる"))
        by_its_day = run.tokens[0].kind in ("PART", "SAME_DAY", "CLOCK")
        paused = sentence.utterance.pause_after(run.start) == run.start
        by_its_day = by_its_day and not (paused or PLAIN_VERB.search(said["event"]))
        on_its_day = said["day"] and not said[0].endswith(said["event"] + "日")
        if on_its_day or (linked and (by_its_day or is_relative(run.tokens))):
            return said["event"]
    return ""


def _doubts(sentence: Sentence, own: list[Run], *, unclear: bool) -> tuple[Token, ...]:
    """Return words that stand for what could not be read, so that it is asked about."""
    kinds = kinds_of(tokens_of(own))
    if unclear or {"EVE", "SAME_DAY"} <= kinds:
        return (Token("ODD", None, 0, 0),)
    if "EVERY" in kinds and _UNKNOWN_DAYS.search(sentence.text):
        return Token("AT", "", 0, 0), Token("UNTIL", "", 0, 0)
    return ()
