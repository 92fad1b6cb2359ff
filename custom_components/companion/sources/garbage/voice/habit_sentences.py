"""Sentences about the hour to put garbage out, and the days of its reminders."""

from datetime import timedelta

from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import days_asked
from ....text.patterns import pattern
from ....text.times import DATES, LENGTHS, length_of
from ....text.tokens import kinds_of, values_of
from . import habits
from .hearsay import (
    HEARD,
    NAMES,
    days_to_come,
    is_garbage,
    kinds_named,
    read_plain,
    without,
)

_DEADLINE = pattern(
    "(?:何時|なんじ)(?:頃|ごろ)?まで|何時に(?=出|だ|来)|(?<=[収回][集収]は)何時"
    "|(?:出|だ)す時間|時間[はっ]て?(?:何時|いつ)|締め?切り?"
    r"|\b(?:by )?what time\b|\bby when\b|\bhow (?:early|late)\b|\bdeadline\b"
    r"|^when(?=.* out by$)"
)
_BY = pattern(
    r"までに?(?:(?:出|だ)(?:す(?:こと|決まり|きまり|るーる)?|して(?=.*って))|(?:出|だ)さないと(?:いけない|だめ)?)?"
    + HEARD
    + r"$|\bout by\b"
)
# A promise, or a question without its mark.
_NO_RULE = pattern("す(?:ね|よ|わ|から)$|(?<!な)の$|よね$")
_NO_REMINDER = pattern(
    "(?:の?(?:お?知らせ|通知|りまいんど|りまいんだー|こと|案内|あなうんす|声かけ)[はを]?"
    "|(?<=[日週曜])(?:だけ|は)|(?<=まで|[週日]間)は?)(?:いらない|要らない|いりません|不要|なし|(?:止|と)め(?:て|といて)|(?:言わ|知らせ)なくて(?:も?いい|大丈夫)"
    f"|休み|お休み|おふ|言わないで|しないで|しなくて(?:も?いい|大丈夫)|(?:は)?いい){HEARD}$"
    r"|^(?:no|skip|pause|stop)(?= .*reminders?\b)"
    r"|^(?:dont|do not) remind (?:me|us) (?:about|of)\b"
)
_TOLD = pattern("知らせ|通知|りまいん|remind|案内|あなうんす|声かけ|言わな")
_AWAY = pattern("は?(?:旅行|留守|帰省|出張)(?:だから|なので|で)|(?<=週)[1一]週間")
_TELL_DAILY = pattern(
    r"(?:教えて|おしえて|知らせて|言って|りまいんどして)|\b(?:tell|remind) (?:me|us)\b"
)


def pause(sentence: Sentence) -> Request | None:
    """Read 「来週はゴミのお知らせいらない」."""
    if not (found := _NO_REMINDER.search(sentence.text)):
        return None
    tokens = read_plain(
        sentence,
        _AWAY.sub(" ", without(sentence, found)),
        " ".join(("FROM UNTIL REMINDER NOTICE PART", *LENGTHS)),
    )
    if not tokens or "GARBAGE" not in kinds_of(tokens) or kinds_named(tokens):
        return None
    # A night's notice is of the next day, and 「来週の朝は」 keeps the evenings.
    parts, span = values_of(tokens, "PART"), kinds_of(tokens) & {"FROM", "UNTIL"}
    is_a_morning = parts == ["morning"] and "DAY" in kinds_of(tokens)
    if (parts and not is_a_morning) or span == {"FROM"}:
        return None
    today = sentence.now.date()
    days = [each for each in days_asked(tokens, today) if each >= today]
    if length := length_of(tokens):
        from_now = length.days and not kinds_of(tokens) & DATES
        days = [today, today + length - timedelta(1)] if from_now else []
    if not (days and _TOLD.search(sentence.text)):
        return None
    first = today if span == {"UNTIL"} else days[0]
    return Request(habits.async_pause, first=first, last=days[-1])


def ask_deadline(sentence: Sentence) -> Request | None:
    """Read 「ゴミは何時までに出せばいい？」."""
    if not (found := _DEADLINE.search(sentence.text)):
        return None
    more = "PART OUT DISPOSE ASK LOOSE EXIST SAFE"
    rest = without(sentence, found).removeprefix("に").removesuffix(" by")
    tokens = read_plain(sentence, rest, more)
    tokens = tokens or read_plain(sentence, rest.replace(" に", " "), more) or []
    # 「何時までに出せばいい？」 is about garbage, unless something else is named.
    if not (
        is_garbage(tokens) or (sentence.japanese and "PUT_OUT" in kinds_of(tokens))
    ):
        return None
    return Request(
        habits.async_deadline,
        names=kinds_named(tokens),
        days=days_to_come(sentence, tokens),
    )


def set_deadline(sentence: Sentence) -> Request | None:
    """Read 「燃えるゴミは朝8時までに出す」."""
    if not (found := _BY.search(sentence.text)) or _NO_RULE.search(found[0]):
        return None
    tokens = read_plain(sentence, without(sentence, found), "CLOCK PART GO", NAMES)
    if not (tokens and is_garbage(tokens) and (at := habits.clock_of(tokens))):
        return None
    return Request(habits.async_set_deadline, names=kinds_named(tokens), at=at)


def remind_daily(sentence: Sentence) -> Request | None:
    """Read 「毎朝7時にゴミの日を教えて」, which asks for the garbage reminder."""
    if not (found := _TELL_DAILY.search(sentence.text)):
        return None
    more = "GARBAGE COLLECT EVERY CLOCK PART EVE SAME_DAY DAY WHAT LIST ABOUT EXIST"
    more += " PUT_OUT"
    tokens = read_plain(sentence, without(sentence, found), more, frozenset())
    if not tokens or "GARBAGE" not in kinds_of(tokens) or "ごみ出し" in sentence.text:
        return None
    # "Remind me to take out the trash" is a reminder of its own.
    if "PUT_OUT" in kinds_of(tokens) and "WHAT" not in kinds_of(tokens):
        return None
    daily = "day" in values_of(tokens, "EVERY") or kinds_of(tokens) & {
        "EVE",
        "SAME_DAY",
    }
    each_time = "ごみの日は" in sentence.text and "CLOCK" in kinds_of(tokens)
    return habits.daily_request(tokens) if daily or each_time else None
