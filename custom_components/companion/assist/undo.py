"""「さっきのキャンセル」, for changes to what can be read and put back as a whole."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate

from ..runtime.household import Household
from ..text.language import Phrase
from .caller import Caller
from .dialogue import allow_undo
from .grammar.sentence import Request

type _Change[**P] = Callable[Concatenate[Caller, P], Awaitable[str]]

_UNDONE = Phrase(
    ja="さっきの変更を取り消して、元に戻しました。",
    en="I undid that change, and all is as it was.",
)
CHANGED_SINCE = Phrase(
    ja="そのあとに別の変更があったので、取り消していません。",
    en="That has been changed again since, so I have not undone it.",
)


@dataclass(frozen=True, slots=True)
class Undoable:
    """Some settings by key. As a decorator, it lets an ability be taken back."""

    read: Callable[[Household], Mapping[Any, Any]]
    # Gets a key and its old value, which is None if it had none.
    restore: Callable[[Household, Any, Any], Awaitable[None]]

    def __call__[**P](self, ability: _Change[P]) -> _Change[P]:
        """Return the ability, noting what it changes."""

        @wraps(ability)
        async def noting(caller: Caller, /, *args: P.args, **kwargs: P.kwargs) -> str:
            before = self.read(caller.household)
            answer = await ability(caller, *args, **kwargs)
            after = self.read(caller.household)
            changes = {
                key: (before.get(key), after.get(key))
                for key in {**before, **after}
                if before.get(key) != after.get(key)
            }
            if changes:
                allow_undo(caller, Request(self._async_undo, changes=changes))
            return answer

        return noting

    async def _async_undo(
        self, caller: Caller, changes: Mapping[Any, tuple[Any, Any]]
    ) -> str:
        now = self.read(caller.household)
        if any(now.get(key) != new for key, (_, new) in changes.items()):
            return CHANGED_SINCE(caller.language)
        for key, (old, _) in changes.items():
            await self.restore(caller.household, key, old)
        return _UNDONE(caller.language)
