"""A lock for each key, granted in the order in which it was asked for."""

import asyncio


class KeyedLock(dict[str, asyncio.Future[None]]):
    """Holds, for each key that is in use, the end of its latest reservation."""

    def reserve(self, key: str | None) -> Reservation:
        """Take the next place for a key at once. With no key there is no wait."""
        return Reservation(self, key)


class Reservation:
    """One caller's place in the line for a key."""

    def __init__(self, lock: KeyedLock, key: str | None) -> None:
        self._lock = lock
        self._key = key
        self._ahead = lock.get(key) if key else None
        self._released = asyncio.get_running_loop().create_future()
        if key:
            lock[key] = self._released

    async def async_wait(self) -> None:
        """Return when those ahead have released the key."""
        if self._ahead:
            await asyncio.shield(self._ahead)

    def release(self) -> None:
        """Let the next one go, though not before those ahead of this one."""
        if self._ahead and not self._ahead.done():
            self._ahead.add_done_callback(lambda _: self.release())
            return
        self._released.set_result(None)
        if self._key and self._lock.get(self._key) is self._released:
            del self._lock[self._key]
