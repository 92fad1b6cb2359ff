"""A household's usual garbage, and a town's web site on loopback."""

import json

from aiohttp import web
import pytest

from devkit.standins.base import StandIn


class Town(StandIn):
    def __init__(self):
        super().__init__()
        self.files = {}

    def routes(self):
        return [web.get("/{path:.*}", self._serve)]

    async def _serve(self, request):
        if (body := self.files.get(request.match_info["path"])) is None:
            raise web.HTTPNotFound
        return web.Response(body=body)

    def publish(self, path, content):
        if isinstance(content, dict):
            content = json.dumps(content)
        self.files[path] = content.encode() if isinstance(content, str) else content
        return f"{self.url}/{path}"


@pytest.fixture
async def town(empty_home):
    async with Town() as site:
        yield site


@pytest.fixture
async def usual(home):
    """Three categories; Wednesday the 13th has びん・缶 and Thursday 燃えるゴミ."""
    await home.call("set_garbage", name="燃えるゴミ", rule="毎週月・木")
    await home.call("set_garbage", name="びん・缶", rule="第2・4水")
    await home.call("set_garbage", name="燃えないゴミ", rule="第1・3金")
    return home
