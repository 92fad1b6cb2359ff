"""The listeners' types and address, which are known before any is loaded."""

WEBHOOK_TYPE = "webhook"
TALK_TYPE = "talk"
HEARTBEAT_TYPE = "heartbeat"
PATH = "/api/companion/alert/{webhook_id}"
CONF_LOCAL_ONLY = "local_only"
