"""The one way of making a request."""

import traceback

from aiohttp import web
import pytest

from custom_components.companion.runtime.http import HttpError, async_request
from devkit.standins.base import StandIn
from homeassistant.helpers.aiohttp_client import async_get_clientsession


class Files(StandIn):
    def routes(self):
        return [web.get("/", self.file)]

    async def file(self, request):
        if request.headers.get("If-None-Match") == '"1"':
            return web.Response(status=304)
        response = web.Response(body=b"12345", headers={"ETag": '"1"'})
        if "chunked" in request.query:
            response.enable_chunked_encoding()
        return response


@pytest.fixture
async def files(socket_enabled):
    async with Files() as standin:
        yield standin


@pytest.fixture
def get(hass, files):
    def get(query="", limit=5, **options):
        session, url = async_get_clientsession(hass), f"{files.url}/?{query}"
        return async_request(session, "GET", url, limit=limit, **options)

    return get


async def test_a_conditional_request(get):
    first = await get()
    second = await get(headers={"If-None-Match": first.headers["etag"]})

    assert (first.content(), second.status) == (b"12345", 304)


@pytest.mark.parametrize("query", ["", "chunked"])
async def test_a_body_past_the_limit_leaves_the_status(get, query):
    response = await get(query, limit=4)

    assert response.status == 200
    with pytest.raises(HttpError, match="too large"):
        response.content()


async def test_an_error_leaves_out_the_address(get, files):
    port, query = files.url.rpartition(":")[2], "key=hidden"
    await files.stop()
    with pytest.raises(HttpError) as caught:
        await get(query)

    logged = "".join(traceback.format_exception(caught.value))
    assert (caught.value.reason, caught.value.sent) == ("cannot connect", False)
    assert query not in logged
    assert f":{port}" not in logged
