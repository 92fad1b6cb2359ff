"""Plans and events, in words that no other reader knows."""

from datetime import timedelta
import re

from ....assist.grammar.hunches import asks
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import days_asked, spot
from ....assist.several import async_answer_each
from ....people.calendars import chosen_calendars
from ....text.mentions import likeness
from ....text.patterns import pattern
from ....text.tokens import fold, kinds_of
from ..calendars import CALENDARS
from . import answers, sentences

_ASKS_WHEN = (
    "いつ|何[時日曜]|なんじ|どこで|場所|持ち物|誰の|(?:[日曜週]|あした|あさって).*(?:ある|あった|だっけ|だよね|だった|でしょ|かな|\\?|？)"
    r"|\b(?:when|whens|what time|what day|how (?:long|many days))\b|^(?:is"
    r"|do) .*(?:day|week|tomorrow)"
)
_CHANGES = (
    "休み|中止|延期|変[わえ更]|なくな|無くな|きゃんせる|ずれ|ずらし|にな(?:った|りました|る(?:って|らしい|そう))|消して|削除|取り消"
    r"|\b(?:cancel\w*|moved?|postponed?|called off|reschedul\w+|delete)\b"
)
_WRITES = (
    "(?:予定|かれんだー|すけじゅーる)表?[にをへも]?(?:入れ|いれ|追加|登録|書[いき]|消し|削除|変更|変え)(?!た|て(?:た|あ|る|な))"
    r"|\b(?:add|put|remove|delete)\b.*\b(?:calendar|schedule)\b"
)
# 「サッカーの日本代表」 is another thing than the family's サッカー.
_ITS_OWN = (
    "(?!の(?!時間|日(?![一-龥])|予定|練習|れっすん|教室|予約|持ち物|場所"
    "|開始|集合|送り|迎え|準備|って|は|こと)"
    "|[一-龥](?<![今明来何月火水木金土日休中延変]))"
)
_BOTH = pattern("([^、]{2,8}?)と([^、]{2,8}?)(?:って|は)")
_WHOLE_DAY = pattern("気を[つ付]け|のこと|注意|知っ(?:てお|と)|まとめ|一日|1日|know")
_NOT_PLANS = pattern("電車|ばす|配達|届|発売|放送|出産|工事|train|bus|deliver")


def _title_in(sentence: Sentence) -> str | None:
    calendars, raw = sentence.household.get(CALENDARS), sentence.utterance.raw
    titles = calendars.titles if calendars else set()
    title = max(sorted(titles), key=lambda each: likeness(raw, each), default="")
    if not (title and likeness(raw, title)):
        return None
    whole = fold(title)
    own = whole not in fold(raw) or re.search(re.escape(whole) + _ITS_OWN, fold(raw))
    return title if own else None


def _event(sentence: Sentence) -> Request | None:
    if not (asks(sentence) and (title := _title_in(sentence))):
        return None
    days = days_asked(spot(sentence), sentence.now.date())
    if days and days[-1] < sentence.now.date():
        return None
    return Request(
        answers.async_find, name=title, days=days, notes="持" in sentence.text
    )


def _two_events(sentence: Sentence) -> Request | None:
    both = _BOTH.match(sentence.utterance.raw)
    if not (both and asks(sentence) and _title_in(sentence)):
        return None
    requests = [Request(answers.async_find, name=each) for each in both.groups()]
    return Request(async_answer_each, requests=requests)


def _change(sentence: Sentence) -> Request | None:
    if not (title := _title_in(sentence)):
        return None
    asked = asks(sentence) and not re.search(
        "くれ|もらえ|^(?:can|could)", sentence.text
    )
    return Request(
        answers.async_find if asked else answers.async_cannot_edit, name=title
    )


def _write(sentence: Sentence) -> Request | None:
    ours = chosen_calendars(sentence.household)
    return Request(answers.async_cannot_edit) if ours else None


def _plans(sentence: Sentence) -> Request | None:
    asked = asks(sentence) or "rundown" in sentence.text
    if not (chosen_calendars(sentence.household) and asked):
        return None
    if _NOT_PLANS.search(sentence.text):
        return None
    tokens, today = spot(sentence), sentence.now.date()
    days = days_asked(tokens, today)
    if len(days) == 1 and _WHOLE_DAY.search(sentence.text):
        return Request(answers.async_day, day=days[0])
    if days or "CLOCK" in kinds_of(tokens) or "忘れ" in sentence.text:
        return sentences.plans(sentence, tokens)
    week = [today + timedelta(each) for each in range(7)]
    ours = re.search("予定|習い事|行事|用事|rundown.*week", sentence.text)
    return Request(answers.async_plans, days=week) if ours else None


HUNCHES = {
    _WRITES: _write,
    _CHANGES: _change,
    "同じ日|かぶ[っるら]|重な": _two_events,
    _ASKS_WHEN: _event,
    "(?:[日曜]|あした|あさって)(?:は|って)朝?早いん?(?:だっけ|だった|の|かな|[?？])|"
    "ひま[?？だかな]|入れても|[時日曜]って(?:何|なに|なん)(?:だっ|でし)|予定|よてい|用事|行事|すけじゅーる|習い事|(?:今日|明日)のこと|[空あ]いて(?:る|ます|た|な)"
    "|(?:しなきゃ|しないと|やらなきゃ|やる|する|気を[つ付]ける|注意する|知っておく|忘れて[るい]|忘れちゃ).{0,6}(?:こと|もの|事)"
    r"|(?:何|なに|なん)か.{0,4}(?:あった|入って|ある)(?:っけ|よね|かな|かしら|気が)"
    r"|\b(?:plans?|planned|schedule|calendar"
    r"|going on|happening|rundown of (?:the|my|our|this|next|to\w+)"
    r"|need to know)\b": _plans,
    "^おやすみ(?:なさい)?[ー〜。!！]*$|^good ?night\\W*$": lambda sentence: (
        Request(answers.async_good_night) if any(sentence.household.people) else None
    ),
}
