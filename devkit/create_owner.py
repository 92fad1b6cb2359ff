"""Creates the owner of a stopped instance, and prints a long-lived token."""

import asyncio
from datetime import timedelta
import sys
from typing import cast
from unittest.mock import patch

from homeassistant import auth, config_entries, core
from homeassistant.auth.providers.homeassistant import HassAuthProvider
from homeassistant.helpers import device_registry as dr, entity_registry as er


async def main(folder: str, username: str, password: str) -> None:
    """Write the owner to the folder's storage."""
    hass = core.HomeAssistant(folder)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await hass.config_entries.async_initialize()
    dr.async_setup(hass)
    await asyncio.gather(dr.async_load(hass), er.async_load(hass))
    manager = await auth.auth_manager_from_config(hass, [{"type": "homeassistant"}], [])
    hass.auth = manager
    provider = cast(HassAuthProvider, manager.auth_providers[0])
    await provider.async_initialize()
    await provider.async_add_auth(username, password)
    user = await manager.async_create_user(username, group_ids=["system-admin"])
    credentials = await provider.async_get_or_create_credentials({"username": username})
    await manager.async_link_user(user, credentials)
    token = await manager.async_create_refresh_token(
        user,
        client_name="devkit",
        token_type="long_lived_access_token",
        access_token_expiration=timedelta(days=36500),
    )
    # Issued long ago, so that it holds whatever an instance's clock says.
    with patch("time.time", return_value=0):
        print(manager.async_create_access_token(token))
    hass.set_state(core.CoreState.running)
    await hass.async_stop(force=True)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
