"""Importing code when a household first needs it, off the event loop."""

import asyncio
from collections.abc import Awaitable, Callable
from types import ModuleType
from typing import Any

from homeassistant.core import async_get_hass
from homeassistant.helpers.importlib import async_import_module


class LateModule:
    """Stands in for a module, whose async functions import it when first called.

    Import the real one under `TYPE_CHECKING`, for mypy and import-linter to see.
    """

    def __init__(self, *path: str | None) -> None:
        self._name = ".".join(filter(None, path))
        self._module: ModuleType | None = None

    async def async_import(self) -> Any:
        """Return the module itself."""
        if self._module is None:
            # Core would pass one caller's cancellation on to all the others.
            self._module = await asyncio.shield(
                async_import_module(async_get_hass(), self._name)
            )
        return self._module

    def __getattr__(self, name: str) -> Callable[..., Awaitable[Any]]:
        """Return an async function that passes each call on to the module's own."""
        if not name.startswith("async_"):
            raise AttributeError(name)

        async def call(*args: Any, **kwargs: Any) -> Any:
            return await getattr(await self.async_import(), name)(*args, **kwargs)

        return call
