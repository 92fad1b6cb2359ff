"""Sentences that are not said in one go: with slips, out of order, or two in one."""

from collections.abc import Iterator
from dataclasses import replace

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import spot
from ....assist.several import async_each
from ....people.voice.addressing import addressee_at, names_at, names_in
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.slips import reordered, tidied
from ....text.times import CLOCKS
from ....text.tokens import kinds_of, values_of
from . import pairs, setting_en, setting_ja
from .names_ja import TO_SOMEONE
from .one_more import like
from .replies import amended, with_time

# Other sentences are spared a second reading.
_OURS = pattern(
    "りまいん|やつ|伝[え言]|つたえ|言[っうわ]|ゆ[っう]て|っていって|教え|おしえ|[知し]らせ|[起お]こし|声"
    "|か聞|思い出|忘れ|覚え|通知|[時半分]に.*(?:お願い|頼|よろしく)|line|らいん|[時半分]に[し変]|ずらし|きゃんせる|remind|wake|tell|know"
)
_JOINT = pattern(
    "(?:(?:消し|やめ|[止と]め|にし|変え|ずらし|飛ばし|セルし|削除し|ドし"
    "|伝え|教え|言っ|知らせ|起こし|かけ|早め|遅らせ)"
    "(?:て|といて)(?!って|と(?!い)|から|[いあ]?[るた]|ま[すし])|なしで|休みで|キャンセル(?:で|(?![すしにの]))|いらないから|いいから"
    "|[ただ]よ(?=[、。 ]*(?:あと|それと)))(?:ね|ください)?"
    "(?P<gap>[、。 ]*(?:それと|それから|そして|あとは?(?![0-9で])|ついでに"
    "|(?:その)?(?:代|か)わりに|で、)?[、 ]*)(?=.{4})"
    r"|(?P<and>,? (?:and|then|and then|and also|but) |[.;] (?:also,? )?)"
    r"(?=(?i:remind|cancel|delete|move|tell|skip|set|wake|pause|change|let)\b)"
)
# A time, a message and a verb of saying leave no doubt, whatever the message is about.
_SURELY_TIMED = pattern(
    r"^(?!.*(?:やつ|ごみの|[雨雪].{0,5}(?:たら|なら)))(?=.*(?:(?<!何)時|\d:\d|分後|分[たし経]))"
    ".*(?:(?:って|ように?)(?:教え|言っ|知らせ|声|りまいんど|思い出)|になったら(?:教え|言っ|知らせ)"
    "|と同じ時間に.+もりまいんど)"
)
# A repeat, or a time that is set apart, is no part of a message for someone.
_NO_MESSAGE = pattern(
    "さいって\\W*$|[時半分].*ってリマインド(?!.*(?:消|止|やめ|変))"
    "|(?:(?:毎[日週朝晩]|平日|土日).{0,8}[時半分](?:に|だけ)|[時半分]になったら、"
    "|(?:前の[日晩]|前日|の日の[朝昼夜])[^、]{0,6}に(?![帰着行])"
    "|(?:[時半分](?:ごろ|頃|くらい)?に?|(?:[朝昼夜]|夕方)に)、(?![^、]{0,6}(?:[帰着]|迎え|出る|集合|(?<!て)行[くき])))"
    "[^、]*(?:、[^、]*)?(?:って|と|か|ように、?).{0,8}に(?:言っ|伝え|聞い|声を?かけ|呼びかけ)て[ぁ-ん。?]*$"
)
_PROMPTS = pattern(
    "(?:[うくぐすつぶむるい]ように?|[たる]か(?:どうか)?|さいって)、?(?:[^、]{1,8}に)?(?:言っ|聞い|声を?かけ|確認し|促し)て"
)
# In 「床屋に電話するの忘れないように言って」, nobody is to be told.
_OWN_DEED = pattern(
    "のを?(?:忘|わす)れ(?:ない|ん)ように?言|に.*言われ.*(?:から|ので|もんで).*[時半分]に"
    "|^[^、\\d]{1,8}に[^、]{0,8}[時半分]に[^、]{3,}[うくぐすつぶむる]って"
    "(?:(?P<tell>教えて)|言って)[ね。]*$"
)
_AFTERTHOUGHT = pattern(
    "(.+[^っ]て|.+言って)(?:ね|ください)?[、。 ]+(?:あっ?、?)?"
    "(?:(?:いや|ごめん|違う|ちがう|間違えた|やっぱり?|じゃなくて|じゃなかった)"
    "[、。 ]*)+(.+)"
)
_AFTERTHOUGHT_EN = pattern(
    r"(?i)(.+? to .+?)[,.] "
    r"(?:(?:no|wait|sorry|actually|i mean|make (?:it|that)),? )+(.+)"
)
_WHO_SPEAKS = pattern("(?:だけど|だよ|です(?:けど|が)?|やけど|よ)[、。 ]+")
_CALLS_US = pattern(
    "(?:ねえ|ねー|おーい|もしもし)、?[ァ-ヶー]+(?:ちゃん|くん|さん)[、。 ]+"
)
_RATHER = pattern(
    "に?(?:あっ?|いや|ごめん|違う|ちがう|間違えた|まちがえた|やっぱり?|じゃなくて?|ではなくて?|やなくて"
    "|じゃないや?|じゃなかった)+"
)


def read_first(sentence: Sentence) -> Request | None:
    """Read what would be misread as it stands."""
    raw = sentence.utterance.raw
    if not (_OURS.search(sentence.text) or _NO_MESSAGE.search(raw)):
        return None
    found = sentence.understood(rest) if (rest := _after_greeting(sentence)) else None
    if found and "draft" in found.arguments:
        return found
    if found := _put_right(sentence):
        return found
    if _is_no_message(sentence) and (
        found := pairs.read(sentence) or setting_ja.read(sentence)
    ):
        return found
    if (plain := tidied(_right_name(sentence))) != raw and (
        found := sentence.understood(plain)
    ):
        return found
    return pairs.read_for_two(sentence) or next(filter(None, _both(sentence)), None)


def read_surely_timed(sentence: Sentence) -> Request | None:
    """Read 「10時に布団干すって教えて」 before it passes for a question."""
    if not _SURELY_TIMED.search(sentence.text):
        return None
    ways = (sentence, *map(sentence.anew, reordered(sentence.utterance.raw)))
    return next(filter(None, (pairs.read(x) or setting_ja.read(x) for x in ways)), None)


def read_last(sentence: Sentence) -> Request | None:
    """Read what nothing else could, with its parts in the usual order."""
    if not _OURS.search(sentence.text):
        return None
    ways = map(sentence.understood, reordered(sentence.utterance.raw))
    return next(filter(None, ways), None)


def _is_no_message(sentence: Sentence) -> bool:
    """Tell a reminder from words to pass on now, though it has a に as they do."""
    raw = sentence.utterance.raw
    deed = _OWN_DEED.search(raw)
    if deed and (not names_in(sentence) or (deed["tell"] and TO_SOMEONE.search(raw))):
        return True
    return bool(_NO_MESSAGE.search(raw)) or _is_a_routine(sentence)


def _is_a_routine(sentence: Sentence) -> bool:
    """Tell whether someone is to be prompted at an hour on several days."""
    time = spot(sentence) if _PROMPTS.search(sentence.utterance.raw) else []
    repeats = kinds_of(time) & {"EVERY", "DAYS"} or len(values_of(time, "WEEKDAY")) > 1
    return bool(repeats and kinds_of(time) & CLOCKS)


def _put_right(sentence: Sentence) -> Request | None:
    """Read 「3時に薬局って言って。あ、ごめん、4時だった」."""
    ending = _AFTERTHOUGHT if sentence.japanese else _AFTERTHOUGHT_EN
    said = ending.fullmatch(sentence.utterance.raw)
    if not said or len(clauses_of(said[2])) > 1:
        return None
    request = sentence.anew(said[1])
    found = setting_ja.read(request) or setting_en.read(request)
    if not (found and "draft" in found.arguments):
        return None
    return with_time(found, "when", sentence.anew(said[2]))


def _after_greeting(sentence: Sentence) -> str:
    """Return what follows 「花子だよ、」 or 「ねえロボちゃん、」."""
    raw, names = sentence.utterance.raw, names_at(sentence, sentence.opening())
    if names:
        end = sentence.utterance.raw_span(names[0].start, names[0].end)[1]
        said = _WHO_SPEAKS.match(raw, end)
    else:
        said = _CALLS_US.match(raw)
    return raw[said.end() :] if said else ""


def _right_name(sentence: Sentence) -> str:
    """Return 「パパに、あ、違う、花子に…」 from the second name on."""
    raw = sentence.utterance.raw
    for slip in names_at(sentence, sentence.opening()):
        rather = _RATHER.match(sentence.text, slip.end)
        if rather and (right := addressee_at(sentence, rather.end())):
            return raw[raw.index(right.names[0], slip.end) :]
    return raw


def _both(sentence: Sentence) -> Iterator[Request | None]:
    """Yield the requests in 「牛乳のやつは消して、薬は9時にして」 as one."""
    raw = sentence.utterance.raw
    for joint in _JOINT.finditer(raw):
        end = joint.start("and" if joint["and"] else "gap")
        if raw.count("「", 0, end) > raw.count("」", 0, end):
            continue
        rest = raw[joint.end() :]
        # In 「…って言って、あと8時に楽譜って」, the verb goes for both.
        shared = "言って" * (
            "あと" in joint[0] + rest[:2]
            and rest.endswith("って")
            and "言っ" not in rest
        )
        second = sentence.understood(rest + shared)
        first = second and sentence.understood(raw[:end].removesuffix("から"))
        if not (first and second) or second.arguments.get("message") == "":
            continue
        # 「リマインドして、8時に集金袋」 is one request.
        draft = first.arguments.get("draft")
        # 「リマインドはいらないから、曜日だけ教えて」 names none to cancel.
        reference = first.arguments.get("reference")
        if joint[0].startswith("いらないから") and reference and not reference.name:
            continue
        if "again" in first.arguments or (draft and not draft.time):
            continue
        if getattr(second.arguments.get("draft"), "unsure", False):
            continue
        # 「パパに、薬のやつ消して、6時に起こしてって伝えて」 is one message.
        if "reference" in first.arguments and addressee_at(
            sentence, sentence.opening()
        ):
            continue
        other = second.arguments.get("draft")
        # "Trash goes out Friday. Remind me the night before"
        if other and not draft and is_relative(other.time) and not other.message:
            continue
        if draft and other:
            second = amended(second, draft=like(replace(draft, to=()), other))
        yield Request(async_each, requests=_without_doubt(first, second))


def _without_doubt(*requests: Request) -> list[Request]:
    """Let a request that is surely about a reminder vouch for the other."""
    doubts = [getattr(x.arguments.get("reference"), "doubt", None) for x in requests]
    if doubts.count("name") != 1:
        return list(requests)
    return [
        amended(x, reference=replace(x.arguments["reference"], doubt=None))
        if doubt == "name" and x.arguments["reference"].name
        else x
        for x, doubt in zip(requests, doubts, strict=True)
    ]
