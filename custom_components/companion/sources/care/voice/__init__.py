"""What someone who is looked after can say, and what the family can ask."""

from ....assist.voice import Voice
from ....people.voice import asking_after
from ....text.patterns import pattern
from . import answers, dangers, helping, sentences, unwatched

# A model is given no way to call, or to pause a watch, for a person.
VOICE = Voice(
    __name__,
    priority=3,
    before_frames=(sentences.read,),
    after_frames=(sentences.read_return,),
    hunches={
        asking_after.CUES: sentences.asked_after,
        sentences.LOOK_AFTER: sentences.look_after,
    },
    read_danger=dangers.read,
    read_all_clear=helping.read_all_clear,
    dangers=(
        pattern("がす|煙|火事|[焦こ]げ|助け|救急|倒れ|転[んび]|意識|苦し|胸が|息が"),
    ),
    cues=sentences.CUES,
    sure_cues="the watch",
    reads=(
        answers.async_state,
        answers.async_watched,
        helping.async_ask_again,
        helping.async_decline,
        helping.async_stand_down,
        unwatched.async_told_already,
    ),
    self_contained=(answers.async_go_out, answers.async_back),
    changes=(answers.async_go_out, answers.async_back),
    on_call_for_help=helping.async_call_for_help,
)
