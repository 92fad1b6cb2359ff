"""Asking for quiet, or ending it, in any words: 「会議だから3時まで黙ってて」."""

from datetime import datetime, time, timedelta
import re

from ...text.patterns import pattern
from ...text.times import CLOCKS, DATES, LENGTHS, TIMES, days_of, length_of, when_of
from ...text.tokens import Token, kinds_of, values_of
from ..grammar.clauses import clauses_of
from ..grammar.hunches import asks
from ..grammar.sentence import Request, Sentence
from ..grammar.spotting import particulars, spot
from . import answers

_BEGINS = {"noon": 12, "pm": 17, "night": 19}
_ENDS = {"morning": 12, "am": 12, "noon": 13, "pm": 18}
_MORNING = time(7)
_DAY = timedelta(1)

_SPEAK = (
    "(?:喋|しゃべ|話し?|はな|言|い|ゆ|鳴ら|なら|知らせ|声を?(?:かけ|出)|音を?(?:出|立て)"
    "|話しかけ|騒が)"
)
_NOTICES = "(?:お?知らせ|通知|あなうんす|放送|声かけ|おしゃべり)"
QUIET = (
    "(?:静|しず)かに(?!(?:し|せ)(?:てい?)?(?:なく|んで)|するの)|(?:黙|だま)(?:っ|れ|り)"
    "|おとなしく|(?<=[今ま]は)やめて$|そっとし"
    "|(?:^|(?<=[、。 ]))しーっ?(?![つとるずふ])|うるさ|やかまし"
    "|(?:(?:喋|しゃべ)ら|話さ|話しかけ|(?<=も)(?:言わ|鳴らさ)|[声音][をに]?(?:出さ|立て)|声を?かけ|邪魔し)(?:ないで|んといて|んで|なくていい|ないように)"
    "|(?:喋|しゃべ)るな"
    f"|{_NOTICES}[はをも]?(?=.*(?:止め|切っ|おふ|しないで|なしで|いらない|控え|やめ|みゅーと|鳴らさ))"
    r"|\b(?:quiet|hush|shush|shut up|pipe down|keep it down|silen(?:t|ce)"
    r"|not a (?:peep|sound)"
    r"|(?:dont|do not|no|stop) (?:talk|speak|disturb|interrupt|announc|notif|nois)\w*)"
)
SPEAK_UP = (
    f"{_SPEAK}(?:っ|し|う|い)?て(?:くれて)?も?(?:いい|ええ|よい|よか|大丈夫|かまわ|構[わい]|ok|おっけ)"
    "|(?:(?:静|しず)かに(?:し|せ)(?:てい?)?|黙(?:ら|ってい?))(?:なくて|んで)"
    "|(?:(?:静|しず)か(?:に(?:する|して(?:る|た))の|もーど)|黙(?:る|ってる)の|(?:おやすみ|まなー|さいれんと)もーど)"
    ".{0,4}(?:終|おしまい|解除|やめ|おふ|もういい)"
    f"|{_NOTICES}[はを]?(?:また|もう|普通に|いつも通りに?)?(?:再開|戻|元に|していい|おん)"
    r"|\b(?:you can|you may|ok to|free to) (?:talk|speak)(?: up)?"
    r"|\bunmute\b(?: yourself)?$"
    r"|stop being quiet"
)
_QUIET, _SPEAK_UP = pattern(QUIET), pattern(SPEAK_UP)
# What else may stand in the clause that asks. Any other noun is what is to be quiet.
_AROUND = pattern(
    f"{_NOTICES}|止め|切っ|おふ|控え|みゅーと|鳴らさ|お?願い|頼[むみ]|下さい|頂戴|欲しい|少[し々]|今から|何も|全部|一[旦切]|普通|通り"
    "|^.*?(?:の間|[るい](?:間|あいだ)|中[はだで]|るまで)|間|程度?|位|大丈夫|構|解除|終|再開|元|戻|次"
    r"|\b(?:be|keep|stay|for|the|an?|next|rest|of|bit|while|please|can|could|would|you|just|me|us|go"
    r"|now|up|again|more|little|need|i|it|some|to|ok|okay|shh+|hey|about|any)\b"
)
_NO_ORDER = pattern(
    "(?:おふ|みゅーと|静か)に?しないで|(?:止め|やめ)ないで|"
    "してた|してくれて|って(?:言|伝|い)|かった|てる|てい[るた]|なった|だね|ですね"
)
_UNTIL = pattern("そっと|まで|[時分]間|until|till")
_TIME = TIMES | {"FROM", "NOW", "NEXT", "THIS"}


def until(tokens: list[Token], now: datetime) -> datetime | None:
    """Return when the quiet that some time words ask for is to end."""
    kinds, today = kinds_of(tokens), now.date()
    parts = values_of(tokens, "PART")
    if kinds & CLOCKS:
        end = when_of([x for x in tokens if x.kind != "UNTIL"], now)
        return end if isinstance(end, datetime) else None
    if kinds & LENGTHS and not kinds & DATES:
        return now + (length_of(tokens) or answers.HUSH)
    if not kinds & (DATES | {"PART"}):
        return now + answers.HUSH
    days = days_of([x for x in tokens if x.kind in DATES - {"DATE"}], today)
    if "UNTIL" in kinds and "DATE" in kinds:
        days = days_of(tokens, today)
    day, part = days[-1] if days else today, parts[-1] if parts else None
    hours = _BEGINS if "UNTIL" in kinds else _ENDS
    if part in hours:
        end = datetime.combine(day, time(hours[part]), now.tzinfo)
        return end if end > now else None
    # "Until morning", "until tomorrow" and "tonight" all end with the night.
    end = datetime.combine(day, _MORNING, now.tzinfo)
    names_the_morning = "UNTIL" in kinds and (part or day <= today + _DAY)
    is_small_hours = day == today and end > now
    return end if end > now and (names_the_morning or is_small_hours) else end + _DAY


def hush(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask for quiet from now. One that is to begin later is offered from now."""
    kinds, now = [each.kind for each in tokens], sentence.now
    starts_later = False
    if "FROM" in kinds:
        place = kinds.index("FROM")
        cut = place if sentence.japanese else [*kinds, "UNTIL"].index("UNTIL")
        starts_later = bool(kinds_of(tokens[:cut]) & TIMES)
        tokens = tokens[cut:]
        if starts_later and not kinds_of(tokens) & (LENGTHS | {"UNTIL"}):
            return None
        if starts_later and kinds_of(tokens) & LENGTHS:
            return None
    elif "UNTIL" not in kinds:
        days = days_of([x for x in tokens if x.kind in DATES - {"DATE"}], now.date())
        starts_later = bool(days) and days[0] > now.date()
        starts_later |= "pm" in values_of(tokens, "PART") and now.hour < 12
        if kinds_of(tokens) & CLOCKS:
            return None
    if "EVERY" in kinds or not (end := until(tokens, now)):
        return None
    ability = answers.async_offer_hush if starts_later else answers.async_hush
    return Request(ability, length=end - now)


def is_for_someone(sentence: Sentence) -> bool:
    """Tell whether it is said to one of the family: 「蓮、静かにしなさい」."""
    first = sentence.anew(clauses_of(sentence.utterance.raw)[0].text)
    people = particulars(spot(first), "person")
    return bool(people) and (people[0].start, people[0].end) == (0, len(first.text))


def _asking_clause(sentence: Sentence, words: re.Pattern[str]) -> Sentence | None:
    """Return the last clause that has some words, where the others are only remarks."""
    clauses = clauses_of(sentence.utterance.raw)
    said = [sentence.anew(each.text) for each in clauses]
    places = [n for n, each in enumerate(said) if words.search(each.text)]
    if not places:
        return None
    own = []
    for place, (clause, each) in enumerate(zip(clauses, said, strict=True)):
        if place in places or each.only(0, None, _TIME | {"AWHILE"}):
            own.append(clause.text)
        elif (
            clause.orders
            and "普通に" not in clause.text
            and not clause.text.endswith(("て、", "で、"))
        ):
            return None
    return sentence.anew("".join(own))


def _is_all_read(own: Sentence, words: re.Pattern[str]) -> bool:
    known = [x.span() for each in (words, _AROUND) for x in each.finditer(own.text)]
    known += [(x.start, x.end) for x in spot(own) if x.kind in _TIME]
    return "ごみ" not in own.text and all(
        "ぁ" <= letter <= "ん"
        or letter in "ー "
        or any(a <= place < b for a, b in known)
        for place, letter in enumerate(own.utterance.written)
    )


def read_quiet(sentence: Sentence) -> Request | None:
    """Read a request for quiet among reasons and remarks."""
    own = _asking_clause(sentence, _QUIET)
    if (
        not own
        or is_for_someone(sentence)
        or _SPEAK_UP.search(sentence.text)
        or _NO_ORDER.search(own.text)
    ):
        return None
    favour = re.search("くれ|もらえ|いただ|お願|でき|you|please", own.text)
    if (asks(own) and not favour) or not _is_all_read(own, _QUIET):
        return None
    tokens = [each for each in spot(own) if each.kind in _TIME]
    is_half = re.search("うるさ|やかまし|はやめて$", own.text)
    if is_half and len(_QUIET.findall(own.text)) == 1:
        return None
    if not particulars(tokens):
        # 「3時まで会議だから静かにして」
        said = [each for each in spot(sentence) if each.kind in _TIME]
        tokens = said if kinds_of(said) & (LENGTHS | {"UNTIL"}) else []
    return hush(own, tokens)


def read_with_reasons(sentence: Sentence) -> Request | None:
    """Keep 「3時まで会議だから」 from being dropped as a mere reason."""
    if not _UNTIL.search(sentence.text) or not _QUIET.search(sentence.text):
        return None
    return read_quiet(sentence)


def read_speak_up(sentence: Sentence) -> Request | None:
    """Read leave to speak again. With no hush, the words may be for someone else."""
    own = _SPEAK_UP.search(sentence.text) and _asking_clause(sentence, _SPEAK_UP)
    if not own or asks(own) or particulars(spot(own), "person", "day"):
        return None
    is_hushed = answers.hushed_until(sentence.household) is not None
    if not _is_all_read(own, _SPEAK_UP) or not (
        is_hushed or re.search("もう|静か|知らせ|通知|again", sentence.text)
    ):
        return None
    return Request(answers.async_unhush)
