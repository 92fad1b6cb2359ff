"""Pushing to LINE: retry keys, bundles, the allowance and pictures."""

from unittest.mock import patch

import pytest
from yarl import URL

from custom_components.companion.desk.notice import Kind
from devkit.standins.line import GROUP, TOKEN, USER
from homeassistant.components.image import ImageEntity

from .devices import add_devices

OTHER = "U" + "1" * 32


class Chart(ImageEntity):
    _attr_name, _attr_content_type = "chart", "image/png"
    png = b"first"

    async def async_image(self):
        return self.png


@pytest.fixture
async def chart(home):
    await add_devices(home.hass, image=[chart := Chart(home.hass)])
    home.hass.config.external_url = "https://home.example"
    return chart


def left(home, subentry):
    return home.state("sensor", "line_quota", subentry).state


@pytest.mark.parametrize("fault", ["drop", 500, 429, 403, 404])
async def test_a_retry_arrives_once(home, line, fault):
    line.faults.append(fault)
    await home.call("say", message="one")
    await home.wait(seconds=1)

    assert (line.texts, await home.states("family")) == (["one"], ["delivered"])
    assert not home.repairs


async def test_nothing_is_retried_once_the_key_has_lapsed(home, line):
    line.always = lambda: "drop"
    await home.call("say", message="one", expires_in=48 * 3600)
    await home.wait(hours=24)

    assert await home.states("family") == ["expired"]


async def test_what_has_waited_goes_five_to_a_push(home, line):
    await line.stop()
    for number in range(7):
        await home.call("say", message=str(number))
    await line.start()
    await home.wait(seconds=5)

    assert [len(push["messages"]) for push in line.pushes.values()] == [5, 2]


@pytest.mark.parametrize(
    "text", ["😀" * 10_000, "a" + "1" * 9_999, "あ" * 4_997 + "-12.5" + "あ" * 100]
)
async def test_long_text_is_split_whole(home, line, text):
    await home.call("say", message=text)

    assert "".join(line.texts) == text
    assert "-12.5" not in text or line.texts[1].startswith("-12.5")


async def test_small_talk_stays_off_line(home, line, post):
    await post("hello", kind=Kind.IDLE)
    await home.wait_until("2027-01-13 08:00")
    await post("good morning", kind=Kind.GREETING)

    assert line.texts == []


async def test_one_account_counts_each_person(home, line_server, add_line):
    line_server.quota, line_server.used = 200, 37
    person, group = await add_line(), await add_line("group", to=GROUP)
    await home.call("say", message="one")
    assert left(home, person) == left(home, group) == "158"

    line_server.used = 0
    await home.wait(hours=1)
    assert left(home, person) == "200"


async def test_the_last_tenth_is_kept_for_urgent(home, line_server, add_line):
    line_server.quota, line_server.used = 200, 179
    family = await add_line()
    for text in ("last", "held back"):
        await home.call("say", message=text, topic="same")
    await home.call("say", message="fire", level="urgent", topic="same")
    assert line_server.texts == ["last", "fire"]
    assert (left(home, family), list(home.repairs)) == ("19", ["line_quota_low"])

    line_server.used = 0
    await home.call("say", message="new month")
    await home.wait(hours=1)
    assert (line_server.texts[-1], home.repairs) == ("new month", {})


async def restart_offline(home, server, **down_for):
    await server.stop()
    await home.restart(**down_for)


async def test_the_last_known_quota_holds(home, line_server, add_line):
    line_server.quota, line_server.used = 200, 184
    family = await add_line()
    await home.call("say", message="smoke", level="urgent")
    await restart_offline(home, line_server)
    assert left(home, family) == "15"

    await home.call("say", message="while offline")
    await line_server.start()
    await home.call("say", message="back online")
    await home.call("say", message="fire", level="urgent")
    assert line_server.texts == ["smoke", "fire"]


async def test_an_unread_quota_is_read_before_a_push(home, line_server, add_line):
    await add_line()
    await restart_offline(home, line_server)
    line_server.quota, line_server.used = 200, 185
    await line_server.start()
    await home.call("say", message="one")

    assert line_server.texts == []


async def test_the_month_turns_while_offline(home, line_server, add_line):
    line_server.quota, line_server.used = 200, 185
    family = await add_line()
    await restart_offline(home, line_server, days=25)

    assert left(home, family) == "200"


async def test_reminders_may_use_half_the_reserve(home, line_server, add_line, post):
    line_server.quota, line_server.used = 200, 188
    await add_line()
    for text in ("one", "two", "three"):
        await post(text, kind=Kind.REMINDER)

    assert line_server.texts == ["one", "two"]


async def test_a_group_does_not_dip_into_the_reserve(home, line_server, add_line):
    line_server.quota, line_server.used = 200, 177
    await add_line(to=GROUP)
    await home.call("say", message="one")

    assert await home.states("family") == ["failed"]


async def test_a_spent_allowance_holds_notices(home, line):
    line.quota = line.used = 200
    await home.call("say", message="one")
    assert (left(home, line.subentry), list(home.repairs)) == ("0", ["quota_spent"])
    asked = line.request_count
    await home.wait(minutes=20, step=60)
    assert line.request_count == asked

    line.used = 0
    await home.wait(minutes=10)
    assert (line.texts, home.repairs) == (["12:00のお知らせです。one"], {})


@pytest.mark.parametrize("fault", [404, 200])
async def test_a_relay_without_the_quota_calls_still_pushes(home, line, fault):
    line.faults.append(fault)
    await home.restart()
    await home.call("say", message="one")

    assert (line.texts, left(home, line.subentry)) == (["one"], "unknown")


async def test_a_chart_goes_by_a_link_that_expires(
    home, line, chart, post, hass_client_no_auth
):
    line.faults.append("drop")
    await post("hot", image=chart.entity_id)
    chart.png = b"later"
    await home.restart()
    link = URL(line.last_messages[1]["originalContentUrl"])
    client = await hass_client_no_auth()

    assert str(link.origin()) == "https://home.example"
    assert await (await client.get(link.path)).read() == b"first"
    for wrong in (link.path[:-1], link.path + "あ"):
        assert (await client.get(wrong)).status == 404
    await home.wait(hours=24)
    assert (await client.get(link.path)).status == 404
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    assert (await client.get(link.path)).status == 503


async def test_only_the_newest_pictures_are_kept(
    home, line, chart, post, hass_client_no_auth
):
    client, paths = await hass_client_no_auth(), []
    with patch("custom_components.companion.recipients.line.pictures.MAX_PICTURES", 1):
        for text in ("one", "two"):
            await home.wait(seconds=1)
            await post(text, image=chart.entity_id)
            paths.append(URL(line.last_messages[1]["previewImageUrl"]).path)

    assert [(await client.get(path)).status for path in paths] == [404, 200]


@pytest.mark.parametrize(
    ("url", "entity_id", "png"),
    [
        (None, "image.chart", b"png"),
        ("http://home.example", "image.chart", b"png"),
        ("https://homeassistant.local", "image.chart", b"png"),
        ("https://homeassistant:8123", "image.chart", b"png"),
        ("https://home.example", "image.gone", b"png"),
        ("https://home.example", "image.chart", bytes(1_000_001)),
    ],
    ids=["no address", "not https", "not public", "no domain", "no image", "too large"],
)
async def test_the_text_goes_without_its_chart(
    home, line, chart, post, url, entity_id, png
):
    home.hass.config.external_url, chart.png = url, png
    await post("hot", image=entity_id)

    assert line.last_messages == [{"type": "text", "text": "hot"}]


@pytest.mark.parametrize(
    ("answer", "errors"),
    [
        ({"token": "wrong"}, {"token": "invalid_token"}),
        ({"token": "トークン"}, {"token": "invalid_token"}),
        ({"to": "@my_line_id"}, {"to": "line_invalid_id"}),
        ({"to": OTHER}, {"to": "line_unknown_id"}),
        ({"to": " "}, {"to": "line_no_id"}),
        ({"name": "home assistant"}, {"name": "name_taken"}),
        ({"advanced": {"api_url": "127.0.0.1"}}, {"base": "invalid_address"}),
    ],
)
async def test_checks_when_adding(home, line_server, answer, errors):
    good = {"token": TOKEN, "to": USER, "advanced": {"api_url": line_server.url}}
    result = await home.flow("line", {"name": "x", **good, **answer})

    assert result["errors"] == errors
    assert (line_server.pushes, home.entry.subentries) == ({}, {})


async def test_pasted_settings_are_tidied(home, line_server, add_line):
    added = await add_line(
        token=f"\ufeff bearer {TOKEN[:5]}\n{TOKEN[5:]}",
        to=f"{USER[:9].lower()} {USER[9:]}\u200b　",
        advanced={"api_url": f"{line_server.url}/v2/bot/message/push"},
    )

    assert (added.data["token"], added.data["to"]) == (TOKEN, USER)


@pytest.mark.parametrize(("used", "sent"), [(40, ["晴れ", "薬"]), (70, ["薬"])])
async def test_everyday_news_is_spared_when_the_month_would_run_short(
    home, line, post, used, sent
):
    line.quota, line.used = 200, used
    await home.wait(hours=1)
    await post("晴れ", everyday=True)
    await post("薬")

    assert line.texts == sent
