"""Cutting a reminder out of a Japanese sentence: its verb, times and names go.

What is left is the message.
"""

from dataclasses import replace
import re
from typing import NamedTuple

from ....assist.grammar.sentence import Request, Sentence, end_of
from ....assist.grammar.utterance import trimmed
from ....text.figures import Often
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.times import CLOCKS, DATES, LENGTHS
from ....text.tokens import Token, concepts, kinds_of, values_of
from .drafts import DAYS, EXACT, ON_LINE, RUN, Draft, refined
from .names_ja import Addressee, addressee_at
from .setting import async_set_draft
from .time_runs import Run, runs_in

type Span = tuple[int, int]

_TE = "(?:て|といて|たって)"
_PLEASE = "(?:して|しといて|(?=を?(?:お願い|ください|ちょうだい|よろしく)))"
_QUOTE = "(?:(?<=って)|(?<=[にと]))"
# Only the sure verbs are ours with no time. The last row also asks for information.
_VERB = pattern(
    "(?P<sure>(?P<noun>りまいんだー?|りまいんど)[をでに]?(?P<make>せっと|設定|登録|追加"
    "|作成|[入い]れ(?:て|といて)|作って|つくって|かけて|して|しといて|お(?:願|ねが)い|よろしく|頼む)?"
    "|(?:思|おも)い[出だ]させて|(?:忘|わす)れ(?:ない|ん|へん)ように(?:し(?:て|といて|たい|なきゃ)|$))"
    f"|(?P<wake>(?:起こ|おこ|起)し{_TE})"
    f"|(?P<relay>(?:伝|つた)え{_TE}|伝言{_PLEASE}|{_QUOTE}(?:お願いし{_TE}|頼んで|頼んどいて"
    f"|(?P<line>line|らいん)(?:して|しといて|で?送って)|送っ{_TE}|連絡し{_TE}))"
    f"|(?P<likely>お?[知し]らせ(?:{_TE}|{_PLEASE})|(?:通知|つうち|あなうんす|放送){_PLEASE}"
    f"|(?:声|こえ|ひと声|一声)を?(?:かけ|掛け)(?:{_TE}|{_PLEASE})|(?:呼びかけ|促し|催促し|注意し){_TE})"
    f"|(?P<asks>(?:[聞訊き]い|尋ね|たずね|確認し){_TE})"
    f"|(?:教|おし)え{_TE}|言[っう]{_TE}|ゆ[っう]て|(?:(?<=って)|(?<=うに)|(?<=と))いっ{_TE}|呼んで"
)
_REPORTED = pattern(
    "[るた](?!のむ)|いる|いた(?!だ)|ある|した(?!い)|(?:くれ|もらっ)た(?!ら)"
)
_ENDING = pattern(
    "(?:あげて|やって|おいて|[くお]くれ|ちょ|[ねよなやー]|(?:くれ|もらえ)(?:たら|ると)\\w{3,6}$)*"
)
_LINK = pattern(
    "(?:(?P<quote>って(?:いう|こと)?(?:の[をも]?)?|という|ですと"
    "|よう(?:に|にと|にって)?|の?ことを?|のを|(?<![こごっ])と)|について|の件を?|[をのはがも])$"
)
_REASON = pattern(
    "(?:(?<=[^ん])[だな]?んだ?|だ|です|な|や)?(?:(?<![^たるいうくすむだやん])から|ので|けど)$|なんで$|(?<=る)んで$"
)
_BECAUSE = pattern("(?<=[たるいうくすむだやん])から|ので|けど|(?<=[なる])んで")
_FORGETTING = pattern(
    "(?:の?こと|の)?[をは]?、?(?:すぐ|よく|いつも|絶対|また)?(?:忘|わす)れ(?:そう|ない|ん|る|ちゃう|がち|ちゃいそう|っぽい)(?=(?:ように?|ようにって)?$)"
)
_ASIDE = pattern(
    "^(?:もう(?:一度|一回)|ちょっと|あと、|また、|必ず|絶対)、?(?=.)|、?(?:忘れずに|ちょっと|一回|必ず|ちゃんと)$"
)
_NOUN = pattern(
    "[おご]?[^ぁ-ん]+(?:[のき-ん][^ぁ-ん]*)?|.*(?:ごはん|おやつ|くすり|[みりきえし])"
)
_LOOKED_UP = pattern(
    "天気|気温|温度|湿度|ニュース|予定|予報|時刻|電車|番組|何|なに|いつ|どこ|暑さ|警報|[方店]$|料理|レシピ"
    "|[^とんす]か$|たら$|に$"
)
_GARBAGE_DAYS = pattern(
    "(?:ゴミ|ごみ)(?:出し)?の?(?:日|予定|種類|収集)|(?:何|なに|なん)の?(?:ゴミ|ごみ)"
)
_IF = pattern(
    "もし(?!もし)|[ただ]ら(?![こい])|なら(?![なばべいん])|[けれえ]ば|場合|(?:とき|時|(?<=[のるいた])日)(?:は|だけ|には)"
)
_CIRCUMSTANCE = pattern(
    "もし|[雨雪晴曇暑寒]|警報|気温|\\d度|まだ|なかったら|なければ|[いて]たら|場合|日(?:は|だけ)"
)
_ORDER = pattern("(?:[てで][ねよ]?|なさい|ください|時間だよ)(?:って|と)$|ように?$")
_TO_SOMEONE = pattern(
    "電話|でんわ|連絡|メール|LINE|ライン|返[事信しす]|渡|送|あげ|会[いう]|聞|頼|[まべた][せさ]|お礼|相談|確認|プレゼント"
)
_MOVEMENT = pattern("来て|きて(?<!てきて)|帰|迎え|集合|駅|待|起こして|着|出て|行")
_STATEMENT = pattern("[いたるうくすだよねら](?:って|と)$")
_PLAIN_VERB = pattern("[うくぐすつぬぶむる](?:の|こと)?を?(?:って|と)?$")
_PREPARING = pattern("準備|用意|支度|したく|持ち物|時間割")
_STALE = pattern("(?:明日|あした|明後日|あさって|再?来週の?(?:.曜日?)?)[はの、]?")
_PADDING = pattern(
    "^(?:(?:さあ?|ね[えー]?|な|え[ーっ]+と|あのー?|うーん|まあ|なんか)、)+|、?(?:その|それの)$|^忘れずに、?|^忘れないように、?(?=.)"
)
_ITS_TIME = pattern("(?<=時間)(?:になったら|が[来き]たら)")
_DEED = pattern("[うくぐすつぬぶむる]の$")
_NO_DURATION = concepts("LATER AT EVERY ODD FROM")
_RATHER = pattern(
    "(?:あっ?|いや|ごめん|違う|ちがう|間違えた|まちがえた|やっぱり?|じゃなくて?|はなくて?|じゃない)+"
)
_FILLER = pattern(
    "(?:さあ?|ね[えー]?|な|え[ーっ]+と|あのー?|その|うーん|まあ|なんか|ちょっと|だけ|[にはも、])*"
)
_SLEEPING = pattern("(?:起き|寝る|ねる|昼寝する)$")
_MEALS = pattern("毎食|食[後前]")
_UNKNOWN_DAYS = pattern("休み(?:の間|中)|終わるまで|治るまで|なくなるまで")
_AGAIN = pattern("、?(?:また|もう[一1][度回])$")
_HABIT = pattern("^(?:毎週|隔週).{2,12}は.")
_TIMER = pattern("^(.+)のたいまー")
_AFTER_VERB = RUN | {"ASK", "SET", "REGISTER", "ADD"}


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「10分後に薬って教えて」."""
    if not sentence.japanese:
        return None
    verbs = [
        each
        for each in _VERB.finditer(sentence.text)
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


def _bodies(sentence: Sentence, verb: re.Match[str]) -> list[Span] | None:
    """Return what stands before the verb, and anything that was added after it."""
    text, start = sentence.text, sentence.opening()
    if addressee_at(sentence, 0, verb.start()):
        start = 0
    before = (min(start, verb.start()), verb.start())
    if _REPORTED.match(text, verb.end()):
        return None
    rest = verb.end()
    for _ in range(2):
        ending = _ENDING.match(text, rest)
        rest = ending.end() if ending else rest
        rest = end_of(sentence.beginning(rest, None, ("PLEASE",)), rest)
    if rest == len(text):
        return [before]
    after = sentence.only(verb.end(), None, _AFTER_VERB if verb["sure"] else RUN)
    if after is not None:
        times = [each for each in after if each.kind in RUN - {"OF", "AND", "NOW"}]
        return [before, (times[0].start, times[-1].end)] if times else [before]
    pause = sentence.utterance.pause_after(verb.end())
    if pause and (pause <= rest or sentence.only(verb.end(), pause, ()) is not None):
        closing = sentence.endings(pause, None, ("PLEASE",))
        return [before, (pause, closing[0][0].start if closing else len(text))]
    alone = verb["sure"] and before[0] == before[1]
    return [before, (rest, len(text))] if alone or text.endswith("って") else None


def _less(spans: list[Span], cuts: list[Span]) -> list[Span]:
    for begins, ends in cuts:
        pieces = (((a, min(b, begins)), (max(a, ends), b)) for a, b in spans)
        spans = [each for pair in pieces for each in pair if each[0] < each[1]]
    return spans


class _Times(NamedTuple):
    """The runs that say when to speak, and those that date what it is about."""

    own: list[Run]
    events: list[Run]
    unclear: bool


def _tokens(runs: list[Run]) -> list[Token]:
    return [token for run in runs for token in run.tokens]


def _sort(sentence: Sentence, verb: re.Match[str], runs: list[Run]) -> _Times:
    text = sentence.text
    reasons = [x.end() for x in _BECAUSE.finditer(text, 0, verb.start())]
    # Where a time follows a reason, the reason's own times are those of an event.
    reason = max((x for x in reasons if any(r.start >= x for r in runs)), default=0)
    reason = max(reason, _end_of_quoted_times(sentence, verb, runs))
    own: list[Run] = []
    events: list[Run] = []
    unclear = False
    for run in runs:
        timed = kinds_of(_tokens(own)) & (CLOCKS | {"LATER"})
        joined = bool(own) and own[-1].end == run.start and text[run.end - 1] != "は"
        outside = run.end >= verb.start() or "EVERY" in run.kinds
        lasts = run.kinds & LENGTHS and not run.kinds & _NO_DURATION
        lasts = lasts and not (run.end >= verb.start() or _is_days(run))
        if run.end <= reason or (run.dates_a_thing and run.end + 1 < verb.start()):
            events += [] if timed and not is_relative(_tokens(own)) else [run]
        elif (
            lasts
            or (run.kinds <= {"ODD", "AT"} and run.tokens[0].value is None and timed)
            or (joined and _opens_message(sentence, own[-1], run))
        ):
            continue
        elif not timed or joined or outside:
            own.append(run)
        elif run.kinds & CLOCKS and not _is_relayed_time(sentence, verb, own, run):
            unclear = True
    if len(own) > 1 and is_relative(own[-1].tokens) and own[-2].end < own[-1].start:
        own, events = own[-1:], events + own[:-1]
    return _Times(own, events, unclear)


def _end_of_quoted_times(
    sentence: Sentence, verb: re.Match[str], runs: list[Run]
) -> int:
    """Return where the event ends in 「8時に出発だよって7時に言って」, or else zero."""
    text = sentence.text
    *earlier, last = [each for each in runs if each.end <= verb.start()] or [None]
    if not (
        last
        and earlier
        and last.end == verb.start()
        and last.kinds & (CLOCKS | {"PART"})
    ):
        return 0
    apart = [each for each, then in pairwise([*earlier, last]) if each.end < then.start]
    if not apart or text[last.end - 1] == "も":
        return 0
    inner = [each for each in earlier if each.end <= apart[-1].end]
    quoted = (
        text[apart[-1].end - 1] == "は" and "って" in text[apart[-1].end : last.start]
    )
    clocks = kinds_of(_tokens(inner)) & last.kinds & CLOCKS
    return (
        apart[-1].end
        if clocks or (quoted and not apart[-1].kinds & {"EVERY", "DAYS"})
        else 0
    )


def corrected(sentence: Sentence, runs: list[Run]) -> list[Run]:
    """Return runs as the speaker has put them right: 「4時、いや5時に」."""
    kept: list[Run] = []
    for run in runs:
        if kept and _RATHER.fullmatch(sentence.text, kept[-1].end, run.start):
            slip = kept.pop()
            wrong = {
                x
                for each in (CLOCKS, DATES, LENGTHS, {"PART"})
                if run.kinds & each
                for x in each
            }
            right = [each for each in slip.tokens if each.kind not in wrong]
            kept.append(run._replace(tokens=right + run.tokens, start=slip.start))
        else:
            kept.append(run)
    return kept


def _opens_message(sentence: Sentence, earlier: Run, run: Run) -> bool:
    """Tell 「7時に、8時に出発だよって」 from 「朝7時に、夜8時にも」."""
    both = earlier.kinds & run.kinds
    another = "PART" in both or sentence.text[run.end - 1] == "も"
    return bool(both & CLOCKS) and "AT" in earlier.kinds and not another


def _is_days(run: Run) -> bool:
    return all(each.days for each in values_of(run.tokens, "LENGTH"))


def _is_relayed_time(
    sentence: Sentence, verb: re.Match[str], own: list[Run], run: Run
) -> bool:
    """Tell 「6時にパパに7時に帰るって」 from two reminders in one sentence."""
    someone = addressee_at(sentence, own[-1].end, verb.start())
    return bool(someone and someone.end == run.start)


def _addressees(
    sentence: Sentence, verb: re.Match[str], spans: list[Span]
) -> list[Addressee]:
    """Return the names that the verb takes, and not the message, as in 母に電話."""
    found: list[Addressee] = []
    for start, end in spans:
        name = sentence.utterance.spelling(start, end)
        if verb["wake"] and end == verb.start() and lookup(sentence, name):
            return [Addressee((name,), start, end)]
        place = start
        while who := addressee_at(
            sentence, place, end, anyone=bool(verb["relay"]) and not found
        ):
            rest = sentence.utterance.spelling(who.end, max(verb.start(), who.end))
            if sentence.utterance.is_quoted(place) or not (
                who.certain or _takes(verb, who, rest)
            ):
                break
            found.append(who)
            place = who.end
        quote = sentence.text.rfind("って", place, end)
        later = [quote + 2] if quote >= 0 else []
        for at in (*later, *range(place + 1, end)):
            who = addressee_at(sentence, at, end, anyone=at in later)
            opens = at in later or sentence.utterance.may_split(at)
            if (
                who
                and who.end == end
                and opens
                and (end >= verb.start() or at in later)
            ):
                found.append(who)
                break
    return found


def _takes(verb: re.Match[str], who: Addressee, rest: str) -> bool:
    if verb["relay"] or verb["asks"] or verb["wake"] or not rest:
        return True
    if _TO_SOMEONE.search(rest):
        return not verb["sure"] and bool(re.search("[てで]って$", rest))
    return not _PLAIN_VERB.search(rest)


def _message(sentence: Sentence, spans: list[Span]) -> tuple[str, bool]:
    """Return the words that are left, and whether they were quoted."""
    reasons, said = [], ""
    for start, end in spans:
        piece = _PADDING.sub("", sentence.utterance.spelling(start, end))
        if because := _REASON.search(piece):
            own = said if said.endswith(("って", "ように")) else ""
            reason = said.removeprefix(own) + piece[: because.start()]
            reasons.append(_FORGETTING.sub("", reason))
            said = own
        elif not _FILLER.fullmatch(piece):
            said += piece
    said = _ASIDE.sub("", said).removeprefix("忘れないように") or said
    forgetting = _FORGETTING.search(said)
    link = forgetting or _LINK.search(said)
    said = trimmed(said[: link.start()] if link else said)
    if forgetting:
        said = re.sub("[をの]$", "", said)
    pieces = [re.sub("[がはを]$", "", trimmed(each)) for each in reasons] + [said]
    quoted = bool(reasons or forgetting or (link and link["quote"]))
    quoted = quoted or any(sentence.utterance.is_quoted(start) for start, _ in spans)
    return "、".join(filter(None, pieces)), quoted


def _is_conditional(sentence: Sentence, spans: list[Span], first_time: int) -> bool:
    """Tell a condition on the reminder from one in an order that it passes on."""
    for start, end in spans:
        for match in _IF.finditer(sentence.text, start, end):
            clause = sentence.text[start : match.end()]
            in_order = start > first_time and _ORDER.search(
                sentence.text, match.end(), end
            )
            if not sentence.utterance.is_quoted(match.start()) and (
                not in_order or _CIRCUMSTANCE.search(clause)
            ):
                return True
    return False


def _draft(sentence: Sentence, verb: re.Match[str]) -> Draft | None:
    if (bodies := _bodies(sentence, verb)) is None:
        return None
    runs = [run for body in bodies for run in runs_in(sentence, *body)]
    own, events, unclear = _sort(sentence, verb, corrected(sentence, runs))
    if verb["wake"] and not (own or events):
        # 「30分だけ寝るから起こして」
        own = runs
    borrowed = not kinds_of(_tokens(own)) & (EXACT | {"PART", "EVE"}) and bool(events)
    its_time = _ITS_TIME.search(sentence.text, 0, verb.start())
    cuts = [(each.start, each.end) for each in own]
    cuts += [its_time.span()] if its_time else []
    first_time = min((each.start for each in own), default=len(sentence.text))
    who = _addressees(sentence, verb, _less(bodies, cuts))
    spans = _less(bodies, cuts + [(each.start, each.end) for each in who])
    message, quoted = _message(sentence, spans)
    deed = _DEED.search(sentence.text, 0, verb.start()) and "AT" in kinds_of(
        _tokens(own)
    )
    quoted = quoted or bool(its_time or deed)
    if again := _AGAIN.search(message):
        if again[0].startswith("、"):
            # An excuse, and then a snooze.
            return None
        message = _LINK.sub("", message[: again.start()]) or message
    time, event = refined(sentence, _tokens(own)), refined(sentence, _tokens(events))
    if borrowed:
        if verb["relay"] or not (verb["sure"] or verb["wake"] or quoted):
            return None
        time, event = tuple(x for x in event if x.kind != "FROM") + time, ()
    if not (its_time or _is_for_us(verb, time, message, quoted=quoted)):
        return None
    if verb["relay"] and _is_said_now(sentence, who, first_time, spans):
        return None
    conditional = _is_conditional(sentence, spans, first_time)
    if conditional and not kinds_of(time) & (EXACT | {"PART"}):
        return None
    if _UNKNOWN_DAYS.search(sentence.text) and "EVERY" in kinds_of(time):
        time += (Token("AT", "", 0, 0), Token("UNTIL", "", 0, 0))
    if unclear or {"EVE", "SAME_DAY"} <= kinds_of(_tokens(own)):
        time += (Token("ODD", None, 0, 0),)
    if verb["wake"] and _SLEEPING.search(message):
        message = ""
    names = [name for each in who for name in each.names]
    draft = Draft(
        message=re.sub("か(?:どうか)?$", "？", message) if verb["asks"] else message,
        time=time,
        event=event,
        japanese=True,
        to=(*names, *[ON_LINE] * bool(verb["line"])),
        wakes=bool(verb["wake"]),
        conditional=conditional,
    )
    return _with_events_day(draft) if event or borrowed else draft


def _with_events_day(draft: Draft) -> Draft:
    """Take the day of 「明日遠足だから6時に起こして」, unless it could be the eve."""
    days = tuple(x for x in draft.event if x.kind in DAYS | {"NEXT"})
    kinds, parts = kinds_of(draft.time), values_of(draft.time, "PART")
    event_parts = values_of(draft.event, "PART")
    # By the time that it is said, 明日 is no longer true.
    undated = replace(draft, message=_STALE.sub("", draft.message))
    if is_relative(draft.time) or not draft.event:
        return undated
    if not days or kinds & (DATES | {"EVERY", "LATER"}):
        return draft
    if _PREPARING.search(draft.message) and not {"morning", "am"} & {*parts}:
        return draft
    at_night = {"night", "bedtime"} & {*parts} and "night" not in event_parts
    same_day = (
        draft.wakes
        or {"morning", "am"} & {*parts}
        or values_of(days, "DAY") == ["0"]
        or (not at_night and kinds_of(draft.event) & (CLOCKS | {"EVERY"}))
    )
    if not same_day:
        return replace(draft, day_in_doubt=True)
    hint = event_parts[0] if event_parts in (["morning"], ["night"]) else None
    return replace(undated, time=days + draft.time, hint=hint)


def _is_said_now(
    sentence: Sentence, who: list[Addressee], first_time: int, spans: list[Span]
) -> bool:
    """Tell whether the time is the message's, as in 「パパに7時に帰るって伝えて」."""
    if not who or not spans:
        return not spans
    if first_time < who[0].start < spans[0][0] or spans[-1][1] <= first_time:
        return False
    said = sentence.text[spans[0][0] : spans[-1][1]]
    states = not _ORDER.search(said) and _STATEMENT.search(said)
    return bool(states or _MOVEMENT.search(said))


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
        verb["likely"] or _NOUN.fullmatch(message) or _PLAIN_VERB.search(message)
    )
