"""Answering what only tells of a reminder: that its thing is done, or is to stay."""

from dataclasses import replace

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.grammar.sentence import Request
from ....desk.recipient import local_time
from ....text.language import Phrase
from ....text.times import TimeError, days_of
from . import answers
from .finding import time_of_day
from .following import keep_in_mind
from .picking import Reference, ask_which, is_at, picked
from .read_back import described

_GOES_ON = Phrase(
    ja="わかりました。記録はしていません。リマインダーの{names}は、そのままです。",
    en="All right. I keep no record of that, and {names} stays as it is.",
)
_KEPT = Phrase(
    ja="はい、{names}は、そのままにしておきます。", en="I will keep {names} as it is."
)


async def async_kept(caller: Caller, reference: Reference) -> str:
    """Say that a reminder stays."""
    if not (found := picked(caller, reference)):
        return ask_which(caller, found, Request(async_kept, reference=reference))
    return _KEPT(caller.language, names=described(found, caller.language))


async def async_done(caller: Caller, reference: Reference) -> str:
    """Finish a one-shot whose thing is done, or leave out the run that it was for."""
    if reference.name is None:
        return await answers.async_change(caller, "remove", reference)
    found, today = picked(caller, replace(reference, time=())), dt_util.now().date()
    if not (found and all(each.recurrence for each in found)):
        if len(found) == 1 and not reference.doubt:
            return await answers.async_tick_off(caller, found[0].name)
        return await answers.async_change(caller, "remove", replace(reference, time=()))
    try:
        days = days_of(reference.time, today) or [today]
    except TimeError:
        days = []
    ahead = [
        each
        for each in found
        if each.next
        and local_time(each.next).date() in days
        and is_at(time_of_day(each.next), reference.time, caller)
    ]
    # One that wants an answer must still ask, since someone may be waiting for it.
    if len(ahead) != 1 or ahead[0].ask:
        keep_in_mind(caller, found, changed=False)
        return _GOES_ON(caller.language, names=described(found, caller.language))
    run = replace(reference, time=(), among=frozenset({ahead[0].id}))
    return await answers.async_change(caller, "skip", run)
