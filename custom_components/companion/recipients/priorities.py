"""A notice's level, as each push service's own priority."""

from hashlib import blake2s
from typing import Any

from ..desk.notice import Level, Notice

NTFY = {Level.INFO: 3, Level.ALERT: 4, Level.URGENT: 5}
# By integration, the `data` of its notify action.
_ACTIONS: dict[str, dict[Level, dict[str, Any]]] = {
    "gotify": {
        Level.INFO: {"priority": 4},
        Level.ALERT: {"priority": 7},
        Level.URGENT: {"priority": 10},
    },
    "pushover": {
        Level.INFO: {"priority": 0},
        Level.ALERT: {"priority": 1},
        # Pushover refuses this priority without the other two, which are seconds.
        Level.URGENT: {"priority": 2, "retry": 300, "expire": 1800},
    },
}
# Without these, a sleeping phone may not show it for hours.
_AT_ONCE = {"ttl": 0, "priority": "high"}


def for_action(integration: str, notice: Notice) -> dict[str, Any]:
    """Return the `data` for an integration's action, if it has priorities."""
    return dict(_ACTIONS.get(integration, {}).get(notice.level, {}))


def for_phone(notice: Notice) -> dict[str, Any]:
    """Return the phone app's `data`. Android and iOS each skip the other's fields."""
    if notice.level is Level.URGENT:
        # Both ring even where the phone is silenced.
        ios = {"interruption-level": "critical"}
        return {**_AT_ONCE, "channel": "alarm_stream", "push": ios}
    if notice.pressing or notice.level is Level.ALERT:
        return {**_AT_ONCE, "push": {"interruption-level": "time-sensitive"}}
    return {}


def fault_tag(notice: Notice) -> str | None:
    """Return the tag that a fault and its recovery share. iOS takes 64 bytes."""
    if not (notice.status and notice.topic):
        return None
    return f"companion-{blake2s(notice.topic.encode(), digest_size=12).hexdigest()}"
