"""Holding a notice while a model words it or a person reviews it."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from homeassistant.core import HomeAssistant

from ..const import LOGGER
from ..runtime.listeners import Listeners
from ..text.language import Language, Phrase
from .notice import Line, Notice
from .record import Record, State, state_of

_WITHHELD = "withheld"
_IN_REVIEW = Phrase(
    ja="確認待ちのお知らせがあります。", en="There is a notice that awaits review."
)


def withhold(record: Record) -> None:
    """Keep a notice from being quoted, until wording lets it go out."""
    record.notes[_WITHHELD] = True


def is_withheld(record: Record) -> bool:
    """Return whether a person has yet to approve a notice, or has rejected it."""
    return _WITHHELD in record.notes or _is_rejected(record)


def _is_rejected(record: Record) -> bool:
    return State.REJECTED in map(state_of, record.deliveries)


class Wording(Protocol):
    """What the desk needs of `wording.Wording`, which it may not import."""

    def plain_line(self, notice: Notice, character: str | None) -> Line:
        """Return, at once, the line that goes out unless it is reworded."""

    def next_line(self, notice: Notice, character: str | None) -> Line:
        """Return what `plain_line` would, and leave no trace."""

    def would_claim(self, record: Record) -> bool:
        """Return what `claim` would, and leave no trace."""

    def choose(self, recipient_id: str, name: str | None) -> None:
        """Give a terminal the character that it asks for, or with None its own."""

    def amend(self, record: Record) -> None:
        """Apply to a new notice what a person decided of the one that it repeats."""

    def claim(self, record: Record) -> bool:
        """Return whether a new notice is to wait for `async_edit`."""

    async def async_edit(self, record: Record) -> None:
        """Work on a notice with `Desk.reword`, `Desk.save` and `Desk.finish`.

        It goes out as it stands when this returns, fails or is cancelled. After a
        restart this is called again, with whatever it saved in `record.notes`.
        """


class Editing:
    """The notices that wording has."""

    def __init__(self, hass: HomeAssistant, release: Callable[[Record], None]) -> None:
        self._hass = hass
        self._send = release
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._by_topic: dict[str, dict[str, Record]] = {}
        self._in_review: dict[str, Record] = {}
        self._stopped = False
        self.wording: Wording | None = None
        # A notice that was withheld may now be quoted.
        self.cleared: Listeners[[Record]] = Listeners()
        # A person replaced a text with another, or with None rejected it.
        self.corrected: Listeners[[str, str | None]] = Listeners()

    def wants(self, record: Record) -> bool:
        """Return whether a new notice is to wait. Part of a digest never does."""
        if self.wording is None:
            return False
        self.wording.amend(record)
        return (
            record.live
            and not record.deliveries[0].gather_until
            and self.wording.claim(record)
        )

    def begin(self, record: Record) -> None:
        """Give a waiting notice to wording."""
        if self._stopped:
            return
        if self.wording is None:
            self._release(record)
        elif record.id not in self._tasks:
            if is_withheld(record):
                self._in_review[record.id] = record
            if topic := record.notice.topic:
                self._by_topic.setdefault(topic, {})[record.id] = record
            self._tasks[record.id] = self._hass.async_create_background_task(
                self._async_edit(self.wording, record),
                "companion wording",
                eager_start=False,
            )

    def unreviewed(self) -> set[str]:
        """Return the texts that a person has yet to approve."""
        return {record.notice.text for record in self._in_review.values()}

    def quoting(self, language: Language) -> Callable[[str], str]:
        """Return a function that keeps a fault's words back during its review."""
        unreviewed = self.unreviewed()
        return lambda text: _IN_REVIEW(language) if text in unreviewed else text

    def end(self, record: Record) -> None:
        """Take a notice back from wording, and let it go out."""
        if task := self._take_back(record):
            task.cancel()
        if record.waiting:
            self._release(record)

    def end_topic(self, topic: str) -> None:
        """Take back all the notices on a topic."""
        for record in list(self._by_topic.get(topic, {}).values()):
            self.end(record)

    def _release(self, record: Record) -> None:
        was_withheld = record.notes.pop(_WITHHELD, False)
        self._send(record)
        if was_withheld and not _is_rejected(record):
            self.cleared(record)

    def _take_back(self, record: Record) -> asyncio.Task[None] | None:
        self._in_review.pop(record.id, None)
        on_topic = self._by_topic.get(topic := record.notice.topic or "", {})
        if on_topic.pop(record.id, None) and not on_topic:
            del self._by_topic[topic]
        return self._tasks.pop(record.id, None)

    async def async_stop(self) -> None:
        """Stop all work, leaving the notices waiting for the next start."""
        self._stopped = True
        tasks, self._tasks = list(self._tasks.values()), {}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _async_edit(self, wording: Wording, record: Record) -> None:
        try:
            await wording.async_edit(record)
        except Exception:
            LOGGER.exception("Wording failed, so the notice goes out as it stands")
        if self._take_back(record):
            self._release(record)
