"""Answers a call for help or a danger: tells the family, or asks whether to."""

from typing import TYPE_CHECKING

from ....assist.caller import Caller
from ....assist.dialogue import DIALOGUES, async_call_off, confirm
from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.sentence import Request, Sentence
from ....text.calls import Report, may_tell_of_danger, report_in
from ....text.danger_signs import Weight
from ....text.language import Phrase
from ....text.patterns import pattern
from .. import lines
from ..const import COUNTDOWNS, WAITING, WATCHES
from . import unwatched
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
DO_NOT_TELL = r"(?:知らせ|連絡し|呼ば)(?:ないで|なくて|んで|んと)|\bdont (?:tell|call)"
_DO_NOT_TELL = pattern(DO_NOT_TELL)
_NO = pattern(
    DO_NOT_TELL + "|(?:言わ|伝え|送ら)な"
    "|^(?:いいえ|いや(?![だあー])|ううん|(?:違|ちが)[うい]|いらな|いらん|結構)"
    r"|^(?:いいです|いいの|ええわ|いい)$|心配(?:ない|いらな|しないで)|(?:何"
    r"|なん)でもな|の話|^no\b"
)
_YES = pattern(
    r"^(?:はい|うん|早く|はやく|yes\b|hurry|quick)|^[^\d時分]{0,6}(?:知らせ|連絡し"
    r"|呼ん)[てで]"
    "|^(?:please )?(?:tell|call) (?:them|him|her)"
)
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
    if not (watches := _watches(caller) * own):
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
) -> str:
    """Pass some words on, and say so. They are `own` if the speaker is in trouble."""
    to = _audience(caller, about, own=own)
    said = await _async_call(caller, words, about, silent_since, own=own)
    unwatched.expect_more(caller, words, to)
    return said


async def _async_call(
    caller: Caller,
    words: str,
    about: str | None,
    silent_since: float | None,
    *,
    own: bool,
) -> str:
    language, here = caller.language, caller.recipient_id
    line = lines.call_line(lines.CALL, silent_since)
    if not (watches := _watches(caller) * own):
        return await unwatched.async_tell_others(caller, words, about, line)
    if watch := own_watch(caller):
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
    caller: Caller, words: str, report: Report, about: str | None
) -> str:
    """Say what to do first, and tell the family or offer to."""
    language, own, emergency = (
        caller.language,
        report.is_own,
        EMERGENCY(caller.language),
    )
    brief = report.danger in ("help", "unclear") or (
        own and report.danger in _NO_FIRST_STEP
    )
    advice = emergency if brief else ADVICE[report.danger](language)
    if not (to := _audience(caller, about, own=own)):
        said = (advice, NOBODY_TOLD(language))
        return caller.join(*reversed(said) if brief else said)
    countdowns = await caller.household[COUNTDOWNS].async_get()
    weight = _weight(caller, report)
    if first := countdowns.stop(caller):
        # To say more of it is as good as a yes.
        words, weight = (
            first if first == words else caller.join(first, words),
            Weight.SURE,
        )
    if weight is Weight.SURE:
        told = await async_tell(caller, words, about, own=own)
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


def _ask(caller: Caller, question: str, yes: Request, *, insists: bool) -> str:
    """Put a question to which 「大丈夫」 is a no, and 「早く」 a yes."""
    dialogues, no = caller.household[DIALOGUES], Request(async_stand_down)
    confirm(caller, question, yes)
    usual = dialogues.expected(caller.household, caller.asker)

    def read(reply: Sentence) -> Request | None:
        text, raw = reply.text, reply.utterance.raw
        is_over = unwatched.ALL_CLEAR.fullmatch(text) and not reply.is_question(())
        if is_over or (_NO.search(text) and not _is_new_report(raw)):
            return no
        if found := usual and usual.read(reply):
            return no if found.ability is async_call_off else found
        if _YES.search(text):
            return yes
        if may_tell_of_danger(raw) or reply.understood(raw):
            return None
        moved_on = any(x.asks or x.orders for x in clauses_of(raw))
        return Request(async_ask_again, yes=yes) if insists and not moved_on else None

    dialogues.expect(caller, read, is_question=True)
    return question


def _is_new_report(words: str) -> bool:
    report = report_in(words)
    return bool(report and report.weight > Weight.MILD)


def read_no(sentence: Sentence) -> Request | None:
    """Read 「やっぱり知らせないで」 during a countdown, whatever came between."""
    is_no = sentence.household.get(WAITING) and _DO_NOT_TELL.search(sentence.text)
    return Request(async_stand_down) if is_no else None


async def async_ask_again(caller: Caller, yes: Request) -> str:
    """Ask for a plain answer, while the minute runs on."""
    return _ask(caller, _AGAIN(caller.language), yes, insists=False)


async def async_stand_down(caller: Caller) -> str:
    """Take no for an answer."""
    stopped = (await caller.household[COUNTDOWNS].async_get()).stop(caller)
    goes_on = caller.household[WAITING] and not stopped
    return (_STILL_WAITING if goes_on else _NOT_TOLD)(caller.language)
