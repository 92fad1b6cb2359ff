"""Asking for a name in place of one that is nobody's, or of an unknown "me"."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, Concatenate

from ...assist.caller import Caller
from ...assist.dialogue import ask
from ...assist.grammar.sentence import Request, Sentence
from ...text.errors import InputError
from ...text.language import Phrase
from .addressing import is_me, not_known
from .introducing import speaker_in

type _Ability[**P] = Callable[Concatenate[Caller, P], Awaitable[str]]

_TAKE_NAMES = ("names", "to", "when_home")
_WHO_IS_MEANT = Phrase(ja="どなたのことですか？", en="Who do you mean?")
_WHO_SPEAKS = Phrase(ja="あなたは、どなたですか？", en="Who is speaking?")


def asking_who[**P](ability: _Ability[P]) -> _Ability[P]:
    """Return the ability, made again with the name that answers its question."""

    @wraps(ability)
    async def asking(caller: Caller, /, *args: P.args, **kwargs: P.kwargs) -> str:
        try:
            return await ability(caller, *args, **kwargs)
        except InputError as error:
            # A request names its arguments. Tools do not, and get the error.
            is_unknown = error.key in ("who_is_that", "who_are_you")
            if args or not (is_unknown and any(caller.household.people)):
                raise
            stranger = error.placeholders["name"] if error.key == "who_is_that" else ""

        def read(reply: Sentence) -> Request | None:
            if not (person := speaker_in(reply)):
                return None
            arguments: dict[str, Any] = {**kwargs}
            for key in filter(arguments.get, _TAKE_NAMES):
                arguments[key] = [
                    person.name if (x == stranger if stranger else is_me(x)) else x
                    for x in arguments[key]
                ]
            return Request(asking, **arguments)

        lead = not_known(caller, stranger) if stranger else ""
        question = _WHO_IS_MEANT if stranger else _WHO_SPEAKS
        return ask(caller, caller.join(lead, question(caller.language)), read)

    return asking
