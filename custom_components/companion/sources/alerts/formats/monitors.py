"""The bodies of monitors that say for themselves what is down and what is up."""

from collections.abc import Mapping
from itertools import batched
import re
from typing import Any

from ....desk.notice import Level, Status
from ....text.errors import InputError
from ..report import (
    MAX_ALERTS,
    MAX_TEXT_LENGTH,
    MonitorEvent,
    Report,
    ReportTooLargeError,
)
from .fields import choice_at, name_at, strings_at, text_at

_KUMA_STATUSES = {0: Status.DOWN, 1: Status.UP, 2: None, 3: None}
_GROUP_STATUSES = {"firing": Status.DOWN, "resolved": Status.UP}
_SEVERITIES = {
    **dict.fromkeys(("critical", "emergency", "fatal", "page", "urgent"), Level.URGENT),
    **dict.fromkeys(("info", "none"), Level.INFO),
}
_HOST_LABELS = ("instance", "host", "hostname", "nodename", "node")
_PART_LABELS = ("mountpoint", "path", "device", "container", "name")
# These say who is told, or where the rule lives, and not what is wrong.
_SHARED_LABELS = frozenset(
    {
        *_HOST_LABELS,
        *("alertname", "rulename", "severity", "priority", "job", "team", "fstype"),
        *("grafana_folder", "ref_id", "prometheus", "monitor", "replica", "endpoint"),
    }
)
_OPAQUE = re.compile(r"uu?id$|token|secret|password")
_LONGEST_LABEL = 80
_LABELS_SAID = 5
_GRAFANA_STATES = {"DatasourceNoData": "No Data", "DatasourceError": "Error"}

_TRUENAS = re.compile(r"(?:True|Free)NAS[ \w]{0,20} @ (\S{1,255})")
_TRUENAS_SECTION = re.compile(
    r"^(New alerts?|Current alerts|The following alert has been cleared"
    r"|These alerts have been cleared):",
    re.MULTILINE,
)
_BULLET = re.compile(r"^ {0,4}\* ", re.MULTILINE)


def uptime_kuma(
    heartbeat: Mapping[str, Any], monitor: Mapping[str, Any], message: str
) -> list[Report]:
    """Read Uptime Kuma's own body."""
    code = heartbeat.get("status")
    if not isinstance(code, int) or code not in _KUMA_STATUSES:
        raise InputError("alert_bad_choice", field="status", choices="0, 1, 2, 3")
    if (status := _KUMA_STATUSES[code]) is None:
        return []
    name = name_at(monitor, "name", required=True)
    detail = text_at(heartbeat, "msg")
    event = MonitorEvent(
        id=f"kuma:{name_at(monitor, 'id') or name}",
        status=status,
        # Not the whole body: `monitor` can hold the passwords of what it watches.
        original=message or f"{name} {detail}",
        subject=name,
        detail=detail,
        hosts=(name, text_at(monitor, "hostname"), text_at(monitor, "url")),
    )
    return [event]


def is_alert_group(data: Mapping[str, Any]) -> bool:
    """Return whether a body's `alerts` are Alertmanager's, and not another tool's."""
    first = next(iter(data["alerts"]), None)
    if not (first and isinstance(first, dict)):
        return not isinstance(first, str)
    return "labels" in first or str(first.get("status")) in _GROUP_STATUSES


def alert_group(alerts: list[Any]) -> list[Report]:
    """Read Alertmanager's body, of which Grafana's is a superset."""
    if len(alerts) > MAX_ALERTS:
        raise ReportTooLargeError("alert_too_many", limit=MAX_ALERTS)
    return [_grouped_alert(alert) for alert in alerts]


def _grouped_alert(alert: Any) -> MonitorEvent:
    if not isinstance(alert, dict):
        raise InputError("alert_bad_field", field="alerts")
    if (status := _GROUP_STATUSES.get(text_at(alert, "status").lower())) is None:
        choices = ", ".join(_GROUP_STATUSES)
        raise InputError("alert_bad_choice", field="status", choices=choices)
    labels, notes = strings_at(alert, "labels"), strings_at(alert, "annotations")
    hosts = tuple(labels[name] for name in _HOST_LABELS if name in labels)
    labelled = ", ".join(f"{name}={value}" for name, value in sorted(labels.items()))
    values = strings_at(alert, "values")
    details = dict.fromkeys(
        notes[name] for name in ("summary", "description", "message") if name in notes
    )
    if not labels:
        raise InputError("alert_bad_field", field="labels")
    return MonitorEvent(
        id=f"alert:{name_at(alert, 'fingerprint') or labelled}",
        status=status,
        original="\n".join(
            [labelled, *(f"{key}: {text}" for key, text in (notes | values).items())]
        )[:MAX_TEXT_LENGTH],
        subject=_place(labels, hosts),
        condition=_condition(labels) or labelled,
        detail="\n".join(details)[:MAX_TEXT_LENGTH],
        level=_SEVERITIES.get(labels.get("severity", "").lower(), Level.ALERT),
        hosts=hosts,
    )


def _condition(labels: Mapping[str, str]) -> str:
    name = labels.get("alertname", "")
    if name in _GRAFANA_STATES and "rulename" in labels:
        return f"{labels['rulename']} ({_GRAFANA_STATES[name]})"
    return name


def _place(labels: Mapping[str, str], hosts: tuple[str, ...]) -> str:
    """Return the host, and the labels that tell this alert from its rule's others."""
    own = [
        value
        for name in sorted(labels.keys() - _SHARED_LABELS)
        if not name.startswith("__")
        and not _OPAQUE.search(name)
        and not (name == "device" and "mountpoint" in labels)
        and len(value := labels[name]) <= _LONGEST_LABEL
    ]
    if not (own and "alertname" in labels):
        return hosts[0] if hosts else labels.get("job", "")
    parts = [labels[name] for name in _PART_LABELS if labels.get(name) in own]
    return " ".join(list(dict.fromkeys([*hosts[:1], *parts, *own]))[:_LABELS_SAID])


def truenas(text: str) -> list[Report]:
    """Read the alerts that TrueNAS lists as new or cleared in one Slack message."""
    if not (head := _TRUENAS.match(text)):
        return []
    _, *sections = _TRUENAS_SECTION.split(text)
    return [
        MonitorEvent(
            id=f"truenas:{head[1]}:{alert}",
            status=Status.DOWN if heading.startswith("New") else Status.UP,
            original=alert,
            subject=head[1],
            condition=alert.rstrip("."),
            hosts=(head[1],),
        )
        for heading, section in batched(sections, 2, strict=True)
        if not heading.startswith("Current")
        for item in _BULLET.split(section)
        if (alert := " ".join(item.split()))
    ]


def healthchecks(data: Mapping[str, Any]) -> MonitorEvent:
    """Read the body that Healthchecks is set up to send."""
    slug = name_at(data, "slug")
    name = name_at(data, "name") or name_at(data, "slug", required=True)
    if (status := choice_at(data, "status", Status)) is None:
        raise InputError("alert_bad_field", field="status")
    return MonitorEvent(
        # A slug keeps only ASCII, so Japanese names often share one.
        id=f"healthchecks:{slug}:{name}",
        status=status,
        original=f"{name}: {status} {name_at(data, 'at')}".strip(),
        subject=name,
        hosts=(name, slug),
    )
