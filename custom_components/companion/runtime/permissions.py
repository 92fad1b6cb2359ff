"""What a Home Assistant user may do in Companion."""

from enum import IntEnum

from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.core import HomeAssistant


class Right(IntEnum):
    """Each includes those before it."""

    NONE = 0
    # Looks, and changes nothing.
    READ = 1
    # The everyday changes, such as those that Assist offers.
    CONTROL = 2
    # What the forms and the panel do.
    ADMINISTER = 3


async def async_right_of(hass: HomeAssistant, user_id: str | None) -> Right:
    """Return a user's right. As in core, an automation, which has none, has all."""
    if not user_id:
        return Right.ADMINISTER
    if (user := await hass.auth.async_get_user(user_id)) is None:
        return Right.NONE
    if user.is_admin:
        return Right.ADMINISTER
    if user.permissions.access_all_entities(POLICY_CONTROL):
        return Right.CONTROL
    reads = user.permissions.access_all_entities(POLICY_READ)
    return Right.READ if reads else Right.NONE
