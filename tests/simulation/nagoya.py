"""An invented year in Nagoya: its weather, warnings and garbage days."""

from datetime import date, datetime, time
from functools import cache
import math
import random

from devkit.standins.jma import LANDSLIDE, RAIN, WIND
from devkit.standins.open_meteo import JST, Sky

from .story import DAY, HOUR


def days(first, count):
    return [first + n * DAY for n in range(count)]


def on(day, hour=0, minute=0):
    return datetime.combine(day, time()) + HOUR * hour + HOUR * minute / 60


HEAT_WAVE = days(date(2027, 8, 2), 7)
TYPHOON = date(2027, 8, 9)
COLD_SNAPS = days(date(2027, 1, 24), 4) + days(date(2027, 12, 29), 3)
# Each report's time and codes, and what its line says, if it is told.
WARNINGS = [
    (on(date(2027, 6, 24), 14, 10), RAIN, "03", "大雨警報が発表", False),
    (on(date(2027, 6, 24), 19, 10), RAIN, "", "大雨警報は解除", False),
    (on(TYPHOON, 4, 10), WIND, "15", None, False),
    (on(TYPHOON, 6, 10), WIND, "05", "暴風警報(が発表され|に引き上げ)", False),
    (on(TYPHOON, 11, 10), RAIN, "03", "大雨警報が発表され", False),
    (on(TYPHOON, 15, 10), LANDSLIDE, "09", "土砂災害警報が発表され", False),
    (on(TYPHOON, 17, 10), RAIN, "43", "大雨危険警報に引き上げ", True),
    (on(TYPHOON, 26, 10), LANDSLIDE, "49", "土砂災害危険警報に引き上げ", True),
    (on(TYPHOON, 32, 10), WIND, "", "暴風警報は解除", False),
    (on(TYPHOON, 33, 10), RAIN, "", "大雨危険警報は解除", False),
    (on(TYPHOON, 35, 10), LANDSLIDE, "", "土砂災害危険警報は解除", False),
]
# The town's next calendar comes late, and moves plastics from Tuesday to Wednesday.
NEW_CALENDAR, FISCAL_YEAR = on(date(2027, 3, 29), 12), date(2027, 4, 1)
BURNABLE, PLASTICS, CANS = GARBAGE = ("燃えるゴミ", "プラスチック", "びん・缶")


@cache
def weather_of(day):
    """Return a day's low and high in °C, and whether it rains."""
    if day in HEAT_WAVE:
        return 28, 38, False
    if day in COLD_SNAPS:
        return -5, 3, False
    if day in (TYPHOON, TYPHOON + DAY):
        return 23, 26, True
    chance = random.Random(f"weather {day}")
    season = math.cos((day.timetuple().tm_yday - 215) * math.tau / 365)
    mean = 16.5 + 12 * season + chance.uniform(-2, 2)
    if chance.random() < 0.28:
        return round(mean - 3), round(mean + 1), True
    return max(round(mean - 4), -2), round(mean + 5), False


@cache
def _sky(day, hour):
    low, high, rains = weather_of(day)
    # Coldest until 05:00, and warmest at 14:00.
    warmth = max(0, math.cos((hour - 14) * math.pi / 18)) ** 2
    sun = max(0, math.cos((hour - 12) * math.pi / 13)) * (100 if rains else 750)
    degrees = round(low + (high - low) * warmth, 1)
    if rains:
        return Sky(degrees, 85, 3, round(sun), 80, 63)
    return Sky(degrees, round(75 - 25 * warmth), 2, round(sun))


def sky(at):
    local = at.astimezone(JST)
    return _sky(local.date(), local.hour)


def _wbgt(sky):
    """Ono and Tonouchi's formula, as the Ministry publishes it."""
    air, damp, sun = sky.temperature, sky.humidity, sky.radiation / 1000
    shade = 0.735 * air + 0.0374 * damp + 0.00292 * air * damp - 4.064
    return shade + 7.619 * sun - 4.557 * sun**2 - 0.0572 * sky.wind


def wbgt(at):
    return _wbgt(sky(at))


def wbgt_by_hour(day):
    return [_wbgt(_sky(day, hour)) for hour in range(24)]


def collected(day):
    """Return the categories of a day."""
    if (day.month, day.day) in ((12, 31), (1, 1), (1, 2), (1, 3)):
        return []
    weekday = day.weekday()
    is_due = {
        BURNABLE: weekday in (0, 3),
        PLASTICS: weekday == (1 if day < FISCAL_YEAR else 2),
        CANS: weekday == 4 and (day.day - 1) // 7 in (0, 2),
    }
    return [name for name in GARBAGE if is_due[name]]


def town_calendar(at):
    """Return the iCalendar file that the town has up."""
    first = FISCAL_YEAR if at >= NEW_CALENDAR else FISCAL_YEAR.replace(year=2026)
    events = "".join(
        f"BEGIN:VEVENT\r\nUID:{day}{name}\r\nDTSTAMP:20260301T000000Z\r\n"
        f"DTSTART;VALUE=DATE:{day:%Y%m%d}\r\nSUMMARY:{name}\r\nEND:VEVENT\r\n"
        for day in days(first, 365)
        for name in collected(day)
    )
    return f"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:town\r\n{events}END:VCALENDAR\r\n"
