"""What is left of a Japanese sentence once its verb, times and names are out."""

import re

from ....assist.grammar.sentence import Sentence
from ....assist.grammar.utterance import trimmed
from ....text.patterns import pattern
from .names_ja import Addressee
from .time_runs import Span

LINK = pattern(
    "(?:(?P<quote>って(?:いう|こと)?(?:の[をも]?)?|という|ですと"
    "|よう(?:に|にと|にって)?|の?ことを?|のを|(?<![こごっ])と)|について|の件を?|[をのはがも])$"
)
_REASON = pattern(
    "(?:(?<=[^ん])[だな]?んだ?|だ|です|な|や)?(?:(?<![^たるいうくすむだやん])から|ので|けど)$"
    "|なんで$|(?<=る)んで$|(?:[やだ]|(?<=[るたいうくすん]))(?:けん|さかい|ねん)$"
    "|(?:って)?(?:な?んだ|な?んです|だ)よね$|(?<=[るたいくう])(?:んだよ?|のよ|んよ)$"
)
_FORGETTING = pattern(
    "(?:の?こと|の)?[をは]?、?(?:すぐ|よく|いつも|絶対|また)?(?:忘|わす)れ(?:そう|ない|ん|る|ちゃう|がち|ちゃいそう|っぽい)(?=(?:ように?|ようにって)?$)"
)
_ASIDE = pattern(
    "^(?:もう(?:一度|一回)|ちょっと|あと、|また、|必ず|絶対)、?(?=.)|、?(?:両方|どっちも|忘れずに|ちょっと|一回|必ず|ちゃんと)$"
)
_PADDING = pattern(
    "^(?:(?:さあ?|ね[えー]?|な|え[ーっ]+と|あのー?|うーん|まあ|なんか)、)+|、?(?:その|それの)$|^(?:忘れずに|あとで|後で)、?|^忘れないように、?(?=.)"
)
_FILLER = pattern(
    "(?:さあ?|ね[えー]?|な|え[ーっ]+と|あのー?|その|うーん|まあ|なんか|ちょっと|だけ|[にはも、])*"
)
_CHATTER = pattern(
    "(?:さ[あー]?|ね[えー]?|なあ?|ー|あんな|あの[ねさなー]*|え[えーっ]+と[ねー]?|そう(?:そう|だ|や)|だから|それで|で"
    "|(?:なん|何)(?:だっけ|だった(?:かしら|かな|っけ))|(?:いつも|すぐ|よく|また|最近)*忘れ"
    "(?:てた|ちゃう|ちゃって|る|っぽくて|っぽい|ると(?:困る|いけない))(?:んだよね|んだ|のよ|から|の)?)"
)
_IF = pattern(
    "もし(?!もし)|[ただ]ら(?![こい])|なら(?![なばべいん])|[けれえ]ば|場合|(?:とき|時|(?<=[のるいた])日)(?:は|だけ|には)"
)
_CIRCUMSTANCE = pattern(
    "もし|[雨雪晴曇暑寒]|警報|気温|\\d度|まだ|なかったら|なければ|[いて]たら|場合|日(?:は|だけ)"
)
_ORDER = pattern("(?:[てで][ねよ]?|なさい|ください|時間だよ)(?:って|と)$|ように?$")
_MOVEMENT = pattern(
    "来て|きて(?<!てきて)|帰|迎え|集合|駅|待|起こして|着(?!替)|出て|(?<!持って)(?<![銀旅])行"
)
_STATEMENT = pattern("[いたるうくすだよねら](?:って|と)$")


def _without_chatter(piece: str) -> str:
    """Return words less the phrases, between pauses, that say nothing."""
    phrases = re.findall("[^、。]+[、。]?", piece) if "「" not in piece else [piece]
    kept = "".join(x for x in phrases if not _CHATTER.fullmatch(trimmed(x)))
    return trimmed(_PADDING.sub("", kept))


def message_of(sentence: Sentence, spans: list[Span]) -> tuple[str, bool]:
    """Return the words that are left, and whether they were quoted."""
    reasons, said = [], ""
    for start, end in spans:
        piece = _without_chatter(sentence.utterance.spelling(start, end))
        if because := _REASON.search(piece):
            own = said if said.endswith(("って", "ように")) else ""
            reason = said.removeprefix(own) + piece[: because.start()]
            reasons.append(_FORGETTING.sub("", reason))
            said = own
        elif not _FILLER.fullmatch(piece):
            said += piece
    said = _ASIDE.sub("", said).removeprefix("忘れないように") or said
    forgetting = _FORGETTING.search(said)
    link = forgetting or LINK.search(said)
    said = trimmed(said[: link.start()] if link else said)
    if forgetting:
        said = re.sub("[をの]$", "", said)
    pieces = [re.sub("[がはを]$", "", trimmed(each)) for each in reasons] + [said]
    quoted = bool(reasons or forgetting or (link and link["quote"]))
    quoted = quoted or any(sentence.utterance.is_quoted(start) for start, _ in spans)
    return "、".join(filter(None, pieces)), quoted


def is_conditional(sentence: Sentence, spans: list[Span], first_time: int) -> bool:
    """Tell a condition on the reminder from one in an order that it passes on."""
    for start, end in spans:
        for match in _IF.finditer(sentence.text, start, end):
            clause = sentence.text[start : match.end()]
            in_order = start > first_time and _ORDER.search(
                sentence.text, match.end(), end
            )
            if not sentence.utterance.is_quoted(match.start()) and (
                not in_order or _CIRCUMSTANCE.search(clause)
            ):
                return True
    return False


def is_said_now(
    sentence: Sentence, who: list[Addressee], first_time: int, spans: list[Span]
) -> bool:
    """Tell whether the time is the message's, as in 「パパに7時に帰るって伝えて」."""
    if not who or not spans:
        return not spans
    if first_time < who[0].start < spans[0][0] or spans[-1][1] <= first_time:
        return False
    said = sentence.text[spans[0][0] : spans[-1][1]]
    states = not _ORDER.search(said) and _STATEMENT.search(said)
    return bool(states or _MOVEMENT.search(said))
