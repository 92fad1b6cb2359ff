"""A channel with no network behind it."""

import asyncio

from custom_components.companion.desk.channel import Channel, UnreachableError


class Wire(Channel):
    """A channel whose steps wait for the test, and fail as it says."""

    def __init__(self):
        self.texts = []
        self.error_for = lambda _message: None
        self.prepared, self.answered = asyncio.Event(), asyncio.Event()
        self.prepared.set()
        self.answered.set()

    @classmethod
    def unreachable(cls):
        wire = cls()
        wire.error_for = lambda _message: UnreachableError("cannot connect")
        return wire

    async def async_prepare(self, message):
        await self.prepared.wait()

    async def async_send(self, message):
        error = self.error_for(message)
        await self.answered.wait()
        if error:
            raise error
        self.texts += [each.line.text for each in (message, *message.bundled)]
