"""What an old browser's page shows: the latest notices, questions and answers."""

from dataclasses import replace
import time
from typing import Self

from homeassistant.util.ulid import ulid_now

from ...desk.freshness import due
from ...desk.notice import Emotion, Level
from ...desk.record import Record
from ...runtime.household import Household, OfferKey
from ...runtime.values import frozen
from ...storage.stored_dict import StoredDict
from ...text.errors import InputError
from ...text.language import Phrase
from ..answering import async_answer, check_question
from ..buttons import UNDO, Press, done_label, is_doable
from ..mailbox.terminal import Terminal

LINES_KEPT = 50
LINE_SECONDS = 24 * 3600
MAX_DUE = 5
# Leaves room for questions and answers, so that they push out nothing unseen.
_NOTICES_AT_ONCE = LINES_KEPT - 2 * MAX_DUE
_SCREENS = "screens"

_INTERRUPTED = Phrase(
    ja="ごめんなさい、再起動したので「{text}」に答えられませんでした。",
    en="Sorry, I was restarted before I could answer “{text}”.",
)


@frozen(kw_only=True)
class Entry:
    """A line on the screen. The journal stores these fields; times are Unix times."""

    id: str
    text: str
    said: float
    shown: float
    emotion: str = Emotion.NEUTRAL
    level: str = Level.INFO
    # A person typed it.
    typed: bool = False
    # Its answer is still to come.
    due: bool = False
    # The label of the button that says it is done, if it has one.
    button: str | None = None
    # The button's code, once it takes that back.
    undo: str | None = None

    @property
    def code(self) -> str:
        """Return what its button sends."""
        return self.undo or Press((self.id,), done=True).code


def _entry(text: str) -> Entry:
    now = time.time()
    return Entry(id=ulid_now(), text=text, said=now, shown=now)


class Screen:
    """Keeps the lines, so that each reload and each browser shows the same ones."""

    def __init__(self, terminal: Terminal, stored: StoredDict) -> None:
        self.terminal = terminal
        self._part = terminal.part
        self._stored = stored

    @classmethod
    async def async_open(cls, terminal: Terminal) -> Self:
        """Return a terminal's screen as it was left."""
        household = terminal.part.household
        screen = cls(terminal, await _async_screens(household))
        terminal.part.on_stop(household.desk.done_changed.add(screen._follow))
        for question in screen.due:
            screen._answered(
                question, _INTERRUPTED(household.language, text=question.text)
            )
        return screen

    @property
    def entries(self) -> list[Entry]:
        """Return the last day's lines, oldest first."""
        since = time.time() - LINE_SECONDS
        return [x for x in self._stored.get(self._part.id, ()) if x.shown > since]

    @property
    def due(self) -> list[Entry]:
        """Return the questions that are being answered."""
        return [entry for entry in self.entries if entry.due]

    def _store(self, entries: list[Entry]) -> None:
        self._stored[self._part.id] = entries[-LINES_KEPT:]

    async def async_update(self) -> str:
        """Show what is new, and return the receipt for a browser to send back."""
        messages = await self.terminal.async_fetch(_NOTICES_AT_ONCE)
        entries, now = self.entries, time.time()
        known = {entry.id for entry in entries}
        live = self._part.household.desk.live
        if new := [
            Entry(
                id=message.id,
                # The page shows the time by itself.
                text=message.line.text.removeprefix(message.lateness),
                said=due(live[message.id]),
                shown=now,
                emotion=message.line.emotion,
                level=message.notice.level,
                button=done_label(message.notice, self._part.household.language)
                if is_doable(message.notice)
                else None,
            )
            for message in messages
            if message.id not in known and message.id in live
        ]:
            self._store(entries + new)
        return messages[-1].id if messages else ""

    def _follow(self, record: Record) -> None:
        """Take a notice's button away when it is dealt with, or give it back."""
        entries, label = self.entries, None
        if is_doable(record.notice) and not record.done:
            label = done_label(record.notice, self._part.household.language)
        if any(each.id == record.id for each in entries):
            self._store(
                [replace(x, button=label) if x.id == record.id else x for x in entries]
            )

    async def async_press(self, code: str) -> None:
        """Act on a button of a notice that is on the screen, and show the reply."""
        if (press := Press.from_code(code)) is None:
            return
        part = self._part
        reply, undo = await press.async_answer(part.household, [part.id], part.id)
        entry = _entry(reply)
        if undo:
            label = UNDO(part.household.language)
            entry = replace(entry, button=label, undo=undo.code)
        older = (
            replace(x, button=None, undo=None) if x.undo else x for x in self.entries
        )
        self._store([*older, entry])

    def ask(self, text: str, form_id: str) -> None:
        """Show a question and start on its answer, once for each time it was typed."""
        check_question(self._part, text)
        entries = self.entries
        if any((entry.id, entry.text) == (form_id, text) for entry in entries):
            return
        if len(self.due) >= MAX_DUE:
            raise InputError("terminal_busy")
        question = replace(_entry(text), id=form_id, typed=True, due=True)
        self._store([*entries, question])
        self._part.create_task(self._async_answer(question), "answer a page")

    async def _async_answer(self, question: Entry) -> None:
        self._answered(question, await async_answer(self._part, question.text))

    def _answered(self, question: Entry, answer: str) -> None:
        entries = (replace(x, due=False) if x == question else x for x in self.entries)
        self._store([*entries, _entry(answer)])


SCREENS: OfferKey[Screen] = OfferKey()


async def _async_screens(household: Household) -> StoredDict:
    return await household.journal.async_stored_dict(
        _SCREENS, lambda entries: [Entry(**entry) for entry in entries]
    )


async def async_forget_screen(household: Household, subentry_id: str) -> None:
    """Delete a removed page's lines."""
    (await _async_screens(household)).pop(subentry_id, None)
