"""A reply that is no plain "I am fine" goes to the family, word for word."""

import time
from typing import TYPE_CHECKING
import unicodedata

from ...desk.notice import Level
from ...desk.question import Outcome, Question
from ...desk.replies import Reply, reply_in
from ...text.language import Language, Phrase
from ...text.patterns import pattern
from ...text.tokens import fold
from . import lines
from .voice.answers import EMERGENCY, NOBODY_TOLD

if TYPE_CHECKING:
    from .watch import Watch

_REPLY_SECONDS = 3600
# A sensor may see the person stir, and so end the question, just before they reply.
_STIRRED_SECONDS = 5 * 60
_LONGEST_WELL = 60

_WELL = pattern(
    "(?:は[あー]?い|うん|ええ|あ|おかげさまで|お陰様で|今日も|とても|私は|ろぼほん|ちゃんと|もう|今|いま"
    "|大丈夫|だいじょうぶ|元気(?:にして(?:い?る|い?ます))?|げんき|平気|へいき|無事|おっけー"
    "|(?:お?[変か]わり|問題|心配|異常|(?:何|なん)とも)は?(?:ない|ありません|なし|いらない|しないで)"
    "|(?:起き|おき|生き|聞こえ|きこえ)(?:てい?る|てい?ます|た|ました)|いる|います|(?:昼?寝)し?てい?た(?:だけ)?"
    "|おはよう|こんにちは|こんばんは|おやすみ(?:なさい)?|ただいま|ありがとう?|ございます|どうも"
    "|(?:わ|分)か(?:った|りました)|了解|まだ|(?:あと|後)で|ごめん(?:なさい)?"
    "|(?:(?:暖房|冷房|えあこん|すとーぶ|こたつ)[をは]?)?(?:つけ|入れ)(?:た|ました|る|ます)"
    "|です|[だよねわのー]"
    "|yes|yeah|ok|okay|im|iam|fine|well|good|allright|alright|all|here|thanks|thankyou"
    "|morning|hello|hi)+"
)
_NO = pattern("いいえ|ううん|no")

_REPLIED = Phrase(
    ja="{name}に声をかけたところ、{when}に「{words}」と返事がありました。様子を聞いてみてください。",
    en="I checked on {name}, who answered “{words}” at {when}. Please ask how "
    "they are.",
)
_PASSING_ON = Phrase(
    ja="お返事を、そのまま{family}に伝えます。",
    en="I will pass your words on to {family}.",
)


class Doubts:
    """Hears the first words after a check, or after a question on heat or cold."""

    def __init__(self, watch: Watch) -> None:
        self._watch = watch
        self._replied = 0.0

    def _question(self) -> Question | None:
        """Return what the person was asked last, if it is after their health."""
        watch, now = self._watch, time.time()
        own = watch.household.people.recipients_of([watch.person_id])
        asked = [
            (when, each)
            for each in watch.questions.since(now - 86400)
            for where, when in each.heard.items()
            if where in own
        ]
        when, last = max(asked, key=lambda each: each[0], default=(0.0, None))
        if not (last and last.ask and last.ask.any_reply and last.ask.tell):
            return None
        if last.id == watch.memory.asked:
            return last
        if when <= self._replied or last.outcome is Outcome.ANSWERED:
            return None
        lasts = _STIRRED_SECONDS if last.is_closed else _REPLY_SECONDS
        return last if now - when < lasts else None

    async def async_hear(
        self, words: str, language: Language, *, is_request: bool
    ) -> str | None:
        """Pass on a doubtful reply, and return what to answer if it was one."""
        watch, question = self._watch, self._question()
        self._replied = time.time()
        if question is None or not _is_doubtful(words, is_request=is_request):
            return None
        if not (reached := watch.household.desk.reached(watch.family)):
            return lines.join(language, NOBODY_TOLD(language), EMERGENCY(language))
        theirs = watch.household.language
        when = lines.when(time.time(), theirs)
        await watch.async_tell(
            watch.family,
            _REPLIED(theirs, name=watch.name, when=when, words=lines.quoted(words)),
            f"reply:{question.id}:{self._replied}",
            level=Level.ALERT,
            chosen_time=True,
        )
        watch.end_with_no_all_clear(question)
        said = _PASSING_ON(
            language, family=lines.names_of(watch.household, reached, language)
        )
        return lines.join(language, said, EMERGENCY(language))


def _is_doubtful(words: str, *, is_request: bool) -> bool:
    plain = "".join(filter(str.isalnum, fold(unicodedata.normalize("NFKC", words))))
    if _NO.fullmatch(plain):
        return True
    if is_request or not plain or reply_in(words) in (Reply.DONE, Reply.TAKEN):
        return False
    return len(plain) > _LONGEST_WELL or not _WELL.fullmatch(plain)
