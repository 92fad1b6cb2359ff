"""Posting, history and start-up with ten years' notices, beside a new journal."""

from collections.abc import Awaitable, Callable
from functools import partial
from statistics import median
from typing import Any
import uuid

from devkit.history import lengthen_history
from devkit.instance import Instance

from ._measure import milliseconds, running

# Twenty a day.
TEN_YEARS = 73_000
PAGE = 50

type Work = Callable[[Instance], Awaitable[Any]]

_WORK: dict[str, tuple[int, Work]] = {
    "Post, with a key": (
        300,
        lambda home: home.call(
            "companion.say", message="ただいま", key=uuid.uuid4().hex
        ),
    ),
    "A page of history": (300, lambda home: home.ask("companion.get_history")),
    "Start-up": (
        30,
        lambda home: home.post(
            f"/api/config/config_entries/entry/{home.entry_id}/reload", {}
        ),
    ),
}


async def main() -> None:
    """Measure two instances turn about, and print the ratios."""
    async with running() as new, running() as full:
        for home, copies in ((new, PAGE), (full, TEN_YEARS)):
            await home.add_companion()
            await home.call("companion.say", message="明日は「燃えるゴミ」の日です。")
            await lengthen_history(home, copies)
        for name, (rounds, work) in _WORK.items():
            times: dict[Instance, list[float]] = {new: [], full: []}
            for home in (new, full) * rounds:
                times[home].append(await milliseconds(partial(work, home)))
            short, long = median(times[new]), median(times[full])
            print(
                f"{name}: {long:.2f} ms, new {short:.2f} ms: {long / short:.2f} times"
            )
