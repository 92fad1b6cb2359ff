"""The wording's options."""

CONF_AI_TASK = "ai_task_entity"
CONF_CLAUDE_KEY = "claude_api_key"
CONF_CLAUDE_MODEL = "claude_model"
CONF_CLAUDE_URL = "claude_url"
CONF_WEB_SEARCH = "web_search"
CONF_DAILY_CALLS = "daily_calls"
CONF_REVIEW = "review"
CONF_STYLE = "style"

CLAUDE_MODEL = "claude-haiku-5-5"
CLAUDE_URL = "https://api.anthropic.com"
DAILY_CALLS = 500

# A longer notice goes out as it is.
LONGEST_LINE = 1000
