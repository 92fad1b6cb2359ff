"""What messages have in common in both languages. One with a time is a reminder."""

from collections.abc import Iterator

from ...assist.grammar.sentence import OPENERS, Request, Sentence
from ...assist.grammar.spotting import spot
from ...assist.grammar.utterance import trimmed
from ...text.patterns import pattern
from ...text.times import CLOCKS, LENGTHS, REPEATS, TIMES
from ...text.tokens import kinds_of
from . import answers
from .addressing import (
    is_everyone,
    is_me,
    lookup,
    names_in,
)

TIME_WORDS = TIMES | {"AT", "OF", "LATER", "ON", "THE", "NEXT", "FROM", "EVE"}
TIMED = CLOCKS | LENGTHS | REPEATS

# What may have been said to us, and not to whom the message is for.
_NOT_FOR_THEM = pattern(
    # Another request, or a slip of the tongue.
    "(?:って|と)、?(?:伝え|言っ|送っ|知らせ|教え|聞い)(?:て|といて)"
    "(?![たるなま])|伝言|リマインド|(?:^|[、。… ])(?:いや|違う|ちがう|間違えた|あ"
    "|えー?っ?と|うーん|やっぱり?|じゃな(?:くて|かった))[、。… ]|、じゃなくて"
    # How to say it, or what a recogniser writes for silence.
    "|[「」]|^(?:[^ぁ-ん]{1,4}語で|.{1,4}声で|[優や]さ?しく|丁寧に|元気よく)|ご視聴"
    r"|(?i:\b(?:and|then|also) (?:turn|switch|set|play|add|remind me|tell|ask|let)\b"
    r"|\b(?:no wait|i mean|scratch that|actually|u[hm])\b|, no,)"
)
# No whole utterance begins or ends so.
_CLIPPED = pattern(
    "^(?:を|[がへ](?![んっまや])|から(?!あげ|だ)|って|[はもの][、。 ]"
    "|あと(?![0-9で何少ち])|それと|それから)"
    "|(?:[をがへ]|(?<!にち)(?<!ばん)(?<![では])は|(?<!大事)(?<=[^ぁ-ん])[にのとやっ]|にも|けど"
    "|[っんし][てで]き|[てり]まし|くださ?|お願|(?:なん|何)だっ(?:け|たかな?|たっけ))$"
    r"|(?i:^(?:and|or|but|later|of)\b"
    r"|\b(?:the|an?|my|your|our|and|or|but|because|if|to|at|of|with|about)$)"
)
# These only point at the words, which are then asked for.
_POINTS = pattern(
    "[こそあ][れう]|(?:[こそあ]の|さっきの|今の|例の|同じ|いつもの)(?:こと|話|件|やつ|の)?|何か|なんか"
    "|(?i:later|tomorrow|tonight|this|that|it|something|so|back|the same|nothing)"
)
_SECRET = pattern("内緒|ないしょ|秘密|サプライズ|(?i:secret|surprise)")
# With @ for a name.
_ANOTHER_ADDRESSEE = pattern(
    r"(?:[^ぁ-ん、]を?、|[るたいて]、|って、?)@に|@に?は?(?:内緒|ないしょ|秘密|言わな|伝えな)|^(?:と|あと|それと)、?@"
    r"|(?i:\band @ (?:that|to)\b)"
)


def starts(sentence: Sentence) -> Iterator[int]:
    """Yield where it may begin, since a name such as ロボホン is also a way to call."""
    yield 0
    for each in sentence.beginning(0, None, OPENERS | {"NOW"}):
        yield each.end + sentence.text.startswith(" ", each.end)


def as_message(words: str) -> str:
    """Return words without the marks around them, but a question stays one."""
    return trimmed(words) + "？" * words.rstrip("、 ").endswith("?")


def message_request(
    sentence: Sentence,
    to: tuple[str, ...],
    message: str,
    awaited: tuple[str, ...] | None = None,
    *,
    is_sure: bool = True,
) -> Request | None:
    """Send a message or, in any doubt, offer to. Every reader's goes through here."""
    known = all(lookup(sentence, each) or is_everyone(each) for each in to)
    if not any(sentence.household.people) and (awaited is not None or not known):
        # Such a household's names are for its own agent.
        return None
    if all(map(is_me, to)) and kinds_of(spot(sentence)) & TIMED:
        # 「7時に…って私だけに教えて」 is a private reminder.
        return None
    message = "" if _POINTS.fullmatch(message) else message
    if f"「{message.rstrip('？')}" not in sentence.utterance.raw:
        is_sure &= not (
            _NOT_FOR_THEM.search(message)
            or _CLIPPED.search(message)
            or _turns_to_another(sentence, message)
        )
    # "Everyone" would take in the one from whom it is kept.
    is_sure &= not (any(map(is_everyone, to)) and _SECRET.search(message))
    waits = {} if awaited is None else {"when_home": awaited}
    request = Request(answers.async_tell, to=to, message=message, **waits)
    return request if is_sure else offered(request)


def _turns_to_another(sentence: Sentence, message: str) -> bool:
    """Tell whether a name in it may be a second addressee: 「牛乳、ママに卵」."""
    words = sentence.anew(message)
    for each in names_in(words):
        before = words.utterance.raw[
            : words.utterance.raw_span(each.start, each.end)[0]
        ]
        said = f"{before}@{words.text[each.end :]}"
        if _ANOTHER_ADDRESSEE.search(said) and not is_me(each.names[0]):
            return True
    return False


def offered(request: Request | None) -> Request | None:
    """Return a message as one that needs a yes."""
    if (
        request
        and request.ability is answers.async_tell
        and request.arguments["message"]
    ):
        return Request(answers.async_offer_to_tell, **request.arguments)
    return request


def arrival_request(
    sentence: Sentence, awaited: tuple[str, ...], to: tuple[str, ...] = ()
) -> Request | None:
    """Return the request to hear when someone is home."""
    if not any(sentence.household.people) or any(map(is_me, awaited)):
        return None
    return Request(answers.async_tell_of_arrival, names=awaited, to=to)
