"""Replies, which are ours only while there is something that they could answer."""

import time

from ...desk.question import Outcome
from ...desk.questions import QUESTIONS
from ...desk.replies import MEDICINE, Reply, is_medicine, reply_in
from ...people.voice.addressing import lookup, names_at
from ...text.patterns import pattern
from ...text.tokens import Token, fold, values_of
from ..grammar.clauses import clauses_of
from ..grammar.sentence import Request, Sentence
from ..grammar.spotting import particulars, spot
from . import confirming

CUES = (
    "[飲呑薬済]|の(?:ん[だでどじ]|みま)|くすり|服用|まだ|[後]で|あとで|から|間違|まちが|完了"
    "|^(?:は[あー]?い|うん|ええ|いいえ|ううん|お[っー]けー|大丈夫|だいじょうぶ|ok|ye|no)"
    "|やっ[たとて]|やりま|わ(?:った|りま)|でき[たま]|す(?:んだ|[みま]ま|ませ)"
    "|took|take|done|did|finished|元気|聞こえ|待って|later|will do|fine|havent"
    "|have not|undo"
)
_WHEN = (
    "(?:(?:今日|今朝|きょう|けさ|朝|昼|夜|晩|夕方|もう|ちゃんと|最後に|いつ|何時に)"
    "[のは]?)*"
)
_ASKS = pattern(
    f"{_WHEN}(?:(?P<who>.{{1,20}}?)(?:って|[はがの])?)??{_WHEN}"
    f"(?:{MEDICINE}(?:[はを]|って)?{_WHEN})?"
    "(?:飲|の)(?:んだ|みました|んで(?:る|た|います|ます)|んでない)"
    "(?:の|んです|んだ)?(?P<asks>っけ|か|かな[あぁ]?|かしら|よね|でしょうか)?[かねな]?"
)
_ASKS_EN = pattern(
    "(?:when )?(?:did|has|have) (?P<who>.{1,30}?) (?:already |last )?taken? "
    f"(?:(?:my|her|his|their|the) )?(?:morning |evening )?{MEDICINE}"
    "(?: (?:today|yet|already|this morning|tonight))*"
)
_TELLS = pattern(
    "[のはがも]?(?P<ja>.+(?:よ|ました|です))"
    "| (?:took|has taken) (?:her|his|their|the) (?P<en>.+)"
)
_SAYS_DONE = pattern(
    "[飲の呑](?:ん[だでどじ]|みま)|済|終わ|やっ[たとて]|やりま|まだ|いただ|頂|飲[むみ]|took|taken"
)
_HUMBLY = pattern("(?:(?<=薬)|(?<=薬[はを]))(?:いただき|頂き)")
_HABIT = pattern(
    "(?:お?薬は?)?(?:もう)?(?:飲|の)ん(?:で(?:る|ある|います|ます)|ど(?:る|ります))[よでわ]?"
)
_MANNERS = pattern(
    "(?:今日|今朝|朝|昼|夜|晩)の(?:ぶん|分|やつ|は)[はも]?|(?<=ない)(?:のよ|の|んよ|んだ)|"
    r" (?:this morning|today|just now|tonight)|"
    "(?:飲んだ|のんだ|やった)(?=飲んだ|のんだ|やった)|"
    "^(?:はいはい|ああ|あら|そうそう|ええと|えっと|私は?|わたしは?|わしは?|今日は|今朝は?)+"
    "|とっくに|お(?=昼)|(?<=[ただ])(?:とも|ばっかり)|今しがた|お?(?:水|白湯)(?:と一緒に|で)|さっき|先ほど|たった今|ちゃんと|きちんと|しっかり|全部|ぜんぶ|忘れずに?|忘れんと|自分で"
    "|(?:朝|昼|夕|晩)?(?:ご飯|ごはん|食)の(?:あと|後)[にの]?|(?<![るのん])血圧の|いつもの|^まだ(?=お?(?:薬|くすり))"
    "|(?<=[ただ])(?:ばい|たい|がね|がな|わい|ぞい|のよ|んよ|んや|さ|べ|けん|ってば|って(?=ば))?[よねえなあわー]*(?=\\W*$)"
    "|ありがとう?(?:ね|ございます)?|おおきに|ご心配なく|心配(?:しないで|いらない)|\\W"
)
# With these, an aside may say that it was not done after all.
_DOUBT = pattern(
    "ない|なかった|ません|忘れ|たぶん|多分|はず|かも|思|気が|昨日|きのう|半分|だけ|間違|吐|つもり|けど"
)
_PUT_OFF = pattern(
    "(?:ごめん(?:なさい)?ね?|あら|ああ|はい|うん|お?薬は?)*(?:まだ(?:飲んど(?:らん|りません)|飲んでへん|なの|だ|です|よ|や)"
    "|(?:今|いま)?(?:飲|の)もうと|(?:あとで|後で|これから|今から|いまから)(?:お?薬を?)?(?:飲|の)[むみ])"
)
_HEARD = pattern(
    "(?:は[あー]?い|うん|ええ|ああ|あいよ|はいよ|[わ分]か(?:った|りました|って(?:る|ます)|っとる)|了解|りょうかい|承知"
    "|しました|ありがとう?|ございます|聞こえて(?:る|ます)|ご心配なく|どうも|おおきに|で[ー]?す|[よねわー]|大丈夫|だいじょうぶ|元気|だ|に?し(?:て(?:る|ます)|と(?:る|ります))|[おい](?:り?ます|る)"
    "|(?:また)?(?:あと|後)で(?:また)?(?:言って|教えて|やる|飲む|のむ|にする|にして)?|もう(?:少し|ちょっと)(?:したら|待って)"
    "|ちょっと待って|(?:今|いま)(?:から)?(?:やる|やります|飲む|飲みます)|飲む|飲みます|から|とこ"
    "|(?:ご飯|ごはん)(?:食べてから|の(?:あと|後)で?に?)|ok|okay|got it|thanks"
    "|thank you|will do|in a (?:minute|bit)"
    "|im (?:fine|ok)| )++"
)
_ONESELF = pattern("私|わたし|僕|ぼく|俺|わし|あたし|i|ねえ|あれ|えっと")
_TAKES_BACK = pattern(
    "(?:ごめん|あ)*(?:(?:間違|まちが)え(?:た|ました)|やっぱり?)"
    f"(?:{MEDICINE}は?)?(?:まだ(?:だった|です|でした)?|(?:まだ)?(?:飲んで|やって)い?な(?:い|かった))よ?"
    "|(?:さっきの|今の)?(?:完了|確認)[をは]?(?:取り消し|取消|とりけし|きゃんせる)(?:し?て)?(?:ください)?"
    "|undo (?:that )?done"
)


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「飲んだよ」, 「まだ」 or 「お母さん薬飲んだ？」."""
    if (questions := sentence.household.get(QUESTIONS)) is None:
        return None
    if reply := reply_in(sentence.utterance.raw) or _reply_among_words(sentence):
        if reply is Reply.TAKEN and is_medicine(sentence.text):
            ours = bool(questions.since())
        else:
            recent = questions.since(time.time() - confirming.LATE_SECONDS)
            ours = any(confirming.awaits(each, reply) for each in recent)
        return Request(confirming.async_reply, reply=reply) if ours else None
    if named := _taken_by(sentence):
        return named
    if _TAKES_BACK.fullmatch(sentence.text):
        recent = questions.since(time.time() - confirming.LATE_SECONDS)
        ours = any(each.outcome is Outcome.ANSWERED for each in recent)
        return Request(confirming.async_take_back) if ours else None
    return _inquiry(sentence)


def _reply_among_words(sentence: Sentence) -> Reply | None:
    """Read 「ご飯食べたから、お薬も飲みましたよ」. A bare yes has no such licence."""
    if not _SAYS_DONE.search(sentence.text) or _TAKES_BACK.fullmatch(sentence.text):
        return None
    clauses = clauses_of(sentence.utterance.raw)
    if any(x.asks or x.orders for x in clauses) or particulars(
        spot(sentence), "person"
    ):
        return None
    whole = reply_in(_MANNERS.sub("", sentence.text))
    if whole in (Reply.TAKEN, Reply.NOT_YET):
        return whole
    plainly = (_MANNERS.sub("", fold(each.text)) for each in clauses)
    replies = [reply_in(_HUMBLY.sub("飲み", each)) for each in plainly]
    meant = {*replies} - {None, Reply.YES}
    others = [x for x, reply in zip(clauses, replies, strict=True) if reply is None]
    plain = (meant == {Reply.NOT_YET} and all(x.is_aside for x in others)) or all(
        not _MANNERS.sub("", fold(x.text)) or (x.is_aside and not _DOUBT.search(x.text))
        for x in others
    )
    return meant.pop() if plain and len(meant) == 1 else None


def read_heard(sentence: Sentence) -> Request | None:
    """Read 「わかったよ」 to a question. It has been heard, which is not done."""
    questions = sentence.household.get(QUESTIONS)
    if questions and _HABIT.fullmatch(_MANNERS.sub("", sentence.text)):
        recent = questions.since(time.time() - confirming.LATE_SECONDS)
        waits = any(is_medicine(x.name) and not x.is_closed for x in recent)
        asks = sentence.is_question([])
        return Request(confirming.async_ask_if_taken) if waits and not asks else None
    heard = _HEARD.fullmatch(sentence.text) or _PUT_OFF.match(sentence.text)
    if not (questions and heard) or sentence.is_question([]):
        return None
    recent = questions.since(time.time() - confirming.LATE_SECONDS)
    ours = any(confirming.awaits(each, Reply.NOT_YET) for each in recent)
    return Request(confirming.async_reply, reply=Reply.NOT_YET) if ours else None


def _taken_by(sentence: Sentence) -> Request | None:
    """Read 「太郎の薬飲んだよ」. With no よ or です, 「太郎薬飲んだ」 may be asking."""
    text = sentence.text
    for (name, *others), _, end in names_at(sentence, 0):
        person = sentence.household.people.get(lookup(sentence, name))
        if not person or others or sentence.is_question([]):
            continue
        if said := _TELLS.fullmatch(text, end):
            rest = said["ja"] or f"took the {said['en']}"
            if reply_in(rest) is Reply.TAKEN and is_medicine(rest):
                return Request(confirming.async_taken_by, person=person)
    return None


def _inquiry(sentence: Sentence) -> Request | None:
    text = sentence.text
    if not is_medicine(text):
        return None
    if not (found := _ASKS_EN.fullmatch(text)):
        found = _ASKS.fullmatch(text)
        if not (found and (found["asks"] or sentence.is_question([]))):
            return None
    name = None
    if found["who"] and not _ONESELF.fullmatch(found["who"]):
        name = sentence.utterance.spelling(*found.span("who"))
        # The 血圧 of 「血圧の薬」 is nobody.
        if text.startswith("の", found.end("who")):
            named = names_at(sentence, found.start("who"))
            name = named[0].names[0] if named else None
    return Request(confirming.async_last_dose, name=name)


def asked(_sentence: Sentence, tokens: list[Token]) -> Request:
    """Ask when medicine was last confirmed, in whatever words."""
    name = next(iter(values_of(tokens, "PERSON")), None)
    return Request(confirming.async_last_dose, name=name)
