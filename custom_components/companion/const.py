"""Constants that every part of Companion shares."""

import logging

DOMAIN = "companion"
LOGGER = logging.getLogger(__package__)

CONF_LANGUAGE = "language"
CONF_OPEN_METEO_URL = "open_meteo_url"
FREE_OPEN_METEO_URL = "https://api.open-meteo.com"
