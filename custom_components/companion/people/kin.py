"""Who is meant by a word such as 旦那 or "Grandma" that is nobody's own name here."""

from collections.abc import Iterable
import re

from ..text.language import comparable
from .person import Person

# In folded spelling. 父 and 母 are left out: they are as often the speaker's own.
_ROLES = {
    "papa": "ぱぱ|papa|dad(?:dy)?",
    "mama": "まま|mama|m[ou]m(?:my)?",
    "father": "お?(?:父|とう)(?:さん|ちゃん)|おとん",
    "mother": "お?(?:母|かあ)(?:さん|ちゃん)|おかん",
    "husband": "旦那(?:さん)?|だんな|夫|主人|亭主|うちの人|husband",
    "wife": "妻|嫁(?:さん)?|家内|奥さん|女房|かみさん|wife",
    "grandpa": "お?(?:じい|爺)(?:さん|ちゃん)|じい?じ|祖父|grand(?:pa|d?ad|father)",
    "grandma": "お?(?:ばあ|婆)(?:さん|ちゃん)|ばあ?ば|祖母"
    "|grand(?:ma|mother)|granny|nana",
}
WORDS = "|".join(_ROLES.values())
# The roles that each word may mean, and one whose presence puts that in doubt.
_MEANS = {
    "papa": ({"papa", "father"}, None),
    "mama": ({"mama"}, None),
    "father": ({"papa", "father"}, "grandpa"),
    "mother": ({"mama", "mother"}, "grandma"),
    "husband": ({"husband", "papa"}, "grandpa"),
    "wife": ({"wife", "mama"}, "grandma"),
    "grandpa": ({"grandpa"}, None),
    "grandma": ({"grandma"}, None),
}
_OWN_PARENTS = {
    "grandma": "(?:うちの|my)?(?:母|おふくろ|お袋|お?義母(?:さん)?|mother)",
    "grandpa": "(?:うちの|my)?(?:父|親父|おやじ|お?義父(?:さん)?|father)",
}
_SPOUSES = {"husband": "mama", "wife": "papa"}


def _roles(names: Iterable[str]) -> set[str]:
    said = [comparable(each) for each in names]
    return {
        role
        for role, words in _ROLES.items()
        if any(re.fullmatch(words, each) for each in said)
    }


def relative(
    people: Iterable[Person], word: str, speaker: Person | None
) -> Person | None:
    """Return the one person whom a word can mean, by what the others call them."""
    if not (role := next(iter(_roles([word])), None)):
        return None
    meant, rival = _MEANS[role]
    roles = {each.id: (each, _roles(each.names)) for each in people}
    own = roles[speaker.id][1] if speaker else set()
    if role in _SPOUSES and speaker:
        if _SPOUSES[role] not in own:
            return None
        rival = None
    called = [each for each, theirs in roles.values() if role in theirs]
    if len(called) == 1 and not own & meant:
        return called[0]
    if role in ("father", "mother") and not any(x & meant for _, x in roles.values()):
        # With no other parent here, お父さん is the one who is listed as 父.
        plain = "父" if role == "father" else "母"
        return next((x for x, _ in roles.values() if plain in x.names), None)
    if own & meant or any(rival in theirs for _, theirs in roles.values()):
        return None
    found = [each for each, theirs in roles.values() if theirs & meant]
    return found[0] if len(found) == 1 else None


def is_elder(names: Iterable[str]) -> bool:
    """Tell whether someone is called a grandparent."""
    return bool(_roles(names) & {"grandpa", "grandma"})


def children(people: Iterable[Person]) -> list[Person]:
    """Return who may be the children: all who are called no parent or grandparent."""
    return [x for x in people if not (_roles(x.names) or x.lives_elsewhere)]


def elder_for(people: Iterable[Person], word: str) -> Person | None:
    """Return the grandparent whom a parent may well call 母 or おやじ."""
    for role, words in _OWN_PARENTS.items():
        if re.fullmatch(words, comparable(word)):
            return relative(people, role, None)
    return None
