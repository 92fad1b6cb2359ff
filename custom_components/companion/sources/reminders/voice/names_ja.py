"""Finding whom a Japanese sentence's reminder is for."""

from functools import lru_cache
import re
from typing import NamedTuple

from ....assist.grammar.sentence import Sentence
from ....people.person import HONORIFIC
from ....text.patterns import pattern
from ....text.tokens import fold
from .drafts import EVERYONE, ME, ON_LINE

_EVERYONE = "みんな|みなさん|皆|全員|家族(?:みんな|全員)?|家中"
_ME = "私|わたし|あたし|僕|ぼく|俺|おれ|自分"
_LINE = "line|らいん"
_KIN = (
    "ぱぱ|まま|夫|妻|旦那|だんな|主人|嫁|奥|家内|お?(?:父|母|とう|かあ|兄|姉|にい|ねえ|じい|ばあ)"
    "|祖父|祖母|じいじ|ばあば|息子|娘|弟|妹|孫|子(?:ども|供)(?:たち|達)?|こども|ろぼほん"
    f"|[^\\dぁ-ん]{{1,4}}(?=(?:{HONORIFIC}))"
)
_ANY_NAME = pattern(r"(?P<names>[^\dにをはがでの]{1,6})(?P<particle>に)")


class Addressee(NamedTuple):
    """Some names, and the stretch that they take with their particle."""

    names: tuple[str, ...]
    start: int
    end: int
    # Nothing in a message would be put so.
    certain: bool = False
    is_place: bool = False


@lru_cache(maxsize=4)
def _pattern(known: tuple[str, ...]) -> re.Pattern[str]:
    spelled = sorted(("".join(fold(x).split()) for x in known), key=len, reverse=True)
    names = "|".join([*map(re.escape, spelled), _EVERYONE, _ME, _LINE, _KIN])
    name = f"(?:{names})(?:{HONORIFIC})?"
    return re.compile(
        f"(?P<names>{name}(?:[とや]{name})*)(?P<phone>の(?:すまほ|携帯|{_LINE}|すぴーかー))?"
        "(?P<only>だけ)?(?P<particle>に|へ|で|を(?=$))(?P<too>だけ|も(?![ぁ-ん]))?"
    )


def addressee_at(
    sentence: Sentence, place: int, end: int, *, anyone: bool = False
) -> Addressee | None:
    """Return the names at a place. With `anyone`, any noun is taken for one."""
    household, text = sentence.household, sentence.text
    known = (
        *household.desk.names().values(),
        *(x for p in household.people for x in p.names),
    )
    match = _pattern(known).match(text, place, end)
    if match is None:
        match = _ANY_NAME.match(text, place, end) if anyone else None
        said = match and sentence.utterance.spelling(*match.span("names"))
        return Addressee((said,), place, match.end()) if match and said else None
    whole = sentence.utterance.spelling(*match.span("names"))
    listed = (
        [whole]
        if household.desk.named(whole)
        else re.split("(?<=.)[とや](?!う)", whole)
    )
    names = [_marked(sentence, each) for each in listed]
    if match["phone"] and re.search(_LINE, match["phone"]):
        names.append(ON_LINE)
    is_place = match["particle"] == "で" and not match["phone"]
    if is_place and not (names == [ON_LINE] or _is_recipient(sentence, whole)):
        return None
    if names == [ME] and not (match["only"] or match["too"] or match["phone"]):
        names = []
    if match["too"] == "も" and names:
        names.append(ME)
    certain = bool(match["only"] or match["phone"]) or set(names) <= {ME, ON_LINE}
    return Addressee(tuple(names), place, match.end(), certain, is_place)


def _is_recipient(sentence: Sentence, name: str) -> bool:
    desk = sentence.household.desk
    return desk.named(name) in desk.recipients


def _marked(sentence: Sentence, name: str) -> str:
    if sentence.household.desk.named(name):
        return name
    marks = ((EVERYONE, _EVERYONE), (ME, _ME), (ON_LINE, _LINE))
    return next((x for x, words in marks if re.fullmatch(words, fold(name))), name)
