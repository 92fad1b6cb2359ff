"""Keeps an answer from passing for that of a question which was only partly read."""

from collections.abc import Sequence
from itertools import chain
import re

from ...text.language import Phrase
from ...text.patterns import pattern
from ...text.tokens import fold, kinds_of
from ..caller import Caller
from ..voice import Voice
from .clauses import main_clauses
from .frames import load_frames
from .gists import blanked, gist_words
from .named_days import NAMED_DAY
from .sentence import Request, Sentence
from .spotting import spot

_WORD = pattern("[一-龥々]+|[ァ-ヶ][ァ-ヶー]+")
# Other words only set the scene: 「仕事に行っても」, 「ジャムの瓶」.
_TOPIC = pattern("は|(?<=[^ぁ-ん]{2})って")
_BARE = pattern("(?:は|って)?$")
_END = pattern("[ぁ-んー]*$")
_ITS_DAY = pattern(
    "(?:の|[にへが]?(?:行く|ある|する|来る))(?:[次前]の|[翌前当])?日(?!曜)|までの|の(?:前|後|あと)の"
)
_ANYWHERE = pattern("")
_A_TIME = pattern(
    "[先去昨翌毎隔][々週月年日]|[来今]年|[上中下初]旬|[春夏秋冬]休|週間前"
)
# No answer given now, of days or figures, meets these.
_OTHER_QUESTION = pattern(
    "(?:[時半分]に|たら)(?:教え|言っ|知らせ)|(?:にし|止め|消し|変え)て(?![るたいあなも])"
    "|誰(?![もか]|が?[出だ]し(?:た|てく))|どこ(?![もかまっ]|.?行)|いくら|なぜ|前回|何[人本個枚円色語]"
    r"|の週[のは]|\b(?:who|whose|where|why|ago|next year|on (?!wh|th)\w+ day"
    r"|last (?:\w{3,6}day|week|month|night|year))\b"
)
_ADMITS_IT = pattern(
    "(?:わかり|見つかり|られ|でき|聞いてい|設定してい|書かれてい|書いてあり)ません|だけです"
    "|cannot|not know|I found no|only|[?？]$"
)
_UNSURE = Phrase(
    ja="ご質問がはっきりとはわかりませんでした。短く言いかえてください。",
    en="I could not tell exactly what you asked. Please put it more simply.",
)


class Coverage:
    """The words that one subject's answers speak to. Making it blocks."""

    def __init__(self, voice: Voice, voices: Sequence[Voice]) -> None:
        self._known = [pattern(voice.covers), *gist_words(voice.package)]
        frames = chain(*(load_frames(each.package) for each in voices))
        own = (each.allows for each in load_frames(voice.package))
        self._foreign = {x for each in frames for x in each.needs[0]}.difference(*own)

    def unread(self, sentence: Sentence, request: Request) -> list[str]:
        """Return what may make it another question: its topic, its time or its end."""
        main = main_clauses(sentence.utterance.raw)
        last = max(
            (n for n, x in enumerate(main) if x.asks or x.orders), default=len(main) - 1
        )
        asked = sentence.anew(main[last].text)
        given = {name for name, value in request.arguments.items() if value}
        marks = [_TOPIC] + [_ITS_DAY] * (not given & {"words", "name"})
        if "names" in request.arguments and not given & {"names", "days", "words"}:
            # It found nothing to ask about, so any word may be that.
            marks.append(_ANYWHERE)
        # 「何時スタート？」 asks when, whatever follows.
        if not (main[last].orders or kinds_of(spot(asked)) & {"WHEN", "WHAT_TIME"}):
            marks.append(_END)
        found = [x[0] for x in _OTHER_QUESTION.finditer(asked.text)]
        found = [each for each in found if not self._known[0].fullmatch(each)]
        found += (x[0] for x in NAMED_DAY.finditer("".join(x.text for x in main)))
        found += self._before(marks, asked)
        named = given & {"name", "names", "item"}
        if last and not (named or main[last - 1].asks or "。" in main[last - 1].text):
            # A bare subject, as in 「この箱、土曜いける？」.
            found += self._before([_BARE], sentence.anew(main[last - 1].text))
        return found

    def _before(self, marks: list[re.Pattern[str]], clause: Sentence) -> list[str]:
        """Return the unknown words that are times, or that some mark follows."""
        text = clause.text
        shape = written = clause.utterance.written
        for kind, _, start, end in spot(clause):
            if kind not in self._foreign:
                shape = shape[:start] + " " * (end - start) + shape[end:]
        times = [x[0] for x in _A_TIME.finditer(text) if shape[x.start()] != " "]
        for each in self._known:
            shape = blanked(each, text, shape)
        words = _WORD.finditer(shape)
        return times + [
            x[0] for x in words if any(y.match(written, x.end()) for y in marks)
        ]


def if_to_the_point(caller: Caller, request: Request, answer: str) -> str:
    """Withhold an answer, unless it has the unread words or admits as much."""
    unread = (each for each in request.unread if fold(each) not in fold(answer))
    if not any(unread) or _ADMITS_IT.search(answer):
        return answer
    return _UNSURE(caller.language)
