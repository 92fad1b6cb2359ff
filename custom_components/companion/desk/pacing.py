"""Doing long work in slices, so that the event loop is never held."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Iterator
import heapq

# How many notices one turn of the loop may deal with.
SLICE = 32

type Spawn = Callable[[Coroutine[None, None, None]], asyncio.Task[None]]

_END = object()


async def async_paced[T](items: Iterable[T], size: int = SLICE) -> AsyncIterator[T]:
    """Yield items, and let others run after each slice."""
    for count, item in enumerate(items):
        if count and count % size == 0:
            await asyncio.sleep(0)
        yield item


async def async_sorted[T](items: Iterable[T], key: Callable[[T], float]) -> list[T]:
    """Return what `sorted` would, letting others run meanwhile."""
    heap: list[tuple[float, int, T]] = []
    async for item in async_paced(items, 10 * SLICE):
        heapq.heappush(heap, (key(item), len(heap), item))
    rounds = async_paced(range(len(heap)), 10 * SLICE)
    return [heapq.heappop(heap)[2] async for _ in rounds]


class Chores:
    """Runs generators in order: one slice at once, and the rest on later turns.

    Anything may happen between two steps, so each step checks what it relies on.
    """

    def __init__(self, spawn: Spawn, caught_up: Callable[[], None]) -> None:
        self._spawn = spawn
        self._caught_up = caught_up
        self._waiting: deque[Iterator[object]] = deque()
        self._task: asyncio.Task[None] | None = None

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def do(self, steps: Iterator[object], *, first: bool = False) -> None:
        """Begin a chore, unless others are under way."""
        idle = not self._waiting
        self._waiting.insert(0 if first else len(self._waiting), steps)
        if idle:
            self._work()

    def do_each[T](self, work: Callable[[T], object], items: Iterable[T]) -> None:
        """Begin a chore that has one step for each item."""
        self.do(map(work, items))

    async def async_wait(self) -> None:
        """Return when all are done."""
        while self._task:
            await asyncio.shield(self._task)

    def _work(self) -> None:
        try:
            for _ in range(SLICE):
                if not self._waiting:
                    break
                if next(steps := self._waiting[0], _END) is _END:
                    self._waiting.remove(steps)
        finally:
            if self._waiting and not self._task:
                self._task = self._spawn(self._async_go_on())

    async def _async_go_on(self) -> None:
        self._task = None
        self._work()
        if not self._waiting:
            self._caught_up()
