"""A job that pings an address."""

import pytest

from .conftest import Monitor

SILENT = "backupからの連絡が途絶えています。最後の連絡は12:00でした。"
BACK = "backupから正常の連絡が届きました。"


@pytest.fixture
async def job(home, hass_client_no_auth):
    added = await home.add("heartbeat", name="backup", period={"hours": 1})
    job = Monitor(home, await hass_client_no_auth(), added)
    assert (await job.client.get(job.path)).status == 200
    return job


async def test_silence_is_a_fault_that_a_ping_closes(home, job):
    await home.wait(minutes=65, step=60)
    assert await home.texts() == []
    await home.wait(minutes=2, step=60)
    await home.restart(minutes=1)
    await home.wait(hours=2, step=600)
    assert await home.texts() == [SILENT]
    await job.send("", "")
    assert await home.texts() == [SILENT, BACK]


@pytest.mark.parametrize(
    ("before", "down", "quiet_for"),
    [(30, 300, 35), (10, 20, 55), (55, 10, 60)],
    ids=["long", "short", "over the ping"],
)
async def test_downtime_does_not_count(home, job, before, down, quiet_for):
    await home.wait(minutes=before, step=60)
    await home.restart(minutes=down)
    await home.wait(minutes=quiet_for, step=60)
    assert await home.texts() == []
    await home.wait(minutes=2, step=60)
    assert await home.texts() == [SILENT]


async def test_a_job_that_never_pings_is_told(home):
    await home.add("heartbeat", name="backup", period={"minutes": 5})
    await home.wait(minutes=7, step=60)
    assert await home.texts() == ["backupからの連絡が、まだ一度も届いていません。"]


@pytest.mark.parametrize("ending", ["/fail", "/2"])
async def test_a_job_can_say_that_it_failed(home, job, ending):
    for path in (ending, "/start"):
        await job.post("", job.path + path)
    assert await home.texts() == ["backupが失敗しました。"]
    await job.post("", job.path + "/0")
    assert (await home.texts())[1:] == [BACK]


async def test_removing_it_closes_its_fault(home, job):
    await home.wait(hours=2, step=600)
    await home.remove(job.subentry)
    assert (await home.call("get_faults"))["faults"] == []
    assert (await job.post("")).status == 404


async def test_a_period_is_a_minute_at_least(home):
    result = await home.flow("heartbeat", {"name": "a", "period": {"seconds": 0}})
    assert result["errors"] == {"period": "alert_too_often"}
