"""Slack, Discord, ntfy and Gotify, and bodies that nobody has described."""

import json
from unittest.mock import patch

import apprise
from apprise.plugins.discord import NotifyDiscord
from apprise.plugins.slack import NotifySlack
import pytest

JSON = {"Content-Type": "application/json"}
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
TOKEN = "Aaaaaaaaaaaaaaa"


async def faults(home):
    return [x["name"] for x in (await home.call("get_faults"))["faults"]]


@pytest.mark.parametrize(
    ("body", "headers", "line"),
    [
        ("New device: 10.0.0.57", JSON, "New device: 10.0.0.57"),
        ("[web] restarted", JSON, "[web] restarted"),
        ('"quoted"', JSON, "quoted"),
        ({"text": "pool &#x27;a&#x27; &amp; b"}, None, "pool 'a' & b"),
        ({"text": "<!here> *nas*: <https://a.example|log>"}, None, "nas: log"),
        (
            {"text": "rm *.tmp, 2 * 3 * 4, 12:30:45"},
            None,
            "rm *.tmp, 2 * 3 * 4, 12:30:45",
        ),
        ({"content": "``` Backup of 104 failed ```"}, None, "Backup of 104 failed"),
        ("payload=%7B%22text%22%3A%20%22Volume%202%22%7D", FORM, "Volume 2"),
        ('payload={"text": "A & B"}', FORM, "A & B"),
        ("host=nas1&event=fan%20stopped", FORM, "host: nas1, event: fan stopped"),
        (
            {"embeds": [{"title": "T", "fields": [{"name": "Disk", "value": "sda"}]}]},
            None,
            "T\nDisk: sda",
        ),
        (
            {"blocks": [{"type": "section", "text": {"type": "mrkdwn", "text": "B"}}]},
            None,
            "B",
        ),
        ({"attachments": [{"fallback": "F", "color": "good"}]}, None, "F"),
        (
            {"event": {"host": "nas1", "api_key": "k", "body": "Fan slow"}},
            None,
            "Fan slow\nhost: nas1",
        ),
        ({"message": "Sync", "status": "failed"}, None, "Sync (failed)"),
        ({"message": "Sync", "status": 3, "level": 9, "job": 1}, None, "Sync (3)"),
        ({"alerts": [{"name": "Fan"}]}, None, "Fan"),
        ([{"message": "one"}], None, "one"),
        (["one", "two"], None, "one\ntwo"),
        ("full", {"Title": "=?UTF-8?B?5YCJ5bqr?="}, "倉庫\nfull"),
        ("**kept**", {"Priority": "u=1, i"}, "**kept**"),
    ],
)
async def test_a_body_gives_a_readable_line(home, monitor, body, headers, line):
    assert (await monitor.post(body, headers=headers)).ok
    assert await home.texts() == [line]


@pytest.mark.parametrize(
    ("path", "body", "headers", "level"),
    [
        ("/lab", "x", {"Priority": "urgent"}, "urgent"),
        ("/lab?p=2", "x", None, "info"),
        ("/", {"topic": "lab", "message": "x", "priority": 5}, None, "urgent"),
        ("", {"topic": "lab", "message": "x", "priority": 4}, None, "alert"),
        ("/message?token=a", {"message": "x", "priority": 0}, None, "alert"),
        ("/message", {"message": "```\nx\n```", "priority": 1}, None, "info"),
        ("//message", {"message": "x", "priority": 5}, None, "alert"),
        ("/message", "message=x&priority=10", FORM, "urgent"),
    ],
)
async def test_priorities(monitor, bridge, path, body, headers, level):
    await monitor.post(body, monitor.path + path, headers=headers)
    assert [(x["text"], x["level"]) for x in bridge.spoken] == [("x", level)]


@pytest.mark.parametrize(
    ("path", "body", "status", "has"),
    [
        ("", {"text": "a"}, 200, "ok"),
        ("", {"content": "a"}, 204, ""),
        ("?wait=true", {"content": "a"}, 200, '"content":"a"'),
        ("/message", {"message": "a"}, 200, '"appid":1'),
        ("/lab", "a", 200, '"event":"message","topic":"lab"'),
        ("/webapi/entry.cgi", {"text": "a"}, 200, '"success":true'),
    ],
)
async def test_the_answer_that_a_sender_expects(monitor, path, body, status, has):
    response = await monitor.post(body, monitor.path + path)
    assert response.status == status
    assert has in await response.text()


async def test_a_get_needs_a_message(home, monitor):
    assert (await monitor.client.get(monitor.path)).status == 400
    assert (await monitor.client.get(monitor.path, params={"text": "満杯"})).ok
    assert await home.texts() == ["満杯"]


@pytest.mark.parametrize(
    "url",
    [
        "json://{at}",
        "form://{at}",
        "gotify://{at}/" + TOKEN,
        "mmost://{at}/token",
        "slack://T1JJ3T3L2/A1BRTD4JD/TIiajkdnlazkcOXrIdevi7FQ",
        "slack://T1JJ3T3L2/A1BRTD4JD/TIiajkdnlazkcOXrIdevi7FQ?blocks=yes",
        f"discord://{'1' * 24}/{'t' * 64}",
        f"discord://{'1' * 24}/{'t' * 64}?format=markdown",
        "ntfy://lab?mode=cloud",
    ],
)
async def test_apprise_opens_and_closes_a_fault(home, monitor, url):
    address = str(monitor.client.make_url(monitor.path))
    sender = apprise.Apprise(url.format(at=address.removeprefix("http://")))

    async def send(state):
        # The server itself, since Apprise's own threads would outlast the test.
        assert await home.hass.async_add_executor_job(
            sender[0].notify, "Checked from 倉庫", f"nas1 is {state}"
        )

    # These three know only their own service's host.
    with (
        patch.object(NotifySlack, "webhook_url", address),
        patch.object(NotifyDiscord, "notify_url", address),
        patch("apprise.plugins.ntfy.NotifyNtfy.cloud_notify_url", address),
        patch.object(type(sender[0]), "request_rate_per_sec", 0),
    ):
        await send("down")
        assert await faults(home) == ["nas1"]
        await send("up")
    assert await faults(home) == []
    assert [x.removesuffix("\nApprise") for x in await home.texts()] == [
        f"nas1 is {state}\nChecked from 倉庫" for state in ("down", "up")
    ]


def gatus(words):
    card = {
        "title": ":helmet_with_white_cross: Gatus",
        "text": f"An alert for *web* has been {words} 3 time(s) in a row:\n> failed",
    }
    return {"text": "", "attachments": [card]}


def gatus_ntfy(words):
    message = f"An alert has been {words} 3 time(s) in a row"
    return {"topic": "lab", "title": "Gatus: web", "message": message, "priority": 3}


def truenas(heading):
    alert = "  * Pool tank is DEGRADED: a device\n    is faulted.\n\n"
    return {"text": f"TrueNAS @ nas  \n\n{heading}:\n\n{alert}Current alerts:\n\n  * B"}


@pytest.mark.parametrize(
    ("down", "up"),
    [
        (
            {"title": "Link to pi is down 🔴", "message": "Link to pi is down"},
            {"title": "Link to pi is up ✅", "message": "Link to pi is up"},
        ),
        ("nas1 is DOWN.", "ｎａｓ１ is back up (was down for 5 minutes)"),
        ("12:00 web went offline", "12:45 web is online again"),
        ("🔴 nas1 backup failed", "✅ nas1 backup succeeded"),
        ("🔴 バックアップが失敗しました", "✅ バックアップが完了しました"),
        ("[web] [🔴 Down] timeout", "[web] [✅ Up] 200 - OK"),
        ("[FIRING:1] HighLoad nas1", "[RESOLVED] HighLoad nas1"),
        ("Alert High CPU triggered", "Alert High CPU resolved"),
        ("Triggered: disk errors", "Resolved: disk errors"),
        ("倉庫のNASがダウンしました", "倉庫のNASが復旧しました。"),
        ("pi CPU above threshold", "pi CPU below threshold"),
        ("pi battery below threshold", "pi battery above threshold"),
        ("🚨 nas1 is down", "nas1 has recovered"),
        (gatus("triggered due to having failed"), gatus("resolved after passing")),
        (gatus_ntfy("triggered due to"), gatus_ntfy("resolved after passing")),
        (truenas("New alerts"), truenas("The following alert has been cleared")),
    ],
)
async def test_a_fault_opens_and_closes_with_no_rules(home, monitor, bridge, down, up):
    for body, count in ((down, 1), (up, 0), (down, 1)):
        await monitor.send(body, body)
        assert len(await faults(home)) == count
        await home.wait(minutes=45)
    assert len(bridge.texts) == 3


@pytest.mark.parametrize(
    "doubtful",
    [
        "nas2 is up",
        "nas1 backup is up",
        "nas1 is up?",
        "nas1 is not up",
        "nas1 is up to date",
        "nas1 is up, but the pool is degraded",
        "nas1 is up\nnas2 is down",
        "Check whether nas1 is up",
        "✅ nas1 failed",
        "nas1が復旧していません",
        "nas1は復旧中です",
        "nas1が一部復旧しました",
        "nas1は未復旧",
    ],
)
async def test_when_unsure_it_is_told_and_closes_nothing(
    home, monitor, bridge, doubtful
):
    await monitor.send("nas1 is down", doubtful)
    assert await faults(home) == ["nas1"]
    assert (bridge.spoken[1]["text"], bridge.spoken[1]["level"]) == (doubtful, "alert")


@pytest.mark.parametrize(
    "text",
    [
        "Usage is down 5%",
        "Backup job triggered",
        "Leak sensor triggered",
        "ダウンロードしました",
        "backup failed",
    ],
)
async def test_these_open_no_fault(home, monitor, text):
    await monitor.send(text)
    assert (await faults(home), await home.texts()) == ([], [text])


async def test_a_recovery_is_news_again_after_other_trouble(monitor, bridge):
    texts = ["nas1 is down", "nas1 is up", "nas1 crashed", "nas1 is up"]
    await monitor.send(*texts)
    assert bridge.texts == texts


@pytest.mark.parametrize(
    ("labels", "name"),
    [
        (
            {"alertname": "DatasourceNoData", "rulename": "Freezer", "ref_id": "A"},
            "Freezer (No Data)",
        ),
        ({"alertname": "Low", "host": "m1", "path": "/srv"}, "m1 /srvのLow"),
        ({"alertname": "Hot", "room": "attic", "severity": "warning"}, "atticのHot"),
    ],
)
async def test_an_alert_is_named_by_its_labels(home, monitor, labels, name):
    await monitor.send({"alerts": [{"status": "firing", "labels": labels}]})
    assert await faults(home) == [name]


async def last_shown(home, monitor):
    form = await home.hass.config_entries.subentries.async_init(
        (home.entry.entry_id, "webhook"),
        context={"source": "reconfigure", "subentry_id": monitor.subentry.subentry_id},
    )
    return form["description_placeholders"]["last"]


async def test_the_form_shows_the_last_body_without_secrets(home, monitor):
    assert "まだ何も" in await last_shown(home, monitor)
    body = {"text": "pi is down", "attachments": [], "api_token": "hunter2"}
    await monitor.send(body)
    shown = await last_shown(home, monitor)
    assert "    " + json.dumps(body).replace('"hunter2"', "***") in shown
    assert "（Slack）:\n\n    障害 (alert): pi is down" in shown
    await monitor.post('{"message": ')
    assert "1行目" in await last_shown(home, monitor)
