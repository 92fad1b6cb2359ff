"""Telling when to speak from when the thing itself is: 「3時だから2時半に」."""

from dataclasses import replace
from itertools import pairwise
import re
from typing import NamedTuple

from homeassistant.util import dt as dt_util

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.sentence import Sentence
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.stretches import letters
from ....text.times import CLOCKS, DATES, LENGTHS, hint_in
from ....text.tokens import Token, concepts, kinds_of, values_of
from .drafts import DAYS, EXACT, Draft
from .message_ja import ends_a_remark
from .names_ja import addressee_at
from .time_runs import Run, less
from .verbs_ja import Verb

_BECAUSE = pattern(
    "(?<=[たるいうくすむだやん])(?:から|けん|さかい)|ので|けど|(?<=[なる])んで"
    "|(?:(?<=[るく])|(?<!ま)だ)で(?![ぁ-ん])"
    "|(?<=[なるいた])(?:んだ(?:よ[なね]?|った)|のよ|んです)"
)
_STATED = pattern("[。!]|(?:[るたいのよねわだす]|なきゃ|ないと)、")
_NO_DURATION = concepts("LATER AT EVERY ODD FROM")
_RATHER = pattern(
    "の?(?:あっ?|いや|ごめん|違う|ちがう|間違えた|まちがえた|やっぱり?|じゃなくて?|はなくて?"
    "|じゃない|じゃなかった|やなくて|ちゃう|というか|ってか|ううん|そうね|そうだな|えー?っ?と|うーん|んー|かな|まあ)+"
)
_ONLY_AN_ENDING = pattern(
    "(?:あと|それと|(?:時間|日時)は|[はもでにがだねよな]|です|いい|ええ|大丈夫|な?[のん]|から|けど|お願い|し(?:て|ます)|よろしく)*"
)
_DUE = pattern(
    "まで|締め?切|期限|提出|[曜日]の[^、]+の[^、]+、|洗[うっ]|アイロン|[てで]おく"
    r"|(?i:\b(?:due|deadline|by|wash|iron|pack|buy|book|prepare)\b)"
)
_AT_BEDTIME = pattern("[寝ね]る(?:前|まえ)に.+って$")
_SETTING_OUT = pattern(
    "朝練|起き|行け|行きなさい|出発|出(?:かけ)?る(?:時間|準備)|出ろ|出る$|集合|家を?出|持った|日直"
)
_PREPARING = pattern(
    "(?<!出る)(?<!かける)(?<!行く)(?:準備|用意|支度|したく)|持ち物|時間割"
)


class Times(NamedTuple):
    """The runs that say when to speak, and those that date what it is about."""

    own: list[Run]
    events: list[Run]
    unclear: bool


def tokens_of(runs: list[Run]) -> list[Token]:
    """Return the words of some runs."""
    return [token for run in runs for token in run.tokens]


def in_order(runs: list[Run]) -> list[Run]:
    """Put the 毎朝 of 「8時に出発って毎朝言って」 before the hour that it is for."""
    if len(runs) < 2 or runs[-1].kinds & CLOCKS or runs[-2].end == runs[-1].start:
        return runs
    *earlier, last = runs
    if last.tokens[0].kind == "AND":
        return runs
    if "PART" not in kinds_of(tokens_of(earlier)):
        return [last, *earlier]
    if last.kinds == {"DAY", "PART"} and not kinds_of(tokens_of(earlier)) & DAYS:
        # The 今夜 of 「夜中の12時に言って、今夜ね」 only gives the day.
        return [last._replace(tokens=last.tokens[:1]), *earlier]
    return runs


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
            right = [
                each
                for each in slip.tokens
                if each.kind not in wrong and each.value != "before"
            ]
            # 「毎週じゃなくて今度の金曜」
            right = right[:-1] if right and slip.tokens[-1].kind == "EVERY" else right
            kept.append(run._replace(tokens=right + run.tokens, start=slip.start))
        elif kept and sentence.text[kept[-1].end : run.start] == "か":
            # 「明日かあさって」 has to be asked about.
            either = kept.pop()
            tokens = [*either.tokens, *run.tokens, Token("ODD", None, 0, 0)]
            kept.append(run._replace(tokens=tokens, start=either.start))
        else:
            kept.append(run)
    return kept


def sort_runs(sentence: Sentence, verb: Verb, runs: list[Run]) -> Times:
    """Sort a sentence's runs. Those in neither list stay in the message."""
    text, spelling = sentence.text, sentence.utterance.spelling
    # The 昨日 of a remark dates nothing.
    runs = [
        x
        for x in runs
        if x.tokens[0].value != "-1"
        or (x.start < verb.end and not _STATED.search(spelling(x.end, verb.start + 1)))
    ]
    reasons = [x.end() for x in _BECAUSE.finditer(text, 0, verb.start)]
    reasons += _ends_of_sentences(sentence, verb, runs)
    # Where a time follows a reason, the reason's own times are those of an event.
    reason = max((x for x in reasons if any(r.start >= x for r in runs)), default=0)
    reason = max(reason, _end_of_quoted_times(sentence, verb, runs))
    own: list[Run] = []
    events: list[Run] = []
    unclear = False
    for run in runs:
        timed = kinds_of(tokens_of(own)) & (CLOCKS | {"LATER"})
        joined = bool(own) and own[-1].end == run.start
        if joined and text[run.end - 1] == "は":
            # 「7時、土日は9時」 goes on, but not 「7時に、明日は弁当」.
            joined = "AT" not in own[-1].kinds and any(x.start == run.end for x in runs)
        outside = (
            run.end >= verb.start or "EVERY" in run.kinds or _is_apart(sentence, run)
        )
        lasts = run.kinds & LENGTHS and not run.kinds & _NO_DURATION
        lasts = lasts and not (run.end >= verb.start or _is_days(run))
        dates_it = run.kinds & DATES and not (kinds_of(tokens_of(own)) & DAYS)
        if timed and _explains(sentence, verb, runs, run):
            # 「明日遠足だから」 is all that says which day.
            own += [run] * bool(dates_it and not run.kinds & EXACT)
            events += [run] * bool(dates_it and run.kinds & EXACT)
        elif run.end <= reason or (run.dates_a_thing and run.end + 1 < verb.start):
            events += [] if timed and not is_relative(tokens_of(own)) else [run]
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
    if len(own) == 1 and own[0].dates_a_thing and own[0].kinds == {"PART"} and events:
        # 「7時に始まるから、夜の、教えて」
        own, events = [*own, *events], []
    if len(own) > 1 and is_relative(own[-1].tokens) and own[-2].end < own[-1].start:
        # 「9時に言って、5分前にも」 is for both.
        both = [Token("AND", "", 0, 0), *tokens_of(own[:-1])] * (
            "も" in text[own[-1].end - 1 : own[-1].end + 1]
        )
        own, events = (
            [own[-1]._replace(tokens=own[-1].tokens + both)],
            events + own[:-1],
        )
    return Times(own, events, unclear)


def _explains(sentence: Sentence, verb: Verb, runs: list[Run], run: Run) -> bool:
    """Tell the 4時 of 「3時に教えて、4時に閉まるから」 from another time to speak."""
    utterance = sentence.utterance
    if run.start < verb.end or run.tokens[-1].value == "except":
        return False
    start = max(
        (x for x in range(verb.end, run.start + 1) if utterance.pause_after(x) == x),
        default=run.start,
    )
    stop = utterance.pause_after(run.end) or len(sentence.text)
    words = less([(start, stop)], [(x.start, x.end) for x in runs])
    if _ONLY_AN_ENDING.fullmatch("".join(sentence.text[a:b] for a, b in words)):
        return False
    return all(
        x.is_aside or x.is_reason or ends_a_remark(x.text)
        for x in clauses_of(utterance.spelling(start, stop))
    )


def _ends_of_sentences(sentence: Sentence, verb: Verb, runs: list[Run]) -> list[int]:
    """Return where a statement ends before the time: 「3時に来るの。2時に教えて」."""
    raw, span = sentence.utterance.raw, sentence.utterance.raw_span
    return [
        run.start
        for earlier, run in pairwise(runs)
        if earlier.end <= run.start <= verb.start
        and any(run.kinds & x and earlier.kinds & x for x in (CLOCKS, DATES, LENGTHS))
        and not sentence.text.endswith(("あと", "それと", "それから"), 0, run.start)
        and _STATED.search(raw, *span(earlier.end - 1, run.start + 1))
    ]


def _end_of_quoted_times(sentence: Sentence, verb: Verb, runs: list[Run]) -> int:
    """Return where the event ends in 「8時に出発だよって7時に言って」, or else zero."""
    text = sentence.text
    if not (before := [each for each in runs if each.end <= verb.start]):
        return 0
    *earlier, last = before
    hearer = addressee_at(sentence, last.end, verb.start)
    closes = (hearer or last).end == verb.start
    if not (earlier and closes and last.kinds & (CLOCKS | {"PART"})):
        return 0
    apart = [each for each, then in pairwise([*earlier, last]) if each.end < then.start]
    if not apart or text[last.end - 1] == "も":
        return 0
    inner = [each for each in earlier if each.end <= apart[-1].end]
    quoted = (
        text[apart[-1].end - 1] == "は" and "って" in text[apart[-1].end : last.start]
    )
    clocks = kinds_of(tokens_of(inner)) & last.kinds & CLOCKS
    # The 寝る前に of 「寝る前に目薬って、9時に言って」 is to be heard.
    quoted = quoted or bool(_AT_BEDTIME.search(text, 0, last.start))
    return (
        apart[-1].end
        if clocks or (quoted and not apart[-1].kinds & {"EVERY", "DAYS"})
        else 0
    )


def _opens_message(sentence: Sentence, earlier: Run, run: Run) -> bool:
    """Tell 「7時に、8時に出発だよって」 from 「朝7時に、夜8時にも」."""
    both = earlier.kinds & run.kinds
    if run.kinds == {"PART"} and earlier.kinds & CLOCKS:
        # The 夜 of 「9時に夜店って」 has no particle, and no pause follows it.
        goes_on = sentence.utterance.pause_after(run.end) != run.end
        goes_on = goes_on and not sentence.text.startswith(("ね", "の"), run.end)
        return run.end == run.tokens[-1].end and ("AT" in earlier.kinds or goes_on)
    if (
        "AT" in earlier.kinds
        and sentence.text.startswith(("今日も", "あと"), run.start)
        and not run.kinds & CLOCKS
    ):
        return True
    another = "PART" in both or sentence.text[run.end - 1] == "も"
    return bool(both & CLOCKS) and "AT" in earlier.kinds and not another


def _is_apart(sentence: Sentence, run: Run) -> bool:
    """Tell whether a day stands by itself, as in 「5時に弁当、火曜日ね、」."""
    pause_after = sentence.utterance.pause_after
    stop = pause_after(run.end)
    ends = stop and sentence.text[run.end : stop] in ("", "ね", "な")
    return bool(ends and run.kinds & DATES and pause_after(run.start) == run.start)


def _is_days(run: Run) -> bool:
    return all(each.days for each in values_of(run.tokens, "LENGTH"))


def _is_relayed_time(sentence: Sentence, verb: Verb, own: list[Run], run: Run) -> bool:
    """Tell 「6時にパパに7時に帰るって」 from two reminders in one sentence."""
    someone = addressee_at(sentence, own[-1].end, verb.start)
    return bool(someone and someone.end == run.start)


def _is_over_for_today(draft: Draft) -> bool:
    hours = [each.hour for each in values_of(draft.time, "CLOCK")]
    return bool(hours) and max(hours) % 12 + 12 < dt_util.now().hour


def with_events_day(draft: Draft) -> Draft:
    """Take the day of 「明日遠足だから6時に起こして」, unless it could be the eve."""
    days = tuple(x for x in draft.event if x.kind in DAYS | {"NEXT"})
    is_paced = re.fullmatch("Le@?", letters(draft.event))
    if is_paced and not kinds_of(draft.time) & (DAYS | LENGTHS):
        # 「10日ごとに替えるから、朝9時に」
        return replace(draft, time=draft.event + draft.time)
    if kinds_of(days) == {"EVERY"} or "WEEK" in kinds_of(days):
        # The habit in 「毎朝飲む薬が切れそうだから」 is not the reminder's.
        days = tuple(x for x in days if x.kind != "EVERY")
    if draft.same_day and re.fullmatch("Ll@?", letters(draft.event)):
        # 「2週間後だから、その日の朝に」
        return replace(draft, time=draft.event + draft.time)
    kinds = kinds_of(draft.time)
    if is_relative(draft.time) or not draft.event:
        # 「土曜までだから前の日に」 counts back from Saturday.
        ends, due = {"FROM", "UNTIL"}, re.search(r"C\?$", letters(draft.event))
        said = draft.event[:-1] if due else draft.event
        event = (x for x in said if x.kind not in ends and x.value is not None)
        return replace(draft, event=tuple(event))
    own, its = (values_of(each, "WEEKDAY") for each in (draft.time, days))
    if kinds & (DAYS | {"NEXT"}) == {"WEEKDAY"} and its and own <= its:
        # 「来週の木曜までだから、水曜に」 is in that week too.
        week = tuple(each for each in days if each.kind == "WEEK")
        return replace(draft, time=week + draft.time)
    if not days or kinds & (DATES | {"LATER"}):
        return draft
    return _on_its_days(draft, days)


def _on_its_days(draft: Draft, days: tuple[Token, ...]) -> Draft:
    """Put a reminder that has no day on those of its event, or else ask."""
    kinds, parts = kinds_of(draft.time), values_of(draft.time, "PART")
    event_parts, its = values_of(draft.event, "PART"), values_of(days, "WEEKDAY")
    if re.fullmatch("[^C]*F[^C]*U", letters(draft.event)) and kinds & CLOCKS:
        # 「月曜から金曜まで当番だから7時に」 is for each of those days.
        return replace(draft, time=draft.event + draft.time, unsure=True)
    if "EVERY" in kinds:
        # 「第3木曜だから、毎月その日に」
        on_them = "day" not in values_of(draft.time, "EVERY")
        return replace(draft, time=days * on_them + draft.time)
    if _PREPARING.search(draft.message) and not {"morning", "am"} & {*parts}:
        # Things are got ready today only for tomorrow.
        return replace(draft, day_in_doubt=not values_of(days, "DAY"))
    for_bed = "bedtime" in parts or (not parts and hint_in(draft.message) == "night")
    if for_bed and not draft.wakes and values_of(days, "DAY") == ["1"]:
        return draft
    hours = [each.hour for each in values_of(draft.time, "CLOCK")]
    at_night = {"night", "bedtime"} & {*parts} and "night" not in event_parts
    same_day = (
        draft.wakes
        or {"morning", "am"} & {*parts}
        or values_of(days, "DAY") == ["0"]
        or (values_of(days, "DAY") == ["1"] and _is_over_for_today(draft))
        or draft.same_day
        or (event_parts in (["night"], ["pm"], ["am"]) and not parts)
        or (event_parts == ["noon"] and hours and set(hours) <= {11, 12})
        or (not at_night and _SETTING_OUT.search(draft.message))
        or (not at_night and (len(its) > 1 or "DAYS" in kinds_of(days)))
        or not (at_night or "DAY" in kinds_of(days) or _DUE.search(draft.message))
        or (not at_night and kinds_of(draft.event) & (CLOCKS | {"EVERY"}))
    )
    if not same_day:
        return replace(draft, day_in_doubt=True)
    hint = event_parts[0] if event_parts in (["morning"], ["night"], ["pm"]) else None
    return replace(draft, time=days + draft.time, hint=hint)
