"""Words in a new reminder's message that may have been meant for Companion."""

from dataclasses import replace

from ....assist.grammar.sentence import Sentence
from ....text.patterns import pattern
from ....text.times import CLOCKS
from ....text.tokens import kinds_of, values_of
from .drafts import Draft

_LEFTOVERS = pattern(
    "|".join(
        (
            # Another request
            "リマイン[ダド]|(?:お知らせ|通知|のやつ)[はをも]?(?:消|止|やめ|いら|変|ずら|そのまま)|もう[一1][個つ]|それと|それから"
            "|(?:教え|知らせ|言っ|伝え|起こし|声かけ|思い出させ)て[ね]?[、。].|(?:言わ|教え|知らせ)な(?:くて|いで)"
            "|(?:だっけ|かな[、。]|\\?).",
            # An exception or a correction
            "以外|を?除[いくき]|じゃなく|ではなく|やっぱ",
            # A time that hangs on something else
            "^(?:その|それの?)(?:前|後|あと|日|時|とき|次)|[分間日]前に|前の[日晩夜]|前日|てから$",
            r"(?i:\b(?:remind\w*|except|unless|instead|but not"
            r"|(?:morning|night|evening|day|hours?|minutes) (?:of|before|after)"
            r"|and (?:also |then )?(?:tell me|cancel|delete|move|what|whats))\b)",
        )
    )
)


_REPEATS = pattern(
    r"毎[日朝晩週月年回]|隔[週日月]|[日間分](?:おき|ごと)|平日|(?i:\b(?:every|weekdays?)\b)"
)


_TWO = pattern("って[^ぁ-ん]|、|(?i: and )")


def guarded(draft: Draft, sentence: Sentence) -> Draft:
    """Have a draft read back for a yes, if its message has any such words."""
    quoted = f"「{draft.message}」" in sentence.utterance.raw
    once = not kinds_of((*draft.time, *draft.event)) & {"EVERY", "DAYS"}
    untimed = not kinds_of(draft.time) & (CLOCKS | {"DATE"})
    unused = (
        (untimed and "の前に" in draft.message)
        or _LEFTOVERS.search(draft.message)
        or (once and _REPEATS.search(draft.message))
    )
    # Two things for two times would each be said at both.
    joined = len(values_of(draft.time, "CLOCK")) > 1 and _TWO.search(draft.message)
    joined = None if draft.event else joined
    left = (unused or joined) and not quoted
    return replace(draft, unsure=True) if left else draft
