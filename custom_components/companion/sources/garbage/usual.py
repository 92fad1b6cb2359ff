"""The category that a thing usually goes in, where none has its name."""

from collections.abc import Collection
from functools import cache
import re

from .names import matching_names

# A spray can is no 缶.
_A_WORD = (
    "(?<![ァ-ヶー])(?<!ガス)(?:{})"
    "(?![一-龥ァ-ヶー](?<![割捨出何次今明類])(?![っいしちえけめ]))"
)
_PEEL = "(?:[ァ-ヶー]+|[一-龥]+|すいか|みかん|りんご)の皮"
_RECYCLED = ("古紙", "段ボール", "びん", "缶", "ペットボトル", "古布")
# Only what nearly every town sorts alike. The first that the household has is meant.
_THINGS = {
    "古紙 紙類 雑がみ 資源 ペーパー": (
        "段ボール ダンボール 古紙 新聞 新聞紙 古新聞 朝刊 夕刊 雑誌 雑がみ 雑紙 チラシ"
        " 牛乳パック 紙パック 古本 漫画 マンガ 教科書 カタログ 包装紙 紙袋"
        " newspapers magazines cardboard paper"
    ),
    "段ボール 古紙 資源": (
        "空き箱 Amazonの箱 amazonの箱 アマゾンの箱 通販の箱 宅配の箱 荷物の箱 boxes"
    ),
    "資源": "びん 缶 アルミ缶 スチール缶 ペットボトル 古布 古着 cans jars",
    "古布 資源": "古い服 洋服 衣類",
    "缶 資源": "ビール缶 空き缶 缶詰 猫缶",
    "びん 資源": "一升瓶 ビール瓶 ワインボトル 空き瓶",
    "可燃 普通ごみ 一般ごみ 家庭ごみ": (
        "生ゴミ なまゴミ 紙おむつ おむつ オムツ 残飯 食べ残し 野菜くず 卵の殻 貝殻"
        " 魚の骨 アラ 草 枝 紙くず ティッシュ 割り箸 落ち葉 雑草 ぬいぐるみ diapers"
        " nappies leftovers"
    ),
    "プラ": (
        "食品トレイ 食品トレー トレー トレイ 発泡スチロール 惣菜のパック 豆腐のパック"
        " 納豆のパック 卵のパック"
        " 卵パック レジ袋 ビニール袋 お菓子の袋 おかしのふくろ お菓子のふくろ"
        " プチプチ シャンプーのボトル"
        " styrofoam"
    ),
    "金属 不燃": "鍋 フライパン やかん 包丁 ビニール傘 傘",
    "不燃": (
        "茶碗 お皿 食器 湯のみ 湯呑 コップ グラス マグカップ 陶器 ガラス 植木鉢 花瓶"
        " 電球 鏡"
    ),
    "電池 有害": "電池 乾電池 batteries",
    "蛍光 有害": "蛍光灯 蛍光管",
    "スプレー 有害": "スプレー缶 カセットボンベ ガス缶 ライター",
}
_USUAL = {"food waste": ["可燃"]} | {
    thing: ways.split() for ways, things in _THINGS.items() for thing in things.split()
}


def usual_names(asked: str, names: Collection[str]) -> list[str]:
    """Return the household's categories that a thing, or 資源, most likely means."""
    if matching_names(asked, ["資源"], by_part=False):
        return [x for x in names if any(matching_names(y, [x]) for y in _RECYCLED)]
    if re.fullmatch(_PEEL, asked) or matching_names(asked, ["可燃"], by_part=False):
        asked = "生ゴミ"
    elif asked == "紙":
        asked = "雑がみ"
    things = matching_names(usual_thing_in(asked) or asked, _USUAL, by_part=False)
    ways = (way for each in things for way in _USUAL[each])
    return next(filter(None, (matching_names(each, names) for each in ways)), [])


@cache
def _things() -> re.Pattern[str]:
    either = "|".join(sorted(_USUAL, key=len, reverse=True))
    return re.compile(f"{_PEEL}|{_A_WORD.format(either)}")


def usual_thing_in(words: str) -> str | None:
    """Return the thing with a usual category that some words speak of."""
    return max(_things().findall(words), key=len, default=None)
