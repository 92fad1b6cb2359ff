"""Constants that every part of Companion shares."""

import logging

DOMAIN = "companion"
PACKAGE = __package__
LOGGER = logging.getLogger(PACKAGE)

# Seconds that a call or an alert waits out a start: its sender may not try again.
RELOAD_PATIENCE = 20

CONF_LANGUAGE = "language"
CONF_OPEN_METEO_URL = "open_meteo_url"
FREE_OPEN_METEO_URL = "https://api.open-meteo.com"
