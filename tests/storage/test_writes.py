"""A commit holds only what changed, and what may wait is not forgotten."""

from unittest.mock import patch

import pytest

from custom_components.companion.storage.database import Database
from custom_components.companion.storage.journal import LATER_SECONDS


@pytest.fixture
def commits():
    with patch.object(
        Database, "write", side_effect=Database.write, autospec=True
    ) as w:
        yield lambda: [call.args[1] for call in w.call_args_list]


async def test_a_text_is_written_once(home, bridge, commits):
    await home.call("say", message="ただいま")
    await home.wait(seconds=LATER_SECONDS)
    rows = [
        row[-1]
        for each in commits()
        for row in (*each.notices.values(), *each.deliveries.values())
    ]

    assert bridge.texts == ["ただいま"]
    assert b"".join(rows).count("ただいま".encode()) == 1
    assert b'"delivered"' in rows[-1]


async def test_acknowledging_everything_does_not_commit_for_each_fault(home, commits):
    for host in range(40):
        await home.call("say", message="down", topic=f"pi{host}", status="down")
    await home.call("say", message="down again", topic="pi0", status="down")
    await home.call("say", message="hello")
    await home.wait(seconds=LATER_SECONDS)
    before = len(commits())
    await home.call("acknowledge")

    assert len(commits()) - before <= 3
    unseen = [x["text"] for x in await home.history() if not x["acknowledged"]]
    assert unseen == ["hello", "down again"]


async def test_a_change_that_may_wait_goes_with_a_timer_or_a_stop(home, commits):
    def stored():
        return home.entry.runtime_data.journal.async_stored_dict("x", later=True)

    def written():
        return any(("x", "a") in each.documents for each in commits())

    await home.wait(seconds=LATER_SECONDS)
    (await stored())["a"] = 1
    await home.settle()
    assert not written()
    await home.wait(seconds=LATER_SECONDS)
    assert written()

    (await stored())["b"] = 2
    await home.restart()
    assert dict(await stored()) == {"a": 1, "b": 2}
