"""Pushing to LINE and a bridge, and LINE's webhook, which must answer in 2 seconds."""

from statistics import median

import aiohttp

from devkit.instance import until
from devkit.standins.bridge import Bridge
from devkit.standins.line import SECRET, TOKEN, USER, Line

from ._measure import milliseconds, running

ROUNDS = 100
BACKLOG = 2000

_STRANGER = "U" + "1" * 32


async def main() -> None:
    """Print the time of each way in and out."""
    async with (
        running() as home,
        Line() as line,
        Bridge() as bridge,
        aiohttp.ClientSession(home.url, raise_for_status=True) as session,
    ):
        await home.add_companion()
        account = {"token": TOKEN, "secret": SECRET, "advanced": {"api_url": line.url}}
        family = await home.add("line", {"name": "family", "to": USER, **account})
        delivery = {"quiet": False, "fallback": family["subentry_id"]}
        await home.add(
            "bridge", {"name": "robot", "url": bridge.url, "delivery": delivery}
        )

        async def push() -> None:
            count = len(line.pushes)
            await home.call("companion.say", message="x", level="alert")
            await until(lambda: len(line.pushes) > count, every=0.001)

        async def ask() -> None:
            count = len(line.replied)
            await post(line.typed("明日のゴミは？"))
            await until(lambda: len(line.replied) > count, every=0.001)

        async def post(*events: object) -> None:
            await session.post("/api/companion/line", **line.signed(*events))

        strangers = [line.typed("hello", _STRANGER) for _ in range(1000)]
        for name, work in {
            "say, until LINE has it": push,
            "a question, until its reply": ask,
            "a button": lambda: post(line.pressed("OK")),
            "1,000 events from strangers": lambda: post(*strangers),
        }.items():
            times = [await milliseconds(work) for _ in range(ROUNDS)]
            print(f"{name}: median {median(times):.1f} ms, longest {max(times):.1f} ms")

        async def cover() -> None:
            for number in range(BACKLOG):
                await home.call(
                    "companion.say", message=str(number), recipients="robot"
                )
            await until(lambda: line.texts[-1] == str(BACKLOG - 1), 120)

        bridge.token = "changed"
        seconds = await milliseconds(cover) / 1000
        print(f"{BACKLOG:,} notices, until the fallback has them: {seconds:.1f} s")
