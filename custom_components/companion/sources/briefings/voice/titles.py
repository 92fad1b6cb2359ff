"""Whether what someone calls an event fits its title."""

from ....text.language import comparable
from ....text.mentions import japanese_for
from ....text.patterns import pattern

_ASIDE = pattern(r"[(（【\[].*?[)）】\]]")
_GAP = pattern(r"\s+|(?<=[^ぁ-ん])の|(?<=さん|くん|ゃん)の")
_AFFIX = pattern("^[おご](?=..)|(?<=..)(?:さん|ちゃん|くん|の?日|の?予約|['’]?s)$")


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, comparable(text)))


def fits(name: str, title: str) -> bool:
    """Tell whether a title has all of a name's words, or is how the name ends."""
    whole, core = _plain(title), _plain(_ASIDE.sub("", title))
    words = [_plain(_AFFIX.sub("", each)) for each in _GAP.split(name)]
    if any(words) and all(each in whole for each in words):
        return True
    if any(each in title for each in japanese_for(name)):
        return True
    said = _plain(name).removesuffix("appointment").removesuffix("の予約")
    said = said.removesuffix("さん")
    return len(core) > 1 and said.endswith(core)
