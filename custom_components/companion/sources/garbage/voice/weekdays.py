"""A change to some of a category's weekdays: 「金曜が土曜になった。火曜はそのまま」."""

from collections import defaultdict
import re

from ....assist.grammar.sentence import Request, Sentence
from ....text import spoken
from ....text.names import WEEKDAYS_JA
from ....text.numbers import number
from ....text.patterns import pattern
from ....text.tokens import kinds_of
from ..names import matching_names
from ..rules.model import Nth, Weekly
from . import changes
from .hearsay import HEARD
from .questions import categories, cycles_of
from .rules import VERBS, category_in

# A weekday, and its rank in the month or 0.
type _Days = set[tuple[int, int]]

_ENGLISH = ("mon", "tues", "wednes", "thurs", "fri", "satur", "sun")
_NUMBERS = {x: n for each in (WEEKDAYS_JA, _ENGLISH) for n, x in enumerate(each)}
_ONE = (
    "(第[1-5一二三四五](?:[と・、,]?第?[1-5一二三四五])*の?)?"
    f"([{WEEKDAYS_JA}](?=曜)|(?<![0-9一二三四五六七八九十今来毎先型])[月火水木金土](?!属)"
    f"|(?i:{'|'.join(_ENGLISH)})(?=day))(?:曜日?|days?)?"
)
_DAYS = pattern(f"(?:毎[週月]|every )?{_ONE}(?:(?:[とや・、,]| and )?{_ONE})*")
_GONE = "(?:[な無]くな(?:っ[てた]|り(?:ました|ます)?|る)|廃止(?:で|になって)?|やめて)"
# "#" stands for some days.
_ROLES = pattern(
    f"(?P<old>#(?:から(?!#まで)|→|(?:じゃ|では)なくて?|だった(?:のが|けど)|[がはを]{_GONE}"
    "|(?:の(?:分|回収|収集))?[がを](?=、?#))|from #(?= to #)|(?:instead of|not) #)"
    "|(?P<kept>#(?:は(?:そのまま|(?:今|これ)まで(?:通り|どおり)|変わらず)|のまま)で?)"
    "|(?P<more>#(?:[もがを](?:追加|増え(?:た|る|ました))|も)|#s? (?:too|as well))"
    "|(?P<new>#(?P<only>だけ|のみ)?)"
)
_REST = pattern(f"[にへ]変わ(?:る|ります)|(?<=た)(?:から|ので|んで)|直(?=し)|{HEARD}$")
_LASTS = pattern("毎[週月]|これから|今後|変わ|に(?:して|な[っり])|days|every|for good")


def _days(said: str) -> _Days:
    found, ranks = set[tuple[int, int]](), [0]
    for ranked, day in re.findall(_ONE, said):
        ranks = [number(x) for x in re.findall("[1-5一二三四五]", ranked)] or ranks
        found |= {(_NUMBERS[day.lower()], rank) for rank in ranks}
    return found


def read_change(sentence: Sentence) -> Request | None:
    """Read days that go, stay and come. Any that go unsaid are kept, on a yes."""
    raw = sentence.utterance.raw
    groups, shape = [_days(x[0]) for x in _DAYS.finditer(raw)], _DAYS.sub("#", raw)
    said: dict[str | None, _Days] = defaultdict(set)
    for role, days in zip(roles := [*_ROLES.finditer(shape)], groups, strict=False):
        said[role.lastgroup] |= days
    if not said.keys() - {"new"} or "#" in raw:
        return None
    rest = sentence.anew(_REST.sub("", _ROLES.sub(" ", shape).rstrip("。.! ")))
    name, tokens = category_in(rest, 0, None) or ("", [])
    meant = matching_names(name, categories(sentence.household)) if name else []
    if len(meant) != 1 or "は" in name or sentence.is_question(tokens):
        return None
    cycles = cycles_of(sentence, name := meant[0])
    had = {(x.weekday, x.nth) for x in cycles if isinstance(x, Nth)}
    had |= {(x.weekday, 0) for x in cycles if isinstance(x, Weekly)}
    old, kept = ({x for x in had if {x, (x[0], 0)} & said[k]} for k in ("old", "kept"))
    new, only = said["new"], any(x["only"] for x in roles)
    if not any(rank for _, rank in new | said["old"]):
        # 「月曜から火曜に」 keeps a 第1・第3.
        new = {(day, rank) for day, _ in new for _, rank in old} or new
    stays = set() if only else had - old if old or not new else kept
    if not (days := stays | new | said["more"]) or days == had:
        return None
    is_whole = only or (had == old | kept and len(had) == len(cycles))
    is_known = len({x for x, _ in old}) == len({x for x, _ in said["old"]})
    lasts = kinds_of(tokens) & VERBS or said["kept"] or only or _LASTS.search(raw)
    rule = spoken.listed(spoken.weekdays([*days], sentence.language), sentence.language)
    firm = is_whole and is_known and lasts and new <= said["new"]
    return Request(changes.async_set, name=name, rule=rule, firm=bool(firm))
