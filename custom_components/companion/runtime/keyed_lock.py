"""Taking turns by name, in order of arrival."""

import asyncio

type Turns = dict[str, asyncio.Future[None]]


class Turn:
    """A place in the line for a name, taken at once. With no name there is no line."""

    def __init__(self, turns: Turns, name: str | None) -> None:
        self._turns = turns
        self._name = name
        self._ahead = turns.get(name) if name else None
        self._over = asyncio.get_running_loop().create_future()
        if name:
            turns[name] = self._over

    async def async_wait(self) -> None:
        """Return when the turns before this one are over."""
        if self._ahead:
            await asyncio.shield(self._ahead)

    def end(self) -> None:
        """Let the next one go, though not before those ahead of this one."""
        if self._ahead and not self._ahead.done():
            self._ahead.add_done_callback(lambda _: self.end())
            return
        self._over.set_result(None)
        if self._name and self._turns.get(self._name) is self._over:
            del self._turns[self._name]
