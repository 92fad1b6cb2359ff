"""A page's secret address, which a person has to type on the old machine."""

from collections.abc import Mapping
import secrets
from typing import Any

from homeassistant.const import CONF_TOKEN
from homeassistant.core import HomeAssistant

from ...text.language import comparable
from ..mailbox.access import home_address
from .const import ROOT

# None of these looks like another.
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_LENGTH = 20
_GROUP = 4


def new_token() -> str:
    """Return a token of 99 bits."""
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def token_in(typed: str) -> str:
    """Return the token in an address, whatever its case, width and hyphens."""
    return "".join(filter(_LETTERS.__contains__, comparable(typed)))


def path(data: Mapping[str, Any]) -> str:
    """Return the path of the page with these settings."""
    token = data[CONF_TOKEN]
    groups = (token[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))
    return f"{ROOT}/{'-'.join(groups)}"


def links(hass: HomeAssistant, data: Mapping[str, Any]) -> dict[str, str]:
    """Return the page's address."""
    return {"page": home_address(hass, data) + path(data)}
