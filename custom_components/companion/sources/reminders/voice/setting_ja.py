"""Reading a reminder from a Japanese sentence, in whatever order its parts come."""

from dataclasses import replace
from itertools import pairwise
import re
import sys
from typing import NamedTuple

from ....assist.dialogue import async_call_off
from ....assist.grammar.sentence import Request, Sentence
from ....text.figures import Clock
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.stretches import letters
from ....text.times import CLOCKS, DATES, LENGTHS
from ....text.tokens import Token, kinds_of, values_of
from .anchors_ja import day_anchor, follows_an_event, time_anchor
from .calendar_events import how_often
from .drafts import DAYS, EXACT, ON_LINE, Draft, as_a_habit, refined
from .events_ja import corrected, in_order, sort_runs, tokens_of, with_events_day
from .leftovers import guarded
from .meant_ja import certainty, is_conditional, is_said_now
from .message_ja import Message, ends_a_remark, message_of
from .names_ja import Addressee, addressees, implied_audience
from .setting import async_set_draft
from .shapes_ja import checked, has_a_plain_end
from .time_runs import Run, Span, less, runs_in
from .verbs_ja import Verb, bodies_of, verbs_in

_DEED = pattern("[^ぁ-ん\\d時分]{2}[ぁ-ん]*[うくぐすつぬぶむる][のん]$")
_SLEEPING = pattern(
    "(?:起き(?:る|たい|なきゃ|ないと|られ|れ).{0,5}|起き|[寝ね](?:る|ます|ちゃう|たい)|[昼仮][寝眠](?:する|します|とる)?"
    "|早い|早めに?|おきる|休[むみ].{0,2}|横にな.{1,3}|眠い|寝坊.*|うとうと.*|ひと眠り.*)(?:です|ね|よ|の|んだ|から|だ)*$"
)
_BUSINESS = pattern(
    "(.*[^ぁ-ん](?:[にへ]?行く)?|.+(?<!ん)(?=だから))(?:が?ある)?(?:だ?から|な?ので)?"
)
_DAILY = pattern("朝昼?[晩夕]|毎食|朝は.{2,6}[夜晩]は")
_ONE_WEEKEND = pattern("^(?!.*(?:毎|いつも)).*週末(?![はもだ])")
_BY_DAY = pattern(
    "(?:夜中?|深夜|寝てる間)は(?:なし|[い要]ら|除|やめ|鳴らさ|言わ)|起きてい?る[間あ]"
)
_LEFT_OUT = pattern(
    "(?:だけ)?は?(?:いい|ええ|なし|無し|[い要]ら[なん]い?|抜[いきか]|除[いきく]|やめ|お?休み?|結構|大丈夫|不要|飛ばし"
    "|(?:言わ|鳴らさ|し)な(?:くて|い))[ぁ-ん]*$"
)
_LEADS_TO_A_TIME = pattern(
    "(?:(?<=[^ぁ-ん])(?<!その日)[のか]|だけ|のみ|くとも|(?:の前|のあと|の後|[てで]から)[にで]|以降|以外)$"
)
_ENDS_A_TIME = pattern(
    "[^をがはの、]{0,4}(?:[前後台頃中内過]|ぎ|あと|まえ|ごろ)[にで]|より|[弱強]"
)
_THIS_TIME = pattern("(?<!と)(?:この|同じ|今の)(?:時間|時刻)")
_ONCE = pattern("(?<=[にも])[1一]回")
_AGAIN = pattern("また|もう[一1][度回]")
_BEFOREHAND = pattern(
    "(?:その|(?:その)?(?:少し|ちょっと)|始まる|直|事)前(?:に|になったら)|前もって|早めに|(?:間に合う|に?(?:遅れ|遅刻し)ない)ように|余裕を?[も持]って"
)
_SAME_DAY = pattern("その日|当日|同じ日")
_HABIT = pattern(
    "毎[回度週月](?!じゃな|ではな)|たびに|これから|今後|繰り返し|くりかえし|(?<=[は曜日末])いつも(?!忘)"
    "|[週月]に?(?:[1一][回度]|いっぺん)"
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
    if draft is None:
        return None
    return Request(
        async_set_draft, draft=_on_waking(guarded(draft, sentence), sentence)
    )


def _on_waking(draft: Draft, sentence: Sentence) -> Draft:
    """Keep of a wake-up's message only what is quoted, or names the day's business."""
    said = f"{re.escape(draft.message)}[」、だよ]*(?:って|と|よう)"
    if not draft.wakes or re.search(said, sentence.utterance.raw):
        return draft
    things = map(_BUSINESS.fullmatch, draft.message.split("、"))
    return replace(draft, message="、".join(x[1] for x in things if x))


class _Parts(NamedTuple):
    """A sentence cut into its times, its names and the rest."""

    own: list[Run]
    time: tuple[Token, ...]
    event: tuple[Token, ...]
    who: list[Addressee]
    rest: list[Span]
    # It has no time but that of its event: 「3時から歯医者だから教えて」.
    borrowed: bool
    # The thing whose time it has, as in 「ピアノの時間になったら」, which may be empty.
    same_time_as: str | None
    # It is for some time before its event.
    sooner: bool

    @property
    def first_time(self) -> int:
        """Return where the first of its own times is."""
        return min((each.start for each in self.own), default=sys.maxsize)


def _as_added(text: str, verb: Verb, run: Run) -> Run:
    """Mark the 「土日はいらない」 or the 「夜も」 that follows a request."""
    if run.start < verb.end:
        return run
    out = not run.kinds & CLOCKS and _LEFT_OUT.match(text, run.end)
    if run.kinds & DAYS and out:
        return run._replace(
            tokens=[*run.tokens, Token("ODD", "except", 0, 0)], end=out.end()
        )
    more = [Token("AND", "", 0, 0)] * ("も" in text[run.end - 1 : run.end + 1])
    return run._replace(tokens=more + run.tokens)


def _parts(sentence: Sentence, verb: Verb, bodies: list[Span]) -> _Parts:
    text = sentence.text
    runs = [
        _as_added(text, verb, x) for body in bodies for x in runs_in(sentence, *body)
    ]
    own, events, unclear = sort_runs(sentence, verb, corrected(sentence, runs))
    if verb.wake and not (own or events):
        # 「30分だけ寝るから起こして」
        own = runs
    its_time = time_anchor(sentence, verb.start)
    sooner = _BEFOREHAND.search(text, 0, verb.start)
    sooner = sooner if sooner and all(x.end <= sooner.start() for x in runs) else None
    borrowed = bool(events) and not kinds_of(tokens_of(own)) & (EXACT | {"PART", "EVE"})
    # 「3時のおやつ」 is the name of a thing.
    lent = [x for x in events if verb.adds or not text.startswith("の", x.end)]
    cuts = [(each.start, each.end) for each in own + lent * borrowed]
    cuts += [its_time[1]] if its_time else []
    cuts += [sooner.span()] if sooner else []
    who = addressees(sentence, verb, less(bodies, cuts))
    rest = less(bodies, cuts + [(each.start, each.end) for each in who])
    time = refined(sentence, tokens_of(in_order(own)))
    event = refined(sentence, tokens_of(events))
    # 「10時から12時の間」 begins at ten.
    ends = re.search("(?<=CF).*C.*", letters(event))
    event = event[: ends.start()] if ends else event
    if borrowed:
        time, event = tuple(x for x in event if x.kind != "FROM") + time, ()
    time = _implied(sentence, time, event) + (Token("ODD", None, 0, 0),) * unclear
    same = its_time[0] if its_time and not kinds_of(time) & EXACT else None
    return _Parts(own, time, event, who, rest, borrowed, same, bool(sooner))


def _implied(
    sentence: Sentence, time: tuple[Token, ...], event: tuple[Token, ...]
) -> tuple[Token, ...]:
    """Return time words with those that the rest of the sentence stands for."""
    text, now, kinds = sentence.text, sentence.now, kinds_of(time)
    if kinds & DAYS and not kinds_of(time + event) & EXACT and _THIS_TIME.search(text):
        return *time, Token("CLOCK", Clock(now.hour, now.minute, True, True), 0, 0)
    for place, (eve, day) in enumerate(pairwise(time), 1):
        if eve.kind == "EVE" and day.kind in ("DATE", "WEEKDAY"):
            # 「節分の前の日、2月2日に」 names one day twice.
            return time[place:]
    if _DAILY.search(text) and not kinds_of(time + event) & DAYS:
        return Token("EVERY", "day", 0, 0), *time
    if "EVERY" in kinds and kinds & LENGTHS and _BY_DAY.search(text):
        return *(x for x in time if x.kind != "PART"), Token("PART", "noon", 0, 0)
    if len(values_of(time, "CLOCK")) > 1:
        # 「7時と12時の2回」
        time = tuple(
            x for x in time if not text.endswith("回", x.start, x.end) or x.value
        )
    if not kinds & (LENGTHS | {"EVERY"}):
        # 「前の日にも1回」 counts nothing.
        time = tuple(x for x in time if not _ONCE.fullmatch(text, x.start, x.end))
    if kinds & DAYS == {"DAYS"} and _ONE_WEEKEND.search(text):
        return Token("WEEK", "0", 0, 0), *time
    return time


def _is_for_now(sentence: Sentence, verb: Verb, parts: _Parts) -> bool:
    """Tell whether it is a message to pass on, with a time in it."""
    text, pause_after = sentence.text, sentence.utterance.pause_after
    # 「5時になったら」 and 「17時半、…」 set their time apart.
    apart = any(
        text.endswith("たら", 0, x.end)
        or (x.kinds & (CLOCKS | {"AT"}) and pause_after(x.end) == x.end)
        for x in parts.own
    )
    if not verb.relay or (apart and not parts.borrowed):
        return False
    return parts.borrowed or is_said_now(
        sentence, parts.who, parts.first_time, parts.rest
    )


def _draft(sentence: Sentence, verb: Verb) -> Draft | None:
    if (bodies := bodies_of(sentence, verb)) is None:
        return None
    text, parts = sentence.text, _parts(sentence, verb, bodies)
    time, anchor = parts.time, day_anchor(sentence, parts.own, parts.rest)
    said = _message(sentence, verb, parts)
    if said is None or _is_for_now(sentence, verb, parts):
        return None
    if parts.borrowed and not (verb.sure or verb.wake or verb.adds or said.quoted):
        return None
    if anchor:
        # 「びんの前の晩に、びんまとめるように」 says びん once.
        twice = f"^{re.escape(anchor)}、(?=.*{re.escape(anchor)}[ぁ-ん])"
        said = said._replace(words=re.sub(twice, "", said.words))
    if anchor and verb.likely:
        said = said._replace(quoted=True)
    at_its_time = parts.same_time_as is not None and not verb.weak
    meant = "sure" if at_its_time else certainty(sentence, verb, time, said)
    conditional = not anchor and is_conditional(sentence, parts.rest, parts.first_time)
    timed = kinds_of(time) & (EXACT | {"PART"})
    if not meant or (conditional and not (timed or verb.sure or said.quoted)):
        return None
    dated = bool(kinds_of(time + parts.event) & (DAYS | {"LATER"}))
    same_day = bool(_SAME_DAY.search(text))
    # Which day 「当日」 is, the calendar may know.
    anchor = anchor or said.words * (same_day and not dated)
    about = parts.same_time_as or anchor or said.words * is_relative(time)
    to = [x for each in parts.who for x in each.names]
    if not to and (to := [*implied_audience(sentence, verb)]):
        # 「ばあばに」 stays where another is to act for her, and is then asked about.
        named = f"^{re.escape(to[0])}に、?(?!.*(?:[まべたか着さ]せ|あげ|渡|届け))(?=.)"
        said = said._replace(words=re.sub(named, "", said.words))
    draft = Draft(
        message=said.words.removeprefix(f"{to[0]}、") if to else said.words,
        time=time,
        event=parts.event,
        japanese=True,
        about=about,
        each_time=how_often(text) if about else None,
        day_in_doubt=bool(anchor) and not (dated or is_relative(time)),
        same_day=same_day,
        to=(*to, *[ON_LINE] * verb.line),
        wakes=verb.wake,
        conditional=conditional,
        unsure=meant == "unsure"
        or bool(parts.who and verb.weak and not said.quoted)
        or not has_a_plain_end(sentence, verb.start, parts.rest, parts.who)
        or (not about and _cuts_a_phrase(sentence, parts)),
        time_in_doubt=follows_an_event(sentence, parts.own),
        needs_words=verb.sure or verb.said.startswith(_BY_NAME),
    )
    draft = checked(draft, sentence)
    draft = with_events_day(draft) if parts.event else draft
    draft = as_a_habit(draft) if _HABIT.search(text) else draft
    return _some_time_before(draft) if parts.sooner else draft


def _cuts_a_phrase(sentence: Sentence, parts: _Parts) -> bool:
    """Tell whether unknown words qualify a time: 「最後の平日」, 「3時より前に」."""
    pause_after = sentence.utterance.pause_after
    edges = {
        x for run in parts.own for x in (run.start, run.end) if pause_after(x) != x
    }
    bare = {
        x.end for x in parts.own if x.end == x.tokens[-1].end and "AT" not in x.kinds
    }
    # The 明日 of 「9時に明日ゴミの日だよって」 may be the message's.
    for earlier, run in pairwise(parts.own):
        is_late = earlier.kinds >= {"CLOCK", "AT"} and run.kinds <= DATES
        if (
            is_late
            and run.end in edges & bare
            and any(a == run.end for a, _ in parts.rest)
        ):
            return True
    for start, end in parts.rest:
        words = sentence.utterance.spelling(start, end)
        if (end in edges and _LEADS_TO_A_TIME.search(words)) or (
            start in edges & bare and _ENDS_A_TIME.match(words)
        ):
            return True
    return False


def _message(sentence: Sentence, verb: Verb, parts: _Parts) -> Message | None:
    """Return what is to be said, as its verb would have it."""
    spans, time = parts.rest, parts.time
    brief = bool(parts.who or kinds_of(time) & {"EVERY", "DAYS"})
    words, quoted = message_of(sentence, spans, verb.start, brief=brief)
    last = sentence.utterance.spelling(*spans[-1]) if spans else ""
    # 「10時にタクシー呼んで」
    if verb.said == "呼んで" and words and not quoted and spans[-1][1] == verb.start:
        return None
    # An excuse and then また is a snooze.
    if len(spans) > 1 and _AGAIN.fullmatch(last) and "LATER" in kinds_of(time):
        return None
    if is_relative(time):
        words = re.sub("^(?:明日|あした|あさって|明後日)の", "", words)
    if verb.wake:
        phrases = words.split("、")
        words = "、".join(x for x in phrases if not _SLEEPING.search(x))
    elif verb.asks and (asked := _ASKED.search(words)) and (quoted or asked[0]):
        words, quoted = words[: asked.start()] + "？", True
    deed = _DEED.search(sentence.text, 0, verb.start) and "AT" in kinds_of(time)
    its_time = time_anchor(sentence, verb.start)
    reason = parts.borrowed and ends_a_remark(
        sentence.utterance.spelling(0, verb.start)
    )
    return Message(words, quoted or bool(deed or reason or its_time or parts.sooner))


def _some_time_before(draft: Draft) -> Draft:
    """Keep the time of 「3時から歯医者だから早めに教えて」 as the event's, and ask."""
    days = tuple(x for x in draft.time if x.kind in DAYS | {"NEXT"})
    return replace(draft, time=days, event=draft.time, time_in_doubt=True)
