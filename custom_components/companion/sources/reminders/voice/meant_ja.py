"""Whether a Japanese sentence with a time in it asks for a reminder at all."""

import re
from typing import Literal

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.sentence import Sentence
from ....text.figures import Often
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.times import CLOCKS
from ....text.tokens import Token, fold, kinds_of, values_of
from .drafts import DAYS, EXACT
from .finding import DEVICE, mentioned, recognisable
from .message_ja import Message, ends_a_remark
from .names_ja import PLAIN_VERB, Addressee
from .time_runs import Span
from .verbs_ja import VERB, Verb

type Certainty = Literal["sure", "unsure"] | None

NOUN = pattern(
    "[おご]?[^ぁ-ん]+(?:[のき-ん][^ぁ-ん]*)?|.*(?:ごはん|おやつ|くすり|[みりきえし])"
)
THING = pattern(
    ".*(?:[^ぁ-ん]|ごはん|おやつ|くすり|ふろ|ごみ|[みりきえしびげけいめ](?<![しなた]い)(?<!なし)"
    "|(?P<deed>[^ぁ-ん](?:[ぁ-ん]{0,2}|まとめ)[うくぐすつぶむる](?<!ます|です|てる|いる|なる|そう|よう|ろう)))"
)
_LOOKED_UP = pattern(
    "天気|気温|温度|湿度|ニュース|予定|予報|時刻|電車|番組|何|なに|いつ|どこ|暑さ|警報|[方店]$|料理|レシピ|[るた](?:人|もの)$|^.?[ぁ-ん]*る$"
    "|[^とんす]か$|たら$|に$"
)
_GARBAGE_DAYS = pattern(
    "(?:ゴミ|ごみ)(?:出し)?の?(?:日|予定|種類|収集)|(?:何|なに|なん|日|あした|きょう)の?(?:ゴミ|ごみ)(?!袋|出し)"
)
_MARKED = pattern(
    "(?<![持取買作洗切送帰行使払待拾貼も入座寄な])って(?!き|い[っく]|て)|[るすくむう]よう|ないよう|[」、]と[。、]?(?![ぁ-ん])|」と"
)
_WRITTEN_ELSEWHERE = pattern("(?:かれんだー|予定表?|すけじゅーる|りすと|めも)に")
_SOME_TIME = pattern(
    "(?:着い|帰っ|終わっ)たら.+って$|どこかで|そのうち|月になったら|あとで|後で|のちほど|後ほど|(?:忘|わす)れ(?:てい?たら|そう|ちゃう|っぽ|(?:ない|ん)よう)|(?:[のた](?:あと|後)|[のる](?:前|まえ|とき|時))に?.+って$"
)
_ABOUT_PLANS = pattern("予定|天気|何|なに|いつ(?!も)|どこ|誰|[るい]日$|あるか")
_CLOCKS_OF_OTHERS = ("あらーむ", "目覚まし", "たいまー")
_MEALS = pattern("毎食|食[後前]")
# An order to a device, a question, or a change to what is already there.
_FOR_OTHERS = pattern(
    "あらーむ|目覚まし|たいまー|りすと|(?<!薬)かれんだー|おん$|おふ$|[消点]灯|[消切]す|切る|つける|[開閉]め?け?る|再生"
    "|起動|停止|施錠|るんば|給湯|運転|らじお$|(?:掃除|洗濯)機$|静か|しずか|みゅーと|すぬーず|もう[一1][回度]"
    "|天気|気温|予報|予定|にゅーす|番組|電車|何|なに|いつ|どこ|誰|です|設定|変更|せっと|ずら|延[期長]|きゃんせる"
    "|なし|休み|^(?:寝る|起きる|帰る|着く|帰宅|到着)$|もーど|知らせ|通知|のやつ|っけ"
    "|^(?:大丈夫|楽しみ|無理|了解|承知|最高|残念|微妙|ok)$"
)
# With a mere お願い, the house itself may be meant to do these.
_FOR_THE_HOUSE = pattern(
    "お?(?:風呂|ふろ)|.*(?:湯[は張]り|沸かす?|追い[焚だ]き)|出前.*|ご(?:飯|はん)|炊飯|掃除|こーひー|たくしー|.*迎え"
)
_ERRAND = pattern("[のをにへ][^ぁ-ん]|(?:確認|連絡|電話|予約|掃除|申請|提出|支払い)$")
_PUTS_IT_DOWN = pattern(
    "(?<!予約を)(?<!予約)入れ(?:(?:と|てお)いて|たい)|で(?:入れて|せっと)|作りたい"
)
_CHORE = pattern("掃除|そうじ|交換|代|料|支払|点検|修理|水|ふぃるたー|返|買|練習")
_IF = pattern(
    "(?<!し)もし(?!もし|れ)|(?<!よかっ)(?<!でき)(?<!そし)(?<!忘れ)(?<!忘れて)(?<!くれ)(?<!もらえ)[ただ]ら(?![こいし])"
    "|なら(?![なばべいんし])|(?<!なけ)(?<!でき)[けれえ]ば(?!あ)|なければ(?!な|い)|場合|いない(?:とき|時|間)に"
    "|(?:とき|(?<![\\d一二三四五六七八九十日])時|(?<=[のるいた])(?<!その)日)(?:は|だけ|には)"
)
_CIRCUMSTANCE = pattern(
    "もし|[雨雪晴曇暑寒]|警報|気温|\\d度|まだ|なかったら|なければ|[いて]たら|場合|日(?:は|だけ)"
)
_ORDER = pattern("(?:[てで][ねよ]?|なさい|ください|時間だよ)(?:って|と)$|ように?$")
_MOVEMENT = pattern(
    "来て|きて(?<!てきて)|帰|迎え|集合|駅|待|起こして|着(?!替)|出て|(?<!持って)(?<![銀旅])行"
)
_STATEMENT = pattern("[いたるうくすだよねら](?:って|と)$")


def is_for_others(message: str) -> bool:
    """Tell whether words with no verb of ours are an order or a question."""
    folded = fold(message)
    device = DEVICE.search(folded) and not _CHORE.search(folded)
    return bool(device or _FOR_OTHERS.search(folded))


def certainty(
    sentence: Sentence, verb: Verb, time: tuple[Token, ...], said: Message
) -> Certainty:
    """Return how surely a reminder is asked for, or None if it is not."""
    kinds = kinds_of(time)
    # A timer is Home Assistant's, unless it is only what the reminder is about.
    timer = "タイマー" in said.words and not kinds & CLOCKS
    if not said.quoted and (timer or _GARBAGE_DAYS.search(said.words)):
        return None
    # 「9時に役所って開いてる？ 教えて」
    if verb.said.startswith("教") and re.search(
        "[るい]\\?\\W*教", sentence.utterance.raw
    ):
        return None
    # 「目薬のリマインダー10時」 may as well move the one that is there.
    bare = verb.noun and not verb.make and sentence.text.endswith("の", 0, verb.start)
    if bare and any(each.name == said.words for each in recognisable(sentence)):
        return "unsure" if kinds & EXACT else None
    if verb.weak:
        return _with_no_verb(sentence, verb, time, said)
    later = (
        (said.quoted or verb.likely or verb.said.startswith("言"))
        and said.words
        and _SOME_TIME.search(sentence.text, 0, verb.start)
    ) or (
        re.search("忘れっぽ|物忘れ", sentence.text)
        and not (_LOOKED_UP.search(said.words) and not PLAIN_VERB.search(said.words))
        and not _GARBAGE_DAYS.search(said.words)
        and sentence.text.endswith("を", 0, verb.start)
    )
    return (
        "sure"
        if (later and not verb.relay) or _is_no_question(verb, time, said)
        else None
    )


def _with_no_verb(
    sentence: Sentence, verb: Verb, time: tuple[Token, ...], said: Message
) -> Certainty:
    """Judge 「毎朝7時に水やり、お願い」 and 「3時に歯医者、覚えといて」."""
    kinds, text, raw = kinds_of(time), sentence.text, sentence.utterance.raw
    forgets = verb.keep or re.search("(?:忘|わす)れ", text)
    exact = kinds & (CLOCKS | {"LATER"})
    timed = exact or kinds & {"PART", "EVERY"} or is_relative(time)
    if not (said.words and (timed or (verb.keep and kinds & DAYS))):
        return None
    if _WRITTEN_ELSEWHERE.search(text) or fold(said.words) in _CLOCKS_OF_OTHERS:
        return None
    *earlier, _ = clauses_of(raw)
    if "-1" in values_of(time, "DAY") or any(
        (x.orders or "?" in x.text)
        and not (VERB.search(fold(x.text)) or _MARKED.search(x.text))
        for x in earlier
    ):
        return None
    marked, repeats = _MARKED.search(raw), kinds & {"EVERY", "NTH"}
    if not verb.said:
        # 「パパ、7時に帰るって」 is hearsay.
        orders = text.endswith("さいって")
        explained = ends_a_remark(raw) and NOUN.fullmatch(said.words.split("、")[-1])
        asked = repeats or orders or explained or kinds & {"LATER", "FROM"}
        return "sure" if exact and asked else None
    if (
        forgets
        or f"「{said.words}」" in raw
        or (marked and text.endswith(("って", "ように", "よう", "と"), 0, verb.start))
    ):
        return "sure"
    return _if_politely_asked(sentence, verb, time, said)


def _if_politely_asked(
    sentence: Sentence, verb: Verb, time: tuple[Token, ...], said: Message
) -> Certainty:
    """Judge an お願い or a 登録して, which may be for a device or a calendar."""
    kinds, text = kinds_of(time), sentence.text
    exact = kinds & (CLOCKS | {"LATER"}) or is_relative(time)
    repeats = kinds & {"EVERY", "NTH"}
    if is_for_others(said.words) or not (exact or (repeats and "PART" in kinds)):
        return None
    thing = THING.fullmatch(said.words)
    # 「卵買うんだった、5時に鳴らして」
    rings = said.quoted and verb.said.startswith(("鳴らし", "ならし"))
    if rings or (
        _MARKED.search(sentence.utterance.raw) and (verb.unknown or verb.adds)
    ):
        return "sure"
    # 「明日10時に歯医者入れといて」 is for the calendar.
    to_do = repeats or (
        thing and (thing["deed"] or (kinds & DAYS and _ERRAND.search(said.words)))
    )
    apart = repeats and sentence.utterance.pause_after(verb.start) == verb.start
    if verb.unknown and not (to_do and (_PUTS_IT_DOWN.search(text) or apart)):
        return None
    stored = mentioned(recognisable(sentence), said.words)
    if stored and not verb.adds and re.search("[時分半]で|は", text):
        return None
    # 「7時に帰るからよろしく」 only tells, but 「…しなきゃ。7時によろしく」 asks.
    between = sentence.utterance.spelling(max(x.end for x in time), verb.start)
    if between and not repeats and (ends_a_remark(between) or not thing):
        return None
    return "unsure" if _FOR_THE_HOUSE.fullmatch(fold(said.words)) else "sure"


def _is_no_question(verb: Verb, time: tuple[Token, ...], said: Message) -> bool:
    """Tell a reminder from a question that has a time in it."""
    kinds, (message, quoted) = kinds_of(time), said
    timed = kinds & (EXACT | {"PART", "EVE"})
    if verb.sure:
        # 「あさって、受け取りをリマインド」
        as_a_verb = kinds & DAYS and message and verb.said == "りまいんど"
        return bool(not verb.noun or verb.make or timed or as_a_verb)
    about_a_day = message in ("明日", "あした", "今日") and not kinds & EXACT
    if about_a_day or (not timed and _ABOUT_PLANS.search(message)):
        return False
    if verb.wake:
        is_bare = not message or message.endswith(("日", "は"))
        return quoted or is_bare or is_relative(time)
    if verb.asks and not (quoted and (timed or "EVERY" in kinds)):
        return False
    # 明日の朝の天気 is a question, and 明日の朝に is a time.
    often = any(isinstance(each, Often) for each in values_of(time, "ODD"))
    rough = (
        often
        or kinds & {"EVERY", "EVE"}
        or (
            kinds & (DAYS | {"PART"})
            and (quoted or verb.likely or ("PART" in kinds and kinds & {"AT", *DAYS}))
            and not (verb.relay and "PART" not in kinds)
        )
    )
    if not (kinds & EXACT or rough or (quoted and _MEALS.search(message))):
        return False
    if quoted or is_relative(time) or verb.asks or message.endswith("時間"):
        return True
    if not message:
        return bool(kinds & EXACT or verb.likely or "AT" in kinds)
    if _LOOKED_UP.search(message):
        return False
    # 「10時に開いてる店」 ends in the noun that is looked for.
    at_a_time = bool(kinds & EXACT and "AT" in kinds and "ぁ" <= message[-1] <= "ん")
    return at_a_time or bool(
        verb.likely or NOUN.fullmatch(message) or PLAIN_VERB.search(message)
    )


def is_conditional(sentence: Sentence, spans: list[Span], first_time: int) -> bool:
    """Tell a condition on the reminder from one in a remark or in its message."""
    text, utterance = sentence.text, sentence.utterance
    for start, end in spans:
        for match in _IF.finditer(text, start, end):
            rest = utterance.spelling(match.end(), end)
            quoted = start > first_time and re.search("(?:って|.と|ように?)$", rest)
            passed_on = quoted and not _CIRCUMSTANCE.search(text, start, match.end())
            if not (
                passed_on or ends_a_remark(rest) or utterance.is_quoted(match.start())
            ):
                return True
    return False


def is_said_now(
    sentence: Sentence, who: list[Addressee], first_time: int, spans: list[Span]
) -> bool:
    """Tell whether the time is the message's, as in 「パパに7時に帰るって伝えて」."""
    if not who or not spans:
        return not spans
    if first_time < who[0].start < spans[0][0] or spans[-1][1] <= first_time:
        return False
    said = sentence.text[spans[0][0] : spans[-1][1]]
    states = not _ORDER.search(said) and _STATEMENT.search(said)
    return bool(states or _MOVEMENT.search(said))
