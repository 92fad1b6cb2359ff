"""Finds what is no word, such as クリント or 反酷, as only a recogniser writes it."""

from collections.abc import Iterator

from ...text.patterns import pattern
from .lattice import Ear

_KATAKANA = pattern("[ァ-ヴ]")
_RUN = pattern("[一-龥]{2,}|[ァ-ヴ][ァ-ヴー]+|[A-Z][A-Z0-9]+")
# The って of 「水通って」 is more often the one that quotes.
_ENDING = pattern("(?!って)[ぁ-ん]")
_INFLECTS = pattern("ってっ|[きちびみりいえけめ](?:そう|[たてる])")
# No dictionary has every name of a person or a place, or every figure.
_UNLISTED = pattern(
    "[一-龥ァ-ヴー]{1,4}?(?:(?=さん|ちゃん|くん)|[郎太介也美奈菜子二夫男雄司恵代江](?=[にへと])|君|先生|駅|公園|病院|医院|銀行)"
    "|[一二三四五六七八九十百千何]|(?<=[0-9一二三四五六七八九十百千何])[一-龥]"
    "|(?<=[時間])半|(?<=[おご])[一-龥](?=様)|第|[月火水木金土日]{3,}"
)
# What goes before or after nearly any noun.
_PREFIXES = "今毎各全再新大小朝昼夜晩翌前来先次夏冬春秋私外"
_SUFFIXES = (
    "中前後用日間時代費料券証書袋機器会式係室所場屋店科物品類分目的者員達方側先頃"
    "宛帳表館剤薬着箱量率数線便様家内外度末週月年朝昼夜晩済"
)


def _known(text: str, start: int, ear: Ear) -> list[int]:
    return [x for each in ear.vocabularies for x in each.ends(text, start)]


def _ends(text: str, start: int, run: range, ear: Ear) -> Iterator[int]:
    """Yield where each word ends that begins at a place in a run of one script."""

    def is_verb(place: int) -> bool:
        is_last = place == run[-1] and _ENDING.match(text, place + 1)
        return bool(is_last) and ear.readings.is_stem(text[place])

    letter, following = text[start], start + 1
    for end in _known(text, start, ear):
        # A word of one letter runs only into a whole one, as in 傘持って.
        whole = is_verb(end) or any(x > end + 1 for x in _known(text, end, ear))
        if end > following or whole or (end == run.stop and len(run) > 2):
            yield end
    yield from ear.readings.noun_ends(text, start)
    if found := _UNLISTED.match(text, start):
        yield found.end()
    is_suffix = letter in _SUFFIXES and start > run[0]
    if is_suffix or (letter in _PREFIXES and start < run[-1]) or is_verb(start):
        yield following


def garbled_in(text: str, ear: Ear, *, even_rare: bool = False) -> list[str]:
    """Return each run of kanji, katakana or capitals that is not made of words."""
    found = []
    for each in _RUN.finditer(text):
        run = range(*each.span())
        # A word may begin in kana, as お弁当 does.
        reached = {
            run.start,
            *_known(text, max(run.start - 1, 0), ear) * (run.start > 0),
        }
        for place in run:
            if place in reached:
                reached.update(_ends(text, place, run, ear))
        # Any word may run into a verb, as in 皿洗って and 長引きそう.
        if run.stop - 2 in reached and _INFLECTS.match(text, run.stop):
            reached |= {run.stop} if ear.readings.is_stem(each[0][-1]) else set()
        is_meant = not even_rare and any(map(ear.readings.is_rare, each[0]))
        if max(reached) < run.stop and not is_meant:
            found.append(each[0])
    return found


def is_nonsense(garbled: str, ear: Ear) -> bool:
    """Tell a non-word from what may be a brand, or a word with one more kanji."""
    if _KATAKANA.match(garbled):
        return False
    parts = (garbled[1:], garbled[:-1]) * (len(garbled) > 2)
    return all(garbled_in(each, ear) for each in parts)
