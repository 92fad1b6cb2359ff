"""A notice that wants an answer, in a real Home Assistant that is killed meanwhile."""

import asyncio

from devkit.instance import until
from devkit.standins.bridge import Bridge


async def test_each_step_is_told_once_across_kills(home, bridge):
    async with Bridge() as family:
        # It runs on the real clock, and at night a bridge would hold the notice.
        awake = {"delivery": {"quiet": False}}
        for name, server in (("robot", bridge), ("family", family)):
            await home.add("bridge", {"name": name, "url": server.url, **awake})
        await home.call("companion.set_person", name="お母さん", recipients=["robot"])
        # Home Assistant writes its settings a second late.
        await asyncio.sleep(2)
        bridge.received.clear()
        family.received.clear()
        said = await home.ask(
            "companion.say",
            message="薬",
            recipients="お母さん",
            confirm=3,
            tell="family",
        )
        await until(lambda: len(bridge.texts) == 2, every=0.002)
        await home.kill()
        await home.start()
        await until(lambda: family.texts, every=0.002)
        await home.call("companion.acknowledge", id=said["id"], done=True)
        await home.kill()
        await home.start()
        await until(lambda: len(family.texts) == 2)

        history = (await home.ask("companion.get_history"))["notices"]
        assert (len(history), len(bridge.texts)) == (4, 2)
        assert family.texts[0].endswith("の薬は、確認できていません。")
        assert family.texts[1].endswith("に確認できました。")
