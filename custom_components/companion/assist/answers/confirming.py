"""Answering a question in words, and saying when medicine was last confirmed."""

import time

from homeassistant.util import dt as dt_util

from ...desk.follow_up_notices import matter, time_and_name
from ...desk.question import Outcome, Question
from ...desk.questions import QUESTIONS
from ...desk.recipient import local_time
from ...desk.replies import Reply, is_medicine
from ...people.person import Person
from ...people.privacy import WITHHELD
from ...people.voice.addressing import lookup
from ...people.voice.introducing import speaker_in
from ...text import spoken
from ...text.language import Phrase, comparable
from ...text.patterns import pattern
from ..caller import Caller
from ..dialogue import allow_undo, ask, confirm
from ..grammar.sentence import Request, Sentence

# For this long after its time, words can answer a question.
LATE_SECONDS = 6 * 3600
# A bare "yes" or "done" must come this soon after the asking.
_YES_SECONDS = 3600
# Where it is not known what else was being talked of, a bare "yes" has only this long.
_YES_ANYWHERE_SECONDS = 5 * 60
# Medicines that fall due this close together are taken together.
_TOGETHER_SECONDS = 60

_WHOSE = Phrase(ja="どなたの薬ですか？", en="Whose medicine was it?")
_OF_THEIRS = pattern("(?:の(?:お?薬)?|['’]s)$")

_MEDICINE = Phrase(ja="薬", en="medicine")
_CONFIRMED = Phrase(ja="{what}、確認しました。", en="Confirmed: {what}.")
_ALREADY = Phrase(
    ja="{what}は、{when}に確認しています。", en="{what} was confirmed {when}."
)
_NOTED = Phrase(
    ja="{when}に薬を飲んだと記録しました。", en="I noted your medicine {when}."
)
_NOT_YET = Phrase(
    ja="わかりました。済んだら教えてください。",
    en="All right. Tell me when it is done.",
)
_THIS_TIME = Phrase(ja="今回の分も、もう飲みましたか？", en="Have you taken this dose?")
_NOTHING = Phrase(
    ja="いま、ここで返事を待っているお知らせはありません。",
    en="No notice here is waiting for an answer.",
)
_NOT_HERE = Phrase(
    ja="ここではどなたかわからないので、記録していません。お知らせが届いたところで返事をしてください。",
    en="I cannot tell who is speaking here, so I noted nothing. Please answer where "
    "the reminder came.",
)
_TAKEN_BACK = Phrase(
    ja="{what}の確認を取り消しました。", en="{what} is no longer confirmed."
)
_NONE_TO_TAKE_BACK = Phrase(
    ja="取り消せる確認はありません。", en="There is no confirmation to take back."
)
_LAST = Phrase(
    ja="最後に確認できたのは{when}で、{what}です。",
    en="The last confirmation was {when}. {what}.",
)
_LAST_SAID = Phrase(
    ja="最後に薬を飲んだと聞いたのは、{when}です。",
    en="I last heard that medicine was taken {when}.",
)
_NOT_CONFIRMED = Phrase(
    ja="{what}は、確認できていません。", en="{what} is not confirmed."
)
_NO_RECORD = Phrase(
    ja="ここでお伝えできる薬の確認の記録はありません。",
    en="I have no record of confirmed medicine to give here.",
)


def awaits(question: Question, reply: Reply) -> bool:
    """Return whether a reply could be meant for a question."""
    if reply is Reply.TAKEN and is_medicine(question.name):
        return True
    asked = max(question.heard.values(), default=0)
    return not question.is_closed and time.time() - asked < _YES_SECONDS


def _speaker(caller: Caller) -> str | None:
    """Return the id of the person who speaks or, failing that, of their recipient."""
    person = caller.person
    return person.id if person else caller.recipient_id


def _is_among(caller: Caller, audience: tuple[str, ...] | list[str]) -> bool:
    people, speaker = caller.household.people, _speaker(caller)
    if caller.recipient_id:
        return people.includes(audience, caller.recipient_id)
    owners = {each.id for each in map(people.owner_of, audience) if each}
    return speaker in owners


def _was_asked(caller: Caller, question: Question) -> bool:
    """Return whether it was put to the speaker, as far as can be told."""
    if not question.audience or caller.recipient_id in question.heard:
        return True
    if caller.recipient_id is None and not (question.ask and question.ask.known_only):
        owned = any(map(caller.household.people.owner_of, question.audience))
        if _speaker(caller) is None or not owned:
            return caller.viewer.sees(question.audience)
    return _is_among(caller, question.audience)


def _name(caller: Caller, question: Question) -> str:
    """Keep what is private, and a medicine's own name, from who could be anyone."""
    minds = question.ask and _is_among(caller, question.ask.tell)
    if not (minds or caller.viewer.sees(question.audience)):
        return (_MEDICINE if is_medicine(question.name) else WITHHELD)(caller.language)
    unknown = question.audience and _speaker(caller) is None
    return _MEDICINE(caller.language) if unknown and is_medicine(question.name) else ""


def _what(caller: Caller, questions: list[Question]) -> str:
    names = (time_and_name(x, caller.language, _name(caller, x)) for x in questions)
    return spoken.listed(list(dict.fromkeys(names)), caller.language)


def _moment(caller: Caller, moment: float | None) -> str:
    return spoken.moment(local_time(moment or 0), dt_util.now(), caller.language)


def _recent(caller: Caller) -> list[Question]:
    recent = caller.household[QUESTIONS].since(time.time() - LATE_SECONDS)
    return [each for each in recent if _was_asked(caller, each)]


def _latest_by_person(caller: Caller, doses: list[Question]) -> list[list[Question]]:
    """Return each person's latest doses, of which one word confirms only one lot."""
    return [
        [each for each in own if own[-1].due - each.due <= _TOGETHER_SECONDS]
        for own in _by_person(caller, doses)
    ]


class _WhoseError(Exception):
    """Several people's doses are waiting."""


def _read_whose(reply: Sentence) -> Request | None:
    person = speaker_in(reply.anew(_OF_THEIRS.sub("", reply.utterance.raw)))
    return Request(async_taken_by, person=person) if person else None


def _own_doses(caller: Caller) -> list[Question]:
    """Return the doses that 「飲んだよ」 means, or raise if they may be anyone's."""
    doses = [each for each in _recent(caller) if is_medicine(each.name)]
    lots = _latest_by_person(caller, doses)
    if person := caller.person:
        own = [x for x in lots if person.id in _whose(caller, x[0])]
        unnamed = [x for x in lots if not _whose(caller, x[0])]
        lots = [x for x in own + unnamed if _is_open(x)][:1] or own or unnamed or lots
    if len(waiting := [x for x in lots if _is_open(x)]) > 1:
        raise _WhoseError
    return max(waiting or lots, key=lambda lot: lot[-1].due, default=[])


def _is_open(lot: list[Question]) -> bool:
    return not all(each.is_closed for each in lot)


def _meant(caller: Caller, reply: Reply) -> list[Question]:
    """Return what a reply answers: the latest doses, or what was just asked."""
    recent, here = _recent(caller), caller.recipient_id
    if reply is Reply.TAKEN and (doses := _own_doses(caller)):
        return doses
    asked = [
        each
        for each in recent
        if awaits(each, reply) and (here is None or here in each.heard)
    ]
    asked.sort(key=lambda each: max(each.heard.values(), default=0))
    if asked and reply is Reply.YES and not _is_last_word(caller, asked[-1]):
        return []
    return asked[-1:]


def _is_last_word(caller: Caller, question: Question) -> bool:
    """Return whether a bare "yes" can hardly be a reply to anything else."""
    if caller.recipient_id:
        return caller.household[QUESTIONS].is_latest(question, caller.recipient_id)
    return time.time() - max(question.heard.values()) <= _YES_ANYWHERE_SECONDS


async def async_reply(caller: Caller, reply: Reply) -> str:
    """Answer the question that a reply is meant for."""
    household, language = caller.household, caller.language
    try:
        meant = _meant(caller, reply)
    except _WhoseError:
        return ask(caller, _WHOSE(language), _read_whose)
    if not meant and reply is Reply.TAKEN:
        if _speaker(caller) is None and _any_dose_waits(caller):
            return _NOT_HERE(language)
        household[QUESTIONS].note_dose(_speaker(caller))
        await household.journal.async_commit()
        return _NOTED(language, when=_moment(caller, time.time()))
    return await _async_answer(caller, meant, reply)


async def async_ask_if_taken(caller: Caller) -> str:
    """Answer 「飲んでるよ」, which may only say that it is a habit."""
    taken = Request(async_reply, reply=Reply.TAKEN)
    return confirm(caller, _THIS_TIME(caller.language), taken)


def _any_dose_waits(caller: Caller) -> bool:
    recent = caller.household[QUESTIONS].since(time.time() - LATE_SECONDS)
    return _is_open([each for each in recent if is_medicine(each.name)])


async def async_taken_by(caller: Caller, person: Person) -> str:
    """Confirm a named person's dose, where it was asked or by someone who minds it."""
    doses = [
        each
        for each in _known_doses(caller)
        if each.ask
        and each.due >= time.time() - LATE_SECONDS
        and person.id in _whose(caller, each)
    ]
    lots = _latest_by_person(caller, doses)
    return await _async_answer(caller, lots[-1] if lots else [], Reply.TAKEN)


async def _async_answer(caller: Caller, meant: list[Question], reply: Reply) -> str:
    household, language = caller.household, caller.language
    by = _speaker(caller) or caller.user_id
    if not meant:
        return _NOTHING(language)
    if not (waiting := [each for each in meant if not each.is_closed]):
        when = _moment(caller, meant[-1].closed)
        return _ALREADY(language, what=_what(caller, meant), when=when)
    if reply is Reply.NOT_YET and not all(x.ask and x.ask.any_reply for x in waiting):
        return _NOT_YET(language)
    for each in waiting:
        await household.desk.async_acknowledge(each.id, by, done=True)
    allow_undo(caller, Request(async_take_back))
    if thanks := waiting[-1].ask and waiting[-1].ask.thanks:
        return thanks
    return _CONFIRMED(language, what=_what(caller, waiting))


async def async_take_back(caller: Caller) -> str:
    """Undo the latest answer to what the speaker was asked."""
    answered = [x for x in _recent(caller) if x.outcome is Outcome.ANSWERED]
    last = max((each.closed or 0 for each in answered), default=0)
    if not (latest := [x for x in answered if last - (x.closed or 0) < 1]):
        return _NONE_TO_TAKE_BACK(caller.language)
    for each in latest:
        await caller.household.desk.async_undo(each.id)
    return _TAKEN_BACK(caller.language, what=_what(caller, latest))


def _whose(caller: Caller, question: Question) -> frozenset[str]:
    """Return whom it was put to or, on a shared recipient, whom its words name."""
    people, words = caller.household.people, comparable(question.name)
    owners = [x for each in question.audience if (x := people.owner_of(each))]
    named = (x for x in people if any(comparable(name) in words for name in x.names))
    return frozenset(each.id for each in owners or named)


def _by_person(caller: Caller, doses: list[Question]) -> list[list[Question]]:
    found: dict[frozenset[str], list[Question]] = {}
    for each in doses:
        found.setdefault(_whose(caller, each), []).append(each)
    return list(found.values())


def _known_doses(caller: Caller) -> list[Question]:
    """Return the doses that the speaker may hear of: their own, and those they mind."""
    viewer = caller.viewer
    return [
        each
        for each in caller.household[QUESTIONS].doses()
        if (_was_asked(caller, each) and viewer.sees(each.audience))
        or (each.ask and _is_among(caller, each.ask.tell))
    ]


def _doses(caller: Caller, name: str | None) -> list[Question]:
    """Return those of the person who is asked after, by default the speaker."""
    people, doses = caller.household.people, _known_doses(caller)
    if name and any(people):
        person = people.get(lookup(caller, name)) or people.find(name)
        own = [each for each in doses if person.id in _whose(caller, each)]
        return own or [each for each in doses if not _whose(caller, each)]
    if name is None and people.get(speaker := _speaker(caller)):
        return [each for each in doses if speaker in _whose(caller, each)] or doses
    return doses


async def async_last_dose(caller: Caller, name: str | None = None) -> str:
    """Say when medicine was last confirmed, and whether a later dose is not."""
    by_person = _by_person(caller, _doses(caller, name))
    said = [line for doses in by_person for line in _state_of(caller, doses)]
    return caller.join(*said or [_NO_RECORD(caller.language)])


def _state_of(caller: Caller, doses: list[Question]) -> list[str]:
    language = caller.language

    def what(dose: Question) -> str:
        return matter(caller.household, dose, language, _name(caller, dose))

    asked = [each for each in doses if each.ask]
    said = [
        _NOT_CONFIRMED(language, what=what(each))
        for each in asked
        if asked[-1].due - each.due <= _TOGETHER_SECONDS and not each.is_closed
    ]
    if confirmed := [each for each in doses if each.outcome is Outcome.ANSWERED]:
        last = max(confirmed, key=lambda each: each.closed or 0)
        phrase = _LAST if last.ask else _LAST_SAID
        said.append(
            phrase(language, when=_moment(caller, last.closed), what=what(last))
        )
    return said
