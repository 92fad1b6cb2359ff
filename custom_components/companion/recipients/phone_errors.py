"""Catching the failure of a phone's push, which the app's action only logs."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
import logging
import sys

from homeassistant.exceptions import HomeAssistantError

_APP_LOGGER = logging.getLogger("homeassistant.components.mobile_app.notify")
# Other pushes may be under way, and each has its own context.
_FAILURES: ContextVar[list[HomeAssistantError]] = ContextVar("push_failures")


@contextmanager
def raising_push_failures() -> Iterator[None]:
    """Raise the error that the action logged, so that it is no delivery."""
    failures: list[HomeAssistantError] = []

    def note(_record: logging.LogRecord) -> bool:
        error = sys.exception()
        if _FAILURES.get(None) is failures and isinstance(error, HomeAssistantError):
            failures.append(error)
        return True

    token = _FAILURES.set(failures)
    _APP_LOGGER.addFilter(note)
    try:
        yield
    finally:
        _APP_LOGGER.removeFilter(note)
        _FAILURES.reset(token)
    if failures:
        raise failures[-1]
