"""What a robot, a bridge or a satellite heard: an answer to a notice, or a sentence."""

import asyncio
import time

from ..desk.question import Question, original_of
from ..desk.questions import QUESTIONS
from ..desk.replies import Reply, reply_in
from ..runtime.household import OfferKey
from ..runtime.part import Part
from ..text.language import Phrase
from ..text.patterns import pattern
from .answering import async_answer, async_chat, async_sentence

# For this long after it was asked, words can be the answer to a notice.
ANSWER_SECONDS = 3600
_KEYS_KEPT = 50
_AGREES = (Reply.YES, Reply.DONE)

_CONFIRMED = Phrase(ja="確認しました。", en="Confirmed.")
_ALL_RIGHT = Phrase(ja="わかりました。", en="All right.")
_NOT_YET = Phrase(
    ja="わかりました。済んだら教えてください。",
    en="All right. Tell me when it is done.",
)
_NOT_CAUGHT = Phrase(
    ja="ごめんなさい、お返事がわかりませんでした。",
    en="Sorry, I did not catch your answer.",
)
_NO_QUESTION = pattern(
    r"(?i)\W*(?:(?:特に|とくに|別に|べつに|何も|なにも)?(?:ない|ありません)(?:です)?[よわ]?"
    r"|ありがとう(?:ございます)?|わかった|nothing|no,? thanks|thanks|thank you)\W*"
)


def asks_back(answer: str) -> bool:
    """Return whether to listen again after an answer, by Assist's own rule."""
    return answer.endswith(("?", "？"))


class Ear:
    """Takes the words that were heard at one recipient."""

    def __init__(self, part: Part) -> None:
        self.part = part
        # Unix time at which it last reported words, or silence.
        self.listened = 0.0
        self._answers: dict[str, asyncio.Task[str]] = {}

    def waiting(self, since: float) -> list[Question]:
        """Return the unanswered questions that were put here since a Unix time."""
        questions = self.part.household.get(QUESTIONS)
        return [
            each
            for each in (questions.open.values() if questions else ())
            if each.ask
            and not each.is_closed
            and each.heard.get(self.part.id, 0) > since
        ]

    async def async_hear(
        self,
        words: str,
        notice_id: str | None = None,
        *,
        key: str | None = None,
        invited: bool = False,
    ) -> str:
        """Return what to say. Words under a `key` are acted on once.

        A yes to an open invitation to speak (`invited`) answers no notice.
        """
        self.listened = time.time()
        if not words.strip():
            return ""
        if (task := self._answers.get(key or "")) is None:
            task = self.part.create_task(
                self._async_hear(words, notice_id, invited), "hear"
            )
            if key:
                kept = list(self._answers.items())[-_KEYS_KEPT:]
                self._answers = {**dict(kept), key: task}
        # A caller that hangs up must not stop a call for help.
        return await asyncio.shield(task)

    async def _async_hear(
        self, words: str, notice_id: str | None, invited: bool
    ) -> str:
        part, language = self.part, self.part.household.language

        async def respond(text: str) -> str | None:
            reply = reply_in(text)
            if invited and (
                reply in (Reply.YES, Reply.NOT_YET) or _NO_QUESTION.fullmatch(text)
            ):
                return _ALL_RIGHT(language)
            question = None if invited else await self._async_question(notice_id)
            # 「飲んだよ」 covers all the doses of its hour, which the sentences see to.
            plain = reply not in (None, Reply.TAKEN)
            # And a no to "are you well?" is for the family to hear.
            if question and question.ask and question.ask.any_reply:
                plain = plain and reply is not Reply.NOT_YET
            # An answer that is sent again must not settle some other question.
            if question and question.is_closed and reply not in _AGREES:
                question = None
            if question and notice_id and plain:
                return await self._async_answer(question, text)
            # Even where any words would answer, 「助けて」 is no answer.
            if answer := await async_sentence(part, text):
                return answer
            if question:
                return await self._async_answer(question, text)
            return await async_chat(part, text)

        return await async_answer(part, words, respond=respond)

    async def _async_question(self, notice_id: str | None) -> Question | None:
        """Return the question that a notice put here, or else what was said last."""
        household, here = self.part.household, self.part.id
        since = time.time() - ANSWER_SECONDS
        if notice_id is None:
            waiting = self.waiting(since)
            latest = (x for x in waiting if household[QUESTIONS].is_latest(x, here))
            return next(latest, None)
        record = await household.desk.async_get(notice_id)
        questions = household.get(QUESTIONS)
        first = original_of(record.notice) or notice_id
        question = questions.get(first) if questions and record.notice.ask else None
        if question is None or all(x.recipient != here for x in record.deliveries):
            return None
        # The answer may come before the delivery is noted, as after a crash.
        asked = question.heard.get(here, question.last_said)
        return question if asked > since else None

    async def _async_answer(self, question: Question, words: str) -> str:
        household, language = self.part.household, self.part.household.language
        person = household.people.identify(recipient_id=self.part.id)
        reply = await household[QUESTIONS].async_hear(
            question.id, words, person.id if person else self.part.id
        )
        if reply is None:
            return _NOT_CAUGHT(language)
        if reply is Reply.NOT_YET:
            return _NOT_YET(language)
        return (question.ask and question.ask.thanks) or _CONFIRMED(language)


# Those of bridges. A mailbox's is its terminal's.
BRIDGE_EARS: OfferKey[Ear] = OfferKey()
