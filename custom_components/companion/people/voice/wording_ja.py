"""What a Japanese message is to say, how sure that is, and whether it is for now."""

from typing import NamedTuple

from ...assist.grammar.clauses import clauses_of
from ...assist.grammar.sentence import Sentence
from ...assist.grammar.spotting import particulars, spot
from ...text.patterns import pattern
from ...text.times import CLOCKS, REPEATS, TIMES
from ...text.tokens import kinds_of
from .addressing import cut_addressee
from .cutting_ja import QUOTED, Cut
from .envelope_ja import is_paused
from .telling import TIME_WORDS, TIMED, as_message

CONDITION = pattern(
    "[ただ]ら|なら|れば|(?:(?:とき|時|場合)[はに]?|[のただ](?:あと|後)で?|てから)$"
)
# The 「って」 after these is the verb's own, and the one that quotes is missing.
_STEM = pattern(
    "(?:[買待持帰取洗作言使払送貰拾寄切貼入座守戻配残売走縛乗謝]|(?<![旅銀])行|手伝|頑張|がんば|もら|しま|終わ|や)$"
)
GREETING = pattern(
    "よろしく|ありがとう|おめでとう|おやすみ|おはよう|おかえり|ごめんね?"
)
# With no pause, the verb may only go on: 「連絡してみようかな」.
_GOES_ON = pattern(
    "[もみはばをがのるたっ]|ほし|欲し|大丈夫|平気|い[いるたなま]|[良よ]か|から|お[いくこ]|あ[げっりる]|く[れるだ]|[来き][たて]"
    "|な[いかく]|しま|ちゃ|正解|ま[すし]|し[てたな]"
)
# 「太郎にもわかるように言って」 has no message.
_FOR_THEIR_SAKE = pattern(
    "(?:も|でも)?(?:よく)?(?:[わ分]かる|聞こえる|見える|伝わる)よう"
)
# 「片付けるよう」 lacks its に, but 「食べよう」 is whole.
_SO_THAT = pattern("(?:[うくぐすつぬぶむる]|ない)よう$")
_EITHER = pattern(
    "(?:[るたい]|[^ぁ-ん何誰])か(?![らけえっいか]).|[こそとぼもよろお]う$"
)
_FALSE_START = pattern(
    "^[^、。]{1,6}[、…]+(?:あっ?、)?(?:じゃなくて|じゃなかった|違う、|いや、)、?"
)
_WHY, _THOUGH = ("から", "ので"), ("けど", "けれど", "ですが", "のに")
# 「7時に帰る」 and 「7時に迎えに来て」 would be too late at seven.
OF_THE_MESSAGE = pattern(
    "^.{2,12}?(?<=[時分半頃ろ])に[^、]{0,6}"
    "(?:[うくぐすつぶむるだな](?:から|ので|んで|けど)|[うくぐすつぶむる][よね]?[、。])|"
    "(?:[うくぐすつぬぶむるただ]|ない|ません|予定|から|集合|(?:来|(?<!買って)き|帰っ"
    "|起こし)て|迎え.*|(?:帰れ|来|間に合|着|いい).*？)(?<!よう)[よねわ？]*$"
)


class Wording(NamedTuple):
    """A message. With no words, they are still to be asked for."""

    words: str
    is_sure: bool


def wording(sentence: Sentence, found: Cut) -> Wording | None:
    """Return what is to be said now, if this is a message at all."""
    words = found.words(sentence)
    if found.envelope.sort == "asks":
        said = _question(found, words)
    elif found.link in QUOTED:
        said = _quoted(sentence, found, words)
    elif found.link == "subject":
        # 「参観のこと」 is a subject, and not yet the words.
        is_news = words.endswith(("た", "なる", "ない", "れる"))
        said = Wording("" if sentence.text[found.end] == "の" else words, is_news)
    elif found.is_announced:
        said = _announced(sentence, found, words)
    elif found.link == "end":
        said = _unpaused(sentence, found, words)
    else:
        said = _unquoted(sentence, found, words)
    if not said or found.envelope.awaited is not None or found.is_announced:
        return said
    return None if _ends_timed(sentence, found) else _for_now(sentence, found, said)


def _ends_timed(sentence: Sentence, found: Cut) -> bool:
    """Tell whether a time after a remark says when: 「帰る頃、4時に…って花子に」."""
    if not found.envelope.to or cut_addressee(sentence, 0, found.start):
        return False
    starts = (x for x in range(found.start + 1, found.end) if is_paused(sentence, x))
    last = found._replace(start=max(starts, default=found.start))
    return not _for_now(sentence, last, Wording(last.words(sentence), True))


def _question(found: Cut, words: str) -> Wording | None:
    if found.link in QUOTED or words.endswith("？"):
        either = "か" * bool(found.link == "whether" and _EITHER.search(words))
        return Wording(f"{words.removesuffix('？')}{either}？", not _STEM.search(words))
    is_subject = (
        found.link == "verb" and found.envelope.to and not CONDITION.search(words)
    )
    return Wording(f"{words.removesuffix('を')}は？", False) if is_subject else None


def _quoted(sentence: Sentence, found: Cut, words: str) -> Wording | None:
    if found.link == "so":
        whole = words + "に" * bool(_SO_THAT.search(words))
        return None if _FOR_THEIR_SAKE.match(words) else Wording(whole, True)
    if (
        found.link == "quote"
        and _STEM.search(words)
        and not is_paused(sentence, found.end)
    ):
        return Wording(f"{words}って", False)
    meant = _FALSE_START.sub("", words)
    return Wording(meant, meant == words)


def _announced(sentence: Sentence, found: Cut, words: str) -> Wording | None:
    """Read the words of 「パパに伝言、鍵はポストの中」."""
    envelope = found.envelope
    only_when = (
        kinds_of(sentence.only(found.start, found.end, TIME_WORDS) or ()) & TIMES
    )
    if only_when or not (envelope.to or envelope.awaited):
        return None
    # 「パパに連絡して、心配だから」
    is_order = envelope.verb and not envelope.verb[0].startswith("伝言")
    is_why = is_order and words.endswith(_WHY + _THOUGH)
    return Wording(words, not (is_why or envelope.sort == "other"))


def _unpaused(sentence: Sentence, found: Cut, words: str) -> Wording | None:
    """Read words that follow the verb with no pause."""
    text, verb = sentence.text, found.envelope.verb
    if text.endswith("って") and not text.startswith("って", found.start):
        quoted = words.removesuffix("って")
        return Wording(words, False) if _STEM.search(quoted) else Wording(quoted, True)
    asks = clauses_of(sentence.utterance.raw)[-1].asks
    if (
        not verb
        or found.envelope.sort == "noun"
        or asks
        or _GOES_ON.match(text, found.start)
    ):
        return None
    return Wording(words, verb[0].startswith("伝言"))


def _unquoted(sentence: Sentence, found: Cut, words: str) -> Wording | None:
    """Read words that no 「って」 closes. They may only say when, how or why."""
    envelope, is_apart = found.envelope, found.link == "pause"
    endings = sentence.endings(found.start, found.end, TIME_WORDS)
    if CONDITION.search(words) or any(kinds_of(each) & TIMES for each in endings):
        return None
    if not envelope.verb:
        # 「先に寝てて。これ花子に」
        return Wording(words, True) if "れ" in sentence.text[found.end :] else None
    quoted, _, how = words.rpartition("って")
    if quoted and how and not is_apart and not _STEM.search(quoted):
        # 「遅くなるって丁寧に伝えて」
        is_manner = not particulars(spot(sentence.anew(how)))
        return Wording(as_message(quoted), False) if is_manner else None
    if envelope.sort != "sure" and not (
        envelope.sort in ("says", "sends") and (is_apart or GREETING.fullmatch(words))
    ):
        errand = f"{words.removesuffix('を')}をお願い"
        return Wording(errand, False) if envelope.verb[0][0] == "頼" else None
    if words.endswith(_THOUGH):
        return Wording("", True)
    is_sure = GREETING.fullmatch(words) or (is_apart and not words.endswith(_WHY))
    return Wording(words.removesuffix("を"), bool(is_sure))


def _for_now(sentence: Sentence, found: Cut, said: Wording) -> Wording | None:
    """Leave it to the reminders if a time at its head says when to pass it on."""
    text, verb = sentence.text, found.envelope.verb
    run = sentence.beginning(found.start, found.end, TIME_WORDS)
    if not (kinds := kinds_of(run)) & TIMES or sentence.utterance.is_quoted(
        found.start
    ):
        return said
    end = run[-1].end
    if text.startswith(("たら", "になったら"), end - 2 * text.endswith("たら", 0, end)):
        return None
    if verb and verb[0].startswith("りまいんど"):
        return None
    # 「毎日3時」 and 「3時、」 need no particle, and 「あと5分で出発」 is for now.
    bare = run[-1].kind in CLOCKS and (kinds & REPEATS or is_paused(sentence, end))
    at = (bare or "AT" in kinds) and not kinds & {"ODD", "UNTIL", "FROM"}
    at = at and not ("LATER" in kinds and text.endswith("で", 0, end))
    # 「キッチンで7時に…」 and 「…の時間だよ」 are for that time.
    then = text.endswith("で", 0, found.start) or "時間" in said.words
    is_own = OF_THE_MESSAGE.search(said.words)
    if kinds & TIMED and at and (then or not is_own):
        return None
    # 「夕方、牛乳買ってきて」 and 「明日おめでとう」 may be for then or for now.
    set_off = "PART" in kinds and is_paused(sentence, end) and not is_own
    greets = GREETING.search(text, end) and run[-1].kind != "OF" and text[end] != "は"
    may_wait = (
        kinds & REPEATS
        or set_off
        or (greets and not text.startswith(("今", "昨"), found.start))
    )
    return said._replace(is_sure=False) if may_wait else said
