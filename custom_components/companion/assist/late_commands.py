"""Loads the sentences: ahead where someone may speak, and otherwise for the first."""

from typing import TYPE_CHECKING

from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.const import Platform
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_added_domain
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN, LOGGER
from ..runtime.care import CARERS
from ..runtime.late import LateModule, LateStart
from ..runtime.part import Part
from ..runtime.protocols import COMMANDS
from ..storage.stored_dict import StoredDict
from ..text.errors import FeatureDownError
from ..text.language import Language, Phrase
from .situation import Situation

if TYPE_CHECKING:
    from . import answering, start
    from .commands import Commands
    from .grammar.grammar import Grammar
else:
    answering = LateModule(__package__, "answering")
    start = LateModule(__package__, "start")

FAILED = "assist_failed"
_SPOKEN_TO = "spoken_to"
# Kept across reloads.
GRAMMAR: HassKey[Grammar] = HassKey(f"{DOMAIN}_sentences")
_SPEAKING = (Platform.STT, Platform.ASSIST_SATELLITE, Platform.CONVERSATION)
_SORRY = Phrase(
    ja="ごめんなさい、うまくできませんでした。", en="Sorry, something went wrong."
)


def apologise(part: Part) -> str:
    """Raise the repair for a sentence that failed, and return what to say."""
    part.raise_issue(FAILED)
    return _SORRY(part.household.language)


class LateCommands:
    """Stands for `Commands`, which a home that never speaks is spared."""

    def __init__(self, part: Part, stored: StoredDict) -> None:
        self._part, self._stored = part, stored
        # What was told before the first sentence may be what it answers.
        self._situation = Situation(part)
        self._late = LateStart(part, lambda x: start.async_start(x, self._situation))
        self._wanted = False
        self.loaded: Commands | None = None
        self.failed = False

    async def async_start(self) -> None:
        """Load them ahead, if a sentence is to be expected."""
        part, hass = self._part, self._part.hass
        is_new = _SPOKEN_TO not in self._stored
        if self._stored.setdefault(_SPOKEN_TO, False):
            self._load_soon()
        look = callback(lambda *_cause: self._look_for_speakers())
        part.on_stop(part.household.changed.add(look))
        part.on_stop(async_track_state_added_domain(hass, _SPEAKING, look))
        # Whoever has just installed Companion is about to try it. A reload is quick.
        if is_new or GRAMMAR in hass.data:
            await self.async_get()

    def _look_for_speakers(self) -> None:
        hass = self._part.hass
        registry = er.async_get(hass)
        if self._part.household.get(CARERS) or any(
            each != HOME_ASSISTANT_AGENT
            and not ((entry := registry.async_get(each)) and entry.platform == DOMAIN)
            for each in hass.states.async_entity_ids(_SPEAKING)
        ):
            self._load_soon()

    def _load_soon(self) -> None:
        if not self._wanted:
            self._wanted = True
            # Core does not count as started until such a task has ended.
            self._part.household.entry.async_create_task(
                self._part.hass, self.async_get(), f"{DOMAIN} sentences"
            )

    def expect_sentences(self) -> None:
        """Load them now, and at each start from now on."""
        if not self._stored.get(_SPOKEN_TO):
            self._stored[_SPOKEN_TO] = True
            self._load_soon()

    async def async_get(self) -> Commands | None:
        """Return the commands, unless they cannot be loaded."""
        try:
            if not (self.loaded or self.failed):
                self.loaded = await self._late.async_get()
        except FeatureDownError:
            self.failed = True
        except Exception:
            LOGGER.exception("Could not load the sentences")
            self._part.raise_issue(FAILED)
            self.failed = True
        return self.loaded

    async def async_warm_up(self) -> bool:
        """Wait until a sentence can be read, and tell whether it can."""
        self.expect_sentences()
        return await self.async_get() is not None

    def is_answer(self, text: str, recipient_id: str, member_id: str) -> bool:
        """Tell whether some words answer what a group's member was just asked."""
        commands = self.loaded
        return bool(commands and commands.is_answer(text, (recipient_id, member_id)))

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
        self.expect_sentences()
        if (commands := await self.async_get()) is None:
            return None
        return await answering.async_answer_typed(
            commands, text, language, recipient_id, may_act=may_act, member_id=member_id
        )


async def async_start(part: Part) -> None:
    """Take the household's sentences until the part stops."""
    stored = await part.household.journal.async_stored_dict("sentences", later=True)
    commands = LateCommands(part, stored)
    part.on_stop(part.household.offer(COMMANDS, commands))
    try:
        hook = await LateModule(__package__, "hook").async_import()
        hook.AssistHook(part, commands)
    except Exception:
        # It alone uses core's insides. The agent and typed chat go on without it.
        LOGGER.exception("Could not hook into Assist")
        part.raise_issue(FAILED)
    await commands.async_start()
