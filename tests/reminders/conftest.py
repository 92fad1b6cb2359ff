"""Reminders, driven through their actions."""

import pytest

from homeassistant.exceptions import ServiceValidationError


class Reminding:
    """The reminders' actions, and what came of them."""

    def __init__(self, home):
        self.home = home

    async def set(self, message="薬", **fields):
        return (await self.home.call("set_reminder", message=message, **fields))["id"]

    async def get(self, reminder_id):
        return await self.home.call("get_reminder", id=reminder_id)

    async def messages(self, **fields):
        listed = await self.home.call("list_reminders", **fields)
        return [each["message"] for each in listed["reminders"]]

    async def told(self):
        notices = reversed(await self.home.history(limit=1000))
        return [each["text"] for each in notices if each["deliveries"]]

    async def untold(self):
        notices = reversed(await self.home.history(limit=1000))
        return [(each["untold"], each["text"]) for each in notices if each["untold"]]

    async def refusal(self, action, **fields):
        with pytest.raises(ServiceValidationError) as refused:
            await self.home.call(action, **fields)
        # An error with no translation would show its key.
        assert " " in str(refused.value)
        return refused.value.translation_key


@pytest.fixture
def reminders(home):
    return Reminding(home)
