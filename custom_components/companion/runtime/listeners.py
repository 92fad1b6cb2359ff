"""A typed list of callbacks."""

from collections.abc import Callable

from ..const import LOGGER


class Listeners[**P]:
    """Callbacks that cannot break their caller or each other."""

    def __init__(self) -> None:
        self._listeners: tuple[Callable[P, object], ...] = ()

    def add(self, listener: Callable[P, object]) -> Callable[[], None]:
        """Add a callback, and return the function that removes it."""
        self._listeners += (listener,)

        def remove() -> None:
            self._listeners = tuple(x for x in self._listeners if x is not listener)

        return remove

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        """Call them all."""
        for listener in self._listeners:
            try:
                listener(*args, **kwargs)
            except Exception:
                LOGGER.exception("Error in listener %s", listener)
