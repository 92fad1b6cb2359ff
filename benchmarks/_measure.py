"""What the benchmarks share."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
import os
from pathlib import Path
from tempfile import TemporaryDirectory
import time
from typing import Any

from devkit.instance import Instance


@asynccontextmanager
async def running(**options: Any) -> AsyncIterator[Instance]:
    """Yield a Home Assistant in a temporary folder. `options` go to `Instance`."""
    # As in a real installation, modules are compiled once and not at every start.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with TemporaryDirectory() as folder:
        async with Instance(Path(folder) / "config", **options) as home:
            yield home


async def milliseconds(work: Callable[[], Awaitable[Any]]) -> float:
    """Return how long some work takes."""
    began = time.perf_counter()
    await work()
    return (time.perf_counter() - began) * 1000
