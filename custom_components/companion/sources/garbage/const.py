"""The names under which garbage settings are stored."""

CATEGORY = "garbage"
FEED = "garbage_feed"

CONF_RULE = "rule"
CONF_COLOUR = "colour"
CONF_NOTE = "note"
# The household wrote the note, so no import changes it.
CONF_OWN_NOTE = "own_note"
CONF_DEADLINE = "deadline"
CONF_NIGHT = "night"
# It was made for a booking, and needs no rule.
CONF_ONE_OFF = "one_off"
# On a category: the feed's key, and the name and rule that the feed last gave.
CONF_IMPORTED = "imported"

CONF_KEY = "key"
CONF_AREA = "area"
CONF_DIGEST = "digest"
CONF_CREDIT = "credit"
# On a feed, and in an import: it stands beside the town's, and does not replace it.
CONF_ADD = "add"
CONF_OVERWRITE = "overwrite"

# The end of the name of a side file that says which group each town is in.
TOWNS_FILE = "-areas.csv"
INDEX_URL = "https://tecolicom.github.io/japan-gomi-data/ics/index.csv"
MAX_CATEGORIES = 100

CONF_CALENDAR = "calendar"
CONF_TITLES = "titles"
