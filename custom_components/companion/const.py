"""Constants that every part of Companion shares."""

import logging

DOMAIN = "companion"
LOGGER = logging.getLogger(__package__)

CONF_LANGUAGE = "language"
