"""Questions about the weather with words that no other reader knows."""

from ....assist.caller import Caller
from ....assist.grammar.clauses import ELSEWHERE, clauses_of, main_clauses
from ....assist.grammar.hunches import asked_about, inquires
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import particulars, spot
from ....text.language import Phrase
from ....text.patterns import pattern
from ....text.tokens import fold
from . import answers
from .own_city import CITIES, without_own_city
from .sentences import forecast
from .when import When, when_in

_OUTING = (
    "散歩|出かけ|出掛け|外に出|外で|外遊び|自転車|ばいく|洗車|公園|畑"
    "|草(?:むしり|取り|刈)|庭仕事|ぷーる"
    "|水[やま][りき]|運動会|遠足|ぴくにっく|花火|ばーべきゅー|きゃんぷ|釣り|ごるふ|じょぎんぐ|らんにんぐ"
)
_GARMENT = (
    "上着|うわぎ|半[袖そず]|長[袖そず]|はんそで|ながそで|まふらー|手袋|てぶくろ|帽子|外套|羽織"
    "|(?<!てにす)こーと|だうん(?!ろ)|おーばー|じゃんぱー|じゃけっと|せーたー|かーでぃがん"
    "|厚手|薄手|かいろ|ひーとてっく|たいつ"
)
# It does not begin a name or a longer word, as in 雨宮 and 雪ちゃん.
_ALONE = (
    "(?![一-龥](?<![降止上強弱今明何予模雲積続鳴的大多来脚天量注警激心平次来土日午夕夜朝])(?![っいしきえけ])"
    "|[さちく]ゃ?ん|おこし|まつり)"
)
# The first that fits is meant.
_TOPICS = {
    "warnings": "警報|注意報|けいほう|(?:weather|storm|flood) (?:warn|alert|advis)",
    "umbrella": (
        r"(?:(?<!日)傘|かさ(?=[いは、っも])|折り(?:たた|畳)み|長[靴ぐ]|ながぐつ|かっぱ|合羽"
        r"|雨具|れいん(?:[こぶ]ー|かばー)).{0,12}"
        r"(?:[い要][るらり]|は[いかく]|履|持|もって|必要|なし|なくて|どっち|[方ほ]う?が"
        r"|着|さ[しす]|足り|でいい|大丈夫)"
        r"|\b(?:umbrellas?|brolly|raincoats?|(?:rain )?boots|wellies)\b"
    ),
    "laundry": (
        "干(?:[すせそ]|し[てたちっと])|[屋外内]干し|ほ(?:して|せる)"
        "|(?:洗濯(?!機)|せんたく|布団|しーつ).{0,10}"
        "(?:乾[かきくい]|外|日和|取り[込こ]|でき|どっち|いつ|どの日|していい|しても|しよう)"
        r"|\b(?:laundry|washing|sheets|towels|futons?)\b.*\b(?:out|outside|dry|line)\b"
        r"|\b(?:hang|dry|air)\b.*\b(?:laundry|washing|sheets|towels|futons?)\b"
    ),
    "frost": (
        "凍[るらりっ結]|霜(?![焼や取]|降り肉)|氷点下|零下"
        r"|\b(?:frost|frosty|icy)\b|\b(?:it|to|pipes|roads?) freeze\b(?! (?:the|my|a))"
    ),
    "thunder": rf"雷{_ALONE}|かみなり|\b(?:thunder\w*|lightning|storms?|stormy)\b",
    "snow": "すたっどれす|冬たいや|雪かき",
    "rain": (
        f"(?<![春時梅])雨{_ALONE}(?!の[日音匂に])|雪{_ALONE}(?!だる|の[日結])"
        "|(?<![ぁ-ん])あめ(?![食玉ちなをり])|夕立|吹き込|積も[るりっ]|降[るらりっれ]|降水"
        "|(?:ゆき|あめ)[がは]?ふ|[はにらもろ](?:止[むみまん]|や[むん])|濡れ[るなずちそ]"
        r"|\b(?:rain|snow)(?:ing|y)?\b|\b(?:showers|drizzl\w+|pouring|get wet)\b"
    ),
    "clothes": (
        "(?:何|なに)を?(?:着|き[てれせ])|どんな(?:服|格好)|服装|厚着|薄着|防寒|着[込こ]"
        f"|(?:{_GARMENT})(?:は$|.{{0,10}}(?:[い要][るらり]|着|き[てるせ]|はい|はか|履|して"
        "|いけ|足り|かぶ|持|もって|必要|でいい|ほう|方が|なし|[寒暑]|大丈夫|平気|どっち|ほど|くらい))"
        r"|\b(?:need|wear|take|bring|pack|enough)\b.*\b(?:coats?|jackets?|sweaters?"
        r"|jumpers?|gloves|scarf|shorts)\b|\b(?:bundle|wrap) up\b"
        r"|\b(?:what|how)\b.* (?:wear|dress)\b(?! (?:to|for) )"
    ),
    "wind": (
        "(?<![台和洋お])風(?![呂邪船景]).{0,4}(?:強|つよ|吹|ある|どう|ひど|すご)"
        r"|風速|強風|\b(?:windy|the wind|much wind)\b"
    ),
    "humidity": (
        "湿[度気]|乾燥(?:して|する|しそう)|[蒸む]し[蒸む]し|じめじめ"
        r"|\b(?:humid\w*|muggy)\b"
    ),
    "cold": (
        "寒[いくさそ]|さむ[いくそ]|冷え[る込こまそ]"
        r"|\b(?:(?<!a )cold|colder|chilly|freezing)\b"
    ),
    "temperature": (
        "暑[いくそさ]|あつ[いく]|気温|寒暖差|猛暑|真夏日|熱帯夜|寝苦し|涼し|すずし|暖か|ぬく[といく]"
        "|(?<![何にん]か)あ(?:たた|った)か[いくそ]|日傘|(?:窓開けて|えあこんなしで)寝(?:ら?れ)|湯たんぽ|毛布.{0,6}[い要]る"
        "|(?:^|そと|いま|[外今日朝昼夜晩高低]).{0,4}(?:何度|なんど)(?![もか目])"
        "|何度(?:まで|.{0,3}外)|(?:^|の)最[高低]は|最[高低](?:って|は)?(?:何度|どの|いくつ)"
        r"|\d度(?:[を以は]|超|こえ|いく|行く|切|下|くらい|台)"
        "|(?:今[夜晩]|明日).{0,3}(?:えあこん|[暖冷]房).{0,8}(?:ほうが|方が|[い要]る)"
        r"|\b(?:scorcher|heat ?wave|warm up|hotter|warmer|cooler|the (?:high|low))\b"
        r"|\b(?:hot|warm|cool|temperature|degrees)\b.*\b(?:out|to|this|on \w+day|it"
        r" (?:be|get))"
    ),
    "weather": (
        "天気|てんき|天候|予報|よほう|空模様|お空|晴れ(?![着舞姿])|はれ[るそ]|曇|くも[りる]|日和"
        "|お日[さ様]|日差し|陽気|[星月]が?は?[見み]え|[荒崩]れ[るそ]|霧(?!吹)"
        "|(?:空|[数一1]日|[方夜昼]まで)も[ちつ]|(?:外|そと)(?:いけ|行け|出れ|出られ|で(?:遊|あそ)[べば])"
        "|(?:外|そと|表|おもて|空)(?:の(?:様子|具合))?(?:は|って)?(?:今|いま)?(?:どう|どんな|いかが)"
        "|(?:さっかー|試合|野球|祭り?|練習).{0,6}(?:中止|できそう|やれそう)"
        f"|(?:{_OUTING}).{{0,8}}(?:大丈夫|平気|でき|(?<!して)いい|どっち|行け|[出や]れ|向い|無駄|あるかな)"
        f"|(?:{_OUTING}).{{0,12}}やめ(?:とい|ておい)?た[ほ方]"
        r"|\b(?:weather|forecast|sunny|cloudy|like outside|be (?:dry|nice)|clear up"
        r"|(?:nice|good) (?:out|day))\b"
    ),
}
_ABOUT = {topic: pattern(words) for topic, words in _TOPICS.items()}
_UNCOVERED = (
    "台風|花粉|黄砂|紫外線|日焼け(?:止め|し|する)|pm2|梅雨(?:[明あ]け|入り|.{0,3}(?:明け|いつ))"
    "|気圧|日の[出入]|日没"
    r"|\b(?:typhoon|pollen|uv|sunscreen|sunset|sunrise|rainy season)\b"
)
_UNKNOWN = pattern(_UNCOVERED)
_NOT_THE_FORECAST = pattern(
    "部屋(?!干|に干)|室(?!内干|内に干)|りびんぐ|家の中|風呂|お湯|湯[はのを]|電池|充電|在庫|体温|熱[がは]|冷蔵"
    "|冷凍|おーぶん|設定|料理|(?<!日)焼|揚げ"
    "|(?:ごみ|[捨す]て)(?!.*(?:天気|降|雨|[寒暑晴]))|売|買[うっえお]|どこ(?!まで)|誰|似合|くりーにんぐ|洗え"
    "|乾燥機の|天気の子|予報士|届[くかき]|(?:洗い|たたみ|編み|選び)方|うるさ|止め(?:て|られ)"
    "|去年|平年|[世日][界本]で?(?:いちばん|一番)|好き|症|薬|対策|干し[柿芋い]|梅干"
    "|降り[るたて]|台風で電車"
    "|火災|がす|警報の?[器機音]"
    "|(?:降っ|かっ|だっ|持っ|てっ|行っ|着て?|干し|乾い)た(?![らいり方]|っけ|ほう|まま)"
    r"|\b(?:room|bedroom|inside|oven|fridge|freezer|(?:the|hot) water|wheres?|who|buy"
    r"|was|did"
    r"|make|makes|cook|tea|coffee|thermostat)\b"
)
_INDOORS = pattern(
    "^(?!.*(?:外|今[夜晩]|明日|あした|熱帯夜)).*(?:えあこん|[暖冷]房|ひーたー|[湿燥]機|階)"
    "|(?<![日外曜朝夜今後方末])の温?湿度"
    r"|(?:humid|cold|hot|warm) is (?:it in )?the (?!weather|morning|evening|week|day)"
)
_ABROAD = pattern(
    "旅行|出張|帰省|(?<![ぁ-んァ-ヶー一-龥])(?![明今来週午朝昼夜外雨夕最連毎一現当参]|..?曜)"
    "[一-龥]{2,3}(?<![日間会足合祭後前中方頃時末旬])の(?:天気|気温)|"
    r"\b(?:in|at) [A-Z](?!\w+day)|(?<![ァ-ヶー])(?!サッカー|ピアノ|プール|スイミング"
    r"|コート|シーツ|ダウン)"
    r"[ァ-ヶー]{2,}(?:は|って|の)(?:今|[天気寒暑雨雪晴])"
)
# These ask with no question in them.
_TERSE = pattern(
    "迷っ|予報.{0,6}で(?:いい|$)|forecast$|干したい(?:な|んだけど|んですが)?$|気にな[るっ]|(?:確率|天気|てんき|気温|予報|よほう|何度|なんど)(?:だけ|を|も)?(?:お願い"
    "|よろしく|ちょうだい)?$"
)
_PRESENT = pattern("天気|てる|今")
_ONLY_HOME = Phrase(
    ja="私にわかるのは、家のあたりの天気だけです。ほかの場所の予報はわかりません。",
    en="I have the forecast only for home, not for other places.",
)
_DO_NOT_KNOW = Phrase(
    ja="台風の進路や梅雨の時期、花粉、紫外線、気圧、日の出入りは、ここではわかりません。",
    en="I have no forecast of typhoons, the rainy season, pollen, UV or daylight.",
)


async def async_not_forecast(caller: Caller, when: When) -> str:
    """Say what the forecast does not cover, and then what it does."""
    known = await answers.async_forecast(caller, "weather", when)
    return caller.join(_DO_NOT_KNOW(caller.language), known)


async def async_only_home(caller: Caller) -> str:
    """Keep the home's forecast from passing for another place's."""
    return _ONLY_HOME(caller.language)


def _topic(words: str) -> str | None:
    return next((name for name, said in _ABOUT.items() if said.search(words)), None)


def _read(sentence: Sentence) -> Request | None:
    sentence = without_own_city(sentence)
    text, raw = sentence.text, sentence.utterance.raw
    if not (
        any(sentence.household.people) and (inquires(sentence) or _TERSE.search(text))
    ):
        return None
    clauses = clauses_of(raw)
    # What is asked tells the topic, or else what leads up to it. A reason does not.
    asked = fold("".join(x.text for x in main_clauses(raw)))
    said = fold("".join(x.text for x in clauses if x.asks or not x.is_reason))
    topic = _topic(asked) or _topic(said)
    unread = asked if _topic(asked) else text
    if _NOT_THE_FORECAST.search(unread) or _INDOORS.search(text):
        return None
    if ELSEWHERE.search(text) or _ABROAD.search(raw):
        near = particulars(spot(sentence), "day") or _PRESENT.search(text)
        return Request(async_only_home) if topic and near else None
    if topic == "warnings":
        return Request(answers.async_warnings, name=None)
    tokens = asked_about(sentence)
    if _UNKNOWN.search(said):
        return Request(async_not_forecast, when=when_in(sentence, tokens))
    return forecast(topic, sentence, tokens, raw) if topic else None


CUES = "|".join([*_TOPICS.values(), _UNCOVERED])
COVERS = f"{CUES}|{CITIES}|流れ|変わ"
HUNCHES = {CUES: _read}
CLAIMS = {
    "天気|気温|降[るりら]|雨[はにかだ?]|[外屋に]干|傘(?:[い要]る|ない|持ってっ?た[ほ方])"
    r"|(?:降っ|[寒暑晴曇]|干せ|冷え|濡れ|外の様子)[ぁ-ん]*\W*$"
    r"|\b(?:weather|forecast|it (?:going to )?(?:rain|snow))": _read
}
