"""The last look at a new reminder, for words that were not put to use.

Readers pass over reasons and remarks, and take what is left for the message. Where
that may have gone wrong, the reminder is read back for a yes before it is stored.
"""

from dataclasses import replace
import re

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.sentence import Sentence
from ....assist.grammar.spotting import spot
from ....text.figures import Often
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.times import CLOCKS, DATES, LENGTHS
from ....text.tokens import Token, kinds_of, values_of
from .drafts import DAYS, Draft

_QUOTATION = pattern('「[^」]*」|"[^"]*"')
# Words in a message that were meant for Companion.
_FOR_COMPANION = pattern(
    # Another request
    "リマイン[ダド]|(?:お知らせ|通知|のやつ)[はをも]?(?:消|止|やめ|いら|変|ずら|そのまま)|のは(?:そのまま|残して)|そのまま残して|もう[一1][個つ]|それと|それから"
    "|(?:教え|知らせ|言っ|伝え|起こし|声かけ|思い出させ)て[ね]?[、。].|(?:言わ|教え|知らせ)な(?:くて|いで)"
    "|(?:だっけ|かな[、。]|\\?).|頼みたい|リストに(?:入れ|追加し)て(?:、|$)|て(?:ほしい|もらいたい)(?:こと|ん)|どうしよう"
    # How it is to be said
    "|のを[^ぁ-ん]+$|スピーカー[でに]|[声語]で[^ぁ-ん]|回.{0,3}繰り返|だけに"
    # An exception or a correction
    "|以外|を?除[いくき]|じゃなく|ではなく|じゃなかった|やっぱ|(?:^|、)(?:違う|ちがう|いや|ううん|間違えた)、|は\\d+時半?、"
    # A time that hangs on something else
    "|^(?:その|それの?)(?:前|後|あと|日|時|とき|次)|[分間日](?:[前後]に|[たし経]っ?たら)|前の[日晩夜]|前日|てから$"
    r"|(?i:\b(?:remind\w*|except|unless|instead|actually|but (?:not|only)|thanks"
    r"|the same|don.?t tell|i mean|or rather|no wait"
    r"|(?:morning|night|evening|day|hours?|minutes) (?:of|before|after)"
    r"|and (?:also |then )?(?:tell me|cancel|delete|move|what|whats))\b)"
)
# No whole phrase begins or ends so.
_TORN = pattern(
    "(?:(?<=[^ぁ-ん])[をへがと]|(?<!よう)(?<![かずめ])に|[をがは]と|という(?:こと)?で?|[^持取買作洗切行帰]って(?=、))(?:、|$)"
    "|^な(?:る|った)[前ら]|^[をにへがでともは](?![ぁ-ん])|^[ぁ-ん]$|^(?:やる|する)(?:こと)?$|^[ぁ-ん]{1,2}、|、(?![ぁ-ん]{1,2}[うくぐすつぶむるてでろ]$)[ぁ-ん]{1,3}(?:、|$)"
    r"|[a-z]{3}(?<!Mrs)[.?!] [A-Z]"
    r"|(?i:^(?:or|and|but|then)\b|\b(?:and|but|or|only|also|the|a|at|until|every)$)"
)
# The 去年と of 「去年と同じ20日に」 goes with the time.
_SAME_AS = pattern(".と(?=同じ)")
_TWO_THINGS = pattern("って[^ぁ-ん]|、|(?i: and )")
_REPEATS = pattern(
    "(?:毎[日朝晩夕週月年回食]|隔[週日月]|[日間分](?:おき|ごと)|[日週月]に?[1-4一二三][回度]|いっぺん|平日"
    r"|しばらく$|当分|当面|(?:これから|今後|いつも)は?、?(?=[朝昼夜夕方の]*\d+時半?に))"
    r"(?!じゃな|ではな|[^、。]{0,8}(?:忘|わす)れ)|(?i:\b(?:every|each|daily|weekly|weekdays?"
    r"|from now on|going forward|while (?:we|i)"
    r"|(?:for|all|the whole) (?:\w+ ){0,3}(?:days|weeks?|months?))\b)"
)
# These end a repeat on a day that is not known.
_FOR_A_WHILE = pattern(
    "休み(?:の間|中)|(?<![\\d時分半曜金])(?<!曜日)まで(?![にはだなでの])|[のる](?:間|あいだ)[はだ、]|期間中|年内|年度[内中]|しばらく|当分|当面"
    r"|(?i:\b(?:until|till|during|for a while)\b)"
)
_PUT_RIGHT = pattern(
    ".*(?:じゃな|ではな|やなくて|いや|違う|ちがう|間違え|やっぱ|そうね)"
)
_AN_EVE = pattern(r"(?i)^the (?:morning|day|evening|night) (?:before|after)\b")
_NOT_MEANT = pattern(
    "[おこそとよろ]うか(?:な|しら)?[、。 ]*(?:どう|でも|迷)|たらどうなる|ことにしたら"
    "|^[^時曜日]+。やっぱ"
    r"|(?i:\b(?:supposed to|forgot to|didn'?t|were going to|should have) remind)"
)


def guarded(draft: Draft, sentence: Sentence) -> Draft:
    """Return a draft as it is, or else so that it asks before it is stored."""
    raw = sentence.utterance.raw
    said = _QUOTATION.sub("", raw)
    message = "" if f"「{draft.message}」" in raw else draft.message
    # The まで of 「7時に駅まで送るって」 is the message's own.
    if _lacks_an_end(draft, re.sub(f"[時半分]に?、?{re.escape(message)}", "", said)):
        end = Token("AT", "", 0, 0), Token("UNTIL", "", 0, 0)
        message = re.sub(
            f"^[^、]*(?:{_FOR_A_WHILE.pattern})、?(?=.)", "", draft.message
        )
        return replace(draft, time=draft.time + end, message=message)
    if _AN_EVE.search(said) and not kinds_of(draft.time) & (DAYS | {"EVE"}):
        return replace(draft, day_in_doubt=True)
    doubt = (
        _FOR_COMPANION.search(message)
        or _TORN.search(message)
        or ("同じ" not in message and any(x in message for x in _SAME_AS.findall(raw)))
        or _NOT_MEANT.search(said)
        or _drops_a_repeat(draft, said)
        or _drops_a_time(draft, sentence)
        or _time_is_the_messages(draft, message)
    )
    return replace(draft, unsure=True) if doubt else draft


def _lacks_an_end(draft: Draft, said: str) -> bool:
    kinds = kinds_of(draft.time)
    bounded = "UNTIL" in kinds_of(draft.time + draft.event)
    repeats = kinds & {"EVERY", "DAYS"} and not kinds & (LENGTHS | {"WEEK", "MONTH"})
    return bool(repeats and not bounded and _FOR_A_WHILE.search(said))


def _drops_a_repeat(draft: Draft, said: str) -> bool:
    """Tell whether it would be said once, though the sentence speaks of a habit."""
    time = draft.time + draft.event * is_relative(draft.time)
    repeats = (
        draft.each_time
        or kinds_of(time) & {"EVERY", "DAYS", "NTH", "UNTIL"}
        or len(values_of(time, "WEEKDAY")) > 1
        # "for seven days"
        or (not draft.japanese and kinds_of(time) >= {"LENGTH", "CLOCK"})
        or any(isinstance(each.value, Often) for each in time)
    )
    return not repeats and bool(_REPEATS.search(said))


def _drops_a_time(draft: Draft, sentence: Sentence) -> bool:
    """Tell whether a day or an hour is neither used, nor heard, nor a reason's."""
    said = sentence.utterance.raw
    if sentence.japanese:
        # What is put right has gone for good reason.
        said = _PUT_RIGHT.sub("", said)
        said = "".join(x.text for x in clauses_of(said) if not x.is_reason)
    known = (*draft.time, *draft.event, *spot(sentence.anew(draft.message)))
    used = {each[:2] for each in known} | {("DAY", "0"), ("DAY", "-1")}
    named = (x for x in spot(sentence.anew(said)) if x.kind in CLOCKS | DATES)
    return any(each[:2] not in used for each in named)


def _time_is_the_messages(draft: Draft, message: str) -> bool:
    """Tell whether the message needs its time back, or has one that was not used."""
    kinds = kinds_of(draft.time)
    if not kinds:
        return False
    if len(values_of(draft.time, "CLOCK")) > 1 and not draft.event:
        # Two things for two times would each be said at both.
        return bool(_TWO_THINGS.search(message))
    if kinds & CLOCKS:
        # "not to eat after nine"
        return not draft.japanese and "LATER" in kinds and not kinds & LENGTHS
    return "の前に" in message and "DATE" not in kinds
