"""Japanese messages with no verb of telling: a note, a call or a question to put."""

from ...assist.grammar.sentence import Request, Sentence
from ...assist.grammar.utterance import trimmed
from ...text.patterns import pattern
from ...text.tokens import kinds_of
from . import answers
from .addressing import addressee_at, is_me, names_at, names_in
from .telling import TIME_WORDS, TIMED, as_message, message_request
from .telling_ja import REASON, VERB, corrected, is_timed

_NOTE_END = (
    "(?:って(?:ね|さ|お願い)?|[よねてい]と)$|(?:って|と|これを?|それを?).{1,12}[にへ]"
    "(?:も|ね|お願い(?:します)?|急ぎで|至急|今?すぐに?)*$"
)
_NOTE = pattern(_NOTE_END)
CUES = (
    f"[呼よ]んで|起こし|[聞訊き]い[てと]|尋ね|たずね|確[認か]|^.{{1,16}}へ.|{_NOTE_END}"
)

_CALLS = pattern("[呼よ]んで(?:きて)?|(?P<wakes>起こして(?:きて|あげて)?)")
_CALLED_TO = pattern("を?(?:(.{0,2}(?:ごはん|ご飯|おやつ|風呂|食))に)?")
_ASKS = pattern(
    "(?:[聞訊き]い|尋ね|たずね|確認し|確かめ)(?:て(?:みて|あげて|おいて)?|といて)"
)
_QUESTION_END = pattern(
    r"(?:(?<!何)か(?:どうか)?[をもと]?|\?|(?<!買)(?<!持)(?<!行)って)+$"
)
# After these, 「って」 quotes, and is not the end of a verb such as 買って.
_QUOTED = pattern(
    "(?:[てでねよるただすけろ]|[なしただいさ遅早寒暑痛多重無良願]い|[おこよろとそ]う|[るすかく]な|から|よろしく|ごめん|[」ー!?])、?って(?:ね|さ|お願い)?$"
)
# These report what happened, or what someone said.
_HEARSAY = pattern(
    "(?:(?:[わらかさ]れ|もらっ|会っ|聞い|似て|言っ|言って)[たる]|(?<!み)たい|んだ|だから)って(?:ね|さ)?$"
)
_TOLD_HOW = pattern(
    "(?:伝え|言っ|送っ|知らせ|教え|(?:連絡|リマインド|通知)し)(?:て|といて|ておいて)[、。]"
)
_LETTER = pattern(
    "(?:(?P<by>[^、。 ]{1,8})(?:から"
    "|より)、?)?(?P<to>[^、。:]{1,20}へ)[、。: ]+(?P<words>.+?)(?:[、。 ]+以上"
    "(?:です|送信)?|[、。 ]+送信)?。?"
)
_THIS = pattern(
    "(?:[、。]?って|(?<=[てでねよるたすいう」])と|(?<=[」、。 ])[これそ]+を?)[、 ]?$"
)
_AFTER_NAME = pattern("(?:ね|お願い(?:します)?|急ぎで|至急|すぐに?|今すぐ)*")


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「花子を呼んで」 or 「パパに何時に帰るか聞いて」."""
    if not sentence.japanese:
        return None
    return _call(sentence) or _question(sentence) or _letter(sentence)


def _letter(sentence: Sentence) -> Request | None:
    """Read 「パパへ 今から帰る」 and 「パパからママへ、…」. A time in it is its own."""
    said = _LETTER.fullmatch(sentence.utterance.raw)
    if (
        not said
        or said["words"].startswith("って")
        or VERB.search(sentence.anew(said["words"]).text)
    ):
        return None
    head = sentence.anew(said["to"])
    to = addressee_at(head, head.opening())
    if not (to and to.end == len(head.text) and any(sentence.household.people)):
        return None
    words = trimmed(
        said["words"].removesuffix("って")
        if _QUOTED.search(said["words"])
        else said["words"]
    )
    signature = f"（{said['by']}より）" if said["by"] else ""
    return message_request(sentence, to.names, words + signature, None)


def _call(sentence: Sentence) -> Request | None:
    text, spelling = sentence.text, sentence.utterance.spelling
    if not (verb := _CALLS.search(text)):
        return None
    if sentence.only(verb.end(), None, ()) is None:
        # 「パパを呼んで、ごはんだから」
        why = spelling(verb.end(), len(text))
        turned = f"{why}、{spelling(0, verb.end())}"
        return (
            _call(sentence.anew(turned))
            if why.endswith("から") and not _CALLS.search(why)
            else None
        )
    reason = REASON.search(text, 0, verb.start())
    start = reason.end() if reason else sentence.opening()
    why = spelling(sentence.opening(), start)
    for who in names_at(sentence, start):
        said = _CALLED_TO.fullmatch(text, who.end, verb.start())
        if said and not (verb["wakes"] and (reason or any(map(is_me, who.names)))):
            what = spelling(*said.span(1)) + "だよ" if said[1] else ""
            words = filter(None, (why, what, "起きて" if verb["wakes"] else "来て"))
            return message_request(sentence, who.names, "、".join(words), None)
    return None


def _question(sentence: Sentence) -> Request | None:
    """Read a question with the name before it or after it."""
    text, start = sentence.text, sentence.opening()
    verb = next(reversed([*_ASKS.finditer(text)]), None)
    if not verb or sentence.only(verb.end(), None, ()) is None:
        return None
    reason = REASON.search(text, 0, verb.start())
    for each in names_in(sentence):
        if not (to := addressee_at(sentence, each.start)):
            continue
        to = corrected(sentence, to)
        if to.end == verb.start():
            span = (start, to.start)
        elif to.start in (start, reason and reason.end()):
            span = (to.end, verb.start())
        else:
            continue
        run = sentence.beginning(*span, TIME_WORDS)
        if (
            kinds_of(run) & TIMED
            and run[-1].kind not in ("OF", "FROM", "UNTIL")
            and (
                sentence.utterance.pause_after(run[-1].end) == run[-1].end
                or not text.startswith(
                    ("帰", "来", "間に合", "着", "迎", "いい"), run[-1].end
                )
            )
        ):
            # 「7時に薬飲んだか聞いて」 is for seven o'clock.
            return None
        words = sentence.utterance.spelling(*span)
        if end := _QUESTION_END.search(words):
            question = f"{trimmed(words[: end.start()])}？"
            return message_request(sentence, to.names, question, None)
    return None


def read_note(sentence: Sentence) -> Request | None:
    """Return the request in 「パパによろしくって」 or 「遅くなるってパパに」."""
    text, utterance = sentence.text, sentence.utterance
    if not (_NOTE.search(text) and any(sentence.household.people)):
        return None
    if utterance.raw.endswith("?") and not text.endswith("って"):
        return None
    if not (to := addressee_at(sentence, sentence.opening())):
        return _name_last(sentence)
    to = corrected(sentence, to)
    words, paused = (
        utterance.spelling(to.end, len(text)),
        utterance.pause_after(to.end) == to.end,
    )
    if (
        paused
        and _QUOTED.search(f"{words.removesuffix('と')}って")
        and words.endswith("と")
    ):
        return read_note(
            sentence.anew(f"{utterance.raw.rstrip('。').removesuffix('と')}って")
        )
    quoted = _QUOTED.search(words)
    if _TOLD_HOW.search(words):
        return None
    if not quoted:
        return None
    message, end = as_message(words[: words.rindex("って")]), text.rindex("って")
    if (
        len(message) < 2
        or is_timed(sentence, to.end, end, message, reminds=False)
        or (_HEARSAY.search(words) and not paused)
    ):
        return None
    if _HEARSAY.search(words):
        return Request(answers.async_offer_to_tell, to=to.names, message=message)
    return message_request(sentence, to.names, message, None)


def _name_last(sentence: Sentence) -> Request | None:
    named = names_in(sentence)
    to = addressee_at(sentence, named[-1].start) if named else None
    if not (to and to.start and _AFTER_NAME.fullmatch(sentence.text, to.end)):
        return None
    utterance = sentence.utterance
    before = utterance.raw[: utterance.raw_span(to.start, to.end)[0]]
    link = _THIS.search(before)
    if not link or (
        link[0].startswith("って") and not _QUOTED.search(before.rstrip("、 "))
    ):
        return None
    message = as_message(before[: link.start()])
    start = sentence.opening()
    if _HEARSAY.search(before) or (
        "「" not in before
        and is_timed(sentence, start, to.start, message, reminds=False)
    ):
        return None
    return message_request(sentence, to.names, message, None)
