"""Telling what a text measured from what it only counted or timed."""

from collections.abc import Sequence
import re

from ...desk.notice import Readings
from ...text.durations import DURATION, NUMBER

_MOST = 20

_AMOUNT = re.compile(rf"(?P<number>-?{NUMBER})[ ]?(?P<unit>.*)", re.ASCII)
_DURATION = re.compile(DURATION, re.ASCII)
_MEASURING_UNIT = re.compile(
    r"%|°[cf]?|度|円|バイト|[kmgt]i?b(?:ps|/s)?|[kgtvw]|bytes?|rpm|dbm?|pp[mb]|[hkm]pa"
    r"|k?wh|kw|lu?x|[cm]m|yen|mmhg|bpm|[kmμ]g|[mμ]sv|ma"
)
# With one of these before it, a number needs no unit.
_QUANTITY = re.compile(
    r"load|average|usage|used|free|value|size|depth|temp|負荷|脈拍|.*[度量率位圧温]"
)
# 「3度失敗」 and 「2度目」 count.
_TIMES = re.compile("目|失敗|発生|連続|検[出知]|停止|応答")
_LESS_IS_WORSE = re.compile(
    r"\b(?:free|remaining|left|low|battery|available|oxygen|spo2|o2|cold|below)\b"
    r"|残|空き|低|不足|電池|バッテリ|酸素|凍結|寒|<",
    re.ASCII,
)
# These are rates, though 数 counts elsewhere.
_RATES = ("心拍", "脈拍", "呼吸", "回転", "周波", "指")
# A body's signs are a danger long before they move by a tenth, so they are measured
# from a nearer zero.
_VITALS = re.compile(
    r"(?P<fever>体温|発熱|body temp|fever)|spo ?2|酸素飽和度|血中酸素|oxygen saturation"
)
_FEVER_ZERO, _SATURATION_ZERO = 30, 70
_BYTES = re.compile(r"([kmgt])i?b")


def readings_in(amounts: Sequence[re.Match[str]], gist: str) -> Readings:
    """Return the readings among the numbers that a fingerprint leaves out."""
    if not (found := list(filter(None, map(_reading, amounts)))[:_MOST]):
        return ()
    sign = -1 if _LESS_IS_WORSE.search(gist) else 1
    zeros: dict[str, int] = {}
    for vital in _VITALS.finditer(gist):
        if vital["fever"]:
            zeros |= dict.fromkeys(("°c", "度", ""), _FEVER_ZERO)
        else:
            zeros["%"] = _SATURATION_ZERO
    return tuple((sign * (value - zeros.get(unit, 0)), unit) for value, unit in found)


def _reading(token: re.Match[str]) -> tuple[float, str] | None:
    amount = _AMOUNT.search(token[0])
    if amount is None or _DURATION.match(amount[0]):
        return None
    value, unit = float(amount["number"].replace(",", "")), amount["unit"]
    if not unit:
        label = token["measure"]
        bare = "." in amount[0] or token.string.endswith(
            ("<", ">", *_RATES), 0, token.start()
        )
        return (value, "") if bare or (label and _QUANTITY.match(label)) else None
    if unit == "度" and _TIMES.match(token.string, token.end()):
        return None
    if size := _BYTES.fullmatch(unit):
        return value * 1000 ** ("kmgt".index(size[1]) + 1), "bytes"
    return (value, unit) if _MEASURING_UNIT.fullmatch(unit) else None
