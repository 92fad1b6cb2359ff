"""What the concepts around a stored reminder's name ask for."""

from collections.abc import Sequence
import re
from typing import NamedTuple

from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import particulars, spot
from ....text.patterns import pattern
from ....text.stretches import letters
from ....text.times import CLOCKS, DATES, LENGTHS, TIMES, length_of
from ....text.tokens import Token, concepts, kinds_of
from . import answers
from .asking import listing_for
from .drafts import refined
from .finding import named, recognisable
from .listing import async_list
from .moving import async_move
from .parts_of_a_move import without_the_old
from .picking import Doubt, Reference

VERBS = ("SKIP", "REMOVE", "STOP", "PAUSE", "RESUME", "SNOOZE")
QUESTIONS = concepts("WHEN WHAT_TIME EXIST ASK WHAT CHECK")
AROUND = (
    QUESTIONS
    | TIMES
    | concepts("ON CHANGE ALL AWHILE LATER REGISTER AGAIN NOW PUT_OUT LIST FROM ANEW")
    | concepts("END SAY TELL")
    | concepts("NEXT THIS ADD ONCE SOONER PUT_OFF HENCEFORTH CHANGED").union(VERBS)
)
WHICH = CLOCKS | DATES | concepts("PART EVERY OF LAST NEXT")
_SAYS_TO = pattern(
    r"に(?:して|しとい|しよ|する|しま|変|かえ|ずら|直|移|お願|な[っり]|言|教|知ら|$)"
    "|へ変|で(?:お願|よろしく|いい|$)|がいい"
    r"|\b(?:to|make|be)\b"
)
_SHIFTS = pattern("ずら|前|後ろ|earlier|later")
_SOONER_OR_LATER = pattern("早め|はやめ|(?P<later>遅らせ|おくらせ|遅め)")
_ALSO = pattern(r"[時半分曜日朝昼晩夜週]に?も(?!う)|\b(?:too|also|as well)\b")
# The days of 「日曜は7時に」 say which runs move, and are not its new days.
_ON_THOSE_DAYS = pattern("(?:曜|土日|平日|週末)(?=日?(?:は|だけ).*[0-9]時)")
_WAS_IT_DONE = pattern(
    "(?<!くれ)(?<!もらっ)(?:て(?:い?な(?:い|かった)|い?ま(?:せん|した)|あ[るっ]た?|い?[るた])|ちゃった)[んのだでよねかなすっけ]*$"
)
_NO_NAME = pattern(
    "(?:[のにはで ]|この(?:あと|後|先)|これから|まだ|今|いま|あと|残りの?"
    "|ほか|他|予定|中|以降|から|まで"
    "|[鳴な]る|[来く]る|ある|(?:残っ|入っ|入れ|鳴っ"
    "|(?:せっと|設定|登録)(?:し|され)|頼ん)[てでただ](?:[いあ]?る|い?ない)?"
    r"|\b(?:any|other|more|upcoming|remaining|later|pending|active|left)\b)*"
    "|.*(?:たい|たいから|ので)"
)


class Parts(NamedTuple):
    """A reminder's name, and the concepts on either side of it."""

    name: str | None
    before: list[Token]
    after: list[Token]
    doubt: Doubt | None = None


def reference_to(
    sentence: Sentence, parts: Parts, time: Sequence[Token], pick: str | None
) -> Reference:
    """Return what picks out the reminders that some parts name."""
    return Reference(
        name=parts.name,
        time=tuple(time),
        japanese=sentence.japanese,
        pick=pick,
        doubt=parts.doubt,
    )


def question_or_change(sentence: Sentence, parts: Parts) -> Request | None:
    """Return what is asked about a named reminder, or else what is to change."""
    tokens = parts.before + parts.after
    kinds = kinds_of(tokens)
    changes = kinds & {"CHANGE", "SOONER", "PUT_OFF", *VERBS} or (
        parts.after and _ALSO.search(sentence.text, parts.after[0].start)
    )
    asks = kinds & QUESTIONS and not changes
    if sentence.is_question(tokens) or asks:
        timed = kinds_of(parts.after) & (CLOCKS | LENGTHS) and "ASK" in kinds
        return None if timed else listing_of(sentence, parts.name)
    return request_of(sentence, parts, pick_of(sentence, kinds))


def listing_of(sentence: Sentence, name: str | None) -> Request:
    """Ask for the reminders of a name, which 「今日このあと鳴る」 is not."""
    if not name or named(recognisable(sentence), name):
        return Request(async_list, name=name)
    words = sentence.anew(name)
    rest = words.text
    for each in reversed(particulars(spot(words), "day", "time")):
        rest = rest[: each.start] + " " * (each.end - each.start) + rest[each.end :]
    if not _NO_NAME.fullmatch(rest):
        return Request(async_list, name=name)
    return listing_for(sentence)


def _as_meant(sentence: Sentence, token: Token) -> Token:
    """Tell 「月曜はやめて」 from 「10分はやめて」."""
    stops = sentence.text.startswith("はやめ", token.start)
    return token._replace(kind="REMOVE") if stops else token


def request_of(sentence: Sentence, parts: Parts, pick: str | None) -> Request | None:
    """Return the change that the concepts around a name ask for."""
    is_asked = _WAS_IT_DONE.search(sentence.text)
    return None if is_asked else _change(sentence, parts, pick)


def _change(sentence: Sentence, parts: Parts, pick: str | None) -> Request | None:
    if not kinds_of(parts.after) & (CLOCKS | LENGTHS):
        parts = parts._replace(after=[_as_meant(sentence, x) for x in parts.after])
    name, before, after, _ = parts
    kinds = kinds_of(before + after)
    if "END" in kinds and kinds_of(after) & DATES:
        # 「金曜で終わりにして」
        days = [x for x in after if x.kind in DATES]
        reference = reference_to(sentence, parts, refined(sentence, before), pick)
        to = (*days, Token("UNTIL", "", 0, 0))
        return Request(async_move, reference=reference, to=to)
    verb = next((verb for verb in VERBS if verb in kinds), None)
    dated = kinds & (CLOCKS | DATES | {"PART"})
    if verb == "SNOOZE" and not dated:
        return Request(answers.async_snooze, name=name, delay=length_of(after + before))
    if verb in (None, "SNOOZE") and kinds_of(after) & (TIMES | {"SOONER", "PUT_OFF"}):
        return _move(sentence, parts, pick)
    if verb is None and not {"ON", "CHANGE"} <= kinds:
        return None
    if verb == "STOP" and "reminding" in sentence.text:
        verb = "REMOVE"
    if verb == "REMOVE" and "AWHILE" in kinds and not kinds & LENGTHS:
        verb = "PAUSE"
    said = refined(sentence, before + after)
    if "HENCEFORTH" in kinds and kinds & {"WEEKDAY", "DAYS"}:
        said = (Token("EVERY", "week", 0, 0), *said)
    once = kinds & {"ONCE"} or re.search("[1一]回", sentence.text)
    if once or (name and "NEXT" in kinds and not kinds & DATES):
        verb, pick = "SKIP", None
    reference = reference_to(sentence, parts, said, pick)
    return Request(
        answers.async_change, verb=(verb or "RESUME").lower(), reference=reference
    )


def _move(sentence: Sentence, parts: Parts, pick: str | None) -> Request | None:
    """Read 「7時から8時に」, 「明日だけ9時に」 and 「30分遅らせて」."""
    name, before, after, _ = parts
    kinds = kinds_of(before + after)
    if shift := _SOONER_OR_LATER.search(sentence.text, after[0].start):
        kinds.add("PUT_OFF" if shift["later"] else "SOONER")
    sure = kinds & {"CHANGE", "SOONER", "PUT_OFF", "SNOOZE"} and not re.search(
        r"\bset\b", sentence.text
    )
    also = bool(_ALSO.search(sentence.text, after[0].start))
    if "ADD" in kinds and not also:
        # 「薬のリマインダー、夜8時に追加して」 may as well be a new one.
        return None
    if not sure:
        exists = (
            named(recognisable(sentence), name or "", whole=False)
            if name
            else pick or before
        )
        says_to = also or _SAYS_TO.search(sentence.text, after[0].start)
        if not (exists and says_to) or kinds & {"REGISTER"}:
            return None
    # In 「金曜までにして」, に belongs to the verb.
    after = [
        x._replace(kind="UNTIL") if sentence.text[x.start : x.end] == "までに" else x
        for x in after
    ]
    if days := _ON_THOSE_DAYS.search(sentence.text, after[0].start):
        before = [*before, *(x for x in after if x.start < days.end())]
        after = [x for x in after if x.start >= days.end()]
    which, to = list(refined(sentence, before)), list(refined(sentence, after))
    which, to = without_the_old(which, to)
    if ranged := re.search(r"\bto\b", sentence.text[parts.after[0].start :]):
        cut = parts.after[0].start + ranged.start()
        which += [x for x in to if x.end <= cut and x.kind != "FROM"]
        to = [x for x in to if x.end > cut]
    # In 「木曜になったから木曜にして」, the first is not the day that it has now.
    news = {(x.kind, x.value) for x in to if x.kind in DATES}
    if news & {(x.kind, x.value) for x in which} and not kinds_of(to) & CLOCKS:
        which = [x for x in which if x.kind not in DATES | {"FROM"}]
    by = None
    shifts = kinds & {"SOONER", "PUT_OFF"} or _SHIFTS.search(sentence.text)
    if shifts and not kinds_of(to) & (CLOCKS | DATES) and (by := length_of(to)):
        by, to = -by if "SOONER" in kinds or "b" in letters(to) else by, []
    reference = reference_to(sentence, parts, which, pick)
    return Request(async_move, reference=reference, to=tuple(to), by=by, also=also)


def pick_of(sentence: Sentence, kinds: set[str]) -> str | None:
    """Return which of several reminders a word such as 全部 or さっきの picks."""
    if "ALL" in kinds:
        return "all"
    if "LAST" in kinds or "今の" in sentence.text:
        return "newest"
    return "soonest" if "NEXT" in kinds and not kinds & DATES else None
