"""Sentences about a watch, which are ours only in a household that has one."""

from ....assist.grammar.sentence import Request, Sentence
from ....people.voice import asking_after
from ....people.voice.addressing import lookup, names_in
from ....text.patterns import pattern
from ....text.times import DATES, days_of
from ....text.tokens import Token, kinds_of, values_of
from ..const import WATCHES
from . import answers

CUES = (
    "見守|みまも|[行い]って|[出で]かけ|外出|ただいま|帰|かえ|戻|様子|元気"
    "|watch|going out|im off|back|home|how is"
)
_WHOSE = (
    "(?:(?P<who>.{1,20}?)の)?(?:見守り|みまもり)[をは]?(?:ちょっと|しばらく"
    "|一旦|いったん|また)?"
)
_PLEASE = "(?:ください|ちょうだい|ほしい|おいて|くれる|ね|よ)*"
_THE_WATCH = "(?:the |my )?(?:care )?watch(?:ing)?(?: (?:me|on (?P<whom>.{1,30})))?"
_PAUSE = pattern(
    f"{_WHOSE}(?:[止と]めて|やめて|休んで|休止(?:して)?|(?:一時)?停止(?:して)?"
    f"|(?:お?休み|おふ)にして|お休みして){_PLEASE}|(?:please )?(?:pause|stop) "
    f"{_THE_WATCH}"
)
_RESUME = pattern(
    f"{_WHOSE}(?:再開(?:して)?|始めて|はじめて|戻して|おんにして|お願い(?:します)?){_PLEASE}"
    f"|(?:please )?(?:resume|restart|start) {_THE_WATCH}"
)
_OUT = pattern(
    "(?:じゃあ?|では|ほな|それじゃ|そろそろ|ちょっと|今から|これから|今日は)*(?:[^をがは]{1,12}?[にへまで]|買い物|散歩)?"
    "(?:[行い]って|[出で]かけて|お出かけして|外出して)(?:[来き]ます|[来く]る|きまーす)(?:[ねよわでー]|から)*"
    "|(?:ちょっと|今から|これから|今日は)*(?:[出で]かけ(?:ます|る)|外出(?:します|する))[ねよわ]*"
    "|(?:im|i am) (?:going out|off)(?: now| shopping| for a walk| for the day)?"
)
_BACK = pattern(
    "(?:ただいま|(?:帰|かえ|戻)(?:った|りました|って[き来](?:た|ました)))+[よー]*"
    "|(?:im|i am) (?:back(?: home)?|home)"
)
_HOW = pattern(
    "(?P<who>.{1,20}?)(?:の(?:様子|見守り)は?(?:どう(?:ですか)?|を?教えて)?|は?元気(?:ですか|かな)?)"
    "|how is (?P<whom>.{1,30}?)(?: doing| today)?"
)

LOOK_AFTER = (
    "(?:見守|みまも)[っり]|気にかけ|気をつけて(?:見|あげ|やっ)|のこと(?:見てて"
    "|よろしく|頼|お願い)|keep an eye on|look after"
)
_RISING = pattern(r"起き|おき|\b(?:up|awake)\b")


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「見守りを止めて」 or 「行ってきます」."""
    household, text = sentence.household, sentence.text
    if not (watches := household.all(WATCHES)):
        return None
    if _OUT.fullmatch(text) and not sentence.is_question([]):
        days = any(
            each in text for each in ("旅行", "明日", "あした", "日まで", "泊", "週")
        )
        return None if days else Request(answers.async_go_out)
    for said, paused in ((_PAUSE, True), (_RESUME, False), (_HOW, None)):
        if (found := said.fullmatch(text)) is None:
            continue
        group = "who" if found["who"] else "whom"
        name = found[group] and sentence.utterance.spelling(*found.span(group))
        person = household.people.named(name) if name else None
        if name and not any(person and x.person_id == person.id for x in watches):
            continue
        person_id = person.id if person else None
        if paused is None:
            return Request(answers.async_state, person_id=person_id)
        return Request(answers.async_pause, person_id=person_id, paused=paused)
    return None


def asked(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask after someone who is looked after, perhaps only as 「おばあちゃん」."""
    household = sentence.household
    watched = {each.person_id for each in household.all(WATCHES)}
    named = [household.people.named(each) for each in values_of(tokens, "PERSON")]
    meant = watched & {each.id for each in named if each} if named else watched
    if len(meant) != 1:
        return None
    today = sentence.now.date()
    days = [each for each in days_of(tokens, today) if each <= today]
    if not days and kinds_of(tokens) & DATES:
        return None
    if not days and _RISING.search(sentence.text):
        days = [today]
    return Request(answers.async_state, person_id=meant.pop(), days=days, by_name=True)


def asked_after(sentence: Sentence) -> Request | None:
    """Ask how someone who is looked after is, in any words."""
    watched = {each.person_id for each in sentence.household.all(WATCHES)}
    said = asking_after.asked_in(sentence) if watched else None
    meant = [lookup(sentence, x) for x in said.names] if said and said.how else []
    if len(meant) != 1 or meant[0] not in watched:
        return None
    today = [sentence.now.date()]
    return Request(answers.async_state, person_id=meant[0], days=today, by_name=True)


def look_after(sentence: Sentence) -> Request | None:
    """Read 「ばあばのこと気にかけてあげてね」, which starts no watch."""
    household = sentence.household
    ids = (lookup(sentence, x) for each in names_in(sentence) for x in each.names)
    person = next(filter(None, map(household.people.get, ids)), None)
    return Request(answers.async_watched, person=person) if person else None


def read_return(sentence: Sentence) -> Request | None:
    """Return the request in 「ただいま」, while someone is out."""
    out = any(each.memory.out for each in sentence.household.all(WATCHES))
    return (
        Request(answers.async_back) if out and _BACK.fullmatch(sentence.text) else None
    )
