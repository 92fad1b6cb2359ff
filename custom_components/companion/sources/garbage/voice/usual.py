"""The category that a thing usually goes in, where none has its name."""

from collections.abc import Collection
import re

from ..names import matching_names

# A spray can is no 缶, and 缶詰 is none yet.
_A_WORD = "(?<![ァ-ヶー])(?<!ガス){}(?![一-龥ァ-ヶー](?<![割捨出何]))"
_PAPER = ("古紙", "紙類", "雑がみ", "資源")
_RECYCLED = ("古紙", "段ボール", "びん", "缶", "ペットボトル", "古布")
# Only what nearly every town sorts alike. The first that the household has is meant.
_USUAL = {
    "段ボール": _PAPER,
    "古紙": _PAPER,
    **dict.fromkeys(("新聞紙", "古新聞", "雑誌", "雑がみ", "雑紙", "チラシ"), _PAPER),
    **dict.fromkeys(("牛乳パック", "紙パック", "newspapers", "magazines"), _PAPER),
    **dict.fromkeys(
        ("びん", "缶", "アルミ缶", "スチール缶", "ペットボトル"), ("資源",)
    ),
    **dict.fromkeys(("古布", "古着"), ("資源",)),
    **dict.fromkeys(("生ゴミ", "なまゴミ", "紙おむつ", "food waste"), ("可燃",)),
    **dict.fromkeys(("食品トレイ", "食品トレー", "発泡スチロール"), ("プラ",)),
    **dict.fromkeys(("納豆のパック", "卵のパック", "卵パック", "レジ袋"), ("プラ",)),
    **dict.fromkeys(("茶碗", "お皿", "湯のみ", "湯呑", "コップ", "グラス"), ("不燃",)),
    **dict.fromkeys(("陶器", "ガラス", "植木鉢", "花瓶"), ("不燃",)),
}


def usual_names(asked: str, names: Collection[str]) -> list[str]:
    """Return the household's categories that a thing, or 資源, most likely means."""
    if matching_names(asked, ["資源"], by_part=False):
        return [x for x in names if any(matching_names(y, [x]) for y in _RECYCLED)]
    things = matching_names(asked, _USUAL, by_part=len(asked) > 1)
    if len(ways := {_USUAL[each] for each in things}) != 1:
        return []
    return next(filter(None, (matching_names(each, names) for each in ways.pop())), [])


def usual_thing_in(words: str) -> str | None:
    """Return the thing with a usual category that some words speak of."""
    found = (x for x in _USUAL if re.search(_A_WORD.format(x), words))
    return max(found, key=len, default=None)
