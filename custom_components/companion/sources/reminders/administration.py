"""What only an administrator may do. Voice, tools and terminals have no path here."""

from typing import override

from ...desk.notice import Kind, Notice, check_text
from ...runtime.conversations import CONVERSATIONS
from ...runtime.household import OfferKey
from ...text.errors import InputError
from .agent import agent_exists, async_ask
from .reminder import MAX_MESSAGE, Reminder
from .reminders import Reminders


class AdministeredReminders(Reminders):
    """The same reminders, with the jobs that call an agent open to change."""

    @override
    def _may_change(self, reminder: Reminder) -> bool:
        return True

    @override
    async def _async_store(self, reminder: Reminder) -> Reminder:
        earlier = self._index.get(reminder.id)
        if reminder.agent and not (earlier and earlier.agent == reminder.agent):
            self._check_agent(reminder.agent)
        return await super()._async_store(reminder)

    async def async_hand_over(
        self, text: str, agent: str, audience: tuple[str, ...]
    ) -> tuple[str, str]:
        """Post an agent's answer to a text; return the notice's id, and the answer."""
        _check_message(text)
        self._check_agent(agent)
        answer = await async_ask(self._household, agent, text, audience)
        posted = await self._household.desk.async_post(
            Notice(kind=Kind.MESSAGE, text=answer, audience=audience, reword=False)
        )
        return posted.id, answer

    async def async_add_context(self, text: str, audience: tuple[str, ...]) -> None:
        """Add background to some recipients' conversations, or to the household's."""
        _check_message(text)
        reached = self._household.desk.reached(audience)
        for recipient_id in reached if audience else (None,):
            self._household[CONVERSATIONS].add(recipient_id, "context", text)
        await self._household.journal.async_commit()

    def _check_agent(self, agent: str) -> None:
        if not agent_exists(self._household.hass, agent):
            raise InputError("reminder_unknown_agent", agent=agent)


ADMINISTERED_REMINDERS: OfferKey[AdministeredReminders] = OfferKey()


def _check_message(text: str) -> None:
    if not text.strip():
        raise InputError("empty_message")
    check_text("message", text, MAX_MESSAGE)
