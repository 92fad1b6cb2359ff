"""Cutting a message for someone out of a Japanese sentence."""

from functools import partial
import re

from ...assist.grammar.clauses import clauses_of
from ...assist.grammar.sentence import Request, Sentence
from ...text.patterns import pattern
from ...text.times import CLOCKS, REPEATS, TIMES
from ...text.tokens import kinds_of
from . import answers
from .addressing import (
    ME,
    Addressed,
    addressee_at,
    cut_addressee,
    names_at,
)
from .telling import (
    TIME_WORDS,
    TIMED,
    arrival_request,
    as_message,
    message_request,
    starts,
)

CUES = (
    "伝|つたえ|知らせ|しらせ|連絡|れんらく|送[っ信]|おくっ|言[っう付づ]|いっ[てと]|ゆ[っう]|こと[づず]|頼|願|line|らいん|めーる"
    "|めっせーじ|[てとに](?:教|おしえ|通知)|[声び]を?かけ|一報|催促|注意|謝|あなうんす|放送|流し|報告|返[事信]|って[返話投回飛]|共有|申し|帰|戻"
)

_TE = "(?:て(?:おいて|あげて|やって|みて)?|といて|たって|とって)"
_WORD = "(?:伝言|でんごん|こと[づず][けて]|言[付づ][けて]|言伝)"
_MAIL = "(?:line|らいん|めっせーじ|めーる|連絡|れんらく|一報|ひとこと|一言)"
# The first can only be meant for a person, so what comes before it needs no 「って」.
VERB = pattern(
    f"(?P<sure>(?:お?伝え(?:し)?|つたえ|ことづけ|言[付づ]け){_TE}|お伝え(?:ください|願え)"
    f"|(?:{_WORD}|{_MAIL})を?(?:し|送っ|送信し|入れ|打っ|残し){_TE}"
    f"|{_WORD}(?:を?(?:お願い|頼む|頼める))?|(?P<noun>(?<=[にへ]){_MAIL})(?:を?お願い)?)"
    "|(?:言[っう]|(?<=[てとに])いっ|ゆ[っう]|お?[知し]らせし?|[教]え|おしえ|送っ|おくっ|返事?し|返信し|声を?かけ"
    f"|呼びかけ|投げ|回し|まわし|飛ばし|申し上げ|流し|謝っ|話し|(?:りまいんど|通知|放送|あなうんす|お願い|おねがい|催促|注意|報告|念押し|送信|共有|伝達)を?し){_TE}"
    "|頼ん(?:で(?:おいて)?|どいて)|(?<=って)(?:(?:送れ|言え|伝えられ)(?:る|ますか)$|送信$)|(?<=と)送信$"
    f"|(?<=って){_MAIL}(?:を?お願い(?:します)?)?$"
)
_REPORTED = pattern("[るた]|い[るたな](?!だ)|あ[るっり]|ない|ま[すし]")
_LINK = pattern(
    "(?:(?P<quote>って言いたい(?:から|ので|んだけど)|って(?:いう|こと)?(?:の?を)?"
    "|(?<![のただ]あ)と(?:いうことを)?)|(?P<so>よう(?:に"
    "|にと|にって)?)"
    "|の?ことを?|旨を?)(?:だけ|も)?$"
)
_LINKS = pattern("って|と|ように")
# What is still the asking in 「伝えてほしいことがあるんだけど」, and no message.
_PREAMBLE = pattern(
    "(?:ほしい|欲しい|(?:もらい|いただき|おき|し|頼み)たい|(?:くれ|もらえ|頼め|でき)"
    "(?:る|ない|ますか)"
    "|ください|ちょうだい|します|[がも]あ(?:る|ります|って))"
    "(?:(?:こと|事|話|用事?|の)が?あ(?:る|ります|って))?"
    "(?:[んの](?:だ|です|や)(?:けど|けれど|が)?|けど|かな)?"
)
_GOES_ON = pattern(
    "[もみはばをがの]|ほし|欲し|大丈夫|平気|いい|[良よ]か|から|お[いくこ]|あ[げっりる]|く[れる]|[来き][たて]|な[いかく]|しま|ちゃ|正解"
)
_BY = pattern("(?:line|らいん|めっせーじ|めーる|すぴーかー)で")
_HOW = pattern(
    "(?:(?:line|らいん|めっせーじ|めーる)で|今すぐ|すぐに?|至急|急いで|ちょっと|一応|ひとこと|一言|ちゃんと|そう)*"
)
# The と of these quotes nothing.
_ADVERB = pattern(
    "(?:(?:ちょこ?|ず|も|そー?|さ|き|や|ぱ|ちら|さら|ぼそ|びし|ちゃちゃ)っと|ちょいと|きちんと|わざと|ひとこと"
    "|(?<![あいばじ兄姉子])ちゃんと|(?:しっか|ゆっく|はっき|こっそ|やんわ)りと)+$"
)
_THOUGH = ("けど", "けれど", "ですが", "のに")
SLIP = pattern(
    "(?:あっ?|ごめん|えっと)*(?:違う|ちがう|違った|いや|じゃな(?:い|くて|かった)|間違えた|まちがえた|やっぱり?|ちゃう(?:わ)?){1,3}(?:ごめん|わ|や)?"
)
AND_TO = pattern("(?:あっ?|あと|それと|それから|ついでに)*")
# 「駅に迎えに来て」 and 「先に食べてて」 name nobody.
_NO_NAME = pattern(
    "(?:.|一緒|絶対|本当|勝手|最初|最後|無事|適当|代わり|[夕朝昼晩][飯食])に(?!、)"
    "|[^に]+(?<![んま生])に(?:行|[来き][てた]|[いあ]る|寄|着|入|置|迎|向か|帰|出|集合|忘|変|な[るっ]|し[てたと])"
)
CONDITION = pattern("(?:[ただ]ら|なら|れば|(?:とき|時|場合)[はに]?|[のただ]あと)$")
# 「パパに牛乳、ママに卵を頼んで」 is two messages.
_NOUN_AND_PAUSE = pattern("[^ぁ-ん、]を?、$")
_STRANGER = pattern(
    r"([^\Wぁ-ん\d]{1,8}(?<![前後時中日頃的末始週])|[^\Wに]{1,8}?(?:さん|ちゃん"
    r"|くん))[にへ]"
)
# 「7時に帰る」 and 「7時に迎えに来て」 would be too late at seven.
_OF_THE_MESSAGE = pattern(
    "^.{2,12}?(?<=[時分半頃ろ])に[^、]{0,6}"
    "(?:[うくぐすつぶむるだな](?:から|ので|んで|けど)|[うくぐすつぶむる][よね]?[、。])|"
    "(?:[うくぐすつぬぶむるただ]|ない|ません|予定|から|集合|(?:来|(?<!買って)き|帰っ"
    "|起こし)て|迎え.*)(?<!よう)[よねわ]*$"
)
_COMES_HOME = pattern(
    "(?:が|の)?(?:(?:家|うち|いえ)に)?(?:(?:帰|かえ|戻|もど)っ(?:て[き来])?|帰宅し|"
    "(?<=に)[着つ]い)"
    "た(?:ら|(?:とき|時)に?)"
)
REASON = pattern("(?<=[たるいうくすむだやん])から|ので|(?<=[たるな])んで|けど")
# What is left of 「パパへの伝言」, 「伝言です。」 and 「パパにさ、」.
_NO_WORDS = pattern(
    "^の$|^(?:(?:さ[あー]?|ね[えー]?|です|だよ|あ|そうそう|えー?っ?と)[、。])+"
)
# With no time to say it at, this is for someone else.
_LEAVES_WORD = pattern(
    "(?:(?:今日|今夜|今晩|明日)は)?(?:(?![朝昼夜晩夕曜後]|明日|あした|あとで|たら|来[週月]).)*"
    "(?:って|と|ように)(?:言っ(?:ておいて|といて)|頼ん|お願いし)"
)
# 「太郎にもわかるように言って」 has no message.
FOR_THEIR_SAKE = pattern(
    "^(?:も|でも)?(?:よく)?(?:[わ分]かる|聞こえる|見える|伝わる)ように?$"
)
_FOR_ANOTHER = pattern("あげて|やって|^送|^返")
_ANYONE = pattern("誰か|だれか")
# Who comes home, where no one is named.
_UNSAID = ("私",)
_TO_ME = pattern(f"(?:{ME})に")


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「パパに今日遅くなるって伝えて」."""
    if not (sentence.japanese and VERB.search(sentence.text)):
        return None
    found = next(filter(None, (_read(sentence, x) for x in starts(sentence))), None)
    return found or _after_a_reason(sentence)


def _after_a_reason(sentence: Sentence) -> Request | None:
    """Read 「雨だから、パパに洗濯物入れてって言って」. He is told the reason too."""
    text, spelling = sentence.text, sentence.utterance.spelling
    reason = REASON.search(text)
    if not (reason and (to := addressee_at(sentence, reason.end()))):
        return None
    found = _read(sentence, to.start)
    if not (found and (message := found.arguments.get("message"))):
        return found
    because = spelling(sentence.opening(), reason.end())
    return Request(
        found.ability, **found.arguments | {"message": f"{because}、{message}"}
    )


def _read(sentence: Sentence, start: int) -> Request | None:
    text = sentence.text
    awaited, start = _homecoming(sentence, start)
    for verb in reversed(list(VERB.finditer(text, start))):
        if _REPORTED.match(text, verb.end()):
            continue
        closes = sentence.only(verb.end(), None, ()) is not None
        to = _addressee(sentence, start, verb, strangers=awaited is None)
        opens = to and to.start == start and _HOW.fullmatch(text, to.end, verb.start())
        if verb["noun"] and not opens:
            # 「10時にパパに連絡」 is a note to oneself.
            continue
        if opens and not closes:
            if not (span := _after_the_verb(sentence, verb)):
                continue
        elif not closes:
            continue
        elif awaited is None and (last := _last_homecoming(sentence, start, verb)):
            # 「お風呂洗ってってパパが帰ってきたら伝えて」
            awaited, begins, to_last = last
            to = addressee_at(sentence, start)
            span = (to.end if to else start, begins)
            to = to or to_last
            if to and awaited == _UNSAID:
                awaited = to.names
        else:
            to, span = _before_the_verb(sentence, start, verb, to)
        return _message(sentence, verb, to, span, awaited)
    return None


def _after_the_verb(sentence: Sentence, verb: re.Match[str]) -> tuple[int, int] | None:
    """Return the message in 「ママにLINEして、ご飯炊いたよって」."""
    text, end = sentence.text, verb.end()
    if sentence.utterance.pause_after(end) == end:
        return end, len(text)
    if preamble := _PREAMBLE.match(text, end):
        return preamble.end(), len(text)
    # With no pause, the verb may only go on: 「連絡してみようかな」.
    goes_on = (
        verb["noun"]
        or _GOES_ON.match(text, end)
        or clauses_of(sentence.utterance.raw)[-1].asks
    )
    return None if goes_on and not text.endswith("って") else (end, len(text))


def _before_the_verb(
    sentence: Sentence, start: int, verb: re.Match[str], to: Addressed | None
) -> tuple[Addressed | None, tuple[int, int]]:
    """Return who a message is for and its stretch, on either side of the name."""
    if not to or to.start == start:
        return to, (to.end if to else start, verb.start())
    first = addressee_at(sentence, start)
    if first and sentence.text.endswith("も", 0, to.end):
        return to._replace(names=first.names + to.names), (first.end, to.start)
    return to, (start, to.start)


def _message(
    sentence: Sentence,
    verb: re.Match[str],
    to: Addressed | None,
    span: tuple[int, int],
    awaited: tuple[str, ...] | None,
) -> Request | None:
    start, end = _without_manner(sentence, *span)
    if adverb := _ADVERB.search(sentence.utterance.written, start, end):
        end = adverb.start()
    spelled = sentence.utterance.spelling(start, end)
    link = _LINK.search(spelled)
    message = as_message(
        spelled[: link.start()] if link and not link["so"] else spelled
    )
    message = message.removesuffix("って") if link and link["so"] else message
    message = _NO_WORDS.sub("", message)
    if link and FOR_THEIR_SAKE.search(spelled):
        return None
    # 「参観のこと」 is a subject, and the words are still to be asked for.
    message = "" if link and link[0].startswith("のこと") else message
    # 「電話に出ないんだけど、ちょっと声かけて」 says why, and not what.
    calls = verb[0].startswith(("声", "呼び"))
    why = message.endswith(_THOUGH) or (adverb and message.endswith(("から", "ので")))
    speaks = calls or (adverb and (verb["sure"] or verb[0].startswith("言")))
    unsaid = to and not link and speaks and (why or (adverb and not message))
    message = "" if unsaid else message
    if awaited is not None and not message and not (to and "伝" in verb[0]):
        return arrival_request(sentence, awaited, to.names if to else ())
    # What is not quoted may only say when: 「明日パパに連絡して」.
    when = message and (
        CONDITION.search(message)
        or kinds_of(sentence.only(start, end, TIME_WORDS) or ()) & TIMES
    )
    # 「ノートがほしいの、ママに言っといて」
    set_off = (
        to
        and to.start == end
        and sentence.utterance.pause_after(end) == end
        and verb[0].startswith("言")
    )
    if not (
        link
        or unsaid
        or "「" in sentence.utterance.raw
        or ((verb["sure"] or set_off) and not when)
    ):
        return None
    if not to and awaited is None:
        asks = verb["sure"] and (link or (not message and "伝" in verb[0]))
        asks = asks or (
            link
            and (
                _LEAVES_WORD.match(sentence.text, start) or _FOR_ANOTHER.search(verb[0])
            )
        )
        return _to_whom(sentence, start, end, message) if asks else None
    reminds = verb[0].startswith("りまいんど")
    if awaited is None and is_timed(sentence, start, end, message, reminds=reminds):
        return None
    names = to.names if to else awaited or ()
    if _has_two(sentence, start, end):
        return Request(answers.async_offer_to_tell, to=names, message=message)
    return message_request(sentence, names, message, awaited)


def _without_manner(sentence: Sentence, start: int, end: int) -> tuple[int, int]:
    """Return a message's stretch without the 「LINEで」 or 「私に」 at its edges."""
    text = sentence.text
    if _HOW.fullmatch(text, start, end) or _TO_ME.fullmatch(text, start, end):
        return end, end
    if by := _BY.match(text, start):
        return by.end(), end
    by = _BY.search(text, start, end)
    return start, by.start() if by and by.end() == end else end


def _has_two(sentence: Sentence, start: int, end: int) -> bool:
    """Tell whether 「牛乳、ママに卵」 goes on to someone else."""
    other = cut_addressee(sentence, start, end)
    if not other or other.start == start:
        return False
    place = sentence.utterance.raw_span(other.start, other.end)[0]
    return bool(_NOUN_AND_PAUSE.search(sentence.utterance.raw, 0, place))


def _to_whom(sentence: Sentence, start: int, end: int, message: str) -> Request | None:
    """Ask about 「遅くなるって伝えて」, unless it has a name or a time somewhere."""
    words = (x for place in range(start, end) for x in sentence.words_at(place, end))
    timed = any(kinds_of(word) & TIMED for word in words)
    if timed or cut_addressee(sentence, start, end):
        return None
    again = partial(message_request, sentence, message=message, awaited=None)
    known = any(sentence.household.people)
    return Request(answers.async_ask_whom, again=again) if known else None


def _homecoming(sentence: Sentence, start: int) -> tuple[tuple[str, ...] | None, int]:
    """Return whose return 「パパが帰ってきたら」 awaits, and where the rest begins."""
    text = sentence.text
    subjects = [(x.names, x.end) for x in names_at(sentence, start)]
    if anyone := _ANYONE.match(text, start):
        subjects.append(((), anyone.end()))
    subjects.append((_UNSAID, start))
    if 0 < (particle := text.find("が", start) - start) <= 8:
        name = sentence.utterance.spelling(start, start + particle)
        subjects.append(((name,), start + particle))
    for names, end in subjects:
        if comes := _COMES_HOME.match(text, end):
            return names, comes.end()
    # 「パパに、帰ったらお風呂洗ってって伝えて」 is passed on now, as it stands.
    return None, start


def _last_homecoming(
    sentence: Sentence, start: int, verb: re.Match[str]
) -> tuple[tuple[str, ...], int, Addressed | None] | None:
    """Return a homecoming between the message and its verb, its place, and to whom."""
    links = _LINKS.finditer(sentence.text, start, verb.start())
    # The last 「って」 ends the message, but a 「と」 may join two names.
    for link in sorted(links, key=lambda x: x.end() * (1 if x[0] == "と" else -1)):
        first = addressee_at(sentence, link.end())
        awaited, end = _homecoming(sentence, first.end if first else link.end())
        to = first or addressee_at(sentence, end)
        if awaited is not None and max(end, to.end if to else 0) == verb.start():
            return awaited, link.end(), to
    return None


def _addressee(
    sentence: Sentence, start: int, verb: re.Match[str], *, strangers: bool
) -> Addressed | None:
    """Return the addressee at the sentence's beginning, or just before its verb."""
    text, place = sentence.text, start
    opening = addressee_at(sentence, start)
    while found := cut_addressee(sentence, place, verb.start()):
        last = _HOW.fullmatch(text, found.end, verb.start())
        # In 「ママに怒られたってパパに伝えて」, the first name is part of the message.
        if last and (
            not opening
            or _LINK.search(text[: found.start])
            or REASON.search(text, opening.end, found.start)
        ):
            return found._replace(end=verb.start())
        place = found.end
    if opening:
        return corrected(sentence, opening)
    if not strangers or verb[0].startswith(("教", "おしえ")):
        return None
    unknown = _STRANGER.match(sentence.utterance.spelling(start, verb.start()))
    if (
        not unknown
        or _NO_NAME.match(unknown.string)
        or names_at(sentence, start)
        or sentence.read(start, start + len(unknown[1]))
        or kinds_of(sentence.beginning(start, None, TIMES)) & {"PART", "ODD"}
    ):
        return None
    return Addressed((unknown[1],), start, start + unknown.end())


def corrected(sentence: Sentence, to: Addressed) -> Addressed:
    """Return who is meant by 「ママに、あ、違うパパに」 or 「パパに、あとママにも」."""
    text = sentence.text
    slip = SLIP.match(text, to.end)
    lead = slip or AND_TO.match(text, to.end)
    other = addressee_at(sentence, lead.end()) if lead else None
    if other and slip:
        return corrected(sentence, other._replace(start=to.start))
    if other and text.endswith("にも", 0, other.end):
        both = Addressed(to.names + other.names, to.start, other.end)
        return corrected(sentence, both)
    return to


def is_timed(
    sentence: Sentence, start: int, end: int, message: str, *, reminds: bool
) -> bool:
    """Tell whether a time beside the message says when to pass it on."""
    if any(kinds_of(run) & TIMES for run in sentence.endings(start, end, TIME_WORDS)):
        last = sentence.utterance.spelling(start, end)
        if last == message or last.endswith("に"):
            return True
    run = sentence.beginning(start, end, TIME_WORDS)
    kinds = kinds_of(run)
    if (reminds and kinds & TIMES) or (
        kinds & TIMED and sentence.text.endswith("たら", 0, run[-1].end)
    ):
        return True
    if "LATER" in kinds and sentence.text.endswith("で", 0, run[-1].end):
        # 「あと5分で出発」
        return False
    # 「毎日3時」 and 「3時、」 need no particle.
    bare = (run and run[-1].kind in CLOCKS) and (
        kinds & REPEATS or sentence.utterance.pause_after(run[-1].end) == run[-1].end
    )
    at = (bare or "AT" in kinds) and not kinds & {"ODD", "UNTIL", "FROM"}
    # 「キッチンで7時に…」 and 「…の時間だよ」 are for that time.
    then = sentence.text.endswith("で", 0, start) or "時間" in message
    return bool(kinds & TIMED and at and (then or not _OF_THE_MESSAGE.search(message)))
