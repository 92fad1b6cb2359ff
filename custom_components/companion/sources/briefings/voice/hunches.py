"""Plans and events, in words that no other reader knows."""

from datetime import timedelta
import re

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.hunches import asks
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import days_asked, spot
from ....assist.several import async_answer_each
from ....people.calendars import chosen_calendars
from ....people.voice.addressing import lookup, names_in
from ....text.patterns import pattern
from ....text.tokens import fold, kinds_of
from ..calendars import CALENDARS
from . import answers, days_off, sentences
from .asking import THINGS, WHEN, days_meant, is_wanted, to_come
from .event_sentences import event
from .titles import OF_THE_WORLD, SORTS, titles_in

_ASKS_WHEN = (
    "いつ|何[時日曜]|日[時程付]|(?:何回|いくつ)寝|なん(?:じ|にち|ようび)|どこで|場所|持ち物|誰の|どっち|同じ日|かぶ[っるら]|重な|まだ先|もう(?:済ん|終わっ)|もうすぐ|近[いか]"
    "|(?:[日曜週朝昼夕夜晩]|あした|あす|きょう|あさって|[0-9]時|午[前後]|今度|次).*(?:ある|あり|あった|っけ|よね|わね|だった|でし|じゃな|やった|やん|かな|かしら|かい|[?？])"
    "|^[^、。]{2,12}(?:は|って)[?？]$|(?:ある|あった)(?:の|ん|っけ|かな|[?？])"
    r"|\b(?:when|whens|what time|(?:what|which) day|how (?:long|many days)"
    r"|what about)\b"
    "|^(?:is|are|do|does) .*(?:day|week|tomorrow|tonight)|(?:day|tomorrow),? right"
)
_CHANGES = (
    "休み|中止|延期|変[わえ更]|なくな|無くな|きゃんせる|ずれ|ずら[しせ]|動か[しせ]|移[しせ]|遅らせ|早めて|直[しせ]|にな(?:った|りました|る(?:って|らしい|そう))|消して|削除|取り消"
    r"|\b(?:cancel\w*|moved?|postponed?|called off|reschedul\w+|delete)\b"
)
_WRITES = (
    "(?:予定|かれんだー|すけじゅーる)表?[にをへも]?(?:入れ|いれ|追加|登録|書[いき]|消し|削除|変更|変え)(?!た|て(?:た|あ|る|な|も))"
    "|かれんだー[にへ].{1,30}(?:入れ|いれ|追加し|登録し|書い)(?:て|といて)(?![たあるなも])"
    r"|\b(?:add|put|remove|delete)\b.*\b(?:calendar|schedule)\b"
)
_WHOLE_DAY = (
    "(?:今日|きょう|本日|明日|あした|あす|あさって|明後日|朝|曜日?)、?の?(?:[一1]日|いちにち|これから)?(?:分|全体)?の?"
    "(?:こと|段取り|流れ|まとめ|さまり|概要|見通し|あらまし|ぶりーふぃんぐ|報告|お?さらい|ひととおり|一通り|ざっ[とく])"
    "|ぶりーふぃんぐ|(?:morning|daily|todays|days) (?:rundown|summary|report"
    r"|update)|\bbrief(?:ing| me)\b|(?:run|walk) me through .*(?:day|week|to[mn])"
    r"|(?:rundown|summary|overview) (?:of|for) (?:the|my|our|this|next|to\w+)"
)
_PLANS = (
    "予定|よてい|用事|行事|すけじゅーる|かれんだー|習い事|稽古|けいこ|れっすん|約束|日程|先約|催し|いべんと|あぽ"
    "|[空あ]いて(?:る|ます|た|な|い)|空き|ふりー|埋まって|ひま[?？だかな]|暇[?？かや]|忙しい(?:[?？]|かな|っけ|日)|ばたばた"
    r"|\b(?:plans?|planned|schedule|calendar|going on|happening|in store|(?:day"
    r"|tomorrow|week|weekend) (?:hold|bring)|lined up)\b"
)
_ANYTHING = (
    "(?:何|なに|なん)[かもが].{0,4}(?:あ[るっり]|入って|はいって|残って|な[いかし]|しなきゃ|しないと|やらな)"
    "|[時日曜]って(?:何|なに|なん)(?:だっ|でし|す[るん])|(?:何|なに)を?(?:やる|する)ん(?:だっ|でし)"
    "|(?:誰|だれ)か.{0,3}[来く]る"
    r"|\b(?:(?:have|got|doing) anything|what (?:have|do) (?:the \w+|we|i) (?:got"
    r"|have)|anything (?:on|booked|today|tomorrow))\b"
)
_TO_DO = (
    "(?:しなきゃ|しないと|やら|やる|やっ|する|気を[つ付]け|注意|知っ[てと]|押さえ|忘れ|やり残|残って|大事な|必要な).{0,8}(?:こと|もの|事|べき)"
    "|どこ?っ?か?[にへ]?(?:行[くけか]|出かける)|出かける(?:用|日)|忘れてる気|何時に(?:は?家を)?(?:起き|出)|早起き"
    "|(?:送り迎え|送迎)[がはの]?(?:[い要あ]る|必要)"
    "|朝?早いん?(?:だっけ|だった|の|かな|[?？])"
    "|(?:準備|支度|したく|用意)[はっ、て]*(?:何|なに)|(?:何|なに)を?(?:準備|支度|用意)"
    r"|\bneed to (?:know|do|be|go|remember)\b"
)
_OF_AN_EVENT = (
    "[始終寝早行被重短書済]|[祝旗祭]日|並べ|すたーと|の試合|の練習"
    "|集合|場所|変わ|誰が来|取っ"
)
_FITS_IN = (
    "(?<!なしで)(?:入れ|行っ|遊ん|呼ん|出かけ|予約し|[あ当充]て)[てで]も?"
    "(?:いい|大丈夫|平気|問題|かまわ|構わ|おっけー|ok)"
)
# Whether there is time for something.
_IS_FREE = (
    "(?:行け|[にへ]いけ|遊べ|あそべ|出かけられ|出られ|来られ|寝て(?:い?られ)|休め|家にいられ|入れられ|空けられ|会え|呼べ)(?:る|そう|ます|ない)"
    "|(?:寝坊|ゆっくり|のんびり|外出|参加|残業)(?:でき|して[もい])"
    f"|{_FITS_IN}|入れたい|誘われ|都合|(?:時間|余裕)[はが]?(?:ある|あり|取れ)"
    r"|\b(?:sleep in|can (?:i|we) (?:go|make|book|fit|meet)|available|have time"
    r"|(?:i|we) (?:free|busy|clear))\b"
)
_SOME_TIME = pattern(
    "盆|休み|年[末始明]|正月|来年|[春夏秋冬]|あたり|頃|ころ|うぃーく|[上中下]旬"
)
_OUTDOORS = pattern("雨|天気|傘|[暑寒雪]|熱中症|rain|weather")
_IS_WHOLE_DAY = pattern(
    f"{_WHOLE_DAY}|気を[つ付]け|注意|知っ(?:てお|と)|まとめ|一日|(?<![0-9])1日|押さえ|準備|支度|know"
)
_NOT_PLANS = pattern(
    "(?:いない|留守|空ける|帰宅|言ってくる)の?予定|頼んであ|忘れないで"
    "|世の中|ごみ|お知らせ|りまいん|鳴る|[毎隔][週日月]|って入れ|忘れたら|外に?[い行]け|(?:外|そと)で|電車|ばす|いいこと|world|eat|面白|おもしろ|楽しい|観光|記念|事件|配達|届|発売|放送|出産|工事|てれび|店|営業|売り|せーる|冷蔵庫|食べ|おかず|献立|ご飯|ごはん|train|bus|deliver|tv"
)
_BOTH = pattern(
    "([^、]{2,8}?)と([^、]{2,8}?)(?:って|は|、)?(?=同じ日|かぶ|重な|どっち|いつ|それぞれ)"
)
_ON_ITS_DAY = pattern(
    "(?:ごみ|ぷら|[缶瓶紙燃源]|びん|ぼとる)の日(?:って|は|に).*(?:予定|用事)"
)
_AN_APPOINTMENT = pattern("予約|付き添い|送迎|連れて|appointment")


def _titles(sentence: Sentence) -> list[str]:
    calendars = sentence.household.get(CALENDARS)
    if not calendars or OF_THE_WORLD.search(sentence.text):
        return []
    found = titles_in(sentence.utterance.raw, calendars.titles)
    if not found and _AN_APPOINTMENT.search(sentence.text):
        named = names_in(sentence.anew(re.sub("['’]s", "", sentence.utterance.raw)))
        ids = (lookup(sentence, x) for each in named for x in each.names)
        people = filter(None, map(sentence.household.people.get, ids))
        names = [name for each in people for name in each.names]
        found = sorted(x for x in calendars.titles if any(y in x for y in names))
    return found[: answers.MOST_FOUND]


def _event(sentence: Sentence) -> Request | None:
    if not (is_wanted(sentence) and (titles := _titles(sentence))):
        return None
    text, days = sentence.text, days_asked(spot(sentence), sentence.now.date())
    if days and days[-1] < sentence.now.date():
        return None
    if both := _BOTH.match(sentence.utterance.raw):
        # The other may be a reminder.
        titles = [*both.groups()]
    notes = "持" in text or bool(re.search(THINGS, text))
    found = [event(sentence, each, days, notes=notes) for each in titles]
    return Request(async_answer_each, requests=found) if found[1:] else found[0]


def _change(sentence: Sentence) -> Request | None:
    if not (titles := _titles(sentence)):
        return None
    asked = asks(sentence) and not re.search(
        "くれ|もらえ|直せ|変えられ|ずらせ|消せ|(?:変更|修正|削除)でき|^(?:can|could)",
        sentence.text,
    )
    if asked:
        return event(sentence, titles[0], [])
    return Request(answers.async_cannot_edit, name=titles[0])


def _write(sentence: Sentence) -> Request | None:
    ours = chosen_calendars(sentence.household)
    return Request(answers.async_cannot_edit) if ours else None


def _whole_day(sentence: Sentence) -> Request | None:
    if not is_wanted(sentence):
        return None
    last = clauses_of(sentence.utterance.raw)[-1]
    if _NOT_PLANS.search(sentence.text) or "覚え" in last.text:
        return None
    today = sentence.now.date()
    days = to_come(sentence, days_meant(sentence)) or [today]
    if days[1:]:
        return Request(answers.async_plans, days=days)
    return Request(answers.async_day, day=days[0])


def _plans(sentence: Sentence) -> Request | None:
    text = sentence.text
    if not chosen_calendars(sentence.household) or not is_wanted(sentence):
        return None
    asked = (x.text for x in clauses_of(sentence.utterance.raw) if not x.is_reason)
    if _NOT_PLANS.search(fold("".join(asked)) or text) or re.search(
        f"ごみ|{_WRITES}", text
    ):
        return None
    tokens, today = days_meant(sentence), sentence.now.date()
    days = to_come(sentence, tokens)
    if days and days[-1] < today:
        return None
    if len(days) == 1 and _IS_WHOLE_DAY.search(text):
        return Request(answers.async_day, day=days[0])
    if (
        days
        or (kinds_of(tokens) & {"CLOCK", "PART"} and "早い" not in text)
        or re.search(
            "忘れ|この[あ後]|知っ(?:てお|と)く|(?:ない|[空あ]いてい?る)日", text
        )
    ):
        return sentences.plans(sentence, tokens)
    if re.search("の日[のはにっ]", text):
        return Request(answers.async_on_day_of, words=sentence.utterance.raw)
    week = [today + timedelta(each) for each in range(7)]
    ours = re.search("予定|習い事|行事|用事|かれんだー", text)
    return (
        Request(answers.async_plans, days=week)
        if ours and not _SOME_TIME.search(text)
        else None
    )


def _is_free(sentence: Sentence) -> Request | None:
    tokens = days_meant(sentence)
    if not (chosen_calendars(sentence.household) and asks(sentence)):
        return None
    days = days_asked(tokens, today := sentence.now.date())
    if not days and _ON_ITS_DAY.search(sentence.text):
        return Request(answers.async_on_day_of, words=sentence.utterance.raw)
    last = clauses_of(sentence.utterance.raw)[-1].text
    other = _NOT_PLANS.search(sentence.text) or _OUTDOORS.search(last)
    return (
        sentences.plans(sentence, tokens)
        if days and days[-1] >= today and not other
        else None
    )


_ASKING = (_PLANS, _ANYTHING, _TO_DO, _IS_FREE, _WHOLE_DAY, THINGS, WHEN)
COVERS = "|".join((*_ASKING, *SORTS, _OF_AN_EVENT))
CLAIMS = {
    f"{_FITS_IN}|空いて[るま]|(?<![のるくす])(?:予定|用事)[はが]?あ[るっり]": _is_free
}
HUNCHES = {
    _WRITES: _write,
    _CHANGES: _change,
    _ASKS_WHEN: _event,
    _WHOLE_DAY: _whole_day,
    "(?:祝日|旗日|祭日|振替休日)(?!.*(?:何[もか]|予定))"
    "|(?:public|national|bank|a) holiday": days_off.holiday,
    f"{_PLANS}|{_ANYTHING}|{_TO_DO}": _plans,
    _IS_FREE: _is_free,
    "何日|何曜|なんにち|なんようび|日付|日にち|what.* da(?:te|y)": days_off.which_day,
    "^おやすみ(?:なさい)?[ー〜。!！]*$|^good ?night\\W*$": lambda sentence: (
        Request(answers.async_good_night) if any(sentence.household.people) else None
    ),
}
