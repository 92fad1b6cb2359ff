"""Reads a report of fire, gas or another person in trouble.

A plain report goes to the family at once. One that is hedged, or may be harmless, waits
for a yes. A supposition, a story or a question about someone is no report.
"""

from collections.abc import Iterator
import re
from typing import NamedTuple

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.sentence import Request, Sentence
from ....people import kin
from ....people.voice.addressing import Addressed, is_me, lookup, names_in
from ....text.calls import has_harmless_cause, is_in_jest
from ....text.patterns import pattern
from ..const import WATCHES
from . import answers

CUES = (
    "知らない[人男]|不審|怪しい|にお|匂|臭|くさ|熱[がを出あ]|吐|反応|返事|胸[がを]|ろれつ|呂律|地震|揺れ|がす|[焦こ]げ|煙|けむ"
    "|火[がもを災事出の]|炎|燃え|一酸化|倒れ|たおれ|転[んび倒]|ころん|こけ|意識|息[がをし苦]|動[かけ]|起き[上なへら]|立て[なへん]"
    "|[詰つ]ま[っら]|血[がを出]|苦し|落ち|けいれん|痙攣|ぐったり|[溺]れ|おぼれ|頭を?[打う]|様子が|いなくな|見当たら|徘徊|やけど|飲み込"
    "|気を失|沈ん|ひっくり返|電池|洗剤|誤飲|うずくま|しゃがみ[こ込]|slipped"
    "|呼吸|熱湯|しびれ|喋れ|しゃべれ|落っこ|泡を?[吹ふ]|火花|火[消止]|報知|警報[器機]|waking"
    "|quake|smell|smok|fire|flames|gas|monoxide|fell|fall|collapse|breath|chok|conscious"
    "|passed out|faint|respon|seizure|bleed|the floor|wake up|missing|wander"
)
_RINGS = ".{0,4}(?:鳴[っり]|なって|[ぴび]ー|止まらな)"
_INDOORS = (
    "(?:家|うち|部屋|台所|きっちん|[2二]階|かーてん|布団|ふとん|服|鍋|なべ|ふらいぱん|油|ごみ箱|こんせんと|こーど"
    "|れんじ|とーすたー|こたつ|仏壇|物置|天井|壁|床|畳|充電器|ばってりー"
    "|てれび|すとーぶ|ひーたー|えあこん|電池|ぱそこん|すまほ|[洗乾][濯燥]機|冷蔵庫|どらいやー|換気扇|寝室|りびんぐ|ごみ|こんろ)"
)
# Each danger, with whether those words leave no doubt. The first that fits is taken.
_IN_THE_HOUSE = (
    (
        "gas",
        True,
        "(?<![排炭酸])(?<!排気)がす(?:[がの]|みたいな|っぽい)?(?:すごく|すごい)?(?:くさ|臭|にお|匂"
        "|[漏も]れ(?:て(?!い?な)|してる|かも|みたい|だ|です|$))"
        f"|がす(?:[漏も]れ)?の?(?:警報|あらーむ){_RINGS}"
        "|smells? (?:of |like )?gas|(?:theres|have) a gas leak|gas is leaking",
    ),
    ("fumes", True, f"一酸化炭素.{{0,6}}{_RINGS}|monoxide (?:alarm|detector) is"),
    (
        "fire",
        True,
        "(?<![花焚き])[火炎][がも]?(?:[出で][てた](?!い?な)|[上あ]がっ|[燃も]え[移う広]|[噴吹]い)|火を[噴吹ふ]い"
        f"|{_INDOORS}に(?:[つ付]い|移っ|落ち)て燃え|倒れて燃え"
        "|[火炎]が.{1,8}に[燃も]え移|[火炎]が(?:広が|[燃も]え[広移]|天井)|火事(?:になって[るま]|が起きて[るま])"
        "|(?:本当|ほんとう?|ほんま|まじ)[にでの]?火事(?:だ|です|なの|や)?よ?$"
        f"|{_INDOORS}(?:[がも]|から)?(?:燃え(?:て(?!い?な)|ちゃ|[出だ]し|[始は]じ?め)|火事)"
        "|(?:かーてん|布団|服|油|袖)に火が[つ付移]"
        f"|{_INDOORS}.{{0,4}}(?:煙|けむり)[がもで]?(?:[出で]て(?!い?な|い?ま?せん)|すご|上が|いっぱい)"
        "|(?:煙|けむり)[がで]?(?:充満|もくもく|いっぱい|だらけ)"
        f"|(?:火災|煙)の?(?:報知|警報|感知)[器機]?{_RINGS}"
        "|(?:house|kitchen|room|stove|pan|oven|curtains?|heater|garage|something|toaster)"
        "(?: is| are|s) on fire|caught (?:on )?fire|theres a fire(?! (?:drill"
        "|truck|eng))"
        "|^fire(?: fire)*$|^fire in the|full of smoke|smoke (?:is )?(?:coming|pouring)"
        "|(?:tv|outlet|socket|heater|microwave|dryer|charger|battery)(?: is|s) smoking"
        "|(?:smoke|fire) (?:alarm|detector)(?:s| is) (?:going|ring|sound)",
    ),
    (
        "fire",
        False,
        "[焦こ]げ(?:くさ|臭|(?:た|てる)(?:ような)?(?:にお|匂|臭))|(?:煙|けむり)[がも]?(?:[出で]て(?!い?な|い?ません)"
        "|すご|上が|くさ|臭)|(?:変な|黒い)(?:煙|けむり)|火がついちゃ"
        "|(?:布団|ふとん|畳|かーてん|こたつ|こーど|こんせんと|床|壁)が焦げて|(?:から(?:煙|けむり)が$)|(?:家|部屋|台所).{0,3}煙た"
        "|(?:こーど|こんせんと|ぷらぐ|れんじ|充電器).{0,3}火花|(?<!花)火が?(?:消えな|消せな|止まらな)|(?:何|なに|なん)かが?燃えて"
        "|smells? (?:of |like |something )?(?:smoke|burning)|theres smoke",
    ),
    ("gas", False, "がすを?(?:止め|[締閉]め|切っ|消し).{1,8}(?:くさ|臭)い"),
    (
        "quake",
        False,
        "地震(?:だ|です|[がだ]?[来き]た)?よ?$|(?:家|すごい|すごく)が?揺れて|^earthquake$",
    ),
    (
        "stranger",
        False,
        "(?:知らない[人男]|不審者|不審な人|怪しい人)が.{0,6}(?:い[るま]|立って|入って|うろ|のぞ)",
    ),
    ("smell", False, "変な(?:におい|匂い|臭い)が?(?:する|します|して)"),
)
_FALLS = (
    "(?:転|ころ)(?:ん[だでじ]|びまし)|こけ[たてち]|転倒し|(?<=[でて])ひっくり返っ|(?:階段|べっど|椅子|いす|脚立|はしご)(?:から|で)落(?:っこ)?ち"
    r"|\b(?:fell|fallen|slipped|had a fall)\b"
    "(?! (?:asleep|behind|for|in love|out|up|off the wagon))"
)
_CANNOT_RISE = "(?:起き(?:上が|ら)れ|立て|立ち上がれ|動け)(?:な|ま|へん|ん)"
_OF_A_PERSON = (
    (
        "unconscious",
        True,
        "意識[がも]?(?:な[いく]|ありま|もうろう|朦朧|戻らな)|息[をも]?して(?:い?な|いま|へん)|(?<![事酒愛恋策金]に)(?:溺れ|おぼれ)"
        "|(?:息|呼吸)が?止まっ|呼吸[をがも]?(?:して)?い?な[いく]|泡を?[吹ふ]い"
        "|気を失|(?:風呂|湯船|浴槽).{0,3}沈ん"
        "|(?:顔色?が)?(?:真っ青|まっさお|冷たく).{0,6}(?:返事|反応)[がも]?(?:な[いく]|しな)"
        "|(?:呼んでも|[ゆ揺]すっても)(?:返事|起き|反応|動か).{0,2}(?:な|へん|ません)(?=.*(?:倒|風呂|床|救急|どうしよ))"
        "|(?:not|isnt|stopped) (?:breathing|responding(?! to))|unconscious"
        "|unresponsive",
    ),
    (
        "choking",
        True,
        "(?:(?:喉|のど)に.{0,4}|(?:餅|もち)[をが]?)[詰つ]ま[っら]|choking"
        "|(?:飴|あめ|ぶどう|豆|ぜりー|ぱん|ご飯|ごはん|団子|肉|食べ物)を?[詰つ]まらせ",
    ),
    (
        "collapse",
        True,
        "(?:倒|たお)れ(?:た|て|ちゃ|まし|とる|はっ)|血が止まらな|血を吐|けいれん|痙攣|(?:ろれつ|呂律)が"
        "|胸[がを](?:痛|苦し|押さえ)|息が?(?:苦し|できな)|(?:風呂|床|といれ)で動かな"
        f"|(?:{_FALLS}).*(?:{_CANNOT_RISE}|頭を?[打う]|血が|cant|stairs|head)"
        "|(?:階段|窓|べらんだ|屋根|[2二]階|脚立|はしご)から落ち"
        r"|\b(?:collapsed|passed out(?! (?:the|some|a) )"
        r"|fainted|cant breathe|having a seizure)\b",
    ),
    (
        "choking",
        False,
        "(?<![声鼻紙口管息葉機しを])(?<!といれ)(?<!ぷりんたー)を?[詰つ]まらせ",
    ),
    ("fall", False, _FALLS),
    (
        "collapse",
        False,
        f"{_CANNOT_RISE}|苦しそう|苦しがっ|苦しみ[だ出]|ぐったり|動かな|反応がな"
        "|熱湯.{0,2}(?:かぶ|かかっ|浴び|こぼ)|頭を?[打う]っ"
        "|(?:呼んでも|[ゆ揺]すっても)(?:返事|起き).{0,2}(?:な|へん|ません)"
        "|(?:[手足顔]|半身)がしびれ|急に.{0,6}(?:喋|しゃべ)れな"
        "|様子が(?:おかし|変)|血が出て|やけどし|(?:電池|薬|たばこ|洗剤).{0,3}飲み込"
        "|(?:電池|洗剤|漂白剤|たばこ|磁石)を?(?:飲ん|食べ)|誤飲|うずくまって|しゃがみ[こ込]んで"
        "|is bleeding|(?:is|was|lying) on the floor|wont wake up|(?:not|isnt) waking",
    ),
    ("silence", False, "(?<!から)(?<!の)返事[がをも]?し?ない(?:の|よ|んだけど)?$"),
    (
        "illness",
        False,
        "熱[がを]?(?:出し?[たてち]|ある(?:の|み|ん))|吐い(?:た|て|ちゃ)",
    ),
    (
        "missing",
        False,
        "いなくなっ(?:た|ちゃ)|見当たら(?:な|ん)|徘徊して|(?:is|gone) missing|wandered",
    ),
)
_HOUSE, _PERSON = (
    [(danger, sure, pattern(words)) for danger, sure, words in each]
    for each in (_IN_THE_HOUSE, _OF_A_PERSON)
)
# A supposition, an old story, a tale or something to pass on is no report.
_NO_REPORT = pattern(
    "もし(?!もし|か)|昨日|きのう|去年|先[週月日]|この[前間]|こないだ|[日年]前|昔|夢|入院|退院|[顔目口]から火|おなら"
    "|ことが?あ|[そよ]うになっ|ところだった|ふり|真似|まねし|遊んでる$|ごっこ|訓練|点検|てれび[でのに]|どらま|映画|にゅーす|げーむ|漫画|動画|絵本"
    "|しーん|場面|どらごん|怪獣|あにめ|まいくら|まいんくらふと|ふぉーとないと|ゆーちゅーぶ|youtube|ままごと"
    "|(?:若い|小さい|子[供ど]も?の)(?:頃|ころ|とき|時)|実験で|ってどんな"
    "|on (?:tv|the news)|minecraft"
    "|(?:って|と|ことを?)(?:.{1,8}[にへ]も?)?(?:伝|言[っう](?!て[るたまい])|知ら|送|教|連絡|line|めも|英語|どう[い言]う)|りまいん|とは|意味|原因|対処|方法"
    r"|\b(?:if|when|in case|remind|yesterday|last|ago|dream\w*|movie|game|song|play"
    r"|drill|why|means?)\b|^(?:please )?(?:tell|let|text|message) "
)
# These only say where, since when or during what, though they have such words.
_CIRCUMSTANCE = pattern(
    "(?:昨日|きのう|先週|この[前間]|こないだ|日前)から|退院し(?:たばかり|てきた)|夢中|ふり(?:[む向返]|かえ)"
    "|てれびの(?:前|横|そば|裏|後ろ|うしろ|近く|部屋|こんせんと|こーど)"
    "|(?:てれび|げーむ|どらま|映画|動画|にゅーす)を?(?:(?:[見観みし]|やっ)(?:てい?たら|てて|てる(?:とき|時|間)|ながら)|中に)"
    "|when (?:i|we) (?:got|came) (?:home|back|in)|since (?:yesterday|last)"
)
# What follows the words, and makes a supposition or a mere mention of them.
_UNREAL = pattern(
    "(?<!どうし)[ただ]ら(?!しい|け)|なら(?!な)|場合|とき|[たるいだ]時|ように|ないか(?!も)|(?<!ぐっ)[ただ]り"
    "|(?<![呼よ])[んれえ][てで](?:も|から)"
    "|[ただる](?:人|日|話|の[はをっ]|こと|あと|後|せい|件|傷|ところ|場所|と[困危大])"
)
_DENIED = pattern(
    "[てで]?(?:は|も)?(?:い?な[いかく]|いません|へん|おらん)|(?:く|じゃ)は?な(?:い|かった)"
)
_HEDGED = pattern(
    "気がす|気のせい|かも|かな|かしら|ような|っぽい|みたい|らしい|そう(?:だ|です|よ)|んだって|ちょっと|少し|なんか|くない"
    "|(?:てれび|どらま|映画|動画|にゅーす)を?[見観み]て.{1,3}(?:家が|火事)"
    r"|隣|となり|近所|向かい|外[でがにかの]|\b(?:think|maybe|might|bit|neighbou?rs?)\b"
)
_OVER = pattern(
    "(?:大丈夫|だいじょうぶ|平気|無事|元気)(?!か|じゃな|ではな|な?の?$)|けど.*(?:大丈夫|平気)|(?:怪我|けが)[はも]?(?:な|してな)"
    "|消[えし]た|おさまっ|収まっ|治っ|誤報|誤作動|電池切れ|笑|疲れて|酔っ|寝て(?:る|た)|今朝|午前中|やっと|(?<![あいばじ子])ちゃんと"
    r"|\b(?:but|fine|okay|ok|false alarm|tired|laugh\w*|earlier|this morning)\b"
)
# 「パパの自転車が倒れた」 is not about him.
_ANOTHER_SUBJECT = pattern(
    "^(?!といれ|にわ|のど)[のにをへと]|^s (?!fall|not|on |un|chok|coll)"
    "|(?<!^)(?<![血熱識息胸餅ちつ上転曲な分合調足腰膝頭])(?<!めまい)が(?!れーじ)"
    "|[^ぁ-ん]を(?!.*[てで])$"
)
_OF_THE_BODY = ("様子", "意識", "ろれつ", "呂律", "顔", "息", "呼吸")
# 「ママ、ジュース倒れた」 is said to her, of a thing that has lost its particle.
_A_THING = pattern(
    "[ァ-ヶー一-龥]$(?<![今又中])(?<!今日|今朝|突然|大変|先程|階段|玄関|廊下|台所|風呂|[1一]回)(?<!トイレ)"
)
_STOP = pattern("[。!?]+(?=.)|(?:のに|けど|、)、?(?=また|今度は|今日も)")
_OUT_OF_HAND = pattern("消えな|消せな|広が|[燃も]え移")
_PASSING_ON = pattern("伝え|知らせ|連絡して|言って|送って|りまいん|夢|tell|remind")
_TELL_THEM = pattern(
    "(?:みんな|家族|全員|誰か)[にを](?:も|すぐ|早く)*(?:知らせ|連絡|伝え|呼ん)"
)
_WHAT_NOW = pattern(
    "どう[しす]|どうやって|大丈夫|平気|救急|病院|医者|[何な]ん[だで]|何だろ|なぜ|どこ|火事|ガス|かな"
    "|かしら|(?i:what (?:do|should))"
)
_STRANGER = pattern(
    "(?:^|[^ぁ-ん]|の)(?:人|子|赤ちゃん|友達)[がも]|someone|somebody|baby"
)
# Without its apostrophe, "Grandma's collapsed" would name nobody.
_SHORT_IS = pattern(
    r"(?i)['’]s (?=(?:just )?(?:collapsed|fallen|fainted|passed|slipped|had|having|not"
    r"|stopped|un(?:con|res)|choking|bleeding|lying|on the|gone|missing|wandered))"
)
_FOUND = pattern(r"(?i)\bfound ((?:my |our )?\w+) (?=(?:lying )?on the floor)")
# These have a question word, and ask nothing.
_NO_QUESTION = pattern(
    r"どう(?:しよ|すれば|したら).*|の\W*$(?<!\?)|どこかで|(?i:^when (?=(?:i|we) ))"
)


class _Report(NamedTuple):
    danger: str
    sure: bool
    # The id of whoever is in trouble, who need not be told so.
    about: str | None = None


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「ガスくさい」, whatever is said before or after it."""
    raw, text = sentence.utterance.raw, sentence.text
    if is_in_jest(text):
        return None
    if not sentence.japanese:
        sentence = sentence.anew(_FOUND.sub(r"\1 is ", _SHORT_IS.sub(" is ", raw)))
    parts = [] if _PASSING_ON.search(text) else _STOP.split(sentence.utterance.raw)
    whole = next(_reports(sentence), None)
    apart = (x for each in parts for x in _reports(sentence.anew(each)))
    if not (report := whole or next(apart, None)):
        return None
    doubted = _HEDGED.search(text) or _OVER.search(text) or not whole
    sure = bool(_TELL_THEM.search(text)) or (report.sure and not doubted)
    wishes = (x for x in clauses_of(raw)[1:] if x.orders or x.asks)
    if not (sure or report.sure or all(_WHAT_NOW.search(x.text) for x in wishes)):
        # 「焦げくさいから換気扇つけて」 asks for the fan.
        return None
    return Request(
        answers.async_call_for_help,
        words=raw,
        danger=report.danger,
        sure=sure,
        about=report.about,
    )


def _reports(sentence: Sentence) -> Iterator[_Report]:
    if not _NO_REPORT.search(_CIRCUMSTANCE.sub("", sentence.text)):
        yield from _in_the_house(sentence)
        yield from _of_a_person(sentence)


def _in_the_house(sentence: Sentence) -> Iterator[_Report]:
    text = sentence.text
    for danger, sure, words in _HOUSE:
        if not (said := _mention(words, text)):
            continue
        harmless = danger == "fire" and has_harmless_cause(text)
        harmless = harmless and not _OUT_OF_HAND.search(text)
        if harmless and not sure:
            continue
        if _is_asked(sentence, said):
            # 「ガスくさくない？」
            yield _Report(danger, False)
        elif not _DENIED.match(text, said.end()):
            yield _Report(danger, sure and not harmless)


def _of_a_person(sentence: Sentence) -> Iterator[_Report]:
    text = sentence.text
    for danger, sure, words in _PERSON:
        said = _mention(words, text)
        if not said or _DENIED.match(text, said.end()) or _is_asked(sentence, said):
            continue
        if who := _subject(sentence, said):
            about = lookup(sentence, who.names[-1])
            frail = _is_frail(sentence, who.names[-1], about)
            if danger == "silence":
                # A child who does not answer is no news.
                yield from [_Report("collapse", False, about)] * frail
            elif danger != "fall":
                yield _Report(danger, sure, about)
            elif frail or not _OVER.search(text):
                yield _Report("collapse", frail, about)
        elif sure and _STRANGER.search(text, 0, said.start()):
            yield _Report(danger, False)


def _mention(words: re.Pattern[str], text: str) -> re.Match[str] | None:
    said = words.search(text)
    unreal = said and _UNREAL.search(text, said.start(), said.end() + 8)
    return None if unreal else said


def _is_asked(sentence: Sentence, said: re.Match[str]) -> bool:
    """Tell whether the clause with some words asks, 「どうしよう」 aside."""
    place, end = sentence.utterance.raw_span(*said.span())[1], 0
    for clause in clauses_of(sentence.utterance.raw):
        if (end := end + len(clause.text)) >= place:
            return clause._replace(text=_NO_QUESTION.sub("", clause.text)).asks
    return False


def _subject(sentence: Sentence, said: re.Match[str]) -> Addressed | None:
    """Return who some words are said of: a name before them, or else just after."""
    text, named = sentence.text, names_in(sentence)
    for each in reversed([x for x in named if x.end <= said.start()]):
        between = text[each.end : said.start()]
        own = between == "の" and said[0].startswith(_OF_THE_BODY)
        # What is stuck in a throat is no other subject.
        own |= said[0].startswith(("喉", "のど"))
        written = sentence.utterance.written[each.end : said.start()]
        thing = said[0].startswith(("倒れ", "たおれ")) and _A_THING.search(written)
        if (own or not (thing or _ANOTHER_SUBJECT.search(between))) and not is_me(
            each.names[-1]
        ):
            return each
    last = (x for x in named if x.start >= said.end() and text[x.end :] == "が")
    return next(last, None)


def _is_frail(sentence: Sentence, name: str, person_id: str | None) -> bool:
    """Tell a grandparent's fall from a child's, which happens every day."""
    person = sentence.household.people.get(person_id)
    watched = any(x.person_id == person_id for x in sentence.household.all(WATCHES))
    return watched or kin.is_elder((name, *(person.names if person else ())))
