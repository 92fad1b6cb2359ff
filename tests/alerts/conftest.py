"""A webhook listener, and a monitor that posts to it."""

from contextlib import contextmanager
import sqlite3
from unittest.mock import patch

import pytest

from custom_components.companion.storage.database import Database


class Monitor:
    def __init__(self, home, client, subentry):
        self.home = home
        self.client = client
        self.subentry = subentry
        self.webhook_id = subentry.data["webhook_id"]
        self.path = f"/api/companion/alert/{self.webhook_id}"

    async def post(self, body, path=None, **request):
        """Post text, bytes or JSON, and return the response."""
        request["json" if isinstance(body, dict | list) else "data"] = body
        response = await self.client.post(path or self.path, **request)
        await self.home.settle()
        return response

    async def send(self, *bodies):
        for body in bodies:
            response = await self.post(body)
            assert response.status == 200, await response.text()

    async def reconfigure(self, **answer):
        answer.setdefault("name", self.subentry.title)
        result = await self.home.flow("webhook", answer, reconfigure=self.subentry)
        assert result["reason"] == "reconfigure_successful"


@pytest.fixture
async def monitor(home, hass_client_no_auth):
    subentry = await home.add("webhook", name="servers")
    return Monitor(home, await hass_client_no_auth(), subentry)


@pytest.fixture
def full_disk():
    """Return a context in which the journal cannot be written."""

    @contextmanager
    def failing():
        error = sqlite3.OperationalError("database or disk is full")
        with patch.object(Database, "write", side_effect=error):
            yield

    return failing
