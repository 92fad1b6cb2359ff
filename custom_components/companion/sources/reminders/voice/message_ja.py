"""What is left of a Japanese sentence once its verb, times and names are out.

It is cut into clauses. Chatter and talk of forgetting go, and a reason stays where it
says what the reminder is about.
"""

from collections.abc import Iterator
import re
from typing import NamedTuple

from ....assist.grammar.sentence import OPENERS, Sentence
from ....assist.grammar.utterance import trimmed
from ....text.patterns import pattern
from ....text.tokens import kinds_of
from .time_runs import Span

_QUOTE = (
    "(?:(?:よう|ように)?って(?:いう|こと)?(?:の[をも]?|[をも])?|という(?:こと)?を?|ですと"
    "|(?<!おは)(?<!し)よう(?:に|にと)?|の?こと[をも]?|の[をも]|(?<![こごっ])(?<!ない)(?<!べん)と)"
)
LINK = pattern(
    f"(?:(?P<quote>{_QUOTE})|について|の件[をで]?|の旨を?|用[のに]|[をのはがも]"
    "|(?<=[^ぁ-ん])(?<![飲読呼遊休運選並包])で|(?<=[るくすうむ])ん)$"
)
# In 「傘持って言って」, one って stands for two.
_HALF_A_VERB = pattern("(?<!受け)[持取買洗切拾貼]って$")
_VERB_END = "[たるいうくぐすつぶむだやん]"
_BECAUSE = (
    f"(?:な?[んの](?:だ|です|や)|だ|です|じゃ|や|(?<={_VERB_END})(?<!さん)(?<!ちゃん)(?<!くん))"
    "(?:から|けん|さかい|もんで|けども?|けれども?|し(?=、|$))|な?ので(?!す)|(?:ん?です|んだ|(?<=ます))が"
    "|(?<=[^ぁ-ん])なんで(?!す)|(?<=る)でな|(?<=[るいたう])んで(?=、|$)"
)
_TAG = "(?:よ?[ねな][えーぁあ]?|よ|わ[よね]?|さ)"
# What closes a remark, and is not said back.
_CLOSING = (
    f"(?:(?:な|(?<={_VERB_END}))(?:ん(?:だった|だ|です|でしょう?|じゃ|や)|の(?={_TAG}|。)|ん(?=よ)|ねん)"
    f"|(?<=[^ぁ-ん])(?:だった|だ|です|やねん|やで|なの)|(?<=[るた])の(?=、.*。))(?:って)?{_TAG}?"
    f"|(?<=[^ぁ-ん]|[るたい]){_TAG}"
)
_MUST = (
    "(?:なきゃ|なくちゃ|ないと|ねば|にゃ|なあかん|んと)(?:いけない|いかん|ならない"
    "|ならん|だめ)?"
)
_CLAUSE_END = pattern(
    f"(?P<because>{_BECAUSE}){_TAG}?(?:、|。|$)|(?P<bare>{_BECAUSE})"
    f"|(?:{_CLOSING})(?:、|。|$)|(?P<must>{_MUST})(?:、|。|$)|。"
)
_ALWAYS = (
    "(?:(?:私|わたし|僕|俺|わし)[はも]?|いっ?つも|毎[回度年月週日朝晩]|すぐに?|よく|また|つい|絶対に?|ぜったい|たぶん|きっと|どうせ"
    "|最近は?|近[ご頃]ろ?は?|この[ご頃]ろ?|うっかり|しょっちゅう|どうも|ほんと|本当に|ちょっと|この前|こないだ|先[週月]も?|[前今]回も?|去年も?|昨日も?|、)*"
)
_FORGETTING = pattern(
    f"(?:(?P<stem>飲み|出し|買い|消し|閉め|入れ|切り|払い|取り|かけ|塗り|さし|測り)|(?:の?こと|の)?[をはも]?){_ALWAYS}"
    "(?:物|もの|ど)?(?:(?:忘|わす)れ(?!物|もの|ずに.)|覚え(?:られ|て(?:られ|お|て)|と))[^、]*"
)
_PLAIN_FORM = str.maketrans("みしいり", "むすうる")
_CHATTER = pattern(
    "(?:さ[あー]?|ね[えー]?|なあ?|ー|あんな|あ[のっー][ねさなーう]*|え[えーっ]+と[ねー]?|そう(?:そう|だ|や)|だから|それで|で"
    "|なので|その|それ|これ|あれ|まあ|なんか|ちょっと|だけ|[にはもをの]|あと|また|必ず|絶対に?|ちゃんと|毎回|一応|念のため"
    "|両方|どっちも|(?:なん|何)(?:だっけ|だった(?:かしら|かな|っけ))|(?:すまん|すまない|すみません|悪い|わるい|申し訳ない"
    "|ごめん|お手数|面倒)(?:です|んだ)?(?:が|けど)?|やば[いっ]?|しまった|いけない|大事|重要|よかったら|できたら|そしたら"
    "|お願い(?:します|がある(?:んだ|の)?)?|よろしく|頼む[わよ]?|助かる|ありがとう?|以上|(?:今|いま|さっき)(?:聞い|思い出し|気づい|知っ)た[わのよ]?|(?:タイマー|アラーム)じゃなくて|.*(?:かな|っけ)あ?$(?<!さかな)|な?ん?です|ことが?ある(?:んだけど|んですが|の)?|(?:私|わたし|僕|ぼく|俺|わし)[はに]?)+"
)
_PADDING = pattern(
    "^(?:もう(?:一度|一回)|ちょっと|必ず|絶対|あとで|後で|毎回|すまんが|悪いけど|だから|(?:私|わたし|わし|俺|僕)は"
    "|(?:忘|わす)れ(?:ずに|ないように|んように))、?(?=.)"
    "|、?(?:両方|どっちも|忘れずに|ちょっと|(?:もう)?[一1][回度]|また|必ず|ちゃんと|毎回|絶対に?|私に|大きい声で|優しく|それぞれ|(?:始まる|なる|その)(?:とき|時|頃|ころ)に?|(?<=の)がね?"
    "|(?:登録し|セットし|設定し|メモし|覚え)(?:といて|ておいて|て)|(?:その|それの|同じ)(?:日|時間|時刻|時|とき|頃|ころ)?(?:の|に|になったら|は)?)$"
)
_SLIP = pattern(
    "[^ぁ-ん、]+(?:、(?:あ、?)?(?:いや|違う|ちがう|間違えた|じゃなかった)|、?じゃなくて)、?(?=[^ぁ-ん、]|[おご])"
)
_QUOTATION = pattern('[「『"“]([^「『"“]+)[」』"”]、?(?:って|と|$)')
# These explain the asking, and would be odd to hear.
_MOTIVE = pattern(
    "最近|いっ?つも|すぐ|つい|なかなか|毎回|心配|不安|苦手|[年歳]の?せい|夢中|集中|気づ|うっかり|ちゃう|しまう|がち"
    "|忙し|ばたばた|バタバタ|手が離|遅れ|遅刻|怒られ|困る|言われ|大事|聞かない|続かな|サボ|さぼ|寝坊|自信"
)
# 「冷蔵庫に入れて」 does not say what.
_LACKS_SUBJECT = pattern(
    "(?:[^をの]{1,5}[にへ])?.?(?:[りき].)?[ぁ-ん]+|.*(?:それ|その).*"
)
_PREDICATE = pattern("[るたいす]$")
_TOLD = pattern("(?:ように|って|と)[^、]{0,6}言われ.*")
_STALE = pattern(
    "(?:今日|きょう|明日|あした|明後日|あさって|再?来週の?(?:.曜日?)?)(?!まで|から)[はのねさ、]*"
)


class Message(NamedTuple):
    """What is to be said."""

    words: str
    # It was marked as something to say, or came with a reason.
    quoted: bool


class _Clause(NamedTuple):
    words: str
    # Which stretch of the sentence it ends in.
    place: int
    is_remark: bool = False
    # As in だから, which leads on to the message.
    because: str = ""


def _without_chatter(sentence: Sentence, piece: str) -> str:
    """Return words less the phrases, between pauses, that say nothing."""

    def says_nothing(phrase: str) -> bool:
        tokens = sentence.anew(phrase).read()
        return bool(
            _CHATTER.fullmatch(phrase) or (tokens and kinds_of(tokens) <= OPENERS)
        )

    phrases = re.findall("[^、。]+[、。]?", re.sub("[!]+|[…]+|\\.\\.+", "。", piece))
    return "".join(x for x in phrases if not says_nothing(trimmed(x)))


def _clauses(sentence: Sentence, spans: list[Span], verb_at: int) -> Iterator[_Clause]:
    """Yield the clauses. One that a time or a name interrupts goes on after it."""
    carried = ""
    for place, (start, end) in enumerate(spans):
        piece = _without_chatter(sentence, sentence.utterance.spelling(start, end))
        piece = _SLIP.sub("", _PADDING.sub("", trimmed(piece)))
        after = sentence.utterance.raw_span(start, end)[1]
        stops = sentence.utterance.raw.startswith(("。", "!"), after)
        if not piece:
            continue
        if carried and start > verb_at:
            yield _Clause(carried, place - 1)
            carried = ""
        if carried and not re.search("[をにへがで]$", carried):
            carried = re.sub("[のは]$", "", carried) + "、"
        # Within what is quoted, 「もう7時だよ」 keeps its ending.
        quoted = re.search(f"{_QUOTE}$", piece) and not re.search(f"{_MUST}$", piece)
        # What is added after the verb, 「やってないと怒られる」, is a remark.
        stops = stops or (place and start > verb_at and _PREDICATE.search(piece))
        piece, carried, begins = (
            carried + piece + "。" * bool(stops and not quoted),
            "",
            0,
        )
        for found in _CLAUSE_END.finditer(piece):
            because = found["because"] or found["bare"] or ""
            words = piece[begins : found.start()] + (found["must"] or "")
            yield _Clause(words, place, True, because)
            begins = found.end()
        if quoted and piece[begins:] and not piece.endswith(("を", "も", "こと")):
            yield _Clause(piece[begins:], place)
        else:
            carried = piece[begins:]
    if carried:
        yield _Clause(carried, len(spans) - 1)


def _without_forgetting(words: str) -> str:
    """Return the 薬 of 「薬をいつも忘れちゃう」, and 薬飲む for 「薬飲み忘れる」."""
    if not (found := _FORGETTING.search(words)):
        return words
    stem = found["stem"] or ""
    verb = (
        stem + "る"
        if stem.endswith(("め", "れ", "け"))
        else stem[:-1] + stem[-1:].translate(_PLAIN_FORM)
    )
    head = re.sub("(?<=[^ぁ-ん])が(?=[^ぁ-ん、]+$)", "、", words[: found.start()])
    return head + verb + words[found.end() :]


def _own(words: str) -> Message:
    """Return the clause that is the message itself, less what links it to the verb."""
    link = LINK.search(words)
    said = trimmed(words[: link.start()] if link else words)
    if link and _HALF_A_VERB.search(words):
        said = words
    # 「忘れないでね」 and 「忘れてない？」 are meant to be heard.
    heard = re.search(
        "(?:忘|わす)れ(?:ないで|てない|てません|ちゃ[だダ]|るな|んな|ずに)", said
    )
    short = said if heard else _without_forgetting(said)
    quoted = bool(link and link["quote"])
    return Message(trimmed(short), quoted or short != said)


def message_of(
    sentence: Sentence, spans: list[Span], verb_at: int, *, brief: bool = False
) -> Message:
    """Return the words that are left, `brief` if heard often or by others."""
    for start, end in spans:
        if marked := _QUOTATION.search(sentence.utterance.spelling(start, end)):
            return Message(marked[1], True)
        if sentence.utterance.is_quoted(start) and sentence.utterance.is_quoted(
            end - 1
        ):
            return Message(sentence.utterance.spelling(start, end), True)
    clauses = list(_clauses(sentence, spans, verb_at))
    owns = [(x.place, _own(x.words)) for x in clauses if not x.is_remark]
    quoted = len(owns) < len(clauses) or any(x.quoted for _, x in owns)
    owns = [(place, x) for place, x in owns if not _CHATTER.fullmatch(x.words or "で")]
    own = "、".join(x.words for _, x in owns)
    alone = own and brief and not _LACKS_SUBJECT.fullmatch(own)
    said = []
    for each in (x for x in clauses if x.is_remark):
        beside = any(place == each.place for place, _ in owns)
        if beside or not alone:
            said += _remark(sentence, each, leads_on=bool(own), is_quoted=beside)
    telling = [x for x in said if not (_MOTIVE.search(x) or x in own)]
    return Message("、".join([*telling, own] if own else telling or said), quoted)


def _remark(
    sentence: Sentence, clause: _Clause, *, leads_on: bool, is_quoted: bool
) -> list[str]:
    """Return the phrases of a remark that are worth saying back."""
    words = _without_forgetting(_TOLD.sub("", clause.words))
    joins = (
        leads_on and words == clause.words and clause.because.endswith(("から", "ので"))
    )
    # By the time that it is said, 明日 is no longer true.
    words = _without_chatter(sentence, words if is_quoted else _STALE.sub("", words))
    words = re.sub("[がはを]$|(?<=[るくすうむ])の$", "", trimmed(words))
    return [x for x in (words + clause.because * joins).split("、") if x and words]


def ends_a_remark(words: str) -> bool:
    """Tell whether a reason or a whole sentence ends within some words."""
    return bool(_CLAUSE_END.search(words))
