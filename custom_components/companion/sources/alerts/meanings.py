"""What a binary sensor's two states mean, by its device class."""

from ...text.language import Language, Phrase

# A kitchen's fire alarm senses heat in place of smoke.
DANGERS = frozenset({"carbon_monoxide", "gas", "heat", "moisture", "safety", "smoke"})
FINE_WHEN_ON = frozenset({"connectivity", "plug", "power", "running"})
# These report on a machine, which can flap. Any other's trips are each an event.
MACHINES = frozenset({"connectivity", "problem", "running"})

_DETECTS = Phrase(ja="{name}が{thing}を検知しています", en="{name} detects {thing}")
_CLEAR = Phrase(
    ja="{name}は{thing}を検知しなくなりました", en="{name} no longer detects {thing}"
)
_DETECTED = {
    "carbon_monoxide": Phrase(ja="一酸化炭素", en="carbon monoxide"),
    "cold": Phrase(ja="低温", en="cold"),
    "gas": Phrase(ja="ガス", en="gas"),
    "glass_break": Phrase(ja="ガラスの破損", en="breaking glass"),
    "heat": Phrase(ja="高温", en="heat"),
    "light": Phrase(ja="光", en="light"),
    "motion": Phrase(ja="動き", en="motion"),
    "occupancy": Phrase(ja="人", en="someone"),
    "safety": Phrase(ja="危険", en="a danger"),
    "smoke": Phrase(ja="煙", en="smoke"),
    "sound": Phrase(ja="音", en="sound"),
    "tamper": Phrase(ja="取り外しやこじ開け", en="tampering"),
    "vibration": Phrase(ja="振動", en="vibration"),
}

_OPEN = (
    Phrase(ja="{name}が開いています", en="{name} is open"),
    Phrase(ja="{name}は閉まっています", en="{name} is closed"),
)
_ON_AND_OFF = {
    "battery": (
        Phrase(ja="{name}の電池が少なくなっています", en="{name} is low on battery"),
        Phrase(ja="{name}の電池は足りています", en="{name} has enough battery"),
    ),
    "battery_charging": (
        Phrase(ja="{name}は充電中です", en="{name} is charging"),
        Phrase(ja="{name}は充電していません", en="{name} is not charging"),
    ),
    "connectivity": (
        Phrase(ja="{name}はつながっています", en="{name} is connected"),
        Phrase(ja="{name}の接続が切れています", en="{name} is disconnected"),
    ),
    "door": _OPEN,
    "garage_door": _OPEN,
    "lock": (
        Phrase(ja="{name}の鍵が開いています", en="{name} is unlocked"),
        Phrase(ja="{name}の鍵はかかっています", en="{name} is locked"),
    ),
    "moisture": (
        Phrase(
            ja="{name}が濡れています。水漏れのおそれがあります",
            en="{name} is wet. There may be a leak",
        ),
        Phrase(ja="{name}は乾いています", en="{name} is dry"),
    ),
    "moving": (
        Phrase(ja="{name}が動いています", en="{name} is moving"),
        Phrase(ja="{name}は止まっています", en="{name} is not moving"),
    ),
    "opening": _OPEN,
    "plug": (
        Phrase(ja="{name}のプラグは差さっています", en="{name} is plugged in"),
        Phrase(ja="{name}のプラグが抜けています", en="{name} is unplugged"),
    ),
    "power": (
        Phrase(ja="{name}に電気が来ています", en="{name} has power"),
        Phrase(ja="{name}に電気が来ていません", en="{name} has no power"),
    ),
    "presence": (
        Phrase(ja="{name}は在宅です", en="{name} is home"),
        Phrase(ja="{name}は不在です", en="{name} is away"),
    ),
    "problem": (
        Phrase(ja="{name}で問題が起きています", en="{name} reports a problem"),
        Phrase(
            ja="{name}の問題はなくなりました", en="{name} no longer reports a problem"
        ),
    ),
    "running": (
        Phrase(ja="{name}は動いています", en="{name} is running"),
        Phrase(ja="{name}が止まっています", en="{name} is not running"),
    ),
    "update": (
        Phrase(ja="{name}に更新があります", en="{name} has an update"),
        Phrase(ja="{name}は最新です", en="{name} is up to date"),
    ),
    "window": _OPEN,
}


def meaning(
    device_class: str, name: str, language: Language, *, on: bool
) -> str | None:
    """Return what a sensor's state says, if its device class is known."""
    if thing := _DETECTED.get(device_class):
        return (_DETECTS if on else _CLEAR)(language, name=name, thing=thing(language))
    if phrases := _ON_AND_OFF.get(device_class):
        return phrases[0 if on else 1](language, name=name)
    return None
