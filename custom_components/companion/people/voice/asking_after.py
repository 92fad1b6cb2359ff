"""Questions about where or how someone is, read from a name and what is said of it."""

from typing import NamedTuple

from ...assist.grammar.clauses import clauses_of
from ...assist.grammar.sentence import Request, Sentence
from ...text.patterns import pattern
from ...text.tokens import fold
from .. import kin
from . import whereabouts
from .addressing import Addressed, is_everyone, is_me, lookup, names_in
from .telling import message_request

_PLACE = (
    "(?:お?(?:家|うち)|いえ|自宅|外|会社|仕事場?|職場|学校|塾|部活|ばいと|ぱーと|幼稚園|保育園|でい(?:さーびす)?|病院"
    "|買い?物|散歩|畑|部屋|[2二]階|駅|出張)"
)
# What may stand between a name and what is asked of them.
_BETWEEN = (
    "(?:って|ったら|たち|達|[はがものもね]|って?さ|さ[あー]?|今日|きょう|今朝|けさ|今夜|今晩|明日|あした|.曜日?|週末|どっち|昨日|ゆうべ|朝|午前中|午後|昼間?|今|いま|もう|[二2]人とも|みんな"
    "|まだ|ちゃんと|無事に?|ずっと|最近|最後に|さっき|そろそろ|ほんとに?|本当に|一人で|ひとりで|から|何時(?:ごろ|頃|くらい)?に?|いつ(?:ごろ|頃)?"
    f"|{_PLACE}(?:から|[にへでを])?|[おご](?=[^ぁ-ん])"
    r"|s\b| |(?:is|been|be|got|gotten|still|already|yet|come|coming|came|get|due"
    r"|getting|gone|at|made it|going to|usually|feeling)\b){0,10}"
)
_WHERE = (
    "帰(?!り(?:に(?!な)|[の道]))|かえ[っるり]|戻|もど[っる]|着[いく]|つい[たて]|[い居](?:る|ます|ない|ません|てる|てはる|らっしゃ|た[?の]?$)|お(?:る|らん|ります|いで)"
    "|在宅|留守|外出|[出で][か掛]け|出[たて]|出発|出勤|登校|行っ[たて]|行かれ|どこ(?![のも]|か(?![へに]?(?:[出で]かけ|行)))|どちら|一人|ひとり|遅[いく]|早い|残業"
    f"|(?:まだ|{_PLACE})(?:(?:中|なの|です|か|の|や)*$|(?:です|なの)?(?:かな|かね|かしら|かい|だっけ|だよね))"
    r"|(?:home|back|out|in|around|left|leave|there|work|school|alone|late|arrived?)\b"
)
_HOW = (
    "様子|ようす|元気|げんき|具合|調子|体調|安否|無事|大丈夫|だいじょうぶ|平気|変わ?り|異常|どう(?:して|だ|です|かな|かしら|なの|や(?!って)|$)|どない|どんな(?:感じ|様子)"
    "|(?:何|なに|なん)(?:して|やって|かあった)|起き|おき[てた]|寝[てた]|ねて|動[いきく]|うごい|生きて|を?最後に(?:見|確認)|見かけ|姿|ことが?(?:心配|気にな)|見てな|気配|反応|活動|過ご|(?:倒れ|転んで|ころんで)て?い?な|転んだ|倒れた"
    "|(?:(?:朝|昼|晩|夕)?ご(?:はん|飯)|お?昼|[朝昼夕]食)[はを]?(?:ちゃんと|もう)?(?:食べ|たべ)|食べ(?:た|てる)|水分?[はを]?(?:飲|[と取]っ)"
    "|(?:部屋|寝室).{0,6}(?:[寒暑]|冷え|何度|温度)|[寒暑]がって|電話に?[もは]?(?:出|で)(?:な|ん|へん|ま)|連絡[がも]?(?:つかな|取れな)"
    r"|(?:okay|ok|all right|alright|fine|well|awake|asleep|doing|up|moved?|moving"
    r"|active|eaten|eat|safe|sleeping)\b"
)
CUES = (
    f"{_WHERE}|形跡|揃って|そろって|今日|きょう|今朝|けさ|ゆうべ|昨[夜日]|最近|ちゃんと|いつも|無人"
    f"|だけ|anyone|anybody|{_HOW}|まだ|{_PLACE}|how|where|check"
)
_SAID = pattern(f"{_BETWEEN}?(?:(?P<how>{_HOW})|{_WHERE})")
_IS_OF_PLACE = pattern(f"{_WHERE}|知って|[わ分]かる|聞いて|言って|where")
_LATER_CLAUSE = pattern(
    f"(?!が.*くれ).*?(?:けど|から|ので|だが){_BETWEEN}?(?P<how>{_HOW})"
)
# These say how someone is, whatever stands between, short of another subject.
_FURTHER_ON = pattern(
    "が?[^がを]{0,16}?(?P<how>起き[てた]|動[いき]|形跡|気配|様子|元気|無事|反応|変わりな|[寝ね]てる|ごはん.{0,3}食べ)"
)
# Of a grandparent, any yes-or-no question about today asks how they are.
_OF_LATE = pattern(
    "(?:は|って)?(?P<how>今日|きょう|今朝|けさ|ゆうべ|昨夜|昨日|最近|この頃|ちゃんと|いつも(?:通|どお)り)"
    "(?!.*(?:何(?!時)|なに|どこ|誰|どっち|予定|誕生|病院|薬|[来く]る|行く))"
)
# "I haven't heard from Grandma, is she okay?"
_BY_PRONOUN = pattern(
    r".*? (?:(?:is|was|has|did) s?he|s?hes)\b"
    f"{_BETWEEN}?(?:(?P<how>{_HOW})|{_WHERE})"
)
_ROBOT = pattern("(?:the |my |our |うちの)?(?:ろぼっと|ろぼほん|robot)")
_BEFORE = pattern(
    r"(?:(?P<how>\b(?:hows|how (?:is|has|was)|check (?:in )?on|news (?:of|from|on))"
    f"|(?:{_HOW})[ぁ-ん]{{0,6}})|\\bwhere(?:s| is| are)|(?:帰っ|戻っ|どこ"
    f"|家に)[ぁ-ん]{{0,7}}) ?$"
)
_NO_MORE = pattern(
    "は?|(?: (?:been|today|now|right|this|morning|evening|lately|at|please|for me|"
    "(?:would|will|could) you))*"
)
_LOOK = pattern(
    "(?:様子|ようす|安否)[をは]?(?:ちょっと)?(?:見て|みて|確認)|のことが心配|見てないんだけど|電話に?[もは]?[出で](?:な|ん|へん)|check"
)
_CALL_OUT = pattern("声を?かけて|呼びかけて")
_ALONE = pattern("一人|ひとり|だけ|alone")
# Advice, reasons and tastes are for Home Assistant's agent.
_NO_FACT = pattern(
    "(?:たら|れば|ても|でも)(?:いい|大丈夫|平気|どう)|[ほ方]う?がいい|べき|好き|喜"
    r"|傘|雨|降[るっら]|天気|外.{0,2}(?:どんな|どう|[寒暑])|ごみ|\bshould\b"
)
_ON_A_CONDITION = pattern(
    r"[ただ]ら.{0,8}(?:教え|知らせ|連絡)|(?:tell me|me know) (?:when|if)"
)
_ANYONE = pattern(
    "(?:誰|だれ|どっち|どちら)か(?:.{0,10}(?:家|うち)に?|.{0,8}人[はが]?)?[い居お](?:る|ます|ない|ません|らん)|(?:誰|だれ)も[い居お](?:な|ら)|(?:留守番|(?:家|うち|外)に(?:[い居お]|残|出)|出かけ[てと]|帰って).{0,8}(?:誰|だれ|だけ|何人)|無人"
    "|^(?:今|いま)?は?(?:誰|だれ)[がか]?[い居お](?:る|ます)|(?:今|いま)は?(?:誰|だれ)[がか]?[い居お]る|(?:家|うち)に(?:誰|だれ|何人).{0,2}[い居お]|(?:みんな|全員)(?:揃|そろ)って|(?:誰|だれ).{0,6}(?:家に[い居お]|帰って|出かけて)|(?:家|うち)(?:って|は)?今(?:留守|空)|(?:家|うち)に(?:大人|人|子ども|子供)[はが]?[い居お]"
    r"|\b(?:any|some)(?:one|body) (?:else |still )?"
    r"(?:at|in|out|home|back|around|there|here)\b"
    r"|\bwho(?:s| is| all is)? (?:still )?"
    r"(?:out|in|here|(?:at )?home|back|around|not home|away)\b"
)


class Asked(NamedTuple):
    """Who a question is about, and whether it asks how they are, and not where."""

    names: tuple[str, ...]
    how: bool


def asked_in(sentence: Sentence) -> Asked | None:
    """Return who is asked after, if anyone is."""
    text, clauses = sentence.text, clauses_of(sentence.utterance.raw)
    asks = any(x.asks for x in clauses) and not any(x.orders for x in clauses)
    asking = [x.text for x in clauses if x.asks][-1:] or [text]
    if (
        not (asks or _LOOK.search(text))
        or _NO_FACT.search(fold(asking[0]))
        or _ON_A_CONDITION.search(text)
    ):
        return None
    for each in names_in(sentence):
        if any(map(is_me, each.names)) or _is_a_robot(sentence, each):
            continue
        found = _of(sentence, each)
        # 「ママ帰りました、何か預かってる？」 asks something else.
        if found and (
            found.how
            or _IS_OF_PLACE.search(fold(asking[0]).strip("?"))
            or not clauses[1:]
        ):
            return found
    return Asked((), how=False) if _ANYONE.search(text) else None


def _is_a_robot(sentence: Sentence, who: Addressed) -> bool:
    person = sentence.household.people.get(lookup(sentence, who.names[0]))
    return not person and bool(_ROBOT.fullmatch(fold(who.names[0])))


def _is_elder(sentence: Sentence, who: Addressed) -> bool:
    person = sentence.household.people.get(lookup(sentence, who.names[0]))
    return kin.is_elder(person.names if person else ())


def _of(sentence: Sentence, who: Addressed) -> Asked | None:
    text = sentence.text
    said = _SAID.match(text, who.end)
    if not said and _NO_MORE.fullmatch(text, who.end):
        said = _BEFORE.search(text, 0, who.start + text.startswith(" ", who.start))
    if not (said or text.startswith(("に", "へ", "を", "と", "の"), who.end)):
        said = _LATER_CLAUSE.match(text, who.end) or _FURTHER_ON.match(text, who.end)
    people = sentence.household.people
    if not (said or sentence.japanese):
        others = (x for x in names_in(sentence) if x != who and not is_me(x.names[0]))
        said = None if any(others) else _BY_PRONOUN.match(text, who.end)
    if not said and _is_elder(sentence, who):
        said = _OF_LATE.match(text, who.end)
    # This is too loose for a message, but an answer says who it is about.
    elders = (
        (x, None if lookup(sentence, x) else kin.elder_for(people, x))
        for x in who.names
    )
    names = tuple(elder.name if elder else name for name, elder in elders)
    return Asked(names, bool(said["how"])) if said else None


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「ばあちゃん、もう起きてきた？」."""
    if not (asked := asked_in(sentence)):
        return None
    names = asked.names
    alone = _ALONE.search(sentence.text) and not asked.how
    if alone or not all(lookup(sentence, x) or is_everyone(x) for x in names):
        # 「子どもたち」 or 「母」: the answer names everyone, so nobody is mistaken.
        names = ()
    if names and _CALL_OUT.search(sentence.text):
        return message_request(sentence, names, "")
    if asked.how:
        return Request(whereabouts.async_not_seen, names=names)
    return whereabouts.asked(sentence, names)
