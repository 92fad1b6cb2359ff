"""The notices that follow a question up: to who was asked, and to the family."""

from dataclasses import replace
import time

from homeassistant.util import dt as dt_util

from ..runtime.household import Household
from ..text.language import Language, Phrase
from ..text.patterns import pattern
from ..text.spoken import listed, stamp
from . import lines
from .notice import Kind, Level, Notice
from .question import UNANSWERED, Outcome, Question
from .recipient import local_time
from .record import Record

# The steps of a question's keys.
TOLD, CLOSED = "told", "closed"

# The time keeps a figure that has since changed from passing for the present one.
_AGAIN = Phrase(
    ja="{since}のお知らせを、もう一度お伝えします。{text}",
    en="Repeating the notice from {since}. {text}",
)
# Nobody knows that a thing was not done, only that nobody said so.
_UNANSWERED = Phrase(
    ja="{matter}は、確認できていません。", en="{matter} is not confirmed."
)
_UNASKED = Phrase(
    ja="{matter}は、確認できていません。お知らせが届かず、本人にはまだ聞けていません。",
    en="{matter} is not confirmed. I could not ask, as the notice did not get through.",
)
_AWAY = Phrase(ja="本人は留守の予定です。", en=" They are set as away.")
_LATE = Phrase(
    ja="{matter}は、{when}に確認できました。", en="{matter} was confirmed at {when}."
)
_MATTER = Phrase(ja="{when}の{name}", en="{name} at {when}")
_WHOSE = Phrase(ja="{who}の{matter}", en="For {who}, {matter}")
_QUOTED = Phrase(ja="「{name}」", en="“{name}”")
_DATE = Phrase(ja="{at.month}月{at.day}日", en=" on {at.day} {at:%B}")
_NOUN = pattern("お?[^ぁ-ん、。,.!?！？]+(?:の[^ぁ-ん、。,.!?！？]+)*")
_TIME_FOR = pattern("(?<=薬)(?:の時間|を?飲).*")
# These kinds end with their day, or carry a button that is for who was asked.
_TOLD_AS_MESSAGE = frozenset({Kind.GARBAGE, Kind.REMINDER, Kind.GREETING, Kind.IDLE})


def time_and_name(question: Question, language: Language, name: str = "") -> str:
    """Return a question as in 「8時の薬」."""
    at, now = local_time(question.due), dt_util.now()
    when, name = stamp(at, now, language), name or question.name
    if language == "ja":
        day = "" if at.date() == now.date() else _DATE(language, at=at)
        when = f"{day}{at.hour}時" + f"{at.minute}分" * bool(at.minute)
        name = _TIME_FOR.sub("", name)
    if language != "ja" or not _NOUN.fullmatch(name):
        name = _QUOTED(language, name=name)
    return _MATTER(language, when=when, name=name)


def matter(
    household: Household, question: Question, language: Language, name: str = ""
) -> str:
    """Return a question as the family would name it: 「お母さんの8時の薬」."""
    owners = filter(None, map(household.people.owner_of, question.audience))
    who = listed(list(dict.fromkeys(each.name for each in owners)) or [""], language)
    what = time_and_name(question, language, name)
    return _WHOSE(language, who=who, matter=what) if who else what


def _is_away(household: Household, question: Question) -> bool:
    """Return whether its people were away, which may be why none answered."""
    people, day = household.people, local_time(question.due).date()
    owners = list(filter(None, map(people.owner_of, question.audience)))
    return bool(owners) and all(people.absences.is_away(day, x.id) for x in owners)


def again(
    record: Record, question: Question, audience: tuple[str, ...], language: Language
) -> Notice:
    """Return a question's next repeat."""
    since = stamp(local_time(question.due or record.posted), dt_util.now(), language)
    return replace(
        record.notice,
        text=lines.around(_AGAIN, record.notice.text, language, since=since),
        key=question.key(len(question.repeats) + 1),
        audience=audience,
        due=None,
        expires=dt_util.utc_from_timestamp(
            time.time() + question.ask.wait if question.ask else question.expires
        ),
        status=None,
        fingerprint=None,
        image=None,
        supersedes=False,
        when_home=(),
        reword=False,
    )


def unconfirmed(
    household: Household, record: Record, question: Question, outcome: Outcome
) -> Notice:
    """Return what the family is told when no answer came."""
    language, ask, asked = household.language, question.ask, record.notice
    assert ask
    if outcome is Outcome.UNANSWERED:
        own, usual = ask.unanswered, _UNANSWERED
    else:
        own, usual = ask.unasked or ask.unanswered, _UNASKED
    text = own or usual(language, matter=matter(household, question, language))
    if not own and _is_away(household, question):
        text += _AWAY(language)
    return Notice(
        kind=Kind.MESSAGE if asked.kind in _TOLD_AS_MESSAGE else asked.kind,
        text=text,
        level=Level.URGENT if asked.level is Level.URGENT else ask.level,
        key=question.key(TOLD),
        topic=f"{UNANSWERED}:{question.id}",
        audience=ask.tell,
        holds=True,
        chosen_time=asked.pressing,
        reword=False,
    )


def closed(
    household: Household, told: Record, question: Question, audience: tuple[str, ...]
) -> Notice | None:
    """Return what those who were told of a question hear of its end, if anything."""
    language, text = household.language, question.closing
    when = stamp(local_time(question.closed or 0), dt_util.now(), language)
    if question.outcome is Outcome.ANSWERED and question.ask:
        text = question.ask.late and question.ask.late.replace("{when}", when)
        text = text or _LATE(
            language, matter=matter(household, question, language), when=when
        )
    if not (text and audience):
        return None
    return replace(
        told.notice,
        text=text,
        level=Level.INFO,
        key=question.key(CLOSED),
        audience=audience,
        chosen_time=told.notice.pressing,
    )
