"""The fields of a LINE subentry."""

CONF_TO = "to"
CONF_SECRET = "secret"
CONF_RESERVE = "reserve"
DEFAULT_RESERVE_PERCENT = 10
