"""Fetching, receipts, long polls and presence."""

import asyncio
import time

import pytest

from custom_components.companion.desk.notice import Kind, Notice
from custom_components.companion.recipients.mailbox.terminal import TERMINALS
from custom_components.companion.runtime.conversations import CONVERSATIONS
from custom_components.companion.runtime.protocols import PRESENCE
from devkit.standins.anthropic import Anthropic


async def say(home, *messages, **fields):
    return [(await home.call("say", message=x, **fields))["id"] for x in messages]


async def start_long_poll(home, mailbox, **query):
    poll = asyncio.create_task(mailbox.texts(**query))
    await home.until(lambda: presence(home, mailbox) == "on")
    assert not poll.done()
    return poll


def presence(home, mailbox):
    return home.state("binary_sensor", "present", mailbox.subentry).state


async def test_a_notice_comes_as_in_the_bridge_protocol(home, add_mailbox, bridge):
    mailbox = await add_mailbox("terminal")
    await say(home, "気温は35℃です。<b>", level="alert")

    response = await mailbox.get()

    assert await response.json() == {"notices": bridge.spoken}
    assert response.headers["Cache-Control"] == "no-store"


async def test_notices_come_again_until_they_have_a_receipt(home, mailbox):
    _, second, third = await say(home, "a", "b", "c")

    assert await mailbox.fetch() == await mailbox.fetch()
    assert await home.states("robot") == ["queued"] * 3
    assert await mailbox.texts(received=second) == ["c"]
    assert await home.states("robot") == ["delivered", "delivered", "queued"]
    assert await mailbox.texts(received=third) == []


async def test_a_restart_loses_and_repeats_nothing(home, mailbox):
    first, second = await say(home, "a", "b")
    await mailbox.fetch()
    await home.restart(minutes=5)

    assert await mailbox.texts(received=first) == ["b"]
    await home.restart(minutes=5)
    assert await mailbox.texts() == ["b"]
    assert await mailbox.texts(received=second) == []


async def test_an_old_receipt_never_covers_a_newer_notice(home, mailbox):
    *_, old = await say(home, "a", "b", "c")
    await mailbox.fetch()
    await mailbox.fetch(received=old)
    await home.restart(minutes=1)
    await say(home, "new")

    for _ in range(2):
        assert await mailbox.texts(received=old) == ["new"]


async def test_a_receipt_for_what_was_not_fetched_covers_nothing(home, mailbox):
    _, second = await say(home, "a", "b")

    assert await mailbox.texts(received=second, limit=1) == ["a"]
    for received in (second, "no such notice", ""):
        assert await mailbox.texts(received=received, limit=1) == ["a"]


async def test_a_receipt_counts_though_its_notice_has_expired(home, mailbox):
    await say(home, "lasting")
    (brief,) = await say(home, "brief", expires_in={"minutes": 1})
    await mailbox.fetch()
    await home.restart(minutes=2)

    assert await mailbox.texts(received=brief) == []


async def test_an_expired_notice_is_not_handed_out(home, mailbox):
    await say(home, "stale", expires_in={"minutes": 10})
    await home.wait(minutes=11)

    assert await mailbox.texts() == []
    assert await home.states("robot") == ["expired"]


async def test_a_notice_can_be_for_one_terminal(home, mailbox, add_mailbox):
    kitchen = await add_mailbox("kitchen")
    await say(home, "only", recipients=["kitchen"])
    (both,) = await say(home, "both")

    assert await kitchen.texts() == ["only", "both"]
    assert await kitchen.texts(received=both) == []
    assert await mailbox.texts() == ["both"]


async def test_quiet_hours_hold_all_but_urgent_unless_a_person_asks(home, mailbox):
    await home.wait_until("2027-01-12 23:30")
    await say(home, "later")
    (urgent,) = await say(home, "fire", level="urgent")

    assert await mailbox.texts() == ["fire"]
    assert await mailbox.texts(received=urgent) == []
    assert await mailbox.texts(asked=1) == ["later"]


@pytest.mark.parametrize(("arrived", "by_morning"), [(False, ["a"]), (True, [])])
async def test_a_receipt_at_night_spares_what_its_answer_left_out(
    home, mailbox, arrived, by_morning
):
    await home.wait_until("2027-01-12 22:59")
    (first,) = await say(home, "a", expires_in={"hours": 12})
    await mailbox.fetch()
    await home.wait(minutes=2)
    (urgent,) = await say(home, "fire", level="urgent")

    assert await mailbox.texts() == ["fire"]
    if arrived:
        assert await mailbox.texts(received=first) == ["fire"]
    assert await mailbox.texts(received=urgent) == []
    await home.wait_until("2027-01-13 07:00")
    assert await mailbox.texts() == by_morning


async def test_a_storm_comes_as_one_digest_that_stays_the_same(home, mailbox):
    for number in range(14):
        notice = Notice(kind=Kind.ALERT, text=f"alert {number}", digest=True)
        await home.entry.runtime_data.desk.async_post(notice)
    await say(home, "after")
    await home.wait(seconds=61)

    notices = await mailbox.fetch()
    await home.restart(seconds=5)

    assert len(notices) == 12
    assert notices[10]["text"].startswith("ほかに4件")
    assert await mailbox.fetch() == notices
    assert await mailbox.fetch(received=notices[-1]["id"]) == []
    assert set(await home.states("robot")) == {"delivered", "digested"}


async def test_a_long_backlog_comes_in_pages(home, mailbox):
    texts = [str(number) for number in range(450)]
    desk = home.entry.runtime_data.desk
    await asyncio.gather(
        *(desk.async_post(Notice(kind=Kind.MESSAGE, text=text)) for text in texts)
    )

    pages = [await mailbox.fetch(limit=9999)]
    while pages[-1]:
        pages.append(await mailbox.fetch(received=pages[-1][-1]["id"]))

    assert [len(page) for page in pages] == [200, 200, 50, 0]
    assert [notice["text"] for page in pages for notice in page] == texts


async def test_a_long_poll_ends_with_the_first_notice(home, mailbox):
    poll = await start_long_poll(home, mailbox, wait=60)
    await say(home, "now")

    assert await poll == ["now"]


async def test_a_long_poll_ends_empty_after_two_minutes_at_most(home, mailbox):
    poll = await start_long_poll(home, mailbox, wait=9999)
    await home.wait(seconds=121)

    assert await poll == []


async def test_a_long_poll_ends_with_quiet_hours(home, mailbox):
    await home.wait_until("2027-01-13 06:59:30")
    await say(home, "morning")
    poll = await start_long_poll(home, mailbox, wait=60)
    await home.wait(seconds=31)

    assert await poll == ["morning"]


async def test_a_long_poll_ends_when_its_token_is_replaced(home, mailbox):
    poll = await start_long_poll(home, mailbox, wait=60)
    renew = {"name": "robot", "renew_token": True}
    await home.flow("mailbox", renew, reconfigure=mailbox.subentry)
    await say(home, "secret")

    assert await poll == []


async def test_a_terminal_is_present_for_three_minutes_after_a_fetch(home, mailbox):
    (offered,) = home.entry.runtime_data.all(PRESENCE)
    assert offered.recipient_id == mailbox.subentry.subentry_id
    assert (presence(home, mailbox), offered.present) == ("off", False)

    await mailbox.fetch()
    await home.wait(seconds=30)
    await mailbox.fetch()
    await home.wait(seconds=179, step=30)
    assert (presence(home, mailbox), offered.present) == ("on", True)

    await home.wait(seconds=2)
    assert (presence(home, mailbox), offered.present) == ("off", False)
    last_poll = home.state("sensor", "last_poll", mailbox.subentry)
    assert last_poll.state == "2027-01-12T03:00:30+00:00"


async def test_the_last_poll_and_presence_outlast_a_restart(home, mailbox):
    await mailbox.fetch()
    polled = time.time()
    await home.restart(minutes=1)

    assert home.entry.runtime_data[TERMINALS].last_poll == polled
    assert presence(home, mailbox) == "on"
    await home.wait(seconds=121, step=30)
    assert presence(home, mailbox) == "off"


async def test_a_terminal_can_report_that_someone_spoke(home, mailbox):
    conversations = home.entry.runtime_data[CONVERSATIONS]
    await mailbox.fetch(heard="false")
    assert conversations.last_heard is None

    await mailbox.fetch(heard=1)
    assert conversations.last_heard == time.time()


@pytest.mark.parametrize(
    ("name", "value"),
    [("wait", "soon"), ("wait", "-1"), ("wait", "nan"), ("limit", "0"), ("heard", "?")],
)
async def test_a_bad_parameter_is_named_and_changes_nothing(home, mailbox, name, value):
    (notice,) = await say(home, "a")
    await mailbox.fetch()

    response = await mailbox.get(received=notice, **{name: value})

    assert response.status == 400
    assert f"「{name}」" in (await response.json())["message"]
    assert await mailbox.texts() == ["a"]


async def test_terminals_get_their_characters_words(home, mailbox, browser):
    async with Anthropic() as claude:
        await home.set_options(claude=claude.options)
        await home.call("say", message="洗濯が終わりました。", reword=True, patience=20)

    (notice,) = await mailbox.fetch()
    page = await browser.open("lines")

    assert notice["text"].startswith("ねえねえ")
    assert (notice["emotion"], notice["motion"]) == ("happy", "wave")
    assert (page.texts[-1], page.face) == (notice["text"], "happy.gif")


async def test_while_it_is_absent_its_fallback_is_told(home, add_mailbox, bridge):
    fallback = {"fallback": bridge.subentry.subentry_id}
    mailbox = await add_mailbox("terminal", delivery=fallback)
    await mailbox.fetch()
    await say(home, "a", recipients=["terminal"])

    await home.wait(seconds=170, step=10)
    assert bridge.texts == []
    await home.wait(seconds=20, step=10)
    assert bridge.texts == await mailbox.texts() == ["a"]


async def test_a_shell_scripts_receipt_counts(home, mailbox):
    said = await home.call("say", message="one")
    await mailbox.fetch()

    assert await mailbox.fetch(received=f"{said['id'].lower()} ", wait=" ") == []


@pytest.mark.parametrize("wait", ["nan", "-inf"])
async def test_a_wait_must_be_a_length_of_time(mailbox, wait):
    assert (await mailbox.get(wait=wait)).status == 400


async def test_the_address_may_end_in_a_slash(mailbox):
    response = await mailbox.client.get(
        "/api/companion/mailbox/", headers={"X-Companion-Token": mailbox.token}
    )

    assert await response.json() == {"notices": []}
