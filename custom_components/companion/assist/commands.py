"""The household's sentences, whether spoken to Assist or typed to a recipient."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice
import time

from homeassistant.util import dt as dt_util

from ..desk.journal import NotRecordedError
from ..desk.record import Record
from ..errors import InputError
from ..household import Household
from ..language import Language, Phrase
from ..notice import Kind, Level
from ..part import Part
from ..sources.garbage.garbage import GARBAGE
from ..sources.heat.heat import HEAT
from ..sources.reminders.reminders import REMINDERS
from ..translate import async_explain
from .abilities import reminders
from .abilities.table import ABILITIES
from .asking import Asking
from .grammar.grammar import Grammar
from .grammar.rules import prepare_rules
from .grammar.sentence import Request

# For this long, "got it" or "five more minutes" alone answers what was just told.
REPLY_SECONDS = 600
_NAMED_FAULTS = 50

NOT_SAVED = Phrase(
    ja="保存できませんでした。Home Assistant のディスクを確認してください。",
    en="I could not save that. Check Home Assistant's disk.",
)


class Commands:
    """Understands a sentence in the household's present state, and carries it out."""

    def __init__(self, part: Part, grammar: Grammar) -> None:
        self.household: Household = part.household
        self._grammar = grammar
        self._names_are_stale = True
        self._spoken_to = False
        self._alerted = self._reminded = 0.0
        # By recipient: when the last answer was given, and what it was.
        self._answers: dict[str | None, tuple[float, str]] = {}
        desk = self.household.desk
        part.on_stop(self.household.changed.add(self._forget_names))
        part.on_stop(desk.faults.changed.add(self._forget_names))
        part.on_stop(desk.changed.add(self._note))
        part.on_stop(desk.posted.add(self._note))

    def _forget_names(self) -> None:
        self._names_are_stale = True

    def _note(self, record: Record) -> None:
        notice = record.notice
        if notice.untold or record.acknowledged:
            return
        if notice.kind is Kind.REMINDER:
            self._reminded = time.time()
        elif (
            notice.level is Level.URGENT
            or notice.topic in self.household.desk.faults.open
        ):
            self._alerted = time.time()

    def _names(self) -> Iterator[tuple[str, str]]:
        faults = self.household.desk.faults.open.values()
        for fault in islice(reversed(faults), _NAMED_FAULTS):
            yield "SUBJECT", fault.subject or fault.name
        for heat in self.household.all(HEAT):
            yield from (("WATCH", each.name) for each in (*heat.places, *heat.rooms))
        yield from (("KIND", name) for name in self.categories)

    @property
    def now(self) -> datetime:
        """Return the local time."""
        return dt_util.now()

    @property
    def categories(self) -> Sequence[str]:
        """Return the names of the garbage categories."""
        return [
            each.name
            for garbage in self.household.all(GARBAGE)
            for each in garbage.categories
        ]

    @property
    def awaits_acknowledgement(self) -> bool:
        """Return whether a fault or an urgent notice was just told."""
        return time.time() - self._alerted < REPLY_SECONDS

    @property
    def just_reminded(self) -> bool:
        """Return whether a reminder was just given."""
        return time.time() - self._reminded < REPLY_SECONDS

    def has_reminder(self, message: str, *, whole: bool) -> bool:
        """Return whether a waiting reminder has this message, or a message with it."""
        if (book := self.household.get(REMINDERS)) is None:
            return False
        waiting = book.find(*reminders.WAITING, limit=reminders.MOST_SEARCHED)
        return bool(reminders.named(waiting, message, whole=whole))

    def understand(self, text: str) -> tuple[Request, Language] | None:
        """Return what a sentence asks for and its language, if it is ours."""
        if not self._spoken_to:
            # A household that never speaks does not pay for this.
            self._spoken_to = True
            self.household.hass.async_add_executor_job(prepare_rules)
        if self._names_are_stale:
            self._grammar.set_names(self._names())
            self._names_are_stale = False
        return self._grammar.understand(text, self)

    async def async_carry_out(self, request: Request, asking: Asking) -> str:
        """Return the answer to a request, which explains any refusal."""
        ability, arguments = request
        if ability == "repeat":
            arguments = {"answer": self._answers.get(asking.recipient_id)}
        try:
            answer = await ABILITIES[ability](asking, **arguments)
        except InputError as err:
            answer = await async_explain(self.household.hass, err, asking.language)
        except NotRecordedError:
            answer = NOT_SAVED(asking.language)
        if ability != "repeat":
            self._answers[asking.recipient_id] = (time.time(), answer)
        return answer

    async def async_answer(
        self, text: str, language: Language, recipient_id: str | None, *, may_act: bool
    ) -> str | None:
        """Carry out a typed sentence, and answer in the language that it is in."""
        if (understood := self.understand(text)) is None:
            return None
        asking = Asking(self.household, understood[1], recipient_id, may_act=may_act)
        return await self.async_carry_out(understood[0], asking)
