"""Going out, pausing a watch, and asking after someone."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.dialogue import allow_undo
from ....assist.grammar.sentence import Request
from ....people.person import Person
from ....text import spoken
from ....text.language import Language, Phrase
from .. import lines
from ..const import WATCHES

if TYPE_CHECKING:
    from ..watch import Watch

EMERGENCY = Phrase(
    ja="緊急のときは、119番に電話してください。", en="In an emergency, call 119."
)
NOBODY_TOLD = Phrase(
    ja="ここから知らせる相手がいないので、誰にも連絡できていません。",
    en="I have nobody to tell from here, so nobody has been told.",
)
_GOODBYE = Phrase(ja="いってらっしゃい。", en="See you later.")
_OUT = Phrase(
    ja="帰るまで、明日の朝までは声をかけません。",
    en="I will not check on you until you are back, or tomorrow morning.",
)
_WELCOME = Phrase(ja="おかえりなさい。", en="Welcome back.")
_NOT_YOURS = Phrase(
    ja="見守りのことは、本人と、知らせを受ける家族の届け先からだけ扱えます。",
    en="A watch is only for the person and those who are told, on their own "
    "recipients.",
)
_WHOSE = Phrase(
    ja="誰の見守りか、名前をつけて言ってください。", en="Say whose watch you mean."
)
_HOW_TO_RESUME = Phrase(
    ja="「見守りを再開して」で元に戻ります。その間も、「助けて」が聞こえたら家族に知らせます。",
    en="Say “resume the watch” to go on. I still pass on a call for help if I hear it.",
)
_NOT_WATCHED = Phrase(
    ja="{name}の見守りは設定されていないので、様子はわかりません。"
    "Companion の設定で追加できます。「助けて」が聞こえたときは、家族に知らせます。",
    en="No watch is set up for {name}, so I cannot tell how they are. Add one in "
    "Companion's settings. I do pass on a call for help if I hear it.",
)
_NO_SIGN = Phrase(ja="まだ動きを確認していません。", en="There has been no sign yet.")
_MOST_DAYS = 7
_ABOUT = Phrase(ja="{name}の様子です。", en="About {name}.")
_FIRST_SIGN = Phrase(
    ja="一日の最初の動きは、{when}でした。", en="That day's first sign was {when}."
)
_NO_RECORD = Phrase(
    ja="{day}の動きの記録はありません。", en="I have no sign on record for {day}."
)
_STATES = {
    "paused": Phrase(ja="見守りは一時停止中です。", en="The watch is paused."),
    "away": Phrase(ja="留守の予定になっています。", en="They are noted as away."),
    "out": Phrase(ja="外出中のようです。", en="They seem to be out."),
    "blind": Phrase(
        ja="いまはセンサーが使えません。", en="The sensors are not working."
    ),
    "asking": Phrase(ja="いま声をかけています。", en="I am checking on them now."),
    "told": Phrase(
        ja="声かけへの返事は、まだありません。", en="My check has no answer."
    ),
}


def own_watch(caller: Caller) -> Watch | None:
    """Return the speaker's watch. Whose recipient it is counts before any login."""
    people = (caller.household.people.owner_of(caller.recipient_id), caller.person)
    watches = {each.person_id: each for each in caller.household.all(WATCHES)}
    return next((watches[x.id] for x in people if x and x.id in watches), None)


def _meant(caller: Caller, person_id: str | None) -> list[Watch]:
    """Return the watches that the speaker could mean, and has a part in."""
    own = own_watch(caller)
    if own and person_id in (None, own.person_id):
        return [own]
    return [
        each
        for each in caller.household.all(WATCHES)
        if person_id in (None, each.person_id) and caller.viewer.is_among(each.family)
    ]


async def async_go_out(caller: Caller) -> str:
    """Expect no sign until the speaker is back."""
    if (watch := own_watch(caller)) is None or (
        watch.asks_at is None and not watch.memory.asked
    ):
        return _GOODBYE(caller.language)
    watch.set_out(out=True)
    return caller.join(_GOODBYE(caller.language), _OUT(caller.language))


async def async_back(caller: Caller) -> str:
    """Expect signs again."""
    if watch := own_watch(caller):
        watch.set_out(out=False)
    return _WELCOME(caller.language)


async def async_pause(caller: Caller, person_id: str | None, *, paused: bool) -> str:
    """Pause or resume a watch."""
    language, watches = caller.language, _meant(caller, person_id)
    if len(watches) != 1:
        return (_WHOSE if watches else _NOT_YOURS)(language)
    (watch,) = watches
    await watch.async_set_paused(paused=paused, by_person=watch is own_watch(caller))
    allow_undo(caller, Request(async_pause, person_id=person_id, paused=not paused))
    if not paused:
        return lines.RESUMED(language, name=watch.name)
    return caller.join(
        lines.PAUSED(language, name=watch.name), _HOW_TO_RESUME(language)
    )


async def async_state(
    caller: Caller,
    person_id: str | None,
    days: Sequence[date] = (),
    *,
    by_name: bool = False,
) -> str:
    """Say what was last seen of someone and when, and how some days began."""
    language = caller.language
    for watch in _meant(caller, person_id):
        memory, seen = watch.memory, _NO_SIGN(language)
        if memory.seen is not None:
            what = lines.sign(memory.seen_by, language)
            when = lines.when(memory.seen, language)
            seen = lines.LAST_SEEN(language, when=when, what=what)
        state = _STATES.get(watch.state)
        return caller.join(
            _ABOUT(language, name=watch.name) * by_name,
            seen,
            *(_day_of(watch, day, language) for day in days[-_MOST_DAYS:]),
            state(language) if state else "",
        )
    return _NOT_YOURS(language)


async def async_watched(caller: Caller, person: Person) -> str:
    """Say whether someone is looked after, and how that is set up."""
    if all(x.person_id != person.id for x in caller.household.all(WATCHES)):
        return _NOT_WATCHED(caller.language, name=person.name)
    return await async_state(caller, person.id, by_name=True)


def _day_of(watch: Watch, day: date, language: Language) -> str:
    if signs := watch.memory.days.get(day.isoformat()):
        return _FIRST_SIGN(language, when=lines.when(signs[0], language))
    return _NO_RECORD(language, day=spoken.day_name(day, dt_util.now(), language))
