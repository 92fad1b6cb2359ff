"""The bodies of Uptime Kuma, Alertmanager, Grafana and Healthchecks."""

import json
from string import Template

from aiohttp import FormData

from custom_components.companion.sources.alerts.webhook import HEALTHCHECKS_TEMPLATE


def kuma(status, detail="connection refused", **monitor):
    monitor = {"id": 3, "name": "NAS", "hostname": None, "url": "https://", **monitor}
    return {
        "heartbeat": {"monitorID": monitor["id"], "status": status, "msg": detail},
        "monitor": monitor,
        "msg": f"[{monitor['name']}] {detail}",
    }


def alert(status="firing", instance="nas:9100", summary="Disk 93% full", **labels):
    return {
        "status": status,
        "labels": {"alertname": "DiskFull", "instance": instance, **labels},
        "annotations": {"summary": summary},
        "endsAt": "0001-01-01T00:00:00Z",
        "fingerprint": instance.encode().hex(),
    }


def group(*alerts):
    return {"version": "4", "status": "firing", "alerts": list(alerts)}


def healthchecks(name, status):
    return Template(HEALTHCHECKS_TEMPLATE).substitute(
        NAME_JSON=json.dumps(name), SLUG="nas", STATUS=status, NOW="2027-01-12T03:00Z"
    )


async def test_kuma_folds_by_its_own_id(monitor, bridge):
    await monitor.send(
        kuma(0), kuma(0, "timeout"), kuma(0, id=4), kuma(2), kuma(3), kuma(1, "200 OK")
    )
    down = "NASがダウンしています。connection refused"
    assert bridge.texts == [down, down, "NASが復旧しました。"]


async def test_kuma_form_data_and_test_button(monitor, bridge):
    form = FormData({"data": json.dumps(kuma(0, ""))}, default_to_multipart=True)
    await monitor.send(form, {"heartbeat": None, "monitor": None, "msg": "Testing"})
    assert bridge.texts == ["NASがダウンしています。", "Testing"]


async def test_kuma_passwords_stay_out_of_the_history(home, monitor):
    await monitor.send(kuma(0, basic_auth_pass="hunter2"))
    assert "hunter2" not in str(await home.history())


async def test_two_kumas_do_not_share_ids(home, monitor, bridge):
    other = await home.add("webhook", name="other")
    await monitor.send(kuma(0))
    await monitor.post(kuma(0), f"/api/companion/alert/{other.data['webhook_id']}")
    assert len(bridge.texts) == 2


async def test_each_alert_of_a_group_has_its_own_status(monitor, bridge):
    await monitor.send(
        group(alert(), alert(instance="pi", severity="Critical", mountpoint="/var")),
        group(alert("resolved"), alert(instance="pi", summary="Disk 95% full")),
    )
    assert {(each["text"], each["level"]) for each in bridge.spoken} == {
        ("nas:9100のDiskFullが発生しています。Disk 93% full", "alert"),
        ("pi /varのDiskFullが発生しています。Disk 93% full", "urgent"),
        ("nas:9100のDiskFullは解消しました。", "info"),
    }


async def test_a_large_group_is_stored_whole(home, monitor):
    await monitor.send(group(*(alert(instance=f"nas{n}") for n in range(120))))
    assert len(await home.history(limit=1000)) == 120


async def test_grafana(home, monitor, bridge):
    await home.set_options(language="en")
    hot = {
        "status": "firing",
        "labels": {"alertname": "Hot"},
        "annotations": {"summary": "Rack is hot", "description": "It is 41.5 °C"},
        "values": {"B": 41.5},
    }
    body = {"version": "1", "title": "[FIRING:1]", "message": "**Firing**"}
    resolved = hot | {"status": "resolved", "values": None}
    await monitor.send(body | {"alerts": [hot]}, body | {"alerts": [resolved]})
    assert bridge.texts == [
        "Hot is firing. Rack is hot\nIt is 41.5 °C",
        "Hot is resolved.",
    ]


async def test_healthchecks_with_our_template(monitor, bridge):
    await monitor.send(
        healthchecks('NAS "同期"', "down"),
        healthchecks("NAS 掃除", "down"),
        healthchecks("NAS 掃除", "up"),
    )
    assert bridge.texts == [
        'NAS "同期"がダウンしています。',
        "NAS 掃除がダウンしています。",
        "NAS 掃除が復旧しました。",
    ]


async def test_ignored_hosts_and_marks_apply_to_monitors(monitor, bridge):
    await monitor.reconfigure(ignored_hosts=["pc、 laptop"])
    await monitor.send(
        kuma(0, name="Desktop", url="http://PC.lan/health"),
        kuma(0, name="[maint] NAS"),
        group(alert(instance="laptop:9100", severity="critical")),
        kuma(0, "[maint]"),
    )
    assert bridge.texts == ["NASがダウンしています。[maint]"]


async def test_removing_the_listener_closes_its_monitors_faults(home, monitor, bridge):
    await monitor.send(kuma(0))
    await home.remove(monitor.subentry)
    assert home.state("sensor", "open_faults").state == "0"
    assert len(bridge.texts) == 1
