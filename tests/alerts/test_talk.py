"""Listening to a Nextcloud Talk room."""

import time

import pytest

from devkit.standins.talk import OTHER_ROOM, PASSWORD, ROOM, USERNAME, Talk


@pytest.fixture
async def server(home):
    async with Talk() as standin:
        yield standin
    assert standin.violations == []


def login(server, **changes):
    answer = {"name": "chat", "url": server.url, "username": USERNAME}
    return answer | {"password": PASSWORD} | changes


async def caught_up(home, server):
    await home.until(lambda: len(server.messages) in server.waiting)
    await home.settle()


async def run_for(home, seconds, step):
    """Move the clock on, letting each poll that falls due get its answer."""
    for _ in range(seconds // step):
        await home.wait(seconds=step)
        for _ in range(10):
            await home.hass.loop.run_in_executor(None, time.sleep, 0.002)


@pytest.fixture
async def talk(home, server):
    server.say("🔴 [node] last-year")
    server.subentry = await home.add("talk", **login(server))
    await caught_up(home, server)
    return server


def connection(home, talk):
    return home.state("binary_sensor", "talk_connection", talk.subentry).state


async def test_hears_new_alerts_and_nothing_else(home, talk, bridge):
    talk.say("今日は遅くなります")
    talk.say("🔴 [node] other", token=OTHER_ROOM)
    talk.say("🔴 [node] joined", messageType="system", systemMessage="user_added")
    talk.say("🔴 [node] gone", messageType="comment_deleted")
    talk.say(
        "🚨 {mention-user1} {x} {{ 1+1 }}",
        messageParameters={"mention-user1": {"name": "{x}Aki"}},
    )
    await caught_up(home, talk)
    talk.say("🔴 [node] hidden", hidden=True)
    await caught_up(home, talk)
    assert bridge.texts == ["緊急です。{x}Aki {x} {{ 1+1 }}"]
    assert connection(home, talk) == "on"


async def test_catches_up_after_a_restart_but_not_on_stale_news(home, talk, bridge):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    talk.say("🔎 stale")
    await home.wait(hours=7)
    for _ in range(120):
        talk.say("chatter")
    talk.say("🔴 [node] nas1")
    await home.hass.config_entries.async_setup(home.entry.entry_id)
    await caught_up(home, talk)
    await home.restart()
    await caught_up(home, talk)
    assert bridge.texts == ["nas1がダウンしています。"]
    assert await home.states("robot") == ["expired", "delivered"]


async def test_an_empty_room_loses_no_first_message(home, server):
    await home.add("talk", **login(server, url=f"{server.url}/call/{ROOM}#message_1"))
    await caught_up(home, server)
    server.say("🔴 [node] nas1")
    await caught_up(home, server)
    assert await home.texts() == ["nas1がダウンしています。"]


async def test_another_room_starts_afresh(home, talk):
    talk.say("🔴 [node] old", token=OTHER_ROOM)
    await home.flow(
        "talk", login(talk), {"room": OTHER_ROOM}, reconfigure=talk.subentry
    )
    await caught_up(home, talk)
    assert await home.texts() == []


async def test_stops_on_a_bad_password_and_goes_on_with_a_new_one(home, talk):
    talk.password = "new"
    talk.say("ends the poll")
    await home.until(lambda: "talk_bad_password" in home.repairs)
    talk.say("🔴 [node] nas1")
    requests = talk.request_count
    await run_for(home, 3600, 900)
    assert (talk.request_count, connection(home, talk)) == (requests, "off")
    await home.flow("talk", login(talk, password="new"), reconfigure=talk.subentry)
    await caught_up(home, talk)
    assert await home.texts() == ["nas1がダウンしています。"]
    assert "talk_bad_password" not in home.repairs


@pytest.mark.parametrize(("status", "most_requests"), [(503, 17), (429, 2)])
async def test_an_outage_raises_a_repair(home, talk, status, most_requests):
    talk.always, before = lambda: status, talk.request_count
    talk.say("ends the poll")
    await home.until(lambda: connection(home, talk) == "off")
    await run_for(home, 960, 60)
    assert home.repairs["talk_failing"].translation_placeholders["name"] == "chat"
    assert talk.request_count - before <= most_requests
    talk.always = lambda: None
    talk.say("🔴 [node] nas1")
    await home.wait(minutes=15)
    await caught_up(home, talk)
    assert await home.texts() == ["nas1がダウンしています。"]
    assert "talk_failing" not in home.repairs


async def test_the_cursor_waits_for_the_disk(home, talk, bridge, full_disk):
    with full_disk():
        talk.say("🔴 [node] nas1")
        await home.until(lambda: "journal_failed" in home.repairs)
        await home.settle()
    await run_for(home, 90, 10)
    await caught_up(home, talk)
    assert bridge.texts == ["nas1がダウンしています。"]


async def test_a_server_that_does_not_wait_is_not_hammered(home, talk):
    talk.always, before = lambda: 304, talk.request_count
    talk.say("ends the poll")
    await home.until(lambda: talk.request_count > before)
    await run_for(home, 3, 1)
    assert talk.request_count - before <= 3


async def test_removing_it_ends_the_poll(home, talk):
    await home.remove(talk.subentry)
    await home.until(lambda: not talk.waiting)


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        (401, "talk_bad_password"),
        (404, "talk_not_found"),
        (200, "talk_not_found"),
        (429, "talk_throttled"),
        (503, "cannot_connect"),
        (None, "talk_no_rooms"),
    ],
)
async def test_the_form_names_the_cause(home, server, fault, error):
    server.faults.append(fault)
    server.rooms.clear()
    assert (await home.flow("talk", login(server)))["errors"] == {"base": error}
