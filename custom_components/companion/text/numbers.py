"""Numbers in digits, kanji, kana and English words."""

from .patterns import pattern

KANJI = "〇一二三四五六七八九"
KANA = "れい|いち いっ|に|さん|よん よ|ご|ろく ろっ|なな しち|はち はっ|きゅう く"
KANA_DAYS = "ついたち|ふつか|みっか|よっか|いつか|むいか|なのか|ようか|ここのか|とおか"
ONES = "one|two|three|four|five|six|seven|eight|nine"
TEENS = (
    "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
)
TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
RANKS = (
    "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth"
    "|thirteenth|fourteenth|fifteenth|sixteenth|seventeenth|eighteenth|nineteenth"
    "|twentieth"
)
_AS_DIGITS = str.maketrans(KANJI + "零元", "012345678901")
_MULTIPLES = {"十": 10, "じゅう": 10, "じゅっ": 10, "じっ": 10, "百": 100}
_VALUES = {
    word: first + step * place
    for words, first, step in (
        (f"{ONES}|{TEENS}", 1, 1),
        (TENS, 20, 10),
        (RANKS, 1, 1),
        (KANA, 0, 1),
        (KANA_DAYS, 1, 1),
        ("|".join(KANJI), 0, 1),
    )
    for place, spellings in enumerate(words.split("|"))
    for word in spellings.split()
} | {"thirtieth": 30, "はつか": 20, "a": 1, "an": 1, "couple": 2, "quarter": 15}
_WORD = pattern("[a-z]+|" + "|".join(sorted(_VALUES | _MULTIPLES)[::-1]))


def number(text: str | None) -> int:
    """Return the value of 25, 二十五, 二〇二七 or "twenty five"; of nothing, zero."""
    if not text or (digits := text.translate(_AS_DIGITS)).isdecimal():
        return int(digits) if text else 0
    total = last = 0
    for word in _WORD.findall(text):
        if word in _MULTIPLES:
            total, last = total + (last or 1) * _MULTIPLES[word], 0
        else:
            total, last = total + last, _VALUES.get(word, 0)
    return total + last
