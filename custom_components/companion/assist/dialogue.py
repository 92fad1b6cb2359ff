"""A question back, and the word that answers it. See docs/adding-sentences.md."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
import time

from homeassistant.util import dt as dt_util

from ..desk.questions import QUESTIONS
from ..runtime.household import Household, OfferKey
from ..text.language import Language, Phrase
from ..text.patterns import pattern
from .caller import Asker, Caller
from .grammar.clauses import clauses_of
from .grammar.sentence import Request, Sentence
from .grammar.spotting import particulars, spot
from .voice import Reader

LAPSE_SECONDS = 180
# On LINE, people put the phone down before they answer.
CHAT_LAPSE_SECONDS = 20 * 60
# For this long, 「さっきの」 can mean a change.
RECENT_SECONDS = 3600

_LEAD = (
    "(?:(?:じゃあ|では|えーと|えっと|ええと|うーん|あの|あー|やっぱり|やっぱ)[、,. ]*)*"
)
_TRIMMINGS = pattern(
    rf"(?i)^{_LEAD}(?:(?:um|oh|well|actually|make it)[, ]+)*"
    r"|(?:[でに]?お(?:願|ねが)い(?:します)?|にして(?:ください)?|[でが]いい(?:です)?|です|だ|(?<!ま)で|に"
    r"|[, ]+please)?[よね]?[。.! ]*$"
)
# What an answer is wrapped in: 「7時に教えて」, 「7時がいいかな」.
_WRAPPING = pattern(
    "(?:(?<=に)(?:教えて|言って|伝えて|知らせて|しとく|しといて|しようかな|しよう|する|します)"
    "(?:おいて|ください|くれる|ほしい|ちょうだい)?|[がで]いい(?:かな|な|わ|や)|かな)"
    "[よね]?[、。.! ]*$"
)
_YES = pattern(
    "(?:は[あー]?い|うん|ええ|そう(?:です|だ|して)?|お[っー]けー|ok(?:ay)?|yes|yeah|yep|sure"
    "|(?:それで)?(?:いいよ|お(?:願|ねが)い(?:します)?)|それでいい(?:です)?|[合あ]ってる|please"
    "|do it|go ahead|thats right|right|correct|そうそう|そうや|せや|そのとおり"
    "|その通り|[合あ]ってます"
    "|よろしく|頼む|頼みます|どうぞ|もちろん|いいです|いいわ|ええよ|大丈夫|了解|そうね"
    "|そうじゃ|ああ|ください|よ|ね| )+"
)
_NO = pattern(
    "(?:いいえ|いえ|いや|ううん|だめ|(?:違|ちが)(?:う|います)|やっぱり?(?:いい|なし)|やっぱり?"
    "|もういい|(?:さっきの|今の)?[はを]?(?:きゃんせる|取り消し|なし)(?:し?て)?"
    "|やめ(?:る|て|ます|た|と[くこ]う?|てお[くこ]う?|ときます|よう)|いらない|(?:ちょっと)?待って|ごめん(?:なさい)?|あっ?|うそ|すとっぷ"
    "|(?:消さ|変え|し|止め)(?:ないで|なくていい)|そのまま(?:で(?:いい)?|にして)?|残し(?:て|といて)|結構|ちゃう|あかん|です|[よねわ]"
    "|wait|dont|stop|not now|leave it|keep (?:it|them)|actually"
    "|no|nope|never ?mind|cancel(?: that| it)?|forget it|thanks| )+"
)
_HESITATES = pattern(
    r"(?i)(?:え[ーえ]*っ?と[ーね]?|う?ー+ん+と?|んー+と?|[あえ]ー+|あの[ーう]*|そうだな[あー]*|u+[mh]+|hm+"
    r"|[、。.… ])+"
)
_NODS = pattern(r"[👍👌🙆⭕]\W*")
_GIVES_UP = pattern(
    "(?:なら|それなら)?やめ(?:と[くこ]う?|てお[くこ]う?|ときます)[わや]?"
)
_SAYS_NOTHING = pattern("(?:あっ?|ごめん(?:なさい)?|です|[よねわ]|actually| )+")
_NOT_THAT = pattern(
    "(?:いいえ|いえ|いや|ううん|(?:違|ちが)(?:う|います)|よ|no|nope| )+"
)
# 「3時かな？」 and 「7時でお願いできる？」 are answers all the same.
_ASKS_BACK = pattern(
    r"(?<!かな)(?<!かしら)(?<!くれる)(?<!できる)(?<!もらえる)(?<!でいい)\?$"
)
_CORRECTS = pattern("(?:ごめん|あ)*やっぱ|actually")
_UNDOES = pattern(
    "(?:ごめん(?:なさい|ね)?|すみません|すまん|あっ?|あー|えっ?|いや|いい?え|違う|ちがう|(?:間違|まちが)え(?:た|ました|ちゃった)"
    "|うそ|嘘|(?:ちょっと)?待って|しまった|やば[いっ]?|だめ|ううん|(?:いい|ええ)[わや])*"
    "(?:(?P<that>(?:やっぱ[りし]?)?(?:(?:さっき|今|いま|先ほど)(?:の|(?:言っ|消し|変え|止め|取り消し)たの?)"
    "(?:やつ|変更|設定|話|こと|取り消し|削除)?|それ)[はをも]?)?"
    "(?P<rather>やっぱ[りし]?)?"
    "(?:(?P<plain>取り?消[しす]|とりけし|(?:元|もと|前|さっき)(?:の時間|の|通り|どおり)?に(?:戻|もど)[しすせ]|元通りに|復活(?:させ)?"
    "|(?:元|もと|前|今まで)(?:のまま|通り|どおり))"
    "|きゃんせる|なし|無し|なかったことに|(?:戻|もど)[しすせ]|(?:元|もと|前)の時間|そのまま|(?(rather)(?:いい|ええ)(?!ね)|(?!))"
    "|(?:消さ|変え|止め|取り消さ)(?:ないで|なくていい|んといて)|(?:消す|変える|止める)の[はを]?やめ[たるて]?|残し|[い要]る"
    "|やめ(?:[たるて]|とく|ておく)?|(?(that)(?:間違い|まちがい|忘れ|消し)|(?!)))"
    "(?:に?して|て|で|に?しといて|といて|おいて|だった|だ|です|いい|や|る|お願い(?:します)?|ください|くれ(?:る|ない|んか?)?"
    "|もらえる|ちょうだい|ほしい|ね|よ|わ)*)"
    "|(?:(?:oh|no|sorry|actually|wait|please|oops|can you) )*"
    "(?P<english>undo(?: that| it)?|(?:cancel|scratch|forget) that|take that back"
    "|(?:put|bring|change|move|set) (?:it|that) back|restore (?:it|that)"
    "|(?:keep|leave) it(?: as it was)?|never ?mind)(?: please)?"
)
_PUT_BACK = pattern("(?:戻|もど)[しすせ]|(?:消さ|変え)ないで|の[はを]?やめ")
_CALLED_OFF = Phrase(
    ja="わかりました。何も変えていません。", en="All right. Nothing has changed."
)


@dataclass(frozen=True, slots=True)
class Expected:
    """How one asker's next sentence may be read."""

    read: Reader
    language: Language
    recipient_id: str | None
    at: float
    # Otherwise it only allows for a correction.
    is_question: bool
    lasts: float = LAPSE_SECONDS


@dataclass(frozen=True, slots=True)
class _Undo:
    """Reads 「さっきのキャンセル」 as the request that takes a change back."""

    request: Request
    at: float

    def __call__(self, reply: Sentence) -> Request | None:
        if not (said := _UNDOES.fullmatch(reply.text)):
            return None
        # Later on, 「やっぱりなし」 is about something else.
        just_now = time.time() - self.at < LAPSE_SECONDS
        at_once = any(said.group("that", "rather", "plain", "english")) or bool(
            _PUT_BACK.search(reply.text)
        )
        return (
            self.request if "さっき" in reply.text or (just_now and at_once) else None
        )


class Dialogues:
    """What each asker may answer next, and what they last changed."""

    def __init__(self) -> None:
        self._expected: dict[Asker, Expected] = {}
        self._changes: dict[Asker, tuple[float, Request]] = {}
        # What would undo the change under way, and the last that was completed.
        self._offered: dict[Asker, Request] = {}
        self._undos: dict[Asker, Expected] = {}
        self._answers: dict[Asker, tuple[float, str]] = {}

    def expect(
        self,
        caller: Caller,
        read: Reader,
        *,
        is_question: bool,
        lasts: float = LAPSE_SECONDS,
    ) -> None:
        """Have the caller's next sentence tried with a reader."""
        now = time.time()
        self._expected = {
            asker: each
            for asker, each in self._expected.items()
            if now - each.at < each.lasts
        }
        self._expected[caller.asker] = Expected(
            read, caller.language, caller.recipient_id, now, is_question, lasts
        )

    def expected(self, household: Household, asker: Asker) -> Expected | None:
        """Return what an asker may still answer, follow up or take back."""
        found, undo = self._answerable(household, asker), self._undos.get(asker)
        if undo and time.time() - undo.at >= RECENT_SECONDS:
            undo = None
        if not (both := [each for each in (found, undo) if each]):
            return None

        def read(reply: Sentence) -> Request | None:
            reply = _taking_back(reply) or reply
            return next(filter(None, (each.read(reply) for each in both)), None)

        return replace(both[0], read=read)

    def _answerable(self, household: Household, asker: Asker) -> Expected | None:
        found = self._expected.get(asker)
        if found is None or not 0 <= time.time() - found.at < found.lasts:
            return None
        # A yes is for whatever asked last, such as a dose.
        questions = household.get(QUESTIONS)
        overtaken = any(
            when > found.at and found.recipient_id in (None, where)
            for each in (questions.open.values() if questions else ())
            for where, when in each.heard.items()
        )
        return None if overtaken else found

    def is_asking(self, asker: Asker) -> bool:
        """Return whether the last answer to an asker was a question back."""
        return asker in self._expected and self._expected[asker].is_question

    def forget(self, asker: Asker) -> None:
        """Expect nothing more."""
        self._expected.pop(asker, None)
        self._offered.pop(asker, None)
        self._answers.pop(asker, None)

    def note_answer(self, caller: Caller, answer: str) -> None:
        """Keep an answer for the next sentence to refer back to."""
        since = time.time() - LAPSE_SECONDS
        self._answers = {k: v for k, v in self._answers.items() if v[0] > since}
        self._answers[caller.asker] = (time.time(), answer)

    def last_answer(self, asker: Asker) -> str:
        """Return what an asker has just been told, if anything."""
        at, answer = self._answers.get(asker, (0, ""))
        return answer if time.time() - at < LAPSE_SECONDS else ""

    def allow_follow_up(self, caller: Caller, request: Request) -> None:
        """Let 「明後日は？」 follow a question that was answered."""
        if request.follow_up:
            self.also_expect(caller, request.follow_up)

    def also_expect(self, caller: Caller, read: Reader) -> None:
        """Try a reader on what no other takes, unless a question awaits its answer."""
        if (first := self._expected.get(caller.asker)) is None:
            self.expect(caller, read, is_question=False)
        elif not first.is_question:
            self.expect(caller, lambda x: first.read(x) or read(x), is_question=False)

    def offer_undo(self, caller: Caller, request: Request) -> None:
        """Take the request that would undo the change under way, or a part of it."""
        if earlier := self._offered.get(caller.asker):
            request = Request(_async_undo_both, last=request, first=earlier)
        self._offered[caller.asker] = request

    def note_change(self, caller: Caller, request: Request) -> None:
        """Remember a change that was carried out."""
        since = time.time() - RECENT_SECONDS
        self._changes = {k: v for k, v in self._changes.items() if v[0] > since}
        self._changes[caller.asker] = (now := time.time(), request)
        last = self._undos.pop(caller.asker, None)
        is_undoing = last and last.read == _Undo(request, last.at)
        self._undos = {k: v for k, v in self._undos.items() if v.at > since}
        undo = self._offered.pop(caller.asker, None)
        # Said twice, 「さっきのキャンセル」 must not bring the change back.
        if undo and not is_undoing:
            read = _Undo(undo, now)
            self._undos[caller.asker] = Expected(
                read, caller.language, None, now, False
            )

    def has_changes(self) -> bool:
        """Tell whether anyone's sentence has changed anything lately."""
        return any(time.time() - x < RECENT_SECONDS for x, _ in self._changes.values())

    def last_change(self, caller: Caller) -> Request | None:
        """Return what a caller last changed, if that was lately."""
        at, request = self._changes.get(caller.asker, (0, None))
        return request if time.time() - at < RECENT_SECONDS else None


DIALOGUES: OfferKey[Dialogues] = OfferKey(Dialogues)


def bare(sentence: Sentence) -> Sentence:
    """Return a reply without its manners: 「じゃあ7時でお願い」 is 「7時」."""
    return sentence.anew(_TRIMMINGS.sub("", sentence.utterance.raw))


def takes_back(reply: Sentence) -> bool:
    """Tell whether a reply is 「今のなし」 or the like."""
    return bool(_UNDOES.fullmatch(reply.text))


def _taking_back(reply: Sentence) -> Sentence | None:
    """Return the 「今のなし」 that follows a reason or a remark."""
    clauses = clauses_of(reply.utterance.raw)
    last = reply.anew(clauses[-1].text) if len(clauses) > 1 else None
    if not (last and (said := _UNDOES.fullmatch(last.text))):
        return None
    before = reply.anew("".join(each.text for each in clauses[:-1]))
    is_plain = any(said.group("that", "plain", "english")) or "戻" in last.text
    is_remark = clauses[-2].is_aside or (said["that"] and _CORRECTS.match(before.text))
    explained = is_remark and not any(x.asks or x.orders for x in clauses[:-1])
    return last if takes_back(before) or (explained and is_plain) else None


def _unwrapped(reply: Sentence) -> Sentence:
    """Return a reply without its verb, and without reasons that name nothing."""
    kept = (
        each.text
        for each in clauses_of(reply.utterance.raw)
        if not (each.is_aside and each.is_reason)
        or particulars(spot(reply.anew(each.text)))
    )
    return bare(reply.anew(_WRAPPING.sub("", "".join(kept).rstrip("、, "))))


def ask(caller: Caller, question: str, read: Reader) -> str:
    """Put a question, which ends in a question mark so that terminals listen.

    `read` gets the bare reply, and must pass on whatever is not wholly an answer.
    """

    def read_bare(reply: Sentence) -> Request | None:
        if found := read(bare(reply)):
            return found
        core = _unwrapped(reply)
        return read(core) if core.text else None

    return _put(caller, question, read_bare)


def ask_for_words(caller: Caller, question: str, read: Reader) -> str:
    """Put a question that any words may answer. `read` gets them as they were said."""
    return _put(caller, question, read, may_ask=True)


def confirm(
    caller: Caller,
    question: str,
    request: Request,
    otherwise: Request | None = None,
    amend: Reader = lambda _: None,
) -> str:
    """Put a question, and carry out a request only on a yes, or `otherwise` on a no.

    `amend` reads any other reply, such as 「ううん、今日だけ」.
    """
    return _put(
        caller,
        question,
        lambda reply: request if _YES.fullmatch(reply.text) else amend(reply),
        otherwise,
    )


def _put(
    caller: Caller,
    question: str,
    read: Reader,
    otherwise: Request | None = None,
    *,
    may_ask: bool = False,
) -> str:
    async def again(caller: Caller) -> str:
        return _put(caller, question, read, otherwise, may_ask=may_ask)

    def read_reply(reply: Sentence) -> Request | None:
        if _HESITATES.fullmatch(reply.utterance.raw):
            return Request(again)
        if _NODS.fullmatch(reply.utterance.raw) and not may_ask:
            return read(reply.anew("はい"))
        if not reply.text or (_ASKS_BACK.search(reply.utterance.raw) and not may_ask):
            return None
        if otherwise and _NOT_THAT.fullmatch(reply.text):
            return otherwise
        if _NO.fullmatch(reply.text) and not _SAYS_NOTHING.fullmatch(reply.text):
            return Request(async_call_off)
        # 「え、薬も？じゃあやめとく」
        last = bare(reply.anew(clauses_of(reply.utterance.raw)[-1].text)).text
        if _GIVES_UP.fullmatch(last) and not may_ask:
            return Request(async_call_off)
        return read(reply)

    lasts: float = LAPSE_SECONDS
    # Late free words may be about anything, and after midnight 明日 is another day.
    in_chat = caller.member_id or caller.recipient_id in caller.household.people.chats
    if in_chat and not may_ask:
        left = dt_util.start_of_local_day() + timedelta(1) - dt_util.now()
        lasts = max(lasts, min(CHAT_LAPSE_SECONDS, left.total_seconds()))
    caller.household[DIALOGUES].expect(
        caller, read_reply, is_question=True, lasts=lasts
    )
    return caller.join(question)


def allow_correction(caller: Caller, read: Reader) -> None:
    """Have `read` get the 「7時」 of 「やっぱり7時にして」, if that comes next."""
    caller.household[DIALOGUES].expect(
        caller,
        lambda reply: read(bare(reply)) if _CORRECTS.match(reply.text) else None,
        is_question=False,
    )


def allow_undo(caller: Caller, request: Request) -> None:
    """Have 「さっきのキャンセル」 carry out a request, until the next change."""
    caller.household[DIALOGUES].offer_undo(caller, request)


async def async_ask(
    caller: Caller, question: Callable[[Language], str], read: Reader
) -> str:
    """`ask` as an ability, for a reader that finds something missing."""
    return ask(caller, question(caller.language), read)


async def _async_undo_both(caller: Caller, last: Request, first: Request) -> str:
    said = [await each.ability(caller, **each.arguments) for each in (last, first)]
    return caller.join(*dict.fromkeys(said))


async def async_call_off(caller: Caller) -> str:
    """Take no for an answer."""
    return _CALLED_OFF(caller.language)
