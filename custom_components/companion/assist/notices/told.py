"""What Companion itself has said: 「今朝、体操服のこと言ってくれた？」."""

from datetime import timedelta

from homeassistant.util import dt as dt_util

from ...desk.record import TOLD
from ...text.language import Phrase
from ...text.patterns import pattern
from ...text.tokens import fold
from ..caller import Caller
from ..grammar.hunches import asks
from ..grammar.sentence import Request, Sentence
from ..grammar.spotting import particulars, spot
from .answers import as_told, is_for

CUES = "てくれ(?:た|まし)|ゆうべ|夕べ|昨[夜晩]|の夜"

_MOST_SAID = 5
_LAST_NIGHT = "ゆうべ|夕べ|昨夜|昨晩|(?:昨日|きのう)の夜"
_WHEN = (
    f"(?:(?P<night>{_LAST_NIGHT})|(?P<today>今朝|けさ|今日|きょう)|昨日|きのう|さっき)"
)
_OF_A_THING = pattern(
    f"(?:ねえ)?{_WHEN}?は?(?:ちゃんと)?(?P<about>(?!さっき|[あそこ]の|例|今).{{1,12}}?)の(?:こと|件)[はを]?"
    "(?:ちゃんと|もう)?(?:言っ|お?知らせし?|教え|声かけ)てくれ(?:た|ました)(?:の|か|かな|よね|っけ)?"
)
_OF_THE_NIGHT = pattern(
    f"(?:ねえ)?(?P<night>{_LAST_NIGHT})は?(?:遅くに?)?(?:何|なに|なん)[かてを]?"
    "(?:しゃべ|喋|言)って(?:い?た|ました|なかった)"
    "(?:[あそ]れ|何|な[にん]|だった|[はのかな]|よね|けど|っけ|でしょ)*"
)
# In hours from this day's start.
_HOURS = {"night": (-7, 5), "today": (0, 24), "lately": (-24, 24)}
_WORDS = {
    "night": Phrase(ja="ゆうべ", en="last night"),
    "today": Phrase(ja="今日", en="today"),
    "lately": Phrase(ja="昨日から", en="since yesterday"),
}
_NONE = Phrase(
    ja="{when}お知らせした中に、「{about}」は見つかりませんでした。",
    en="I found no “{about}” in what I told {when}.",
)
_NOTHING = Phrase(
    ja="{when}のお知らせは、見つかりませんでした。",
    en="I found nothing that I told {when}.",
)


def read(sentence: Sentence) -> Request | None:
    """Read it, unless it names someone, and so may be about a message."""
    text = sentence.text
    said = _OF_A_THING.fullmatch(text) or _OF_THE_NIGHT.fullmatch(text)
    if not (said and asks(sentence)) or particulars(spot(sentence), "person"):
        return None
    parts = said.groupdict()
    about = sentence.utterance.spelling(*said.span("about")) if "about" in parts else ""
    when = next((x for x in _HOURS if parts.get(x)), "lately")
    return Request(async_told, when=when, about=about)


async def async_told(caller: Caller, when: str, about: str) -> str:
    """Say the last notices that reached someone in those hours, and have some words."""
    midnight, viewer = dt_util.start_of_local_day(), caller.viewer
    start, end = ((midnight + timedelta(hours=x)).timestamp() for x in _HOURS[when])
    said: list[str] = []
    async for record in caller.household.desk.async_news():
        if record.posted < start or len(said) == _MOST_SAID:
            break
        if (
            record.posted < end
            and fold(about) in fold(record.notice.text)
            and any(each.state in TOLD for each in record.deliveries)
            and is_for(record, viewer, caller.recipient_id)
        ):
            said.insert(0, as_told(caller, record))
    phrase, period = _NONE if about else _NOTHING, _WORDS[when](caller.language)
    return caller.join(*said) or phrase(caller.language, when=period, about=about)
