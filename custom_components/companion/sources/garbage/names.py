"""Find a category by the name that a person uses for it."""

from collections.abc import Collection
import re
import unicodedata

from ...text.errors import InputError
from ...text.language import comparable

_QUOTED_LENGTH = 100
_SHORTEST_PART = 2
_PUNCTUATION = r"[\W_]+"
_PARTS = "[・、,/&()と]| and "
_GENERIC_ENDING = "(?<=.)(の?(ごみ|類|物|(収集|回収)?日)|garbage|trash|waste|rubbish)+$"
# Folded, without a generic ending; each with the colour that towns tend to give it.
_KINDS = {
    "#d9534f": "可燃 かねん 燃える 燃やす 燃やせる もえる もやす もやせる"
    " 燃やすしかない burnable combustible",
    "#6e6e6e": "不燃 ふねん 燃えない 燃やさない 燃やせない もえない もやさない"
    " もやせない nonburnable unburnable noncombustible incombustible",
    "#4a90e2": "ぷら ぷらすちっく 容器ぷら 容器包装ぷらすちっく ぷらすちっく製容器包装"
    " ぷらすちっく容器包装 資源ぷらすちっく ぷらすちっく資源 plastic plastics",
    "#5cb85c": "ぺっと ぺっとぼとる pet petぼとる petbottle petbottles",
    "#7a8a4a": "びん 瓶 空きびん 空き瓶 あきびん glass bottles",
    "#5b9bb0": "かん 缶 空き缶 空きかん あきかん can cans",
    "#a87fba": "古紙 紙 こし paper",
    "#b5854b": "段ぼーる だんぼーる cardboard",
    "#d98cb3": "古布 布 古着 衣 clothes",
    "#2e9e8f": "資源 しげん りさいくる recycling recyclables",
    "#e0912f": "粗大 そだい 大型 bulky oversized",
    "#735272": "有害 危険 ゆうがい hazardous",
}
_KIND_OF = {word: colour for colour, words in _KINDS.items() for word in words.split()}
_ABOUT_GARBAGE = (
    "ごみ|収集|回収|資源|[可不]燃|燃[えや]|ぷら(?![んねもい])|ぺっとぼとる|びん|瓶|缶|古[紙布着]|紙[類ぱ製]"
    "|雑(がみ|紙|誌)|新聞|[段ん]ぼーる|電池|蛍光|金属|金物|がらす|陶[器磁]|小型家電|廃|剪定|枝|草木|落ち葉"
    "|埋め?立|容器|とれ[いー]$|発泡|有害|危険|粗大|りさいくる|衣類|布類|繊維|おむつ"
    "|食用油|すぷれー|らいたー|牛乳ぱっく"
    "|garbage|trash|waste|rubbish|refuse|recycl|compost|organic|landfill|burnable|bulky"
    "|plastic|glass|paper|cardboard|metal|batteries|bins?$|bin(day|collection)|müll"
)
_OTHER_COLOUR = "#8a9199"


def fold(text: str) -> str:
    """Return text in which width, case, kana and punctuation make no difference."""
    text = comparable(text)
    return re.sub(_PUNCTUATION, "", text) or text


def name_key(name: str) -> str:
    """Return what the spellings of one name share. Symbols such as 🟢 do tell apart."""
    text = comparable(name)
    return "".join(c for c in text if unicodedata.category(c)[0] != "P") or text


def same_name(name: str, names: Collection[str]) -> str | None:
    """Return the name that is this one, at most in another width, case or kana."""
    if name in names:
        return name
    wanted = comparable(name)
    return next((other for other in names if comparable(other) == wanted), None)


def _kinds(name: str) -> list[str]:
    """Return the common kinds of garbage that a name or its parts stand for."""
    parts = [name, *re.split(_PARTS, unicodedata.normalize("NFKC", name))]
    stems = (re.sub(_GENERIC_ENDING, "", fold(part)) for part in parts)
    return [_KIND_OF[stem] for stem in stems if stem in _KIND_OF]


def is_garbage_word(name: str) -> bool:
    """Tell whether a heading reads like a category of garbage."""
    return bool(_kinds(name)) or fold(name).endswith("ごみ")


def may_be_garbage(title: str) -> bool:
    """Tell whether a title among others may name a collection."""
    return is_garbage_word(title) or bool(re.search(_ABOUT_GARBAGE, fold(title)))


def is_bulky(name: str) -> bool:
    """Tell whether a name is that of bulky waste."""
    return _KIND_OF["粗大"] in _kinds(name)


def usual_colour(name: str) -> str:
    """Return a colour for a category whose town gives none."""
    return next(iter(_kinds(name)), _OTHER_COLOUR)


def matching_names(
    asked: str, names: Collection[str], *, by_part: bool = True
) -> list[str]:
    """Return the exact name, or else all that match by part or by synonym."""
    if exact := same_name(asked.strip(), names):
        return [exact]
    part, kinds = fold(asked), set(_kinds(asked))
    if whole := [name for name in names if fold(name) == part]:
        return whole

    def matches(name: str) -> bool:
        own = set(_kinds(name))
        if kinds and own and kinds <= own:
            return True
        # "burnable" is part of "non-burnable", and its opposite.
        opposite = f"non{part}" in fold(name) or f"un{part}" in fold(name)
        return (
            by_part
            and len(part) >= _SHORTEST_PART
            and part in fold(name)
            and not opposite
        )

    return [name for name in names if matches(name)]


def find_name(asked: str, names: Collection[str]) -> str:
    """Return the one name that was meant, or say which there are."""
    found = matching_names(asked, names)
    asked = asked[:_QUOTED_LENGTH]
    if len(found) > 1:
        raise InputError("garbage_name_ambiguous", name=asked, names=" / ".join(found))
    if not found:
        raise InputError(
            "garbage_name_unknown", name=asked, names=" / ".join(names) or "-"
        )
    return found[0]
