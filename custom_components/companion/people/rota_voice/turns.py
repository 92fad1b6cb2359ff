"""Saying whose turn it is, and swapping turns."""

from collections.abc import Mapping, Sequence
from datetime import date

from homeassistant.util import dt as dt_util

from ...assist.caller import Caller
from ...assist.dialogue import allow_undo, ask
from ...assist.grammar.sentence import Request, Sentence
from ...assist.grammar.utterance import Utterance
from ...text import spoken
from ...text.errors import InputError
from ...text.language import Phrase
from ..person import Person
from ..rotas import HORIZON, ROTAS, Chore
from ..swaps import SWAPPED, async_announce_swap, whose_turn

_MOST_SAID = 7

_NO_ROTA = Phrase(
    ja="その当番は決まっていません。Companion の設定の「当番を追加」で決められます。",
    en="That has no rota. You can add one in Companion's settings.",
)
_IN_SETTINGS = Phrase(
    ja="当番の順番は、声では変えられません。"
    "Companion の設定の「当番を追加」で決められます。",
    en="I cannot set a rota from here. You can add one in Companion's settings.",
)
_NONE_THEN = Phrase(ja="その日の当番はありません。", en="It is nobody's turn then.")
_WHICH = Phrase(
    ja="{names}があります。どの当番ですか？", en="There are {names}. Which rota?"
)
_WHO = Phrase(
    ja="だれと代わるのか、わかりませんでした。", en="I do not know who that person is."
)


def _next_day(caller: Caller, chores: Sequence[Chore]) -> list[date]:
    rotas, today = caller.household[ROTAS], dt_util.now().date()
    return sorted(filter(None, (rotas.next_day(each, today) for each in chores)))[:1]


async def async_whose(caller: Caller, chores: list[Chore], days: list[date]) -> str:
    """Say whose turn some chores are on some days or, failing that, next."""
    rotas, language, today = (
        caller.household[ROTAS],
        caller.language,
        dt_util.now().date(),
    )
    if not chores:
        return _NO_ROTA(language)

    def lines(among: list[date]) -> list[str]:
        return [
            whose_turn(chore, day, person, language)
            for day in among
            if 0 <= (day - today).days <= HORIZON
            for chore, person in rotas.turns_of(chores, day)
        ][:_MOST_SAID]

    if said := lines(days):
        return caller.join(*said)
    following = lines(_next_day(caller, chores))
    return caller.join(_NONE_THEN(language) * bool(days or not following), *following)


async def async_not_by_voice(caller: Caller) -> str:
    """Say where a rota is set, which is for an administrator."""
    return _IN_SETTINGS(caller.language)


async def async_swap(
    caller: Caller,
    chores: list[Chore],
    days: list[date],
    person: Person | None,
    *,
    give: bool,
    unknown: bool,
) -> str:
    """Swap a turn, or give it to someone, and read the new turns back."""
    household, language = caller.household, caller.language
    if unknown:
        return _WHO(language)
    days = days or _next_day(caller, chores)
    due = [(x, day) for day in days for x in chores if x.falls_on(day)]
    if not due:
        raise InputError(
            "rota_not_on_day", name=chores[0].name, date=min(days, default="-")
        )
    if len(names := list(dict.fromkeys(each.name for each, _ in due))) > 1:

        def read(reply: Sentence) -> Request | None:
            named = [x for x in chores if reply.text in Utterance(x.name).text]
            again = {"days": days, "person": person, "give": give, "unknown": False}
            return Request(async_swap, chores=named, **again) if named else None

        return ask(caller, _WHICH(language, names=spoken.quoted(names, language)), read)
    chore, day = due[0]
    asker = caller.person
    holder = household[ROTAS].whose_turn(chore.id, day)
    # 「パパと代わって」 on his day is an offer to take it.
    if not give and person == holder and asker != holder:
        person = asker
    changes = await household[ROTAS].async_swap(chore, day, person, give=give)
    if holder and (other := changes[day]) != holder:
        before = {each: holder if each == day else other for each in changes}
        allow_undo(caller, Request(_async_give_back, chore=chore, turns=before))
    return await _async_tell_of(caller, chore, changes)


async def _async_give_back(
    caller: Caller, chore: Chore, turns: Mapping[date, Person]
) -> str:
    for day, person in turns.items():
        await caller.household[ROTAS].async_swap(chore, day, person, give=True)
    return await _async_tell_of(caller, chore, turns)


async def _async_tell_of(
    caller: Caller, chore: Chore, changes: Mapping[date, Person]
) -> str:
    await async_announce_swap(caller.household, chore, changes, caller.person)
    said = (
        whose_turn(chore, day, who, caller.language) for day, who in changes.items()
    )
    return caller.join(SWAPPED(caller.language), *said)
