"""What a listener hears, before the rules are applied."""

from collections.abc import Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from ...desk.notice import Level, Status
from ...runtime.values import frozen
from ...text.errors import InputError

MAX_TEXT_LENGTH = 32_000
MAX_ALERTS = 2_000


class ReportTooLargeError(InputError):
    """A body that is past one of the stated limits."""


class Dialect(StrEnum):
    """The format that a body was read as, which also decides the answer."""

    TEXT = "Text"
    FIELDS = "JSON"
    OTHER = "?"
    ALERTMANAGER = "Alertmanager / Grafana"
    DISCORD = "Discord"
    GOTIFY = "Gotify"
    HEALTHCHECKS = "Healthchecks"
    KUMA = "Uptime Kuma"
    NTFY = "ntfy"
    SLACK = "Slack"


class Body(NamedTuple):
    """What was posted to a webhook, as it came."""

    content: bytes
    content_type: str = ""
    # What the sender put after the address, such as Gotify's `message`.
    path: str = ""
    # Fields that came as headers or in the query, as ntfy's do.
    beside: Mapping[str, str] = MappingProxyType({})


@frozen()
class FreeText:
    """A message in the sender's own words, and whatever it said about it."""

    text: str
    topic: str | None = None
    status: Status | None = None
    level: Level | None = None


@frozen(kw_only=True)
class MonitorEvent:
    """A change in something that a monitor watches under an id of its own."""

    id: str
    status: Status
    original: str
    subject: str
    """What is affected; may be empty when there is a `condition`."""
    condition: str = ""
    """What is wrong with it. Without one, it is simply down."""
    detail: str = ""
    level: Level = Level.ALERT
    hosts: tuple[str, ...] = ()


type Report = FreeText | MonitorEvent


class Parsed(NamedTuple):
    """The reports in a body."""

    dialect: Dialect
    reports: list[Report]
