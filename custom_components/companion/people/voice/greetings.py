"""Comings and goings within a day, and the courtesies that go with them."""

from collections.abc import Sequence

from homeassistant.util import dt as dt_util

from ...assist.caller import Caller
from ...assist.dialogue import DIALOGUES, confirm
from ...assist.grammar.clauses import clauses_of
from ...assist.grammar.hunches import states
from ...assist.grammar.sentence import Request, Sentence
from ...assist.notices.answers import async_missed
from ...assist.voice import Reader
from ...text.language import Phrase
from ...text.patterns import pattern
from .. import kin
from . import away_answers, away_dialogue, introducing
from .addressing import is_me, lookup, names_at, people_named

_CAME = (
    "(?:帰|かえ|戻|もど)(?:っ(?:て[き来])?た|って[き来]ました|りました)"
    "|帰宅し(?:まし)?た|(?:back|home)(?: home| now)*"
)
_WENT = (
    "(?:行っ|出|出てっ|出かけ|出発し)た|帰(?:宅|る)予定|帰り.{0,8}(?:ごろ|頃|時|過ぎ)|(?:行き|出|出かけ)ました|(?:戻|帰)(?:る|ります)|(?:行っ|出|出かけ)て(?:[く来]る|[き来]ます|る|ます|おる)"
    r"|(?:い(?:ない|ません)|外出中)(?:から)?|(?:寝て|家にい)(?:る|ます)|(?:gone|left|went|out)\b.*"
)
_MOVES = pattern(
    f"(?![のにをへ]|.*(?:泊|留守|出張|旅行|入院|合宿))(?:(?!って[言い]|たら|かも)[^を]){{0,16}}?(?:(?P<came>{_CAME})|{_WENT})(?:です|ん?だ|って|[よねわぞでのなー])*"
)

_WELCOME = Phrase(ja="おかえりなさい。", en="Welcome home.")
_END_IT = Phrase(ja="留守の設定を終えますか？", en="Shall I end the absence?")
_NOTED = Phrase(
    ja="わかりました。その日のうちの出入りは、声では記録できません。お知らせはいつもどおりにします。",
    en="All right. I keep no spoken record of comings and goings within a day, so "
    "notices go on as usual.",
)
_NOT_AT_ALL = Phrase(ja="どういたしまして。", en="You are welcome.")
_GLAD = Phrase(ja="それはよかったです。", en="I am glad to hear it.")
_HELLO = Phrase(ja="はい、何でしょう。", en="Hello. What can I do for you?")


def _is_away(caller: Caller, names: Sequence[str], *, or_will_be: bool = False) -> bool:
    today, absences = dt_util.now().date(), caller.household.people.absences
    meant = people_named(caller, names) or filter(None, [caller.person])
    whose = (None, *(each.id for each in meant))
    planned = (each for who in whose for each in absences.of(who, today))
    return any(or_will_be or each.start <= today for each in planned)


def _expect_a_name(caller: Caller, *, came: bool) -> None:
    """Take the 「恵子です」 that follows a greeting for who it was."""

    def read(reply: Sentence) -> Request | None:
        who = introducing.speaker_in(reply)
        return Request(async_note_move, names=(who.name,), came=came) if who else None

    if not caller.member_id:
        caller.household[DIALOGUES].expect(caller, read, is_question=False)


async def async_greet_return(caller: Caller) -> str:
    """Say what came meanwhile, and ask before ending an absence."""
    said = caller.join(_WELCOME(caller.language), await async_missed(caller))
    if not _is_away(caller, ()):
        _expect_a_name(caller, came=True)
        return said
    question = caller.join(said, _END_IT(caller.language))
    return confirm(caller, question, Request(away_dialogue.async_end_away))


async def async_offer_return(caller: Caller, names: Sequence[str] = ()) -> str:
    """Ask before ending an absence that was called by another name."""
    if not _is_away(caller, names, or_will_be=True):
        return await away_answers.async_get_away(caller, names)
    question = caller.join(
        await away_answers.async_get_away(caller, names), _END_IT(caller.language)
    )
    return confirm(caller, question, Request(away_dialogue.async_end_away, names=names))


async def async_note_move(
    caller: Caller, names: Sequence[str] = (), *, came: bool = False
) -> str:
    """Answer 「太郎、帰ってきたよ」. Only an absence is changed by a word."""
    if came and _is_away(caller, names):
        return await async_offer_return(caller, names)
    return _NOTED(caller.language)


async def async_reply(caller: Caller, phrase: Phrase) -> str:
    """Return a fixed line, such as a greeting."""
    if phrase is away_answers.GOODBYE:
        _expect_a_name(caller, came=False)
    return phrase(caller.language)


def moved(sentence: Sentence) -> Request | None:
    """Read the news that someone has come or gone."""
    clauses = clauses_of(sentence.utterance.raw)
    if not states(sentence) or any(each.orders for each in clauses):
        return None
    first = len(sentence.anew(clauses[0].text).text)
    for names, _, end in names_at(sentence, sentence.opening()):
        said = _MOVES.fullmatch(sentence.text, end)
        if not said and all(
            each.is_aside or each.text.endswith("って") for each in clauses
        ):
            said = _MOVES.fullmatch(sentence.text, end, first)
        if said and all(lookup(sentence, x) and not is_me(x) for x in names):
            return Request(async_note_move, names=names, came=bool(said["came"]))
    return None


def _back(sentence: Sentence) -> Request | None:
    clauses = clauses_of(sentence.utterance.raw)
    orders = any(x.orders for x in clauses[1:]) or sentence.text.endswith("て")
    return None if orders else Request(async_greet_return)


def replying(phrase: Phrase) -> Reader:
    """Return a reader that answers with a fixed line."""
    return lambda _: Request(async_reply, phrase=phrase)


BACK = {
    "やっと(?:家|うち)に?[着つ]いた[ぁ-んー]?\\W*$"
    "|^(?:.{0,5}[、。! ]|(?:予定より)?早(?:く|めに))?(?:ただいま(?![のかよ])|"
    "(?:今|いま)?(?:帰|戻)(?:った|りました|ってきた)(?![らかのけ]))"
    r"|\b(?:im|were|i am|we are|just got) (?:home|back)\W*(?:$|[,.!])": _back,
}
HUNCHES = {
    r"帰|戻|行[っき]|出[たまてか発]|い(?:ない|ません|る|ます)|寝て"
    r"|\b(?:back|home|gone|left|went|out)\b": moved,
    "^(?:いつも|どうも|わかった|はい|助かった[わよ]?|[、。 ])*(?:ありがと|助かっ"
    "|助かる)[ぁ-んー、。!！助]{0,10}$"
    r"|^(?:ok,? |great,? )?thank(?:s| you)(?: so much| a lot)?\W*$": replying(
        _NOT_AT_ALL
    ),
    f"(?:^(?:(?:{kin.WORDS})は)?|です[。、]|だよ[。、])(?:今日も|今朝も|わたしは|私は|わしは|ちゃんと|もう|おはよう[ぁ-ん]*[。、])*"
    "(?:変わりな[くい]|元気(?:に|です|だよ|じゃ|よ)|起き(?:て(?:い?ます|おります|るよ)|ました))"
    "[ぁ-ん起元気]{0,12}[。!]?$": replying(_GLAD),
    "^こん(?:にち|ばん)[はわ]\\W*$": replying(_HELLO),
}
