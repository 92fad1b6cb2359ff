"""Weather with a wanted WBGT."""

from devkit.standins.open_meteo import JST, Sky

SENSORS = {"temperature_sensor": "sensor.t", "humidity_sensor": "sensor.rh"}


def sky(wbgt):
    """Solve Ono and Tonouchi's formula for the temperature at 60%, 2 m/s and no sun."""
    return Sky((wbgt + 1.9344) / 0.9102)


def by_hour(values, otherwise=24):
    """Return weather that has the given WBGT at each hour in Japan."""
    return lambda at: sky(values.get(at.astimezone(JST).hour, otherwise))
