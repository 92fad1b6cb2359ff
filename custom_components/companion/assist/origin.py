"""Which recipient a voice request was spoken to."""

from ..household import Household


def recipient_at(
    household: Household, satellite_id: str | None, device_id: str | None
) -> str | None:
    """Return the recipient that a satellite or a device is, if it is one."""
    return None
