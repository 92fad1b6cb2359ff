"""A mailbox named "robot" and a page named "居間", with what fetches them."""

from unittest.mock import PropertyMock, patch

import pytest

from .browser import OldBrowser


def coming_from(address):
    """Have the test server believe that its loopback client is elsewhere."""
    return patch("aiohttp.web.BaseRequest.remote", PropertyMock(return_value=address))


class Mailbox:
    def __init__(self, client, subentry):
        self.client = client
        self.subentry = subentry
        self.token = subentry.data["token"]

    async def get(self, **query):
        return await self.client.get(
            "/api/companion/mailbox",
            params=query,
            headers={"X-Companion-Token": self.token},
        )

    async def fetch(self, **query):
        response = await self.get(**query)
        assert response.status == 200
        return (await response.json())["notices"]

    async def texts(self, **query):
        return [notice["text"] for notice in await self.fetch(**query)]

    async def post_as_robot(self, body):
        return await self.client.post(
            "/api/companion/mailbox/robrick",
            data=body,
            headers={"X-Companion-Token": self.token},
        )


@pytest.fixture
async def client(home, hass_client_no_auth):
    return await hass_client_no_auth()


@pytest.fixture
def add_mailbox(home, client):
    async def add(name, **answer):
        return Mailbox(client, await home.add("mailbox", name=name, **answer))

    return add


@pytest.fixture
async def mailbox(add_mailbox):
    return await add_mailbox("robot")


@pytest.fixture
async def browser(home, client):
    return OldBrowser(home, client, await home.add("old_page", name="居間"))
