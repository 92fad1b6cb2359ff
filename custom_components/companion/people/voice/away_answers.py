"""Noting an absence, ending it, and saying which are set."""

from collections.abc import Iterable, Sequence
from datetime import date

from homeassistant.util import dt as dt_util

from ...assist.caller import Caller
from ...text import spoken
from ...text.language import Phrase
from .. import away
from ..absences import Absence
from ..person import Person
from .addressing import in_words, is_everyone, is_me, people_named
from .asking_who import asking_who

HOUSEHOLD = Phrase(ja="家族みんな", en="The household")
_AWAY = Phrase(
    ja="{who}、{days}留守ですね。その間、ゴミやあいさつなど、いつものお知らせを{whose}休みます。"
    "障害や危険、本人あてのリマインダーは届けます。",
    en="{who}: away {days}. Garbage, greetings and other routine "
    "notices{whose} pause. Faults, dangers and personal reminders go on.",
)
_ONLY_THEIRS = Phrase(ja="本人の届け先でだけ", en=" to their own recipients")
_ONE_DAY = Phrase(ja="{start}は", en="{start}")
_SOME_DAYS = Phrase(ja="{start}から{until}まで", en="from {start} through {until}")
_IF_EVERYONE = Phrase(
    ja="家族みんなが留守なら、「みんな」と言ってください。",
    en="If it is the whole household, say “everyone.”",
)
_DAYS_AWAY = Phrase(
    ja="{who}は{start}から{until}まで留守の予定です",
    en="{who}: away from {start} through {until}",
)
_WELCOME = Phrase(ja="おかえりなさい。", en="Welcome home.")
GOODBYE = Phrase(ja="いってらっしゃい。", en="See you later.")
_WHOLE_DAYS = Phrase(
    ja="わかりました。留守の設定は1日単位なので、お知らせはいつもどおりにします。",
    en="All right. An absence is for whole days, so notices go on as usual.",
)
_BACK = Phrase(
    ja="{who}の留守の設定を終えました。いつものお知らせに戻します。",
    en="{who}: no longer away. Routine notices are back on.",
)
_CALLED_OFF = Phrase(
    ja="{who}の、{start}からの留守の予定を取り消しました。",
    en="{who}: the absence from {start} is called off.",
)
_NOT_AWAY = Phrase(ja="{who}の留守の予定はありません。", en="{who}: no absence is set.")


def _absent(caller: Caller, names: Sequence[str]) -> list[Person]:
    """Return who is meant, or none for the household, which "I" is with no people."""
    alone = not any(caller.household.people) and all(map(is_me, names))
    return [] if alone else people_named(caller, names)


def _from_afar(caller: Caller) -> list[Person]:
    return [person] if (person := caller.person) and person.lives_elsewhere else []


def _day(caller: Caller, day: date) -> str:
    return spoken.day(day, dt_util.now(), caller.language).removeprefix("on ")


async def async_set_away(
    caller: Caller, until: date, start: date | None = None, names: Sequence[str] = ()
) -> str:
    """Note an absence. Said on one's own recipient with no names, it is one's own."""
    people, language = caller.household.people, caller.language
    owner = people.owner_of(caller.recipient_id)
    alone = [owner] if owner and not names and any(x != owner for x in people) else []
    # The "we" of someone who lives elsewhere is not this household.
    afar = _from_afar(caller) if all(map(is_everyone, names)) else []
    absent = afar or alone or _absent(caller, names)
    for person_id in [each.id for each in absent] or (None,):
        absence = await away.async_set_away(caller.household, person_id, until, start)
    who = in_words(caller, absent) or HOUSEHOLD(language)
    span = _ONE_DAY if absence.start == absence.until else _SOME_DAYS
    days = span(language, **_days(caller, absence))
    return caller.join(
        _AWAY(
            language, who=who, days=days, whose=_ONLY_THEIRS(language) * bool(absent)
        ),
        _IF_EVERYONE(language) if alone and not afar else "",
    )


async def async_only_hours(caller: Caller, start: date | None = None) -> str:
    """Answer an errand, which pauses nothing."""
    is_now = start == dt_util.now().date()
    return (GOODBYE if is_now else _WHOLE_DAYS)(caller.language)


def _days(caller: Caller, absence: Absence) -> dict[str, str]:
    return {"start": _day(caller, absence.start), "until": _day(caller, absence.until)}


def planned(caller: Caller, people: Iterable[Person]) -> list[str]:
    """Return a sentence for each absence of the household, or of some people."""
    absences, language = caller.household.people.absences, caller.language
    meant = [(None, HOUSEHOLD(language)), *((x.id, x.name) for x in people)]
    return [
        _DAYS_AWAY(language, who=name, **_days(caller, absence))
        for who, name in meant
        for absence in absences.of(who, dt_util.now().date())
    ]


@asking_who
async def async_get_away(caller: Caller, names: Sequence[str] = ()) -> str:
    """Say the household's absences, and those of the people named or of everyone."""
    named, language = _absent(caller, names), caller.language
    found = planned(caller, named or caller.household.people)
    who = in_words(caller, named) or HOUSEHOLD(language)
    return caller.join(*found) or _NOT_AWAY(language, who=who)


async def async_welcome(caller: Caller) -> str:
    """Answer 「ただいま」, which ends the speaker's own absence from its second day."""
    person, today = caller.person, dt_util.now().date()
    own = caller.household.people.absences.of(person.id, today) if person else []
    if any(each.start < today for each in own):
        return await _async_end(caller, person)
    return _WELCOME(caller.language)


async def async_end_away(
    caller: Caller, names: Sequence[str] = (), *, is_news: bool = False
) -> str:
    """End the absence of those named, or else the speaker's or the household's.

    What `is_news`, such as 「ただいま」, does not name the setting.
    """
    absences, today = caller.household.people.absences, dt_util.now().date()
    named = [] if all(map(is_me, names)) else people_named(caller, names)
    meant: list[Person | None] = [*named] or [caller.person]
    everyone = any(map(is_everyone, names))
    # From elsewhere, the household's is meant only by an order that fits no other.
    own = all(x and x.lives_elsewhere for x in meant) and (
        is_news or (not everyone and any(x and absences.of(x.id, today) for x in meant))
    )
    household: list[None] = [] if own else [None]
    if everyone:
        meant[:0] = household
    # Whoever is back ends the household's absence too. A plan goes only if none runs.
    begins = {
        each: planned[0].start
        for each in [*meant, *household]
        if (planned := absences.of(each.id if each else None, today))
    }
    if not (begins or named or own):
        # Someone else's may be meant.
        return await async_get_away(caller)
    present = [each for each, start in begins.items() if start <= today]
    ending = present or [*named] or list(begins)[:1] or [*household] or meant
    return caller.join(*[await _async_end(caller, each) for each in ending])


async def _async_end(caller: Caller, person: Person | None) -> str:
    language = caller.language
    who = person.name if person else HOUSEHOLD(language)
    ended = await away.async_end_away(caller.household, person.id if person else None)
    if ended is None:
        return _NOT_AWAY(language, who=who)
    if ended.start > dt_util.now().date():
        return _CALLED_OFF(language, who=who, start=_day(caller, ended.start))
    return _BACK(language, who=who)
