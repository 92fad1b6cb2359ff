"""Importing code when a household first needs it, off the event loop."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from homeassistant.core import async_get_hass

type AsyncFunction[**P, R] = Callable[P, Awaitable[R]]


def lazy[**P, R](
    load: Callable[[], AsyncFunction[P, R]],
) -> Callable[P, Coroutine[Any, Any, R]]:
    """Turn a function that imports and returns an async function into that function."""
    loaded: AsyncFunction[P, R] | None = None

    async def call(*args: P.args, **kwargs: P.kwargs) -> R:
        nonlocal loaded
        if loaded is None:
            # Core's import executor is one thread, and busy throughout a start.
            loaded = await async_get_hass().async_add_executor_job(load)
        return await loaded(*args, **kwargs)

    return call
