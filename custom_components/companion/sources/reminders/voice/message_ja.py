"""What is left of a Japanese sentence once its verb, times and names are out.

It is cut into clauses. Chatter and talk of forgetting go, and a reason stays where it
says what the reminder is about.
"""

from collections.abc import Iterator
import re
from typing import NamedTuple

from ....assist.grammar.sentence import Sentence
from ....assist.grammar.utterance import trimmed
from ....text.patterns import pattern
from .chatter_ja import MOTIVE, TALK, says_nothing, without_chatter, without_forgetting
from .time_runs import Span

# The よう of 「行くように」 quotes. That of 「食べよう」 belongs to its verb.
_SO_THAT = "(?<=[うくぐすつぬぶむるいんの])よう"
_QUOTE = (
    f"(?:(?:{_SO_THAT}に?)?って(?:いう|こと)?(?:の[をも]?|[をもで])?|(?:のを)?という(?:こと)?[をで]?|ですと"
    f"|{_SO_THAT}(?:に|にと)?|の?こと[をも]?|の[をも]|とか|みたいな感じで"
    "|(?<![こごっ])(?<!ない|べん|のあ|たあ|だあ|わざ)と)"
)
LINK = pattern(
    f"(?:(?P<quote>{_QUOTE})|について|の件[をで]?|の旨を?|用[のに]|[をのはがも]"
    "|(?<=[^ぁ-ん])(?<![飲読呼遊休運選並包])で|(?<=[るくすうむ])ん)$"
)
# In 「傘持って言って」, one って stands for two.
_HALF_A_VERB = pattern(
    "(?<!受け)(?<!締)(?<!締め)(?:[持取買洗切拾貼]|(?<=[^ぁ-ん]|が)あ)って$"
)
_VERB_END = "[たるいうくぐすつぶむだやん]"
_BECAUSE = (
    f"(?:な?[んの](?:だ|です|や)|だ|です|じゃ|や|(?<={_VERB_END})(?<!さん)(?<!ちゃん)(?<!くん))"
    "(?:から|(?<!とい)けん|け[えぇー]|さかい|もんで|けども?|けれども?|し(?=、|$))|な?ので(?!す)|(?:ん?です|んだ|(?<=ます))が"
    "|(?<=[^ぁ-ん])なんで(?!す)|(?<=[る会])でな|(?:(?<=[るたうくむ])|(?<=かん|たい|んだ)|(?<![まん])だ)で(?=、|$)|(?<=[るいたう])んで(?=、|$)"
)
_TAG = "(?:よ?[ねな][えーぁあ]?|よ|わ[よね]?|さ)"
# What closes a remark, and is not said back.
_CLOSING = (
    f"(?:(?:な|(?<={_VERB_END}))(?:ん(?:だった|だ|です|でしょう?|じゃ|や)|の(?={_TAG}|。)|ん(?=よ)|ねん)"
    f"|(?<=[^ぁ-ん])(?:だった|だ|です|でしょう?|じゃん?|やねん|やで|なの)|(?<=[るた])の(?=、.*。)|(?<=ない)の(?=、|$))(?:って)?{_TAG}?"
    f"|(?<=[^ぁ-ん]|[るたい]){_TAG}|じゃん|(?<=そう)だ{_TAG}?|(?<=たい)でね|(?<=る)のう|(?<=から)(?:で|なの|だ|です)|ことにしてい?るの?"
)
_MUST = (
    "(?:なきゃ|なくちゃ|なくては|ないと|ねば|にゃ|なあかん|んと)(?:いけない|いかん|ならない"
    "|ならん|だめ)?"
)
_QUOTED = pattern(f"{_QUOTE}$(?<!ないと)")
_CLAUSE_END = pattern(
    f"(?P<because>{_BECAUSE}){_TAG}?(?:、|。|$)|(?P<bare>{_BECAUSE})"
    f"|(?:{_CLOSING})(?:、|。|$)|(?P<kept>{_MUST}|(?<![持取買作洗切行帰あな])って(?=、)){_TAG}?(?:、|。|$)|。"
)
# Talk of forgetting ends at a time, or it would take the message with it.
_RUNS_ON = pattern(
    "(?!.*(?:忘れ|わすれ|覚え)).*(?:[をにへが]|(?<![るたう])で|(?<![あ-わ])(?:と|から))"
)
_QUOTATION = pattern('[「『"“]([^「『"“]+)[」』"”]、?(?=って|と|$|「)')
# 「冷蔵庫に入れて」 does not say what.
_LACKS_SUBJECT = pattern(
    "(?:[^をの]{1,5}[にへ])?.?(?:[りき].)?[ぁ-ん]+|.*(?:それ|その).*"
)
_PREDICATE = pattern("(?:[るたいす]|思う|かも|はず)$")
_A_THING = pattern(
    r"(?!.*(?:[^ぁ-ん][がはで]|\d時)).*[^ぁ-ん](?:[のにへをも]ね?|ね)?"
    "|(?:.*、)?(?:あと|それと|それから|ついでに).+|.+のも"
)
_HAS_IT = pattern("(?:.曜日?[はに]?)?([^ぁ-ん]{2,})(?:が?ある|だ|な)(?:から|ので)")
_MYSELF = pattern("^(?:ぼく|わたし|あたし|おれ|[僕私俺](?=.曜))は?(?=[^ぁ-ん達])")
_TOLD = pattern("(?:ように|って|と)[^、]{0,6}言(?:われ|っても).*")
_STALE = pattern(
    "(?:今[日夜晩]|きょう|明日|あした|明後日|あさって|再?来週の?(?:.曜日?)?)(?!まで|から|の?うち|中)(?:に(?![ぁ-ん]))?[はのねさ、]*"
    "|^(?:いま|さっき)、?"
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


def _clauses(sentence: Sentence, spans: list[Span], verb_at: int) -> Iterator[_Clause]:
    """Yield the clauses. One that a time or a name interrupts goes on after it."""
    utterance, carried = sentence.utterance, ""
    for place, (start, end) in enumerate(spans):
        said = utterance.spelling(start, end)
        piece, added = without_chatter(sentence, said), start > verb_at
        stops = utterance.raw.startswith(("。", "!"), utterance.raw_span(start, end)[1])
        ends = (stops or "。" in said) if not piece else TALK.search(carried)
        if carried and (added or ends):
            yield _Clause(carried, place - 1, is_remark=not added)
            carried = ""
        piece = re.sub("、と(?:。これ)?$", "って", piece)
        if not piece:
            continue
        carried = "" if says_nothing(carried) else carried
        if carried and not _RUNS_ON.fullmatch(carried):
            carried = re.sub("[のは]$", "", carried) + "、"
        # Within what is quoted, 「もう7時だよ」 keeps its ending.
        along = place < len(spans) - 1 and re.search("(?<![あ-わ」])と$", piece)
        quoted = _QUOTED.search(piece) and not (along or TALK.search(piece))
        # What is added after the verb, 「やってないと怒られる」, is a remark.
        stops = stops or bool(place and added and _PREDICATE.search(piece))
        piece, begins = carried + piece + "。" * (stops and not quoted), 0
        for found in _CLAUSE_END.finditer(piece):
            words = piece[begins : found.start()] + (found["kept"] or "")
            because = found["because"] or found["bare"] or ""
            yield _Clause(words, place, not words.endswith("って"), because)
            begins = found.end()
        carried = piece[begins:]
        if quoted and carried and not carried.endswith(("を", "も", "こと")):
            yield _Clause(carried, place)
            carried = ""
    if carried:
        yield _Clause(carried, len(spans) - 1)


def _own(words: str) -> Message:
    """Return the clause that is the message itself, less what links it to the verb."""
    link = LINK.search(words)
    said = trimmed(words[: link.start()] if link else words)
    said = re.sub("(?<=[^ぁ-ん][るくすうむ])の$", "", said)
    if link and _HALF_A_VERB.search(words):
        said = words
    # 「忘れないでね」 and 「忘れてない？」 are meant to be heard.
    heard = re.search(
        "(?:忘|わす)れ(?:ないで|てない|てません|ちゃ[だダ]|るな|んな|ずに)", said
    )
    short = said if heard else without_forgetting(said)
    quoted = bool(link and link["quote"])
    return Message(trimmed(short), quoted or short != said)


def _stands_alone(clause: _Clause) -> bool:
    words = _own(clause.words).words
    return not (
        clause.is_remark or says_nothing(words) or _LACKS_SUBJECT.fullmatch(words)
    )


def _is_a_thing(clause: _Clause) -> bool:
    words = trimmed(clause.words)
    return not (clause.because or MOTIVE.search(words)) and bool(
        _A_THING.fullmatch(words)
    )


def message_of(
    sentence: Sentence, spans: list[Span], verb_at: int, *, brief: bool = False
) -> Message:
    """Return the words that are left, `brief` if heard often or by others."""
    for start, end in spans:
        if marked := _QUOTATION.findall(sentence.utterance.spelling(start, end)):
            return Message("、".join(marked), True)
        if sentence.utterance.is_quoted(start) and sentence.utterance.is_quoted(
            end - 1
        ):
            return Message(sentence.utterance.spelling(start, end), True)
    clauses = list(_clauses(sentence, spans, verb_at))
    asked = [x for x in clauses if spans[x.place][0] < verb_at]
    if asked and _stands_alone(asked[-1]):
        # Of what is added after such a request, only a thing is part of it.
        clauses = [x for x in clauses if x in asked or _is_a_thing(x)]
    owns = [(x.place, _own(x.words)) for x in clauses if not x.is_remark]
    quoted = len(owns) < len(clauses) or any(x.quoted for _, x in owns)
    owns = [(place, x) for place, x in owns if not says_nothing(x.words)]
    own = "、".join(x.words for _, x in owns)
    whole = own and not _LACKS_SUBJECT.fullmatch(own)
    said = []
    for each in (x for x in clauses if x.is_remark):
        beside = any(place == each.place for place, _ in owns)
        phrases = _remark(sentence, each, leads_on=bool(own), is_quoted=beside)
        if beside or not whole:
            said += phrases
        elif not brief:
            said += [x for x in phrases if not TALK.search(x)]
    subject = re.match("[おご]?[^ぁ-ん、]+", own)
    said = [x for x in said if not (subject and x.startswith(subject[0]))]
    # 「習字あるから」 adds nothing to 習字道具.
    said = [x for x in said if not ((on := _HAS_IT.fullmatch(x)) and on[1] in own)]
    telling = [x for x in said if not (MOTIVE.search(x) or x in own or says_nothing(x))]
    words = "、".join([*telling, own] if own else telling or said)
    return Message(words.replace("を、", "を"), quoted)


def _remark(
    sentence: Sentence, clause: _Clause, *, leads_on: bool, is_quoted: bool
) -> list[str]:
    """Return the phrases of a remark that are worth saying back."""
    words = without_forgetting(_TOLD.sub("", clause.words))
    joins = (
        leads_on and words == clause.words and clause.because.endswith(("から", "ので"))
    )
    # By the time that it is said, 明日 is no longer true.
    holds = is_quoted or ("明日" in words and re.search("今[日夜晩]", sentence.text))
    words = _MYSELF.sub("", words)
    words = without_chatter(sentence, words if holds else _STALE.sub("", words))
    words = re.sub("(?<!なくて)[がはを]$|(?<=[るくすうむ])の$", "", trimmed(words))
    return [x for x in (words + clause.because * joins).split("、") if x and words]


def ends_a_remark(words: str) -> bool:
    """Tell whether a reason or a whole sentence ends within some words."""
    return bool(_CLAUSE_END.search(words))
