"""What every channel promises."""

import unicodedata

import pytest

from custom_components.companion.diagnostics import async_get_config_entry_diagnostics

SPEAKERS = ("player", "satellite")
TERMINALS = ("mailbox", "old_page")
CHANNELS = ("line", "bridge", "aituber", "notifier", "phone", *SPEAKERS, *TERMINALS)
AWKWARD = (
    "{{ 7 * 6 }} {% raw %} {name} ${HOME} %s",
    '[angry] [nas] "a" \\n </b> &amp; ```rm```',
    "12,345.6 円 \U0001f5d1️ 𠮷野家",
)

pytestmark = pytest.mark.parametrize("channel", CHANNELS, indirect=True)


@pytest.fixture
def channel(home, request):
    channel = request.getfixturevalue(request.param)
    channel.aloud = request.param in SPEAKERS
    # A terminal may well be off, so its absence is no fault.
    channel.pushed = request.param not in TERMINALS
    channel.recipient = channel.subentry.title
    return channel


async def say(home, *texts, **fields):
    for text in texts:
        await home.call("say", message=text, **fields)


async def catch_up(home):
    await home.wait(seconds=150, step=10)


async def test_order(home, channel):
    lines = [f"line {number}" for number in range(12)]
    await say(home, *lines)
    await catch_up(home)

    assert channel.texts == lines
    assert await home.states(channel.recipient) == ["delivered"] * 12


async def test_outage(home, channel):
    await channel.stop()
    await say(home, "one", "two")
    await home.wait(minutes=12, step=60)
    assert await home.states(channel.recipient) == ["queued"] * 2
    assert list(home.repairs) == (["recipient_failing"] if channel.pushed else [])

    await channel.start()
    await say(home, "three")
    await catch_up(home)
    assert channel.texts == ["one", "two", "three"]
    assert not home.repairs


async def test_restart(home, channel):
    await say(home, "before")
    await home.wait(seconds=10)
    await channel.stop()
    await say(home, "during")
    await home.restart(minutes=1)
    await channel.start()
    await catch_up(home)
    await home.restart()
    await catch_up(home)

    assert channel.texts == ["before", "during"]


async def test_expiry(home, channel):
    await channel.stop()
    await say(home, "stale", expires_in=60)
    await say(home, "fresh")
    await home.wait(minutes=2, step=30)
    await channel.start()
    await catch_up(home)

    assert channel.texts == ["fresh"]
    assert await home.states(channel.recipient) == ["expired", "delivered"]


async def test_text_stays_text(home, channel):
    await say(home, *AWKWARD)
    await catch_up(home)

    if channel.aloud:
        assert channel.texts == [
            "7×6、パーセントrawパーセント、name、$、HOME、パーセントs",
            'angry、nas、"a"、n、&amp;、rm',
            "12345.6円、𠮷野家",
        ]
    else:
        narrowed = [unicodedata.normalize("NFKC", text) for text in channel.texts]
        assert narrowed == list(AWKWARD)


async def test_marks_that_carry_the_meaning_get_through(home, channel):
    await say(home, "バックアップ ✅", "バックアップ ❌")
    await catch_up(home)

    speaks = channel.aloud or channel.subentry.subentry_type == "aituber"
    endings = [text.removeprefix("バックアップ").strip() for text in channel.texts]
    assert endings == (["OK", "NG"] if speaks else ["✅", "❌"])


async def test_its_notify_entity_reaches_it_alone(home, channel):
    entity_id = home.entity_id("notify", "notify", channel.subentry)
    await home.hass.services.async_call(
        "notify", "send_message", {"entity_id": entity_id, "message": "hello"}, True
    )
    await catch_up(home)

    assert channel.texts == ["hello"]
    assert await home.states("Home Assistant") == []


async def test_reconfiguring_in_an_outage_keeps_the_queue(home, channel):
    await channel.stop()
    await say(home, "one")
    stored = channel.subentry.data
    fields = ("url", "token", "to", "client_id", "target", "entity_id")
    answer = {x: stored[x] for x in fields if channel.pushed and stored.get(x)}
    result = await home.flow(
        channel.subentry.subentry_type,
        {**answer, "name": "renamed"},
        reconfigure=channel.subentry,
    )
    await channel.start()
    await catch_up(home)

    assert result["reason"] == "reconfigure_successful"
    assert channel.texts == ["one"]


async def test_no_secret_or_text_is_shown(home, channel, caplog):
    await channel.stop()
    await say(home, "private matter")
    diagnostics = await async_get_config_entry_diagnostics(home.hass, home.entry)

    ours = [x.getMessage() for x in caplog.records if "companion" in x.name]
    assert any("Could not reach" in message for message in ours) == channel.pushed
    token = channel.subentry.data.get("token") or "stand-in-"
    for hidden in ("stand-in-", token, "private matter"):
        assert hidden not in f"{diagnostics} {ours}"
