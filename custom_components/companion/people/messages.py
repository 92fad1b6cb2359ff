"""A message that names who it is from, or waits until someone is home."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta

from homeassistant.util import dt as dt_util

from ..desk.notice import MAX_TEXT, Kind, Notice
from ..desk.record import Record, State
from ..text.errors import InputError
from ..text.language import Language, Phrase
from .directory import People
from .person import Person

LONGEST_WAIT = timedelta(days=7)

_FROM = Phrase(ja="{name}から伝言です。{text}", en="A message from {name}: {text}")
_GAVE_UP = Phrase(
    ja="帰宅を確認できないまま期限が過ぎたため、次の伝言は届いていません。{text}",
    en="Nobody was seen to come home in time, so this was not passed on. {text}",
)


def signed(
    text: str, sender: Person | None, language: Language, origin: str | None = None
) -> str:
    """Return a line that says who it is from or, failing that, where it was said."""
    name = sender.name if sender else origin
    return _FROM(language, name=name, text=text) if name else text


def awaited(
    people: People, audience: Iterable[str], named: Sequence[Person] = ()
) -> tuple[str, ...]:
    """Return whose return a message waits for.

    That is those `named`, or else those whom it is for, or else anyone's.
    """
    chosen = named or [x for each in audience if (x := people.owner_of(each))]
    for each in chosen:
        if not each.presence:
            raise InputError("presence_unknown", name=each.name)
    if not (chosen := chosen or [each for each in people if each.presence]):
        raise InputError("presence_of_nobody")
    return tuple(dict.fromkeys(each.id for each in chosen))


def waiting(notice: Notice, when_home: tuple[str, ...]) -> Notice:
    """Return a notice that waits for one of some people, for a week at most."""
    last = dt_util.utcnow() + LONGEST_WAIT
    return replace(
        notice, when_home=when_home, expires=min(notice.expires or last, last)
    )


def as_called(
    people: People,
    notice: Notice,
    user_id: str | None,
    when_home: bool | list[str],
    language: Language,
) -> Notice:
    """Return an action's notice. From one person to another, it says who it is from."""
    if sender := people.identify(user_id=user_id):
        to_another = any(people.get(x) not in (None, sender) for x in notice.audience)
        text = signed(notice.text, sender if to_another else None, language)
        notice = replace(notice, sender=sender.id, text=text)
    if not when_home:
        return notice
    named = [] if when_home is True else [people.find(each) for each in when_home]
    return waiting(notice, awaited(people, notice.audience, named))


def given_up(record: Record, language: Language) -> Notice | None:
    """Return what a sender is told of a message whose wait for a return has run out."""
    notice = record.notice
    if not (notice.when_home and notice.sender) or record.live:
        return None
    if all(each.state is not State.EXPIRED for each in record.deliveries):
        return None
    return Notice(
        kind=Kind.MESSAGE,
        text=_GAVE_UP(language, text=notice.text)[:MAX_TEXT],
        key=f"given_up:{record.id}",
        audience=(notice.sender,),
        reword=False,
    )
