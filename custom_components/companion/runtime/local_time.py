"""Unix times in the home's time zone."""

from homeassistant.util import dt as dt_util


def local_iso(moment: float | None) -> str | None:
    """Return a Unix time as ISO text with the home's offset."""
    if moment is None:
        return None
    local = dt_util.as_local(dt_util.utc_from_timestamp(moment))
    return local.isoformat(timespec="seconds")
