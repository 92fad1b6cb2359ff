"""Answering a question in words, and saying when medicine was last confirmed."""

import time

from homeassistant.util import dt as dt_util

from ...desk.follow_up_notices import matter, time_and_name
from ...desk.question import Outcome, Question
from ...desk.questions import QUESTIONS
from ...desk.recipient import local_time
from ...desk.replies import Reply, is_medicine
from ...people.privacy import WITHHELD
from ...text import spoken
from ...text.language import Phrase
from ..caller import Caller

# For this long after its time, words can answer a question.
LATE_SECONDS = 6 * 3600
# A bare "yes" or "done" must come this soon after the asking.
_YES_SECONDS = 3600
# Where it is not known what else was being talked of, a bare "yes" has only this long.
_YES_ANYWHERE_SECONDS = 5 * 60
# Medicines that fall due this close together are taken together.
_TOGETHER_SECONDS = 60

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
_NOTHING = Phrase(
    ja="いま、ここで返事を待っているお知らせはありません。",
    en="No notice here is waiting for an answer.",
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
    if caller.recipient_id is None:
        people = caller.household.people
        if _speaker(caller) is None or not any(map(people.owner_of, question.audience)):
            return True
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


def _meant(caller: Caller, reply: Reply) -> list[Question]:
    """Return what a reply answers: the latest doses, or what was just asked."""
    recent, here = _recent(caller), caller.recipient_id
    doses = [each for each in recent if is_medicine(each.name)]
    if reply is Reply.TAKEN and doses:
        return [x for x in doses if doses[-1].due - x.due <= _TOGETHER_SECONDS]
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
    meant, by = _meant(caller, reply), _speaker(caller) or caller.user_id
    if not meant and reply is Reply.TAKEN:
        household[QUESTIONS].note_dose(_speaker(caller))
        await household.journal.async_commit()
        return _NOTED(language, when=_moment(caller, time.time()))
    if not meant:
        return _NOTHING(language)
    if not (waiting := [each for each in meant if not each.is_closed]):
        when = _moment(caller, meant[-1].closed)
        return _ALREADY(language, what=_what(caller, meant), when=when)
    if reply is Reply.NOT_YET and not all(x.ask and x.ask.any_reply for x in waiting):
        return _NOT_YET(language)
    for each in waiting:
        await household.desk.async_acknowledge(each.id, by, done=True)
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
    owners = map(caller.household.people.owner_of, question.audience)
    return frozenset(each.id for each in owners if each)


def _doses(caller: Caller, name: str | None) -> list[Question]:
    """Return the doses that the speaker may hear of: their own, and those they mind."""
    people, viewer = caller.household.people, caller.viewer
    doses = [
        each
        for each in caller.household[QUESTIONS].doses()
        if (_was_asked(caller, each) and viewer.sees(each.audience))
        or (each.ask and _is_among(caller, each.ask.tell))
    ]
    if name and any(people):
        person = people.find(name)
        own = [each for each in doses if person.id in _whose(caller, each)]
        return own or [each for each in doses if not _whose(caller, each)]
    if name is None and people.get(speaker := _speaker(caller)):
        return [each for each in doses if speaker in _whose(caller, each)] or doses
    return doses


async def async_last_dose(caller: Caller, name: str | None = None) -> str:
    """Say when medicine was last confirmed, and whether a later dose is not."""
    by_person: dict[frozenset[str], list[Question]] = {}
    for each in _doses(caller, name):
        by_person.setdefault(_whose(caller, each), []).append(each)
    said = [line for doses in by_person.values() for line in _state_of(caller, doses)]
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
