"""Every feature, in starting order: whoever listens starts before whoever speaks."""

from . import blueprint_files, conversations, renames
from .assist.feature import FEATURE as ASSIST
from .desk.escalation import FEATURE as ESCALATION
from .desk.fallback import FEATURE as FALLBACK
from .desk.feature import FEATURE as DESK
from .panel.feature import FEATURE as PANEL
from .recipients.feature import FEATURES as RECIPIENTS
from .sources.alerts.feature import FEATURE as ALERTS
from .sources.errands.feature import FEATURE as ERRANDS
from .sources.garbage.feature import FEATURE as GARBAGE
from .sources.greetings.feature import FEATURE as GREETINGS
from .sources.heat.feature import FEATURE as HEAT
from .sources.heat_agent.feature import FEATURE as HEAT_AGENT
from .sources.reminders.feature import FEATURE as REMINDERS
from .wording.feature import FEATURE as WORDING

FEATURES = (
    DESK,
    blueprint_files.FEATURE,
    conversations.FEATURE,
    renames.FEATURE,
    WORDING,
    *RECIPIENTS,
    FALLBACK,
    ESCALATION,
    GARBAGE,
    HEAT_AGENT,
    HEAT,
    ALERTS,
    REMINDERS,
    GREETINGS,
    ERRANDS,
    ASSIST,
    PANEL,
)
