"""The recipients of the year's homes, each as its people use it."""

from itertools import islice

from devkit.standins.line import SECRET, TOKEN
from tests.terminals.conftest import Mailbox

FREE_PLAN = 200
ROBOT_TOKEN = "the-robot-of-this-home"


class Chat:
    """One person's chat with the home's LINE account."""

    def __init__(self, home, client, server):
        self._home, self._client, self._server = home, client, server
        self._id = f"U{len(server.known):032}"
        self._texts, self._read = [], 0
        self.stop, self.start = server.stop, server.start
        server.known.add(self._id)
        server.quota = FREE_PLAN

    async def add(self, name):
        advanced = {"api_url": self._server.url}
        await self._home.add(
            "line",
            name=name,
            token=TOKEN,
            secret=SECRET,
            to=self._id,
            advanced=advanced,
        )
        return self

    @property
    def texts(self):
        pushes = self._server.pushes
        for push in islice(pushes.values(), self._read, None):
            if push["to"] == self._id:
                self._texts += [x["text"] for x in push["messages"] if "text" in x]
        self._read = len(pushes)
        return self._texts

    async def say(self, words):
        event = self._server.signed(self._server.typed(words, self._id))
        assert (await self._client.post("/api/companion/line", **event)).ok
        await self._home.settle()
        return self._server.replied.pop()["messages"][0]["text"]


class Robot:
    """A bridge that also passes on what is said to it."""

    def __init__(self, home, client, server):
        self._home, self._client, self._server = home, client, server
        self.stop, self.start = server.stop, server.start

    async def add(self):
        url = self._server.url
        await self._home.add("bridge", name="robot", url=url, token=ROBOT_TOKEN)
        return self

    @property
    def texts(self):
        return self._server.texts

    async def say(self, words):
        # A bare yes comes while it listens, so it knows which notice that follows.
        asked = [each["id"] for each in self._server.spoken if each.get("listen")]
        following = {"notice": asked[-1]} if words == "はい" else {}
        response = await self._client.post(
            "/api/companion/words",
            json={"words": words} | following,
            headers={"X-Companion-Token": ROBOT_TOKEN},
        )
        await self._home.settle()
        return (await response.json())["text"]


class Terminal:
    """A mailbox that is emptied whenever the clock stops."""

    def __init__(self, home, client):
        self._home, self._client = home, client
        self.texts, self._is_on = [], True

    async def add(self):
        subentry = await self._home.add("mailbox", name="terminal")
        self._mailbox = Mailbox(self._client, subentry)
        return self

    async def fetch(self):
        receipt = ""
        while self._is_on and (notices := await self._mailbox.fetch(received=receipt)):
            self.texts += [each["text"] for each in notices]
            receipt = notices[-1]["id"]

    async def stop(self):
        self._is_on = False

    async def start(self):
        self._is_on = True
