"""What a binary sensor's two states mean, by its device class."""

from ...language import Phrase

DANGERS = frozenset({"carbon_monoxide", "gas", "moisture", "safety", "smoke"})
FINE_WHEN_ON = frozenset({"connectivity", "plug", "power", "running"})
# These report on a machine, which can flap. Any other's trips are each an event.
MACHINES = frozenset({"connectivity", "problem", "running"})

type _OnAndOff = tuple[Phrase, Phrase]


def _is(on_ja: str, off_ja: str, on_en: str, off_en: str) -> _OnAndOff:
    return (
        Phrase(ja=f"{{name}}{on_ja}", en=f"{{name}} {on_en}"),
        Phrase(ja=f"{{name}}{off_ja}", en=f"{{name}} {off_en}"),
    )


def _detects(ja: str, en: str) -> _OnAndOff:
    return _is(
        f"が{ja}を検知しています",
        f"は{ja}を検知しなくなりました",
        f"detects {en}",
        f"no longer detects {en}",
    )


_OPEN = _is("が開いています", "は閉まっています", "is open", "is closed")
_SOMEONE = _detects("人", "someone")

MEANINGS: dict[str, _OnAndOff] = {
    "battery": _is(
        "の電池が少なくなっています",
        "の電池は足りています",
        "is low on battery",
        "has enough battery",
    ),
    "battery_charging": _is(
        "は充電中です", "は充電していません", "is charging", "is not charging"
    ),
    "carbon_monoxide": _detects("一酸化炭素", "carbon monoxide"),
    "cold": _detects("低温", "cold"),
    "connectivity": _is(
        "はつながっています", "の接続が切れています", "is connected", "is disconnected"
    ),
    "door": _OPEN,
    "garage_door": _OPEN,
    "gas": _detects("ガス", "gas"),
    "glass_break": _detects("ガラスの破損", "breaking glass"),
    "heat": _detects("高温", "heat"),
    "light": _detects("光", "light"),
    "lock": _is(
        "の鍵が開いています", "の鍵はかかっています", "is unlocked", "is locked"
    ),
    "moisture": _is(
        "が濡れています。水漏れのおそれがあります",
        "は乾いています",
        "is wet. There may be a leak",
        "is dry",
    ),
    "motion": _detects("動き", "motion"),
    "moving": _is("が動いています", "は止まっています", "is moving", "is not moving"),
    "occupancy": _SOMEONE,
    "opening": _OPEN,
    "plug": _is(
        "のプラグは差さっています",
        "のプラグが抜けています",
        "is plugged in",
        "is unplugged",
    ),
    "power": _is(
        "に電気が来ています", "に電気が来ていません", "has power", "has no power"
    ),
    "presence": _is("は在宅です", "は不在です", "is home", "is away"),
    "problem": _is(
        "で問題が起きています",
        "の問題はなくなりました",
        "reports a problem",
        "no longer reports a problem",
    ),
    "running": _is(
        "は動いています", "が止まっています", "is running", "is not running"
    ),
    "safety": _detects("危険", "a danger"),
    "smoke": _detects("煙", "smoke"),
    "sound": _detects("音", "sound"),
    "tamper": _detects("取り外しやこじ開け", "tampering"),
    "update": _is("に更新があります", "は最新です", "has an update", "is up to date"),
    "vibration": _detects("振動", "vibration"),
    "window": _OPEN,
}
