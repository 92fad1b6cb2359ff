"""Loads the sentences for a household that uses them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..const import LOGGER
from ..runtime.care import CARERS
from ..runtime.household import OfferKey
from ..runtime.late import LateModule, LateStart
from ..runtime.part import Part
from ..runtime.protocols import COMMANDS
from ..storage.stored_dict import StoredDict
from ..text.errors import FeatureDownError
from ..text.language import Language

if TYPE_CHECKING:
    from . import start
    from .commands import Commands
    from .hook import AssistHook
else:
    start = LateModule(__package__, "start")

FAILED = "assist_failed"
_USED = "used"


class LateCommands:
    """Only the first sentence ever waits: from then on they load at each start."""

    def __init__(self, part: Part, stored: StoredDict) -> None:
        self._part = part
        self._stored = stored
        self._commands = LateStart(part, self._async_load)
        self._hook: AssistHook | None = None
        self._asked = False
        self._stop_waiting: Callable[[], None] = lambda: None

    @classmethod
    async def async_start(cls, part: Part) -> None:
        """Take the household's sentences until the part stops."""
        household = part.household
        stored = await household.journal.async_stored_dict("sentences", later=True)
        self = cls(part, stored)
        part.on_stop(household.offer(COMMANDS, self))
        part.on_stop(household.offer(LATE_COMMANDS, self))
        # A call for help waits for nothing.
        if stored.get(_USED) or household.get(CARERS) or not await self._async_wait():
            await self._commands.async_get()

    async def _async_wait(self) -> bool:
        """Begin to wait for the first use, and return whether core allows that."""
        part = self._part
        try:
            waiting = await LateModule(__package__, "first_sentence").async_import()
            self._stop_waiting = waiting.wait_for_first_sentence(
                part, self._load_soon, self._async_read
            )
        except Exception:
            LOGGER.debug("Cannot have Assist wait", exc_info=True)
            return False

        def follow_care() -> None:
            if part.household.get(CARERS):
                self._load_soon()

        part.on_stop(self._stop_waiting)
        part.on_stop(part.household.changed.add(follow_care))
        return True

    def _load_soon(self) -> None:
        if not self._asked:
            self._part.create_task(self.async_get(), "sentences")

    async def async_get(self) -> Commands | None:
        """Return the commands, unless they cannot be loaded."""
        self._asked = True
        try:
            return await self._commands.async_get()
        except FeatureDownError:
            return None
        except Exception:
            LOGGER.exception("Could not load the sentences")
            self._stop_waiting()
            self._part.raise_issue(FAILED)
            return None

    async def _async_load(self, part: Part) -> Commands:
        commands = await start.async_start(part)
        try:
            hook = await LateModule(__package__, "hook").async_import()
            self._stop_waiting()
            self._hook = hook.AssistHook(part, commands)
        except Exception:
            # It uses core's insides. The agent and typed chat go on without it.
            LOGGER.exception("Could not hook into Assist")
            self._stop_waiting()
            part.raise_issue(FAILED)
        self._stored.setdefault(_USED, True)
        return commands

    async def _async_read(self, conversation_id: str, text: str) -> None:
        if commands := await self.async_get():
            await commands.by_sound.async_prepare(text)
        if self._hook:
            self._hook.catch_up(conversation_id, text)

    async def async_answer(
        self,
        text: str,
        language: Language,
        recipient_id: str | None,
        *,
        may_act: bool,
        member_id: str | None = None,
    ) -> str | None:
        """Carry out a typed sentence, and answer in the language that it is in."""
        if (commands := await self.async_get()) is None:
            return None
        return await commands.async_answer(
            text, language, recipient_id, may_act=may_act, member_id=member_id
        )


LATE_COMMANDS: OfferKey[LateCommands] = OfferKey()
