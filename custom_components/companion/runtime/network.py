"""Where a request comes from."""

from functools import lru_cache
from ipaddress import ip_address

from homeassistant.core import HomeAssistant
from homeassistant.helpers.network import is_cloud_connection
from homeassistant.util.network import is_local


def is_from_home(hass: HomeAssistant, address: str | None) -> bool:
    """Return whether the request in hand, from an address, is from the home network."""
    return not is_cloud_connection(hass) and _is_local(address)


@lru_cache(maxsize=64)
def _is_local(address: str | None) -> bool:
    try:
        return is_local(ip_address(address or ""))
    except ValueError:
        return False
