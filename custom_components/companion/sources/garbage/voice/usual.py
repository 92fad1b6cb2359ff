"""The category that a thing usually goes in, where none has its name."""

from collections.abc import Collection

from ..names import matching_names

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
}


def usual_names(asked: str, names: Collection[str]) -> list[str]:
    """Return the household's categories that a thing, or 資源, most likely means."""
    if matching_names(asked, ["資源"], by_part=False):
        return [x for x in names if any(matching_names(y, [x]) for y in _RECYCLED)]
    things = matching_names(asked, _USUAL, by_part=len(asked) > 1)
    if len(ways := {_USUAL[each] for each in things}) != 1:
        return []
    return next(filter(None, (matching_names(each, names) for each in ways.pop())), [])
