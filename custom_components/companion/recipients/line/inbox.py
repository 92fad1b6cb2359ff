"""Acting on what paired people send. Strangers get nothing."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, takewhile
import time

from ...const import LOGGER
from ...desk.channel import SendError
from ...runtime.part import Part
from ...runtime.protocols import COMMANDS
from ...storage.stored_dict import StoredDict
from ...text.calls import is_call_for_help
from ...text.language import Phrase
from ..answering import async_answer
from ..buttons import UNDO, Press
from .api import LineApi
from .events import EDIT, LineEvent
from .messages import MAX_MESSAGES, quick_reply, text_messages
from .pairing import Pairing
from .recipient import LineRecipient

# Older events are dropped, so only this much must be remembered.
EVENT_SECONDS = 24 * 3600
# A request this late can get no reply, and "in five minutes" would be wrong.
QUESTION_SECONDS = 20 * 60
MAX_EVENTS = 10_000
MAX_UNANSWERED = 10

_BLOCKS = {"unfollow": True, "leave": True, "follow": False, "join": False}
_PAIRED = Phrase(
    ja="コードを確認しました。Home Assistant の画面で「送信」を押すと完了です。",
    en="That is the code. Press Submit in Home Assistant to finish.",
)
_EDITED = Phrase(
    ja="メッセージを編集しても、内容は変わりません。変えたいときは、新しいメッセージで送ってください。",
    en="Editing a message changes nothing here. Please send the change as a new one.",
)
_TOO_MANY = Phrase(
    ja="前の質問に答えているところです。少し待ってからもう一度お願いします。",
    en="I am still on your earlier questions. Please ask again in a moment.",
)


class Inbox:
    """Takes each event once, also across a restart."""

    def __init__(self, part: Part, seen: StoredDict) -> None:
        self._part = part
        self._household = part.household
        self._seen = seen
        self._unanswered: Counter[str] = Counter()
        self._blocks_at: dict[str, float] = {}
        # By group, who has written to Companion since the family last talked.
        self._floors: dict[str, set[str]] = {}
        # Storage keeps no order, and forgetting needs the oldest first.
        self._order = dict.fromkeys(sorted(seen, key=seen.__getitem__))

    async def async_take(
        self,
        event: LineEvent,
        recipients: Sequence[LineRecipient],
        pairings: Sequence[Pairing],
    ) -> None:
        """Deal with an event that was signed for these. Replies follow later."""
        if event.id in self._seen or time.time() - event.at > EVENT_SECONDS:
            return
        if pairing := next((each for each in pairings if each.take(event)), None):
            self._remember(event)
            self._reply(pairing.api, event, _PAIRED(self._household.language))
        elif lines := [each for each in recipients if each.to == event.chat]:
            if not self._wants(event, lines[0]):
                return
            self._remember(event)
            try:
                await self._async_act(lines, event)
            except BaseException:
                self._forget(event.id)
                raise

    def _wants(self, event: LineEvent, line: LineRecipient) -> bool:
        if event.text is None:
            return event.type in _BLOCKS or event.postback is not None
        # Once other talk has come between, 「うん」 may be for one of the family.
        floor = self._floors.pop(event.chat, set())
        commands = self._household.get(COMMANDS)
        is_for_us = event.addressed or bool(
            event.member in floor
            and event.type != EDIT
            and commands
            and commands.is_answer(event.text, line.part.id, event.member)
        )
        if is_for_us and event.member:
            self._floors[event.chat] = floor | {event.member}
        return is_for_us and time.time() - event.at < QUESTION_SECONDS

    async def _async_act(self, lines: list[LineRecipient], event: LineEvent) -> None:
        # One chat may be added twice, as for other kinds of notice at other hours.
        line = lines[0]
        if event.type in _BLOCKS:
            # Redeliveries come in any order.
            if event.at >= self._blocks_at.get(event.chat, 0):
                self._blocks_at[event.chat] = event.at
                for each in lines:
                    each.set_blocked(_BLOCKS[event.type])
        elif press := Press.from_code(event.postback):
            await self._async_press(lines, event, press)
        elif event.type == EDIT and not is_call_for_help(event.text or ""):
            self._reply(line.api, event, _EDITED(self._household.language))
        elif event.text is not None:
            # On disk first, so that a redelivery never sets a reminder twice.
            await self._household.journal.async_commit()
            line.part.create_task(self._async_answer(line, event), "LINE answer")

    async def _async_press(
        self, lines: list[LineRecipient], event: LineEvent, press: Press
    ) -> None:
        household, line = self._household, lines[0]
        person = household.people.identify(
            recipient_id=line.part.id, member_id=event.member
        )
        reply, undo = await press.async_answer(
            household, [x.part.id for x in lines], person.id if person else line.part.id
        )
        codes = {UNDO(household.language): undo.code} if undo else None
        self._reply(line.api, event, reply, codes)

    async def _async_answer(self, line: LineRecipient, event: LineEvent) -> None:
        self._unanswered[line.to] += 1
        try:
            crowded = self._unanswered[line.to] > MAX_UNANSWERED
            if crowded and not is_call_for_help(event.text or ""):
                answer = _TOO_MANY(self._household.language)
            else:
                answer = await async_answer(line.part, event.text or "", event.member)
        finally:
            self._unanswered[line.to] -= 1
        self._reply(line.api, event, answer)

    def _reply(
        self,
        api: LineApi,
        event: LineEvent,
        text: str,
        codes: dict[str, str] | None = None,
    ) -> None:
        if event.reply_token:
            reply = _async_reply(api, event.reply_token, text, codes)
            self._part.create_task(reply, "LINE reply")

    def _remember(self, event: LineEvent) -> None:
        now = time.time()
        self._seen[event.id], self._order[event.id] = max(now, event.at), None
        old = takewhile(lambda x: now - self._seen[x] > EVENT_SECONDS, self._order)
        surplus = islice(self._order, max(len(self._order) - MAX_EVENTS, 0))
        for event_id in {*old, *surplus}:
            self._forget(event_id)

    def _forget(self, event_id: str) -> None:
        self._seen.pop(event_id, None)
        self._order.pop(event_id, None)


async def _async_reply(
    api: LineApi, reply_token: str, text: str, codes: dict[str, str] | None
) -> None:
    messages = list(islice(text_messages(text), MAX_MESSAGES))
    if codes:
        messages[-1]["quickReply"] = quick_reply(codes)
    try:
        await api.async_reply(reply_token, messages)
    except SendError as error:
        LOGGER.warning("Could not reach LINE with a reply: %s", error.reason)


async def async_open(part: Part) -> Inbox:
    """Return the inbox, with the events that it has seen."""
    return Inbox(part, await part.household.journal.async_stored_dict("line_events"))
