"""A restored backup does not repeat what may have been said since it was taken."""

import pytest

from custom_components.companion.backup import async_post_backup, async_pre_backup
from custom_components.companion.storage.backups import BACKING_UP


async def test_of_the_queue_only_the_urgent_goes_again(home, bridge, back_up):
    await bridge.stop()
    await home.call("say", message="message")
    await home.call("say", message="fire", level="urgent")
    restore = await back_up()
    await home.wait(minutes=10)
    await bridge.start()
    await restore()
    await home.call("say", message="new")

    assert bridge.texts == ["fire", "new"]
    assert await home.states("robot") == ["unknown", "delivered", "delivered"]
    assert home.repairs == {}


async def test_an_open_fault_is_said_to_be_still_open(home, bridge, back_up, down):
    await bridge.stop()
    await down()
    restore = await back_up()
    await home.wait(minutes=10)
    await bridge.start()
    await restore()
    await home.wait(hours=1, step=300)

    assert bridge.texts == ["12:00からの障害がまだ続いています。nas is down"]


async def test_what_quiet_hours_held_all_along_is_said(home, bridge, back_up):
    await home.call("hush", duration={"hours": 2}, recipients=["robot"])
    await home.call("say", message="held")
    restore = await back_up()
    await home.wait(minutes=10)
    await restore()
    await home.wait(hours=2)

    assert bridge.texts == ["12:00のお知らせです。held"]


@pytest.mark.parametrize("stop", ["after", "crash during", "reload during"])
async def test_a_restart_is_not_a_restore(home, bridge, stop):
    await bridge.stop()
    await home.call("say", message="queued")
    await async_pre_backup(home.hass)
    if stop == "after":
        await async_post_backup(home.hass)
    elif stop == "crash during":
        del home.hass.data[BACKING_UP]
    await home.restart(minutes=1)
    await bridge.start()
    await home.restart(minutes=1)

    assert bridge.texts == ["queued"]


async def test_a_garbage_reminder_due_since_is_not_repeated(home, bridge, back_up):
    await home.add("garbage", name="可燃ごみ", rule="毎週水曜")
    restore = await back_up()
    await home.wait(minutes=10)
    await home.call("announce_garbage", day="tomorrow", due="12:10")
    await home.wait(minutes=10)
    await restore()
    await home.call("announce_garbage", day="tomorrow", due="12:10")

    assert bridge.texts == ["明日は「可燃ごみ」の日です。"]
