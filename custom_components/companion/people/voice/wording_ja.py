"""What a Japanese message is to say, and how sure that is."""

from typing import NamedTuple

from ...assist.grammar.clauses import clauses_of
from ...assist.grammar.sentence import Sentence
from ...assist.grammar.spotting import particulars, spot
from ...text.patterns import pattern
from ...text.times import TIMES
from ...text.tokens import kinds_of
from .cutting_ja import QUOTED, Cut
from .envelope_ja import is_paused
from .telling import TIME_WORDS, as_message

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


class Wording(NamedTuple):
    """A message. With no words, they are still to be asked for."""

    words: str
    is_sure: bool


def wording(sentence: Sentence, found: Cut) -> Wording | None:
    """Return what is to be said, if this is a message at all."""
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
    return said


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
    if only_when or not (
        envelope.to or envelope.awaited or "これ" in sentence.text[:2]
    ):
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
