"""Questions about the weather with words that no other reader knows."""

from ....assist.caller import Caller
from ....assist.grammar.clauses import ELSEWHERE, clauses_of, main_clauses
from ....assist.grammar.hunches import inquires
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import particulars, spot
from ....text.language import Phrase
from ....text.patterns import pattern
from ....text.tokens import fold
from . import answers
from .sentences import forecast
from .when import When, when_in

_OUTING = (
    "散歩|出かけ|出掛け|外に出|外で|外遊び|自転車|ばいく|洗車|公園|畑"
    "|草(?:むしり|取り|刈)|庭仕事|ぷーる"
    "|水[やま][りき]|運動会|遠足|ぴくにっく|花火|ばーべきゅー|きゃんぷ|釣り|ごるふ|じょぎんぐ|らんにんぐ"
)
# The first that fits is meant.
_TOPICS = {
    "warnings": r"警報|注意報|けいほう|\b(?:weather|storm|flood) (?:warn|alert|advis)",
    "umbrella": (
        r"(?:(?<!日)傘|かさ(?=[いは、っも])|折り(?:たた|畳)み|長[靴ぐ]|ながぐつ|かっぱ|合羽"
        r"|雨具|れいん[こぶ]ー).{0,12}"
        r"(?:[い要][るらり]|はい|はか|履|持|もって|必要|なし|なくて|どっち|[方ほ]う?が"
        r"|着|さ[しす])"
        r"|\b(?:umbrellas?|brolly|raincoats?|(?:rain )?boots|wellies)\b"
    ),
    "laundry": (
        "干[しすせそ]|ほ(?:して|せる)|(?:洗濯|せんたく|布団|しーつ).{0,10}(?:乾|外|日和"
        "|取り[込こ]|でき|どっち|いつ|どの日|していい|しても|しよう|回して)"
        r"|\b(?:laundry|washing|sheets|towels|futons?)\b.*\b(?:out|outside|dry|line)\b"
        r"|\b(?:hang|dry|air)\b.*\b(?:laundry|washing|sheets|towels|futons?)\b"
    ),
    "frost": (
        r"凍[るらりっ結]|霜(?![焼や降取])|氷点下|零下|\b(?:frost|frosty|icy|freeze)\b"
    ),
    "thunder": r"雷|かみなり|\b(?:thunder\w*|lightning)\b",
    "rain": (
        "(?<![春時梅五])雨(?![戸漏具樋水女男音宿]|の[日音匂に])|(?<![ぁ-ん])あめ"
        "|雪(?![だ国見女]|の[日結])|夕立|積も[るりっ]"
        "|降[るらりっられ]|降水|(?:ゆき|あめ)[がは]?ふ|[はにらもろ](?:止[むみまん]|や[むん])"
        "|濡れ[るなずちそ]"
        r"|\b(?:rain|snow)(?:ing|y)?\b|\b(?:showers|drizzl\w+|pour(?:ing)?|get wet)\b"
    ),
    "clothes": (
        "(?:何|なに)を?着|どんな(?:服|格好)|服装|上着|半[袖そず]|長[袖そず]|まふらー"
        "|手袋|てぶくろ|うわぎ|はんそで|ながそで|何きて|なにきて|帽子.{0,4}(?:[い要]る|かぶ)|外套|羽織|はおる"
        "|(?:こーと|だうん|おーばー)(?=[はをい着必、要っなが])|じゃんぱー|じゃけっと"
        "|せーたー|かーでぃがん|厚着|薄着"
        "|厚手|薄手|防寒|かいろ|ひーとてっく|たいつ|着[込こ]"
        r"|\b(?:coats?|jackets?|sweaters?|jumpers?|gloves|scarf|shorts|bundle up"
        r"|wrap up)\b|\b(?:what|how)\b.* (?:wear|dress)\b(?! (?:to|for) )"
    ),
    "wind": (
        r"(?<![台和洋お])風(?![呂邪船景]).{0,4}(?:強|つよ|吹|ある|どう|ひど|すご)|風速"
        r"|強風|\bwindy?\b"
    ),
    "humidity": (
        r"湿[度気]|乾燥(?:して|する|しそう)|[蒸む]し[蒸む]し|蒸す|じめじめ"
        r"|\b(?:humid\w*|muggy)\b"
    ),
    "cold": (
        r"寒[いくさそ]|さむ[いくそ]|冷え[る込こまそ]|\b(?:cold|colder|chilly"
        r"|freezing)\b"
    ),
    "temperature": (
        "暑[いくそさ]|あつ[いく]|気温|猛暑|真夏日|熱帯夜|寝苦し|涼し|すずし|暖か"
        "|あ(?:たた|った)か[いくそ]"
        "|(?:^|そと|いま|[外今日朝昼夜晩高低]).{0,4}(?:何度|なんど)(?![もか目])"
        "|(?:^|の)最[高低]は|最[高低].{0,3}(?:何|どの|いくつ)|日傘|(?:今[夜晩]|明日).{0,3}(?:えあこん|[暖冷]房).{0,8}(?:ほうが|方が|[い要]る)|\\d度(?:[を以は]|超|こえ|いく|行く|切|下|ある|くらい|台)|湯たんぽ|毛布.{0,6}[い要]る|何度(?:まで|.{0,3}外)"
        r"|\b(?:scorcher|heat ?wave|hotter|warmer|cooler|the (?:high|low))\b"
        r"|\b(?:hot|warm|cool|temperature|degrees)\b.*\b(?:out|to|this|on \w+day)"
    ),
    "weather": (
        "天気|てんき|天候|空模様|晴れ|はれ[るそ]|曇|くも[りる]|日和"
        "|(?:外|そと|表|おもて|空)(?:の(?:様子|具合))?(?:は|って)?(?:今|いま)?(?:どう|どんな|いかが)"
        "|(?:さっかー|試合|野球|祭り?|練習).{0,6}(?:中止|できそう|やれそう)|予報|よほう|も[ちつ](?:そう|かな|かしら)|お空|外(?:いけ|行け|出れ|出られ|で遊[べば])|お日[さ様]|日差し|陽気|[星月]が?は?[見み]え|荒れ[るそ]|霧"
        f"|(?:{_OUTING}).{{0,8}}(?:大丈夫|平気|でき|いい|行け|[出や]れ|向い|あるかな)"
        r"|\b(?:weather|forecast|sunny|cloudy|like outside|be dry|(?:nice|good) (?:out"
        r"|day)|clear up)\b"
    ),
}
_ABOUT = {topic: pattern(words) for topic, words in _TOPICS.items()}
_UNCOVERED = (
    "台風|花粉|黄砂|紫外線|日焼け止め|pm2|梅雨(?:[明あ]け|入り|.{0,3}(?:明け|いつ))"
    "|気圧|日の[出入]|日没"
    r"|\b(?:typhoon|pollen|uv|sunscreen|sunset|sunrise|rainy season)\b"
)
_UNKNOWN = pattern(_UNCOVERED)
_NOT_THE_FORECAST = pattern(
    "部屋(?!干|に干)|室(?!内干|内に干)|りびんぐ|家の中|風呂|お湯|湯[はのを]|電池|充電|在庫|体温|熱[がは]|冷蔵"
    "|冷凍|おーぶん|設定|料理|(?<!日)焼|揚げ"
    "|ごみ|[捨す]て|売|買[うっえお]|どこ(?!まで)|誰|似合|くりーにんぐ|洗え"
    "|乾燥機の|天気の子|うるさ|止め(?:て|られ)"
    "|去年|平年|[世日][界本]で?(?:いちばん|一番)|好き|症|薬|対策|干し[柿芋い]|梅干"
    "|降り[るたて]|台風で電車"
    "|火災|がす|警報の?[器機音]|(?:降っ|かっ|だっ|持っ|てっ|行っ|着て?|干し)た(?!ら|い"
    "|っけ|ほう|方|まま)"
    r"|\b(?:room|bedroom|inside|oven|fridge|freezer|water|wheres?|who|buy|was|did"
    r"|make|makes|cook|tea|coffee|thermostat)\b"
)
_INDOORS = pattern("^(?!.*(?:外|今[夜晩]|明日|あした|熱帯夜)).*(?:えあこん|[暖冷]房)")
_ABROAD = pattern(
    "旅行|出張|帰省|(?<![ぁ-んァ-ヶー一-龥])(?![明今来週午朝昼夜外雨夕最連毎一現当参]|..?曜)"
    "[一-龥]{2,3}(?<![日間会足合祭後前中方頃時末])の(?:天気|気温)|"
    r"\b(?:in|at) [A-Z](?!\w+day)|(?<![ァ-ヶー])(?!サッカー|ピアノ|プール|スイミング"
    r"|コート|シーツ|ダウン)"
    r"[ァ-ヶー]{2,}(?:は|って|の)(?:今|[天気寒暑雨雪晴])"
)
# These ask with no question in them.
_TERSE = pattern(
    "迷っ|予報.{0,6}でいい|干したい(?:な|んだけど|んですが)?$|気にな[るっ]|(?:確率|天気|てんき|気温|予報|よほう|何度|なんど)(?:だけ|を|も)?(?:お願い"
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
    tokens = spot(sentence)
    if _UNKNOWN.search(said):
        return Request(async_not_forecast, when=when_in(sentence, tokens))
    return forecast(topic, sentence, tokens, raw) if topic else None


HUNCHES = {"|".join([*_TOPICS.values(), _UNCOVERED]): _read}
CLAIMS = {
    "^(?!.*(?:りまいん|通知|知らせ|予定|ごみ|やつ|も\\W*$|部屋|[捨出]))"
    ".*(?:天気|気温|降[るりら]|雨[はにかだ?]"
    "|傘(?:[い要]る|ない|持ってっ?た[ほ方]))": _read
}
