"""What the benchmarks share."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
import os
from pathlib import Path
from tempfile import TemporaryDirectory
import time
from typing import Any, NamedTuple

import psutil

from devkit.instance import Instance


@asynccontextmanager
async def running(
    *, probe: bool = False, configuration: str = "", **options: Any
) -> AsyncIterator[Instance]:
    """Yield a Home Assistant in a temporary folder. `options` go to `Instance`.

    With `probe` it has the actions of `_probe`, which slows every step a little.
    """
    # As in a real installation, modules are compiled once and not at every start.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with TemporaryDirectory() as folder:
        configuration += "probe:\n" if probe else ""
        home = Instance(Path(folder) / "config", configuration=configuration, **options)
        for name in ("bare", "probe", "speaker"):
            source = Path(__file__).with_name(f"_{name}")
            (home.folder / "custom_components" / name).symlink_to(source)
        async with home:
            yield home


async def milliseconds(work: Callable[[], Awaitable[Any]]) -> float:
    """Return how long some work takes."""
    began = time.perf_counter()
    await work()
    return (time.perf_counter() - began) * 1000


async def switch(home: Instance, entry_id: str, *, on: bool) -> None:
    """Enable or disable a config entry."""
    await home.command(
        "config_entries/disable", entry_id=entry_id, disabled_by=None if on else "user"
    )


class Cost(NamedTuple):
    """What some work takes. The last two count a rest too, for what it leaves."""

    milliseconds: float
    cpu_milliseconds: float
    megabytes: float


async def cost(
    home: Instance, work: Callable[[], Awaitable[Any]], rest: float = 1
) -> Cost:
    """Return what some work costs Home Assistant's process."""
    assert home.process
    process = psutil.Process(home.process.pid)
    cpu, memory = sum(process.cpu_times()[:2]), process.memory_info().rss
    took = await milliseconds(work)
    await asyncio.sleep(rest)
    return Cost(
        took,
        (sum(process.cpu_times()[:2]) - cpu) * 1000,
        (process.memory_info().rss - memory) / 2**20,
    )


async def cold_start(home: Instance, entry_id: str, rest: float = 1) -> Cost:
    """Return what it costs, after a restart, to import and set up a config entry."""
    await switch(home, entry_id, on=False)
    await home.stop()
    await home.start()
    return await cost(home, lambda: switch(home, entry_id, on=True), rest)
