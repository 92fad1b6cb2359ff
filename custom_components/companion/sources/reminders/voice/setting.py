"""Setting a reminder from a draft, or asking for what it lacks."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import Unpack

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.dialogue import ask_for_words, confirm
from ....assist.grammar.sentence import Request, Sentence
from ....people.voice.addressing import audience_in_words
from ....text.day_times import Context
from ....text.language import Language, Phrase
from ....text.mentions import japanese_for
from ....text.plans import Plan, clauses_of, is_relative, plan_of
from ....text.repeats import Repeat
from ....text.times import DATES, LENGTHS, MissingError, TimeError
from ....text.tokens import Token, kinds_of, values_of
from ..hours import hours_of
from ..reminder import Reminder
from ..reminders import Details, When
from ..schedule import recurrence_of
from .audience import UnknownNameError, ask_for, ask_who, by_name, details_for
from .calendar_events import async_with_event, may_repeat
from .drafts import DAYS, EXACT, Draft, retimed
from .finding import reminders_of, runs_on, waiting
from .following import keep_in_mind
from .halves import hour_in_doubt, likely_half
from .one_more import allow_another
from .questions import Question, about_time, ask
from .read_back import in_words, read_back
from .replies import time_in, with_time
from .twins import async_twin
from .wordless import draft_in, offer_words

_WEEK = 7
_NIGHT_ENDS = 4
# Seconds within which two times are in one part of the day.
_SAME_PART = 2 * 3600

_TIME_IS_UP = Phrase(ja="時間になりました", en="It is time")
_GET_UP = Phrase(ja="起きる時間です", en="It is time to get up")
_WHAT = Phrase(ja="何をお知らせしますか？", en="What shall I remind you of?")
_COULD = Phrase(
    ja="「{message}」をリマインダーにできます。", en="I can set a reminder: {message}."
)
_ONLY_BY_TIME = Phrase(
    ja="条件つきのリマインダーは作れませんが、時刻でならお知らせできます。何時にしますか？",
    en="I cannot make a reminder depend on that, only on the time. At what time?",
)
_SHALL_I = Phrase(
    ja="{when}に「{message}」とお知らせしますか？",
    en="Shall I remind you {when}: {message}?",
)
_SHALL_I_TELL = Phrase(
    ja="{when}に「{message}」と{who}にお知らせしますか？",
    en="Shall I remind {who} {when}: {message}?",
)
_ITS_DAY = Phrase(ja="その予定は何日ですか？", en="On which day is that?")
_HOW_OFTEN = Phrase(
    ja="毎回ですか、次の1回だけですか？", en="Every time, or only the next?"
)
_WHICH_HALF = Phrase(
    ja="午前の{hour}時ですか、午後の{hour}時ですか？",
    en="Is that {hour} AM or {hour} PM?",
)
_NO_CONDITIONS = Phrase(
    ja="条件つきのリマインダーは作れません。条件なしでお知らせしますか？",
    en="I cannot make a reminder depend on that. Shall I remind you either way?",
)


def context_of(caller: Caller, *, japanese: bool, hint: str | None = None) -> Context:
    """Return what a caller's time words are read against."""
    hours = hours_of(caller.household.entry.options)
    return Context(dt_util.now(), japanese, hours, hint)


def _whens(plan: Plan) -> Sequence[When]:
    if isinstance(plan, Repeat):
        return [recurrence_of(plan)]
    return plan if isinstance(plan, list) else [plan]


async def async_set_draft(caller: Caller, draft: Draft) -> str:
    """Set the reminder that a sentence asks for, and read it back."""
    language, again = caller.language, Request(async_set_draft, draft=draft)
    if first := _first_question(caller, draft):
        return ask(caller, first)
    # After a delay, it is enough to be told that the time is up.
    plain = draft.wakes or is_relative(draft.time) or "LATER" in kinds_of(draft.time)
    wordless = not (draft.message or plain)
    if wordless and (draft.needs_words or not draft.time):
        return ask_for_words(caller, _WHAT(language), partial(_with_words, draft))
    try:
        draft = await async_with_event(caller, draft)
        # A question for what it lacks shows its message, but not who would hear it.
        shown = replace(draft, unsure=draft.unsure and draft.hearer_in_doubt)
        again = Request(async_set_draft, draft=shown)
        context = context_of(caller, japanese=draft.japanese, hint=likely_half(draft))
        details = details_for(caller, draft.to)
        plans = [plan_of(x, context, draft.event) for x in _clauses(draft)]
    except UnknownNameError as err:
        return ask_who(caller, err, again)
    except TimeError as err:
        offer = _COULD(language, message=draft.message) if draft.unsure else ""
        question = _about_its_time(err, language, again.arguments["draft"])
        return caller.join(offer, ask(caller, question))
    if draft.day_in_doubt:
        return ask(caller, about_time(MissingError("day"), language, again))
    if hour := hour_in_doubt(draft):
        half = _WHICH_HALF(language, hour=hour)
        return ask(
            caller, Question("time", half, Request(async_set_draft, draft=draft))
        )
    whens = [when for plan in plans for when in _whens(plan)]
    if sooner := _after_midnight(draft, whens):
        return await async_set_draft(caller, sooner)
    if draft.unsure or _gap_in_doubt(draft) or _week_in_doubt(draft, whens):
        offer = (_SHALL_I_TELL if draft.to or draft.hearer_in_doubt else _SHALL_I)(
            language,
            when=in_words(whens, language),
            message=_message(caller, draft),
            who=audience_in_words(caller, details["audience"]),
        )
        agreed = Request(async_set_draft, draft=_agreed(draft, whens))
        amend = partial(with_time, Request(async_set_draft, draft=draft), "when")
        return confirm(caller, offer, agreed, amend=amend)
    return await _async_keep(caller, draft, whens, details, wordless=wordless)


def _about_its_time(err: TimeError, language: Language, draft: Draft) -> Question:
    """Return the question for a draft's time, which is never "unclear" twice."""
    is_unclear = err.doubt == "unclear"
    if is_unclear and draft.was_unclear and len(values_of(draft.time, "CLOCK")) == 1:
        hour = tuple(x for x in draft.time if x.kind in ("PART", "CLOCK"))
        draft = replace(draft, time=hour, event=(), about="", day_in_doubt=True)
        err = MissingError("day")
    again = Request(async_set_draft, draft=replace(draft, was_unclear=is_unclear))
    question = about_time(err, language, again)
    # The answer is counted back from.
    is_its_day = question.wanted == "day" and is_relative(draft.time)
    return replace(question, text=_ITS_DAY(language)) if is_its_day else question


async def _async_keep(
    caller: Caller,
    draft: Draft,
    whens: Sequence[When],
    details: Details,
    *,
    wordless: bool,
) -> str:
    """Store a draft of which nothing is in doubt."""
    if there := _already_there(caller, draft, whens):
        return read_back(caller, there)
    if draft.asking:
        details["ask"] = ask_for(caller, draft.asking, details["audience"])
    message = by_name(caller, draft.to, _message(caller, draft))
    answer = await async_set(caller, message, whens, **details)
    if wordless:
        return caller.join(answer, offer_words(caller))
    allow_another(caller, draft)
    return answer


def _message(caller: Caller, draft: Draft) -> str:
    """Return what it will say."""
    if not draft.wakes:
        return draft.message or _TIME_IS_UP(caller.language)
    get_up = _GET_UP(caller.language)
    return caller.join(get_up, draft.message) if draft.message else get_up


def _already_there(
    caller: Caller, draft: Draft, whens: Sequence[When]
) -> Reminder | None:
    """Return the job that 「明日の朝もお薬って言ってね」 would only say twice."""
    when, *others = whens
    if (
        others
        or draft.to
        or kinds_of(draft.time) & EXACT
        or not isinstance(when, datetime)
    ):
        return None
    name = next(iter(japanese_for(draft.message)), draft.message.removeprefix("お"))
    for job in (x for x in waiting(caller, name) if x.recurrence and x.name == name):
        runs = runs_on(caller, job, [when.date()])
        if any(abs(run - when.timestamp()) <= _SAME_PART for run in runs):
            return job
    return None


def _clauses(draft: Draft) -> list[list[Token]]:
    """Return each schedule. The 当日 of 「前日と当日」 is its event's day."""
    days = [x for x in draft.event if x.kind in DAYS] * is_relative(draft.time)
    return [
        each if is_relative(each) or kinds_of(each) & DAYS else days + each
        for each in clauses_of(_agreed(draft, ()).time)
    ]


def _gap_in_doubt(draft: Draft) -> bool:
    """Tell whether it has 3日おき, which some take for every fourth day."""
    days = [each.days for each in values_of(draft.time, "LENGTH")]
    gap = "gap" in values_of(draft.time, "EVERY")
    return gap and any(each > 1 and each % _WEEK for each in days)


def _week_in_doubt(draft: Draft, whens: Sequence[When]) -> bool:
    """Tell whether 月曜 came out as today, which would have been called 今日."""
    today = any(
        isinstance(x, datetime) and x.date() == dt_util.now().date() for x in whens
    )
    return today and kinds_of(draft.time) & (DATES | {"EVE", "THIS"}) == {"WEEKDAY"}


def _after_midnight(draft: Draft, whens: Sequence[When]) -> Draft | None:
    """Offer the coming day for a 明日 that is said before going to sleep."""
    now = dt_util.now()
    if draft.day_is_settled or now.hour >= _NIGHT_ENDS:
        return None
    if values_of(draft.time, "DAY") != ["1"] or not all(
        isinstance(x, datetime) and x - timedelta(days=1) > now for x in whens
    ):
        return None
    time = (x._replace(value="0") if x.kind == "DAY" else x for x in draft.time)
    return replace(draft, time=tuple(time), day_is_settled=True, unsure=True)


def _agreed(draft: Draft, whens: Sequence[When]) -> Draft:
    exact = _gap_in_doubt(draft)
    time = (
        x._replace(value="") if exact and x.value == "gap" else x for x in draft.time
    )
    this = [Token("THIS", "", 0, 0)] * _week_in_doubt(draft, whens)
    return replace(draft, time=(*this, *time), unsure=False)


def _first_question(caller: Caller, draft: Draft) -> Question | None:
    """Return what has to be settled before its time is worked out."""
    language = caller.language
    plain = replace(draft, conditional=False, time_in_doubt=False)
    if draft.time_in_doubt:
        time = (x for x in draft.time if x.kind not in LENGTHS | {"LATER"})
        plain = replace(plain, time=tuple(time))
    again = Request(async_set_draft, draft=plain)
    if draft.conditional and kinds_of(draft.time) & (EXACT | {"PART"}):
        return Question("consent", _NO_CONDITIONS(language), again)
    if draft.conditional:
        return Question("time", _ONLY_BY_TIME(language), again)
    if draft.time_in_doubt:
        return about_time(MissingError("time"), language, again)
    if may_repeat(caller, draft):
        return Question("often", _HOW_OFTEN(language), again)
    return None


def _with_words(draft: Draft, reply: Sentence) -> Request | None:
    """Return the request with the message, and any time, that a reply gives."""
    if time := time_in(reply):
        return Request(async_set_draft, draft=retimed(draft, time))
    if not (found := draft_in(reply)) or "draft" not in found.arguments:
        return found
    whole: Draft = found.arguments["draft"]
    whole = replace(retimed(replace(whole, time=draft.time), whole.time), unsure=False)
    return Request(async_set_draft, draft=replace(whole, to=whole.to or draft.to))


async def async_set(
    caller: Caller, message: str, whens: Sequence[When], **details: Unpack[Details]
) -> str:
    """Store a reminder for each time, and read back what was stored."""
    message, reminders = message or _TIME_IS_UP(caller.language), reminders_of(caller)
    # The furthest is the likeliest to be refused, and then nothing is left behind.
    twins = [await async_twin(reminders, message, x, details) for x in reversed(whens)]
    stored = [
        twin or await reminders.async_set(message, when, **details)
        for twin, when in zip(twins, reversed(whens), strict=True)
    ]
    keep_in_mind(caller, stored, is_new=not any(twins))
    if any(each.recurrence for each in stored):
        return caller.join(*(read_back(caller, each) for each in reversed(stored)))
    return read_back(caller, *reversed(stored))
