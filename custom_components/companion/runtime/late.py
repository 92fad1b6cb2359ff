"""Importing code when a household first needs it, off the event loop."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from importlib import import_module
from types import ModuleType
from typing import Any, cast

from aiohttp import web

from homeassistant.config_entries import ConfigSubentryFlow, SubentryFlowResult
from homeassistant.core import async_get_hass
from homeassistant.helpers.http import HomeAssistantView
from homeassistant.helpers.importlib import async_import_module

from ..text.errors import FeatureDownError
from .listeners import Listeners
from .part import Part


class LateModule:
    """Stands in for a module, whose async functions import it when first called.

    Import the real one under `TYPE_CHECKING`, for mypy and import-linter to see.
    """

    def __init__(self, *path: str | None) -> None:
        self._name = ".".join(filter(None, path))
        self._module: ModuleType | None = None

    def load(self) -> Any:
        """Return the module itself. The first time, this blocks."""
        self._module = self._module or import_module(self._name)
        return self._module

    async def async_import(self) -> Any:
        """Return the module itself."""
        if self._module is None:
            # Core would pass one caller's cancellation on to all the others.
            self._module = await asyncio.shield(
                async_import_module(async_get_hass(), self._name)
            )
        return self._module

    def __getattr__(self, name: str) -> Any:
        """Pass an async function's calls on. Other names need `async_load` first."""
        if name.startswith("_"):
            raise AttributeError(name)
        if not name.startswith("async_"):
            return getattr(self.load(), name)

        async def call(*args: Any, **kwargs: Any) -> Any:
            return await getattr(await self.async_import(), name)(*args, **kwargs)

        return call


async def async_load(module: Any) -> None:
    """Await this before using a late module's classes and plain functions."""
    await module.async_import()


class LateStart[T]:
    """What a part starts only when it is first asked for."""

    def __init__(self, part: Part, start: Callable[[Part], Awaitable[T]]) -> None:
        self._part: Part | None = part
        self._start = start
        self._lock = asyncio.Lock()
        self._started: T | None = None
        part.on_stop(self._async_close)

    async def async_get(self) -> T:
        """Return what `start` made. Callers go on in the order in which they came."""
        async with self._lock:
            if self._started is None:
                if self._part is None:
                    raise FeatureDownError
                self._started = await self._start(self._part)
            return self._started

    async def _async_close(self) -> None:
        """Let a start that is under way end, so that the part stops all of it."""
        async with self._lock:
            self._part = None


class _LateObject:
    def __init__(self, late: LateStart[Any]) -> None:
        self._late = late

    def __getattr__(self, name: str) -> Callable[..., Awaitable[Any]]:
        async def call(*args: Any, **kwargs: Any) -> Any:
            return await getattr(await self._late.async_get(), name)(*args, **kwargs)

        return call


def late_object[T](part: Part, start: Callable[[Part], Awaitable[T]]) -> T:
    """Stand in for an object that others use only through its async methods."""
    return cast("T", _LateObject(LateStart(part, start)))


async def async_start_when(
    part: Part,
    wanted: Callable[[], object],
    changed: Listeners[[]],
    start: Callable[[Part], Coroutine[Any, Any, None]],
) -> None:
    """Start something now if it is wanted, and otherwise at the change that does."""

    def look() -> None:
        if wanted():
            stop_looking()
            part.create_task(start(part), "late start")

    if wanted():
        await start(part)
    else:
        part.on_stop(stop_looking := changed.add(look))


class LateView(HomeAssistantView):
    """An open address, with a late module's function for each method."""

    def __init__(
        self,
        name: str,
        *urls: str,
        requires_auth: bool = False,
        **methods: Callable[..., Awaitable[web.StreamResponse]],
    ) -> None:
        self.name, self.requires_auth = f"api:companion:{name}", requires_auth
        self.url, *self.extra_urls = urls
        vars(self).update(methods)


class _LateFlow(ConfigSubentryFlow):
    module: LateModule

    async def async_step_user(self, user_input: Any = None) -> SubentryFlowResult:
        """Become the real flow of the same name, and take its first step."""
        real = getattr(await self.module.async_import(), type(self).__name__)
        self.__class__ = real
        real.__init__(self)
        step = getattr(self, f"async_step_{self.init_step}")
        result: SubentryFlowResult = await step(user_input)
        return result

    async_step_reconfigure = async_step_user


def late_flow(module: Any, name: str) -> type[ConfigSubentryFlow]:
    """Stand in for a late module's flow, since core cannot wait for a class."""
    return type(name, (_LateFlow,), {"module": module})
