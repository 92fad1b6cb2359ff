"""What a rule can say of a text, and the patterns that a listener starts with."""

from collections.abc import Mapping
from enum import StrEnum

CONF_DIGEST = "digest"
CONF_IGNORED_HOSTS = "ignored_hosts"
CONF_RECIPIENTS = "recipients"
CONF_REMIND = "remind_every"


class Treatment(StrEnum):
    """What a rule says that a text is."""

    DOWN = "down"
    UP = "up"
    SILENT_JOB = "silent_job"
    LOG_LEAD = "log_lead"
    URGENT = "urgent"
    IGNORE = "ignore"


DEFAULT_PATTERNS: Mapping[Treatment, list[str]] = {
    Treatment.DOWN: ["🔴 [node] NAME"],
    Treatment.UP: ["🟢 [node] NAME"],
    Treatment.SILENT_JOB: ["⏳"],
    Treatment.LOG_LEAD: ["🔎"],
    Treatment.URGENT: ["🚨"],
    Treatment.IGNORE: ["[maint]"],
}
