"""The webhook's flow, and what its answers promise."""

import asyncio
import io
from unittest.mock import patch

from aiohttp import FormData
import pytest

from custom_components.companion.sources.alerts import hooks, interpreter
from homeassistant.components import webhook
from homeassistant.util.aiohttp import MockRequest

JSON = {"Content-Type": "application/json"}
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


async def test_flow_shows_the_address_and_keeps_it(home):
    home.hass.config.internal_url = "http://ha.example:8123"
    flows = home.hass.config_entries.subentries
    handler = (home.entry.entry_id, "webhook")
    form = await flows.async_init(handler, context={"source": "user"})
    form = await flows.async_configure(form["flow_id"], {"name": "servers"})
    await flows.async_configure(form["flow_id"], {})
    (subentry,) = home.entry.subentries.values()
    webhook_id = subentry.data["webhook_id"]
    assert form["description_placeholders"]["url"] == (
        f"http://ha.example:8123/api/companion/alert/{webhook_id}"
    )
    await home.flow("webhook", {"name": "renamed"}, reconfigure=subentry)
    assert (subentry.title, subentry.data["webhook_id"]) == ("renamed", webhook_id)


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        ({"name": "Servers"}, "name_taken"),
        ({"name": "b", "ignored_hosts": ["x" * 201]}, "too_long"),
        (
            {"name": "b", "rules": {"down": [f"p{n}" for n in range(51)]}},
            "alert_too_many_rules",
        ),
    ],
)
async def test_flow_refuses(home, monitor, answer, error):
    assert list((await home.flow("webhook", answer))["errors"].values()) == [error]


@pytest.mark.parametrize(
    "text",
    [
        "空き容量 < 5% かつ 負荷 > 8",
        "{{ 1+1 }}",
        "{0} %s a+b=c&d <b>*x*</b>",
        "message=A & B",
    ],
)
@pytest.mark.parametrize("form", ["text", "curl", "json"])
async def test_text_arrives_whole(monitor, bridge, text, form):
    body = {"message": text} if form == "json" else text
    await monitor.post(body, headers=FORM if form == "curl" else None)
    assert bridge.texts == [text]
    assert (bridge.spoken[0]["kind"], bridge.spoken[0]["level"]) == ("alert", "alert")


@pytest.mark.parametrize(
    ("body", "headers"),
    [
        ("\ufeff停止\r\n".encode(), None),
        ("停止".encode("cp932"), {"Content-Type": "text/plain; charset=Shift_JIS"}),
        ('\ufeff {"message": "停止", "status": "DOWN", "topic": 7}', FORM),
        ('{"message": "停止", "level": null}', None),
        ('{"title": "停止", "message": "停止"}', None),
        ("\x1b[1;31m停止\x1b[0m\0\r", None),
        ("topic=a&message=%E5%81%9C%E6%AD%A2", FORM),
        ("%E5%81%9C%E6%AD%A2", FORM),
        ("topic=居間&message=%E5%81%9C%E6%AD%A2\n", FORM),
        (
            "message=%92%E2%8E%7E",
            {"Content-Type": f"{FORM['Content-Type']}; charset=Shift_JIS"},
        ),
        (
            FormData({"message": "停止"}, charset="cp932", default_to_multipart=True),
            None,
        ),
        (FormData({"message": "停止"}, default_to_multipart=True), None),
    ],
)
async def test_as_scripts_really_send_it(home, monitor, body, headers):
    await monitor.post(body, headers=headers)
    assert await home.texts() == ["停止"]


@pytest.mark.parametrize(
    ("body", "headers", "status", "says"),
    [
        ("  ", None, 400, "空です"),
        (b"\xff\xfe\xfa", None, 400, "UTF-8"),
        ("message=%92%E2%8E%7E", FORM, 400, "UTF-8"),
        ('{"message": ', JSON, 400, "1行目"),
        ('{"message": "\\ud83d"}', JSON, 400, "JSON"),
        ("[" * 5000, JSON, 400, "JSON"),
        ([None], None, 400, "message"),
        ({"note": ""}, None, 400, "message"),
        ({"message": 5}, None, 400, "message"),
        ({"message": "a", "status": "sideways"}, None, 400, "down, up"),
        ({"message": "a", "level": "loud"}, None, 400, "urgent"),
        ({"message": "a", "topic": ["b"]}, None, 400, "topic"),
        ({"message": "a", "topic": "b" * 256}, None, 400, "255"),
        ({"alerts": "a"}, None, 400, "alerts"),
        ({"alerts": [1]}, None, 400, "alerts"),
        ({"alerts": [{"labels": {"a": "b"}}]}, None, 400, "firing"),
        ({"alerts": [{"status": "firing"}]}, None, 400, "labels"),
        ({"alerts": [{"status": "firing", "labels": 1}]}, None, 400, "labels"),
        ({"heartbeat": {"status": 9}, "monitor": {}}, None, 400, "status"),
        ({"heartbeat": {"status": 0}, "monitor": {}}, None, 400, "name"),
        ({"source": "healthchecks", "name": "a"}, None, 400, "status"),
        ("a" * 32_001, None, 413, "32000"),
        (io.BytesIO(b"a" * (2**21 + 1)), None, 413, "2048 KiB"),
        ({"alerts": [{}] * 2001}, None, 413, "2000"),
        ("⏳" + "■a.sh\n" * 2001, None, 413, "2000"),
    ],
    ids=lambda value: str(value)[:24],
)
async def test_refusal_says_why(home, monitor, body, headers, status, says):
    response = await monitor.post(body, headers=headers)
    assert response.status == status
    assert says in (await response.json())["message"]
    assert await home.history() == []


async def test_a_title_is_part_of_the_alert(home, monitor, bridge):
    await monitor.send(*({"title": x, "message": "Backup failed"} for x in "XYXY"))
    assert bridge.texts == ["X\nBackup failed", "Y\nBackup failed"]


async def test_past_the_rate_is_503_until_it_refills(home, monitor):
    with patch.object(hooks, "BURST", 2):
        answers = [await monitor.post(f"nas{n} failed") for n in range(3)]
        assert [answer.status for answer in answers] == [200, 200, 503]
        await home.wait(seconds=1)
        await monitor.send("nas2 failed")


@pytest.mark.parametrize("prefix", ["/api/companion/alert", "/api/webhook"])
async def test_what_cannot_be_stored_is_503(monitor, bridge, full_disk, prefix):
    path, body = f"{prefix}/{monitor.webhook_id}", "🔴 [node] a\n🔴 [node] b"
    with full_disk():
        assert (await monitor.post(body, path)).status == 503
    assert (await monitor.post(body, path)).status == 200
    assert bridge.texts == ["aがダウンしています。", "bがダウンしています。"]


async def test_an_unexpected_error_is_never_200(monitor):
    with patch.object(interpreter, "parse", side_effect=RuntimeError):
        response = await monitor.post("a", f"/api/webhook/{monitor.webhook_id}")
    assert response.status == 500


@pytest.mark.parametrize("prefix", ["/api/companion/alert", "/api/webhook"])
async def test_unloaded_is_503(home, monitor, prefix):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    response = await monitor.post("a", f"{prefix}/{monitor.webhook_id}")
    assert (response.status, response.headers["Retry-After"]) == (503, "5")


async def test_an_alert_during_a_reload_waits_for_it(home, monitor):
    reload = asyncio.create_task(
        home.hass.config_entries.async_reload(home.entry.entry_id)
    )
    statuses = []
    while not reload.done():
        response = await monitor.client.post(monitor.path, data=f"nas{len(statuses)}")
        statuses.append(response.status)
    assert set(statuses) == {200}
    assert len(await home.history(limit=1000)) == len(statuses)


@pytest.mark.parametrize("whole_entry", [False, True])
async def test_removing_it_closes_both_addresses(home, monitor, whole_entry):
    if whole_entry:
        await home.hass.config_entries.async_remove(home.entry.entry_id)
    else:
        await home.remove(monitor.subentry)
    assert (await monitor.post("a")).status == 404
    assert monitor.webhook_id not in home.hass.data["webhook"]


async def test_local_only_by_default(home, monitor):
    async def from_cloud():
        request = MockRequest(b"from cloud", "cloud", "POST")
        await webhook.async_handle_webhook(home.hass, monitor.webhook_id, request)

    # The connection is still loopback; only the address that it reports changes.
    with patch("aiohttp.web.BaseRequest.remote", "198.51.100.7"):
        assert (await monitor.post("from outside")).status == 403
        await from_cloud()
        assert await home.texts() == []
        await monitor.reconfigure(local_only=False)
        await monitor.send("from outside")
        await from_cloud()
    assert await home.texts() == ["from outside", "from cloud"]


async def test_last_heard_counts_ignored_messages_and_is_restored(home, monitor):
    await monitor.send("[maint] reboot")
    await home.restart(minutes=5)
    state = home.state("sensor", "last_heard", monitor.subentry)
    assert state.state == "2027-01-12T03:00:00+00:00"


@pytest.mark.parametrize("charset", ["Shift_JIS", "sjis", "x-sjis", "Windows-31J"])
async def test_shift_jis_as_windows_writes_it(home, monitor, charset):
    headers = {"Content-Type": f"text/plain; charset={charset}"}
    await monitor.post("髙橋家の①号機が停止".encode("cp932"), headers=headers)
    assert await home.texts() == ["髙橋家の①号機が停止"]


@pytest.mark.parametrize("text", ["C++ build failed", "室温+5℃", "cpu 100%dead"])
async def test_a_form_typed_by_hand_arrives_whole(home, monitor, text):
    await monitor.post(f"level=urgent&message={text}", headers=FORM)
    assert await home.texts() == [text]


async def test_a_wrongly_guessed_host_can_be_corrected(home):
    home.hass.config.internal_url = "http://172.17.0.2:8123"
    flows = home.hass.config_entries.subentries
    handler = (home.entry.entry_id, "webhook")
    flow = (await flows.async_init(handler, context={"source": "user"}))["flow_id"]
    await flows.async_configure(flow, {"name": "servers"})
    form = await flows.async_configure(flow, {"base_url": "ftp://nas"})
    assert list(form["errors"]) == ["base_url"]
    form = await flows.async_configure(flow, {"base_url": "ｎａｓ.lan"})
    assert form["description_placeholders"]["url"].startswith(
        "http://nas.lan:8123/api/"
    )
    done = await flows.async_configure(flow, {"base_url": "http://nas.lan:8123"})
    assert done["data"]["base_url"] == "http://nas.lan:8123"
