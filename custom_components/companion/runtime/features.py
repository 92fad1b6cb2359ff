"""Every feature, in starting order: whoever listens starts before whoever speaks."""

from dataclasses import replace

from ..assist.feature import FEATURE as ASSIST, REPLIES
from ..desk.answers import FEATURE as ANSWERS
from ..desk.fallback import FEATURE as FALLBACK
from ..desk.feature import FEATURE as DESK
from ..panel.feature import FEATURE as PANEL
from ..people.feature import FEATURE as PEOPLE
from ..people.rota_feature import FEATURE as ROTAS
from ..recipients.feature import FEATURES as RECIPIENTS
from ..sources.alerts.feature import FEATURE as ALERTS
from ..sources.briefings.feature import FEATURE as GREETINGS
from ..sources.care.feature import FEATURE as CARE
from ..sources.errands.feature import FEATURE as ERRANDS
from ..sources.garbage.feature import FEATURE as GARBAGE
from ..sources.heat.agent.feature import FEATURE as HEAT_AGENT
from ..sources.heat.feature import FEATURE as HEAT
from ..sources.reminders.feature import CONFIRMED_REMINDERS, FEATURE as REMINDERS
from ..sources.weather.feature import FORECAST_FEATURE, RAIN_FEATURE, WARNINGS_FEATURE
from ..wording.feature import FEATURE as WORDING
from . import blueprint_files, conversations, pauses, renames

_BY_NAME = {
    "desk": DESK,
    "people": PEOPLE,
    "blueprints": blueprint_files.FEATURE,
    "conversations": conversations.FEATURE,
    "renames": renames.FEATURE,
    "answers": ANSWERS,
    "wording": WORDING,
    **{
        "/".join(x.name for x in each.subentries) or "notifications": each
        for each in RECIPIENTS
    },
    "fallback": FALLBACK,
    "replies": REPLIES,
    "rotas": ROTAS,
    "forecast": FORECAST_FEATURE,
    "weather_warnings": WARNINGS_FEATURE,
    "garbage": GARBAGE,
    "care": CARE,
    "heat_agent": HEAT_AGENT,
    "heat": HEAT,
    "rain": RAIN_FEATURE,
    "alerts": ALERTS,
    "reminders": REMINDERS,
    "confirmed_reminders": CONFIRMED_REMINDERS,
    "greetings": GREETINGS,
    "errands": ERRANDS,
    "pauses": pauses.FEATURE,
    "assist": ASSIST,
    "panel": PANEL,
}
FEATURES = tuple(replace(each, name=name) for name, each in _BY_NAME.items())
