"""Unix times in the home's time zone."""

from datetime import datetime

from homeassistant.util import dt as dt_util


def local_iso(moment: float | None) -> str | None:
    """Return a Unix time as ISO text with the home's offset."""
    if moment is None:
        return None
    local = datetime.fromtimestamp(moment, dt_util.get_default_time_zone())
    return local.isoformat(timespec="seconds")
