"""Asking for quiet, or ending it, in any words: 「会議だから3時まで黙ってて」."""

import re

from ...text.patterns import pattern
from ...text.tokens import Token
from ..grammar.clauses import clauses_of
from ..grammar.hunches import asks
from ..grammar.sentence import Request, Sentence
from ..grammar.spotting import particulars, spot
from . import answers, quiet_hours
from .hush_times import TIME_WORDS, hush, hush_as, with_its_reasons

_SPEAK = (
    "(?:喋|しゃべ|話し?|はな|言|い|ゆ|鳴ら|なら|知らせ|声を?(?:かけ|出)|音を?(?:出|立て)"
    "|話しかけ|騒が)"
)
_NOTICES = "(?:お?知らせ|通知|あなうんす|放送|声かけ|おしゃべり)"
QUIET = (
    "(?:おやすみ|静かな|(?:喋|しゃべ)らない|(?:静|しず)かにする)時間(?!が)|おやすみもーど(?=.*時から)"
    "|(?:静|しず)かに(?!(?:し|せ)(?:てい?)?(?:なく|んで)|するの)|(?:黙|だま)(?:っ|れ|り)"
    "|(?:(?<=時間)|(?<=[分半])|(?<=まで))(?:だけ|は)?(?:おやすみ|お休み)してて"
    "|おとなしく|お口ちゃっく|(?<=[今ま]は)やめて$|そっとし|[放ほ]っ(?:てお|と)いて|さいれんと(?=[でに])"
    "|口を[き利]か(?:ないで|んで|んといて)"
    "|(?:^|(?<=[、。 ]))しーっ?(?![つとるずふ])|うるさ|やかまし"
    "|(?:(?:喋|しゃべ)[らん]|話さ|話しかけ|(?<=も)(?:言わ|鳴らさ|知らせ)|[声音][をに]?(?:出さ|立て)|声を?かけ|邪魔し|割り込ま)(?:ないで|んといて|んで|なくていい|ないように|ない設定)"
    "|(?:喋|しゃべ)(?:るな|っちゃ(?:だめ|駄目))"
    "|(?:(?<=一日)|(?<=まで)|(?<=時間)|(?<=分))(?:みゅーと|(?:おやすみ|静か|まなー)もーど(?=[でに]))"
    f"|{_NOTICES}[はをも]?(?=.*(?:止め|切っ|おふ|しない(?:で|設定|よう)|なし[でに]|禁止|いらない|控え|やめ|休みに|みゅーと|鳴らさ))"
    r"|\b(?:quiet|hush|shh+|shush|shut up|pipe down|keep it down|silen(?:t|ce)"
    r"|not a (?:peep|sound)|mute (?:your|the|all) announcements"
    r"|(?:dont|do not|no|stop) (?:talk|speak|disturb|interrupt|announc|notif|nois)\w*)"
)
SPEAK_UP = (
    f"{_SPEAK}(?:っ|し|う|い)?て(?:くれて)?も?(?:いい|ええ|よい|よか|大丈夫|かまわ|構[わい]|ok|おっけ)"
    "|(?:(?:静|しず)かに(?:し|せ)(?:てい?)?|黙(?:ら|ってい?))(?:なくて|んで)"
    "|(?:(?:静|しず)か(?:に(?:する|して(?:る|た))(?:の|設定|時間)|な時間|もーど)|黙(?:る|ってる)の|(?:おやすみ|まなー|さいれんと)もーど|おやすみ時間)"
    ".{0,4}(?:終|おわり|おしまい|解除|やめ|おふ|もういい|なくし|いらない)|^みゅーとを?解除"
    f"|(?:普通に|いつも通りに|また){_NOTICES}して"
    "|(?:普通|ふつう|いつも(?:通|どお)り)に(?:戻|もど)[しっ]て(?:も?いい|大丈夫)"
    f"|{_NOTICES}[はを]?(?:また|もう|普通に|ふつうに|いつも通りに?)?(?:再開|戻|元に|していい|おん)"
    r"|\b(?:you can|you may|ok to|free to) (?:talk|speak)(?: up)?"
    r"|\bunmute\b(?: yourself)?$"
    r"|stop being quiet|(?:turn off|cancel|remove|no more) (?:the )?quiet hours"
)
_QUIET, _SPEAK_UP = pattern(QUIET), pattern(SPEAK_UP)
# What else may stand in the clause that asks. Any other noun is what is to be quiet.
_AROUND = pattern(
    f"{_NOTICES}|止め|切っ|おふ|休み|控え|みゅーと|鳴らさ|お?願い|頼[むみ]|下さい|頂戴|欲しい|少[し々]|今から|何も|全部|一[旦切]|普通|通り|音声の|[一1]日中?"
    "|^.*?(?:の間|[るい](?:間|あいだ)|中(?:[はだで]|(?=[0-9]))|るまで)|間|程度?|位|大丈夫|構|解除|終|再開|元|戻|次"
    "|禁止|設定|変[え更]|翌|以降|過ぎ|前|今後|帯"
    r"|\b(?:be|keep|stay|for|the|an?|next|rest|of|bit|while|please|can|could|would|you|just|me|us|go"
    r"|now|up|again|more|little|need|i|it|some|to|ok|okay|hey|about|any"
    r"|between|and|after|before|ever|always|on|hours|are|set|make|change|at)\b"
)
_NO_ORDER = pattern(
    "(?:おふ|みゅーと|静か)に?しないで|(?:止め|やめ)ないで|"
    "してた|してくれて|(?<!黙)って(?:言|伝|い)|かった|てる|てい[るた]|なった|だね|ですね"
)
# A recogniser drops the question mark.
_IS_IT_SO = pattern("(?:かにし|黙っ)てい?(?:る|ます)[のか]?$")
_EITHER = pattern(
    "(?:時間?半?|分)(?:か|または)[0-9]|(?<![時0-9:])[0-9]+分から[0-9]+(?:時間|分)"
    "|[時半分]まで.*(?:いや|やっぱり?)[0-9].*まで"
)
_ANOTHER_SOUND = pattern("(?:音量?|声|てれび|らじお|音楽|えあこん|機)[はを]?$")
_TIMED = pattern(
    r"そっと|[一1今]日|まで|時|毎|夜|分間|[分半後]から|から.+から|until|till|from|after|every|between|hours"
)
_TO_US = pattern("もう|いつも|静か|知らせ|通知|声かけ|again")
# This may as well undo a change, unless the need for quiet is said to be over.
_AS_BEFORE = pattern(
    "(?!.*(?:終わ|起きた|済ん|帰った|静か|知らせ|通知|声かけ)).*(?:普通|ふつう|り)に(?:戻|もど)"
)
_NIGHTLY = pattern("[夜晩][のもは間]|毎|(?:する|な|み)時間|hours")
_PLAINER = (
    (pattern(r"(?i)\b(?:the next|another) half(?: an|-)? ?hour"), "30 minutes"),
    (pattern(r"(?i)\b(until|till) one\b(?=\W*(?:please|$)|,)"), r"\1 1 o'clock"),
    (pattern("(?<=[時分半])(?:になったら|を?過ぎたら)"), "から"),
    (pattern("(?<=[時分半])以降は?(?!.*(?:まで|[0-9]時))"), "から朝まで"),
    (pattern(r"(?i)\b(from \d[\w: ]{0,7}) to (?=\d)"), r"\1 until "),
    (pattern(r"(?i)\bbetween (\d[\w: ]{0,7}) and (?=\d)"), r"from \1 until "),
)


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
        is_a_time = each.only(0, None, TIME_WORDS | {"AWHILE"})
        if place in places or (is_a_time and "だから" not in each.text):
            own.append(clause.text)
        elif _ANOTHER_SOUND.search(each.text) or (
            clause.orders
            and not re.search("普通に|寝かせ|休ませ", clause.text)
            and not clause.text.endswith(("て、", "で、"))
        ):
            return None
    return sentence.anew("".join(own))


def _is_all_read(own: Sentence, words: re.Pattern[str]) -> bool:
    known = [x.span() for each in (words, _AROUND) for x in each.finditer(own.text)]
    known += [(x.start, x.end) for x in spot(own) if x.kind in TIME_WORDS]
    return "ごみ" not in own.text and all(
        "ぁ" <= letter <= "ん"
        or letter in "ー "
        or any(a <= place < b for a, b in known)
        for place, letter in enumerate(own.utterance.written)
    )


def read_quiet(sentence: Sentence) -> Request | None:
    """Read a request for quiet among reasons and remarks."""
    own = _asking_clause(sentence := _plainly(sentence), _QUIET)
    if (
        not own
        or is_for_someone(sentence)
        or _SPEAK_UP.search(sentence.text)
        or _NO_ORDER.search(own.text)
    ):
        return None
    favour = re.search("くれ|もらえ|いただ|お願|でき|you|please|^do not", own.text)
    if (asks(own) and not favour) or not _is_all_read(own, _QUIET):
        return None
    is_half = re.search("うるさ|やかまし|はやめて$", own.text)
    if is_half and len(_QUIET.findall(own.text)) == 1:
        return None
    if daily := quiet_hours.request(sentence, own):
        return daily
    if (said := with_its_reasons(sentence, own)) is None:
        return Request(answers.async_ask_when)
    return hush_as(said, is_reason=said is not own)


def vetted(sentence: Sentence, request: Request) -> Request:
    """Ask for no hush in what may be a question, or gives a choice of times."""
    if request.ability is not answers.async_hush or not _QUIET.search(sentence.text):
        return request
    if _IS_IT_SO.search(sentence.text):
        return Request(answers.async_how_long_hushed)
    if _EITHER.search(sentence.text):
        return Request(answers.async_ask_when)
    return request


def _plainly(sentence: Sentence) -> Sentence:
    raw = sentence.utterance.raw
    for said, plain in _PLAINER:
        raw = said.sub(plain, raw)
    return sentence if raw == sentence.utterance.raw else sentence.anew(raw)


def read_with_reasons(sentence: Sentence) -> Request | None:
    """Keep 「3時まで会議だから」 from being dropped as a mere reason."""
    text, raw = sentence.text, sentence.utterance.raw
    has_more = _QUIET.search(text) and (_TIMED.search(text) or clauses_of(raw)[1:])
    return read_quiet(sentence) if has_more else None


def read_speak_up(sentence: Sentence) -> Request | None:
    """Read leave to speak again. With no hush, the words may be for someone else."""
    own = _SPEAK_UP.search(sentence.text) and _asking_clause(sentence, _SPEAK_UP)
    if not own or asks(own) or particulars(spot(own), "person", "day"):
        return None
    is_hushed = answers.hushed_until(sentence.household) is not None
    if not _is_all_read(own, _SPEAK_UP) or _NIGHTLY.search(own.text):
        return None
    if not (is_hushed or _TO_US.search(sentence.text)) or _AS_BEFORE.match(
        sentence.text
    ):
        return None
    if later := particulars(spot(own), "time"):
        # 「8時になったらしゃべっていいよ」
        end = [*later, Token("UNTIL", "", 0, 0)]
        return hush(own, end) if is_hushed else None
    return Request(answers.async_unhush)
