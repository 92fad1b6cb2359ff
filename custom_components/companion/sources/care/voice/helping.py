"""Answers a call for help or a danger: tells the family, or asks whether to."""

import time
from typing import TYPE_CHECKING

from ....assist.caller import Asker, Caller
from ....assist.dialogue import DIALOGUES, confirm
from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.devices import is_for_a_device
from ....assist.grammar.sentence import Request, Sentence
from ....desk.questions import QUESTIONS
from ....runtime.household import Household
from ....text.calls import Report, report_in
from ....text.danger_signs import Weight
from ....text.language import Phrase
from .. import lines
from ..const import COUNTDOWNS, WAITING, WATCHES
from . import replies, unwatched
from .answers import EMERGENCY, NOBODY_TOLD, own_watch
from .first_steps import ADVICE

if TYPE_CHECKING:
    from ..watch import Watch

_OFFER = Phrase(
    ja="まだ誰にも連絡していません。{family}に知らせますか？",
    en="I have not contacted anyone. Shall I tell {family}?",
)
_COUNTDOWN = Phrase(
    ja="お返事がなければ、1分後に知らせます。いま{family}に知らせますか？",
    en="If you do not answer, I will tell them in a minute. Shall I tell {family} now?",
)
_AGAIN = Phrase(
    ja="「はい」か「いいえ」で答えてください。知らせますか？",
    en="Please say yes or no. Shall I tell them?",
)
_NOT_TOLD = Phrase(
    ja="わかりました。誰にも知らせません。", en="All right. I will tell nobody."
)
_STILL_WAITING = Phrase(
    ja="ほかのところで聞いた話には返事がないので、それは家族に知らせます。",
    en="What I heard elsewhere still has no answer, so I will pass that on.",
)
_NOT_FROM_HERE = Phrase(
    ja="ほかのところで聞いた話なので、ここからは取り消せません。家族に直接伝えてください。",
    en="I heard that elsewhere, and cannot take it back from here. Tell them yourself.",
)
# For so long after a call, any further report belongs to it.
_GOES_ON_SECONDS = 5 * 60
# Of one's own, these need no more advice than the number to call.
_NO_FIRST_STEP = ("help", "illness", "fall", "stuck", "collapse", "ambulance")


def _watches(caller: Caller) -> list[Watch]:
    """Return the speaker's watch or, for an unknown voice, all that it could be."""
    household, here = caller.household, caller.recipient_id
    if watch := own_watch(caller):
        return [watch]
    # A shared device's login names nobody.
    shared = here and not caller.member_id
    speaker = household.people.owner_of(here) if shared else caller.person
    return [] if speaker else [*household.all(WATCHES)]


def _audience(caller: Caller, about: str | None, *, own: bool) -> tuple[str, ...]:
    if not (own and (watches := _watches(caller))):
        return unwatched.others(caller, about)
    reached = caller.household.desk.reached([x for w in watches for x in w.family])
    return tuple(x for x in reached if x != caller.recipient_id)


async def async_tell(
    caller: Caller,
    words: str,
    about: str | None,
    *,
    own: bool,
    silent_since: float | None = None,
    only: tuple[str, ...] = (),
) -> str:
    """Pass some words on, and say so. They are `own` if the speaker is in trouble."""
    to = only or _audience(caller, about, own=own)
    if own and not only and (watches := _watches(caller)):
        said = await _async_call_by_watch(caller, watches, words, silent_since)
    else:
        line = lines.call_line(lines.CALL, silent_since)
        said = await unwatched.async_tell_others(caller, words, to, line)
    if to:
        countdowns = await caller.household[COUNTDOWNS].async_get()
        countdowns.start(caller, words, about, own=own, told=to)
        unwatched.expect_more(caller, words, to, is_late=bool(silent_since))
    return said


async def _async_call_by_watch(
    caller: Caller, watches: list[Watch], words: str, silent_since: float | None
) -> str:
    language, here = caller.language, caller.recipient_id
    if watch := own_watch(caller):
        line = lines.call_line(lines.CALL, silent_since)
        return await watch.async_call_for_help(words, language, line)
    line, answers = lines.call_line(lines.CALL_BY_SOMEONE, silent_since), []
    # The family's own chat has read it already.
    told = {here}
    for watch in watches:
        if family := {*caller.household.people.recipients_of(watch.family)} - told:
            told |= family
            answers += [await watch.async_call_for_help(words, language, line, here)]
    return caller.join(*answers)


def _weight(caller: Caller, report: Report) -> Weight:
    """Make more of plain words from someone who is, or may be, looked after."""
    if not (report.is_own and report.is_plain and _watches(caller)):
        return report.weight
    mild = report.weight is Weight.MILD and not own_watch(caller)
    return Weight.GRAVE if mild else Weight.SURE


async def async_call_for_help(
    caller: Caller,
    words: str,
    report: Report,
    about: str | None,
    only: str | None = None,
) -> str:
    """Say what to do first, and tell the family or offer to.

    A mere complaint goes `only` to the person who is asked for, if they can be reached.
    """
    language, emergency = caller.language, EMERGENCY(caller.language)
    countdowns = await caller.household[COUNTDOWNS].async_get()
    own, weight, last = report.is_own, _weight(caller, report), countdowns.of(caller)
    if last and time.time() - last["at"] < _GOES_ON_SECONDS:
        # To say more of it is as good as a yes.
        first, weight = last["call"], Weight.SURE
        if own:
            about, own = first["about"], first["own"]
        is_known = {*last["to"]} >= {*_audience(caller, about, own=own)}
        if not (is_known or first["words"] == words):
            words = caller.join(first["words"], words)
    brief = report.danger in ("help", "unclear") or (
        own and report.danger in _NO_FIRST_STEP
    )
    advice = emergency if brief else ADVICE[report.danger](language)
    if not (to := _audience(caller, about, own=own)):
        said = (advice, NOBODY_TOLD(language))
        return caller.join(*reversed(said) if brief else said)
    theirs = caller.household.people.recipients_of([only]) if only else ()
    named = tuple(x for x in unwatched.others(caller) if x in theirs)
    if weight is Weight.SURE or named:
        named = () if weight is Weight.SURE else named
        told = await async_tell(caller, words, about, own=own, only=named)
        if brief:
            return told if emergency in told else caller.join(told, advice)
        return caller.join(advice, told.replace(emergency, "").strip())
    if waits := weight is Weight.GRAVE:
        countdowns.start(caller, words, about, own=own)
    family = lines.names_of(caller.household, to, language)
    question = (_COUNTDOWN if waits else _OFFER)(language, family=family)
    sure = report._replace(weight=Weight.SURE)
    yes = Request(async_call_for_help, words=words, report=sure, about=about)
    return _ask(caller, caller.join(advice, question), yes, insists=waits)


def _yes_to(words: str, about: str | None, *, own: bool) -> Request:
    report = Report("help", Weight.SURE, is_own=own)
    return Request(async_call_for_help, words=words, report=report, about=about)


def ask_anew(caller: Caller, words: str, about: str | None, *, own: bool) -> None:
    """Listen again for the answer to a question that was put before a restart."""
    _ask(caller, "", _yes_to(words, about, own=own), insists=True)


def _ask(caller: Caller, question: str, yes: Request, *, insists: bool) -> str:
    """Put a question to which 「大丈夫」 is a no, and 「早く」 a yes."""
    dialogues = caller.household[DIALOGUES]
    confirm(caller, question, yes)
    usual = dialogues.expected(caller.household, caller.asker)
    assert usual

    def read(reply: Sentence) -> Request | None:
        raw = reply.utterance.raw
        if replies.is_no(raw):
            return Request(async_decline, yes=yes)
        if usual.read(reply) is yes:
            return yes
        more = report_in(raw)
        if more and (more.danger != "unclear" or more.weight > Weight.MILD):
            return None
        if replies.is_yes(raw):
            return yes
        moved_on = is_for_a_device(raw) or reply.understood(raw)
        is_unsure = usual.read(reply) or (
            insists and not any(x.asks or x.orders for x in clauses_of(raw))
        )
        return Request(async_ask_again, yes=yes) if is_unsure and not moved_on else None

    dialogues.expect(caller, read, is_question=True, lasts=usual.lasts)
    return question


def read_all_clear(household: Household, text: str, asker: Asker) -> Request | None:
    """Read 「もう大丈夫」 or 「やっぱり知らせないで」, whatever came between."""
    for each in (household.get(WAITING) or {}).values():
        first = Caller(household, **each["caller"]).asker
        # A satellite begins new conversations, and is not known until it is answered.
        is_same = first == asker or (isinstance(first, str) and isinstance(asker, str))
        may_answer = first == asker and not (
            each.get("to") or _asked_since(household, each["at"])
        )
        if (is_same and replies.is_all_clear(text)) or (
            may_answer and replies.is_bare_no(text)
        ):
            return Request(async_stand_down, words=text)
    return None


def _asked_since(household: Household, since: float) -> bool:
    """Tell whether a no may be meant for some later question, such as a dose."""
    waiting = household[QUESTIONS].open.values()
    return any(when > since for each in waiting for when in each.heard.values())


async def async_ask_again(caller: Caller, yes: Request) -> str:
    """Ask for a plain answer. Only a running minute is worth asking once more."""
    last = (await caller.household[COUNTDOWNS].async_get()).of(caller)
    return _ask(caller, _AGAIN(caller.language), yes, insists=last.get("to") == [])


async def async_decline(caller: Caller, yes: Request) -> str:
    """Take no for an answer, and listen for a change of mind."""
    countdowns = await caller.household[COUNTDOWNS].async_get()
    if not countdowns.of(caller).get("to"):
        countdowns.stop(caller)

    def read(reply: Sentence) -> Request | None:
        return yes if replies.is_yes_after_all(reply.utterance.raw) else None

    caller.household[DIALOGUES].expect(caller, read, is_question=False)
    said = _NOT_TOLD(caller.language)
    return (
        caller.join(said, _STILL_WAITING(caller.language)) if _waits(caller) else said
    )


def _waits(caller: Caller) -> bool:
    return any(not x["to"] for x in (caller.household.get(WAITING) or {}).values())


async def async_stand_down(caller: Caller, words: str) -> str:
    """Take a no that answers no question, or pass it on to those who were told."""
    last = (await caller.household[COUNTDOWNS].async_get()).of(caller)
    if not last:
        return (_STILL_WAITING if _waits(caller) else _NOT_FROM_HERE)(caller.language)
    if not last["to"]:
        return await async_decline(caller, _yes_to(**last["call"]))
    first, to = last["call"]["words"], tuple(last["to"])
    return await unwatched.async_add(caller, first, words, to, is_over=True)
