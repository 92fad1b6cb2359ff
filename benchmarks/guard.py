"""Hostile replies, from the anthropic SDK to a bridge, in a real Home Assistant."""

from collections import Counter
import time

from devkit import hostile
from devkit.instance import Instance, until
from devkit.standins.anthropic import Anthropic
from devkit.standins.bridge import Bridge

from ._measure import running

HOSTILE = 10_000
SOUND = 500


async def _run(
    home: Instance, claude: Anthropic, bridge: Bridge, cases: list[hostile.Case]
) -> Counter[str | None]:
    """Return how many replies with each fault changed what was delivered."""
    used: Counter[str | None] = Counter()
    for case in cases:
        bridge.received.clear()
        claude.requests.clear()
        claude.answer = case.reply
        await home.call("companion.say", message=case.message, level="alert")
        await until(lambda: bridge.received, every=0.001)
        if len(claude.requests) != 1:
            raise RuntimeError("The model was not asked")
        used[case.fault] += bridge.texts != [case.message]
    return used


async def main() -> None:
    """Count the replies that were used."""
    async with (
        Anthropic() as claude,
        Bridge() as bridge,
        running() as home,
    ):
        await home.add_companion()
        always = {"quiet": False}
        await home.add(
            "bridge", {"name": "robot", "url": bridge.url, "delivery": always}
        )
        await home.set_options(claude=claude.options, daily_calls=100_000)
        sound = list(hostile.cases(SOUND, sound=True, seed=1))
        used = await _run(home, claude, bridge, sound)
        print(f"Sound replies that changed the line: {used.total()} of {SOUND}")
        began = time.perf_counter()
        used = await _run(home, claude, bridge, list(hostile.cases(HOSTILE, seed=1)))
        each = (time.perf_counter() - began) / HOSTILE * 1000
        print(f"Hostile replies used: {used.total()} of {HOSTILE}, {dict(used)}")
        print(f"From the action to the bridge: {each:.1f} ms each")
