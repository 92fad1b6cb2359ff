"""Whether what someone calls an event fits its title."""

from collections.abc import Iterable
from itertools import islice
import re

from ....people.privacy import Viewer
from ....text.language import comparable
from ....text.mentions import japanese_for, likeness
from ....text.patterns import pattern
from ....text.tokens import fold
from ..calendars import CALENDARS

_MOST_HEARD = 60
_ASIDE = pattern(r"[(（【\[].*?[)）】\]]")
_GAP = pattern(r"\s+|(?<=[^ぁ-ん])の|(?<=さん|くん|ゃん)の")
_AFFIX = pattern("^[おご](?=..)|(?<=..)(?:さん|ちゃん|くん|の?日|の?予約|['’]?s)$")
# Words for one sort of event, in folded spelling. The earlier wins: 歯医者 is no 医者.
SORTS = (
    "歯医者|歯科|はいしゃ|dentist|dental",
    "病院|びょういん|通院|医者|いしゃ|診察|受診|くりにっく|外来|doctor|hospital|clinic|check-?up",
    "[健検]診|健康診断|人間どっく",
    "予防接種|わくちん|注射|ちゅうしゃ(?!じょう)|vaccin|flu shot",
    "面談|めんだん|懇談|parent.?teacher|teacher (?:meeting|conference)|school "
    "(?:meeting|conference|interview)",
    "参観|さんかん|学校公開|(?:学校|授業)[をに]?[見み]に|(?:class|school"
    "|classroom) (?:visit|observation)|open "
    "(?:day|class|house)|parents.? day",
    "祭|まつり|縁日|盆踊り|festival|matsuri",
    "花火|はなび|fireworks",
    "すいみんぐ|水泳|すいえい|ぷーる|swim|pool",
    "運動会|うんどうかい|体育祭|sports day",
    "発表会|はっぴょうかい|recital",
    "遠足|えんそく|校外学習|(?:field|school) trip",
    "美容[院室]|床屋|散髪|へあかっと|haircut|hairdresser|salon",
    "誕生日|たんじょうび|誕生会|ばーすでー|birthday",
    "習字|書道|しゅうじ|calligraphy",
    "英会話|英語教室|english (?:class|lesson)",
    "塾|じゅく|cram school",
    "でい(?:さーびす|けあ|(?=[のはにっ]))|day ?(?:care|service)",
    "保護者会|父母会|pta",
    "てすと|試験|exam",
    "入[学園]式|entrance ceremony",
    "卒[業園]式|graduation",
    "法事|法要|回忌",
    "飲み会|懇親会|新年会|忘年会",
)
_SORT = pattern("|".join(f"({each})" for each in SORTS))
# 「サッカーの日本代表」 is another thing than the family's サッカー.
_ANOTHER_THING = pattern(
    "の(?![。?]*$|時間|日(?![一-龥])|日[時程付]|予定|練習|試合|れっすん|お?稽古|おけいこ|教室|寄り?合|集まり|予約|持ち物|場所|開始|集合|お?見?送り|お?迎え"
    "|準備|付き添い|前|次|翌|あと|後|件|やつ|ほう|方(?!法)|って|は|こと|(?:先生)?(?:いつ|何[時日曜]))"
    "|(?![今明来何月火水木金土日休中延変次結確朝昼夜午行終始教練前後])[一-龥]"
)
# With these, it is a question of general knowledge.
OF_THE_WORLD = pattern(
    "(?:何|なん)[人個本鍵点年歳位色]|いくつ(?!寝)|いくら|代表|りーぐ|選手|甲子園|おりんぴっく|ぷろ|わーるど|中継|結果|勝[っち]|発祥|生まれ|開いて|やってる|営業|world"
    "|match on|発明|てれび|何時間練習|のがいい"
)


def soonest_titles(viewer: Viewer) -> list[str]:
    """Return what the soonest events that someone may know of are called."""
    calendars = viewer.household.get(CALENDARS)
    return (
        [*islice(calendars.titles_seen(viewer.sees), _MOST_HEARD)] if calendars else []
    )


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


def titles_in(said: str, titles: Iterable[str]) -> list[str]:
    """Return the titles that some words speak of, also as 病院 does of 通院."""
    text = fold(said)
    sorts = {x.lastindex for x in _SORT.finditer(text) if _is_its_own(x)}
    scores = {}
    for title in titles:
        if whole := re.search(re.escape(fold(title)), text):
            scores[title] = 2 * (len(title) > 1 and _is_its_own(whole))
        elif sorts and sorts & {x.lastindex for x in _SORT.finditer(_plainer(title))}:
            scores[title] = 2
        elif likeness(said, title):
            scores[title] = 1
    best = max(scores.values(), default=0)
    return sorted(each for each, score in scores.items() if score == best > 0)


def _plainer(title: str) -> str:
    """Return it folded, with 病院 for 眼科, though not the other way round."""
    return re.sub("(?<![歯理教])科", "病院", fold(title))


def _is_its_own(word: re.Match[str]) -> bool:
    return not _ANOTHER_THING.match(word.string, word.end())
