"""What may follow an answer from the calendar: 「何時まで？」, 「パパにも教えて」."""

from collections.abc import Callable

from ....assist.caller import Caller
from ....assist.dialogue import DIALOGUES
from ....assist.grammar.sentence import Request, Sentence
from ....people.voice.going_on import sharing
from ....text.patterns import pattern
from .asking import WHERE

_AFTER_THAT = pattern(
    "(?:じゃあ?|で)?(?:その(?:あと|後|次|つぎ)|次|つぎ|それから|ほかに?|他に?)(?:の予定)?は?(?:何|なに|いつ)?"
    "|(?:and |whats |what about )*(?:after that|then|next)"
)
_OTHERS = pattern("ほか|他|予定|それから|then")
_MORE_OF_IT = pattern(
    "(?:じゃあ?|で|えっと|それ(?:って|は)?|あと(?![何ど])|ちなみに)*(?:(?P<counts>あと何日|あとど[れの][くぐ]らい)"
    "|(?P<notes>持ち?物|(?:何|なに)を?持って[い行]?[くけ]|メモ)|(?:何時|なんじ)(?:から|まで|集合|に?(?:終わ|始ま|はじま|おわ))?"
    "|何[日曜]日?|いつ|どこ|場所|時間(?=は)|終わ[りる]の?は?(?:何時)?)[ぁ-ん]{0,8}"
    "|(?:and |ok |so )?(?:what time|where|when|how long|(?:what|which) day|until when)"
    "(?: (?:is|does) (?:it|that)(?: start| end| finish| last)?)?(?: again)?"
)


def expect_more(
    caller: Caller,
    answer: str,
    event: Callable[..., Request] | None = None,
    after: Request | None = None,
) -> str:
    """Return an answer, which may be of one `event`, or have another `after` it."""

    def read(reply: Sentence) -> Request | None:
        # 「ほかには？」 asks for no more of the same.
        same = after and "name" in after.arguments and _OTHERS.search(reply.text)
        if after and _AFTER_THAT.fullmatch(reply.text) and not same:
            return after
        if event and (asked := _MORE_OF_IT.fullmatch(reply.text)):
            wanted = {name: bool(words) for name, words in asked.groupdict().items()}
            return event(**wanted, where=bool(WHERE.search(reply.text)))
        return sharing(answer, reply)

    caller.household[DIALOGUES].expect(caller, read, is_question=False)
    return answer
