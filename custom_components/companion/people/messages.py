"""A message that names who it is from, or waits until someone is home."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from ..text.errors import InputError
from ..text.language import Language, Phrase
from .directory import People
from .person import Person

LONGEST_WAIT = timedelta(days=7)

_FROM = Phrase(ja="{name}から伝言です。{text}", en="A message from {name}: {text}")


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
