"""Requests about the weather, from the concepts of a sentence."""

from functools import partial

from ....assist.grammar.sentence import Request, Sentence
from ....text.patterns import pattern
from ....text.times import DATES, TIMES
from ....text.tokens import Token, concepts, kinds_of
from ..outlook import HOUR
from ..places import PLACES
from ..rain import Span
from . import answers
from .when import When, week_from, when_in

_ASKING = concepts("ASK WHAT HOW WHEN WHAT_TIME CHECK")
# Speech comes without a question mark.
_OPEN_END = pattern(
    "(?:は|天気|てんき|予報|確率|気温|[るす]|そう|[たて]ら?いい|(?:方|ほう)がいい"
    "|大丈夫|必要|寒い|さむい"
    "|weather|forecast)$|^(?:will|wont) "
)
_REMARK = pattern(
    "いい[お]?(?:天気|てんき)(?:だ|です)?(?:ね|な|$)|(?:てる|ている|てます)$"
)
_WHY = pattern(
    "どうして|なんで(?![すし])|なぜ|どうやって|どこから|どんな話|[雨雪]の日の"
    "|何でできて|雪(?:まつり|祭)|(?:何|なに|なん)かあったかい"
)
_AT_AN_EVENT = pattern(
    r"の(?:日|時|とき|頃|ころ|帰り|前|あと|天気)|行く|さっかー|遠足|運動会|試合|祭|まつり|より"
    r"|\b(?:for|during|at) "
)
_TOOK = pattern("持(?:ってい?っ|って行っ|っ|たせ)た(?!ほう|方|ら)")
_STANDING_ORDER = pattern(
    "(?:毎[朝日晩週]|[時半分]に(?:なったら)?).{0,6}(?:天気|予報|気温|確率|(?:傘.{1,3}|降る)か(?:どうか)?)を?"
    "(?:教え|おしえ|お願い|おねがい|言って|流して|読|知らせ)"
    r"|\b(?:tell|give|read) .*(?:weather|forecast) every\b"
)
_COLD = pattern("寒|さむ|冷え|cold|chilly|freez")
_SNOW = pattern(r"^(?!.*雨).*(?:雪|ゆき|積も)|^(?!.*rain).*snow")
_WHICH_DAY = pattern(
    r"いつ(?![もまご頃]|から)|[暑寒](?:さ|いの).*(?:いつまで|続く)|何曜|どの日|[るい]日(?:は|って|ある)"
    r"|\b(?:when|(?:which|what|best) day)\b"
)
_AT_PRESENT = pattern(
    r"^(?!.*(?:最[高低]|まで|なる|[上下]が|これから|の日|\b(?:will|going|high|low)\b))"
    r".*(?:今|いま|外|そと|\b(?:now|out|outside)\b)"
)
_STOPS = pattern(
    r"[止や][むみまん]|弱ま|[収治]ま|おさま|[上あ]が|\b(?:stop|end|clear|let up)"
)

_IF = pattern(
    "(?:雨|あめ|雪)(?:雲)?[がに]?(?:(?:降|ふ)(?:りそう(?:になったら|なら|だったら"
    "|な(?:とき|時)[はに]?)"
    "|ったら|ってきたら|る(?:前に|まえに|なら|ようなら)|り(?:出|だ|始め)し?たら)"
    "|だったら|なら|なったら|なりそう(?:なら|だったら)|(?:近づい|来|き)(?:てき)?たら)"
    r"|\b(?:if|when|before) (?:its?|rain|snow)(?: is)?"
    r"(?: (?:going|about|likely|starts?|begins?) to| gonna| starts| looks like| will)?"
    r" (?:rain(?:s|ing)?|snow(?:s|ing)?|coming|on (?:the|its) way)\b"
)
_IF_WARNED = pattern(
    "(?<!火災)(?<!がす)(?<!熱中症)(?<!津波)(?:警報|注意報)が?(?:出|で|発表され)(?:て"
    "|てい)?たら"
)
_TELL = pattern(
    "(?:教|おし)えて|(?:知|し)らせて|言って|通知して|りまいんどして|声を?かけて"
    r"|\b(?:(?:tell|warn|notify|alert|remind) (?:me|us)|let (?:me|us) know)\b"
)
_QUOTED = pattern('[「『"“]')


def _asks(sentence: Sentence, tokens: list[Token]) -> bool:
    """Tell a question from a remark, such as 「今日は寒いね」."""
    if sentence.is_question(tokens) or kinds_of(tokens) & _ASKING:
        return True
    return bool(_OPEN_END.search(sentence.text) and not _REMARK.search(sentence.text))


def forecast(
    topic: str, sentence: Sentence, tokens: list[Token], words: str
) -> Request:
    """Ask for a topic at the time that is named, or on each day of the week ahead."""
    if _STANDING_ORDER.search(text := sentence.text):
        return Request(answers.async_not_at_a_time)
    when = when_in(sentence, tokens)
    if topic == "cold" and not _COLD.search(text):
        topic = "temperature"
    if "天気と" in text:
        topic = "weather"
    if topic == "rain" and _SNOW.search(text):
        topic = "snow"
    if not any(when) and _WHICH_DAY.search(text) and not _STOPS.search(text):
        when = week_from(sentence.now.date())
    if (
        topic == "temperature"
        and _AT_PRESENT.search(text)
        and not kinds_of(tokens) & (TIMES - {"NOW"})
    ):
        topic, when = (
            "temperature_now",
            When(span=Span(sentence.now, sentence.now + HOUR)),
        )
    rough = topic in ("wind", "thunder")
    ability = answers.async_rough if rough else answers.async_forecast
    return Request(ability, topic=topic, when=when, words=words)


def _question(topic: str, sentence: Sentence, tokens: list[Token]) -> Request | None:
    if not _asks(sentence, tokens) or _WHY.search(sentence.text):
        return None
    words = sentence.utterance.raw if _AT_AN_EVENT.search(sentence.text) else ""
    return forecast(topic, sentence, tokens, words)


def weather(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask for the outlook. In English, Home Assistant tells the present itself."""
    if not sentence.japanese and not kinds_of(tokens) & (TIMES - {"NOW"}):
        return None
    return _question("weather", sentence, tokens)


def umbrella(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask whether to take an umbrella, not how to throw one away."""
    if sentence.japanese and "PUT_OUT" in kinds_of(tokens):
        return None
    if _TOOK.search(sentence.text):
        return None
    return _question("umbrella", sentence, tokens)


def temperature(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask how cold it will be. The present is a question for a thermometer."""
    if "COLD" in kinds_of(tokens):
        return _question("cold", sentence, tokens)
    if not kinds_of(tokens) & (TIMES - {"NOW"}):
        return None
    return _question("temperature", sentence, tokens)


def warnings(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask what is in force. In English, a bare "warning" may be a machine's."""
    places = sentence.household.get(PLACES)
    ours = sentence.japanese or kinds_of(tokens) & {"STORM", "RAIN", "AREA"}
    if not (ours or (places and (places.running or places.paused))):
        return None
    # A place's name, such as 実家, may be a heat watch's or a listed word too.
    named = next((x for x in tokens if x.kind in ("AREA", "WATCH", "OTHER")), None)
    name = named and sentence.utterance.spelling(named.start, named.end)
    if name and not (places and (places.named(name) or places.paused_named(name))):
        return None
    return Request(answers.async_warnings, name=name)


def storm(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Answer 「台風大丈夫？」 with what is in force, where any area is watched."""
    places = sentence.household.get(PLACES)
    asked = places and (places.running or places.paused) and _asks(sentence, tokens)
    return warnings(sentence, tokens) if asked else None


def _beyond(what: str, sentence: Sentence, tokens: list[Token]) -> Request | None:
    found = storm(sentence, tokens)
    return found and Request(answers.async_warnings, **found.arguments, beyond=what)


typhoon = partial(_beyond, "track")
evacuation = partial(_beyond, "evacuation")
rain = partial(_question, "rain")
laundry = partial(_question, "laundry")
cold = partial(_question, "cold")
clothes = partial(_question, "clothes")
frost = partial(_question, "frost")
wind = partial(_question, "wind")


def storm_or_typhoon(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Keep "no warnings" from passing for "no typhoon is coming"."""
    named = "台風" in sentence.text or "typhoon" in sentence.text
    return (typhoon if named else storm)(sentence, tokens)


def hot(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask how hot a day will be. The present may be a question for a thermometer."""
    places = sentence.household.get(PLACES)
    ours = kinds_of(tokens) & DATES or (places and places.running)
    return _question("temperature", sentence, tokens) if ours else None


def cancel(sentence: Sentence, tokens: list[Token]) -> Request:
    """Call off the watch for rain."""
    return Request(answers.async_cancel_watch)


def read_condition(sentence: Sentence) -> Request | None:
    """Read 「雨が降りそうになったら教えて」, and refuse other conditions."""
    text = sentence.text
    if not (tell := _TELL.search(text)) or _QUOTED.search(text):
        return None
    if _IF_WARNED.search(text):
        return Request(answers.async_about_warnings)
    if not (found := _IF.search(text)):
        return None
    (a, b), (c, d) = sorted((found.span(), tell.span()))
    gaps = ((0, a), (b, c), (d, len(text)))
    rest = [sentence.only(start, end, TIMES | {"ASK"}) for start, end in gaps]
    times = [each for run in rest for each in run or () if each.kind in TIMES]
    plain = None not in rest and all(
        (each.kind, each.value) == ("DAY", "0") for each in times
    )
    if plain:
        return Request(answers.async_watch)
    # "Tell me if it will rain tomorrow" is a question.
    if None not in rest and not sentence.japanese:
        return Request(
            answers.async_forecast, topic="rain", when=when_in(sentence, times)
        )
    return Request(answers.async_no_conditions)
