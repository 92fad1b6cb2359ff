"""What is said where a reading is in doubt."""

from ...text.language import Phrase
from ...text.times import Doubt
from ..caller import Caller
from ..dialogue import confirm
from .sentence import Request
from .utterance import trimmed

_DO_YOU_MEAN = Phrase(ja="「{said}」ということですか？", en="Do you mean “{said}”?")
DOUBTS: dict[Doubt, Phrase] = {
    "missing": Phrase(ja="いつの何時ですか？", en="When should that be?"),
    "impossible": Phrase(
        ja="その日時はありません。", en="There is no such date or time."
    ),
    "past": Phrase(
        ja="その時刻はもう過ぎています。", en="That time has already passed."
    ),
    "unclear": Phrase(
        ja="日時がはっきりわかりませんでした。", en="I am not sure which time you mean."
    ),
}


async def async_name_doubt(caller: Caller, doubt: Doubt) -> str:
    """Say what is wrong with a day or a time."""
    return DOUBTS[doubt](caller.language)


async def async_confirm_words(
    caller: Caller, said: str, request: Request, otherwise: Request | None = None
) -> str:
    """Ask for a yes to a sentence that is not quite what was said."""
    question = _DO_YOU_MEAN(caller.language, said=trimmed(said))
    return confirm(caller, question, request, otherwise)
