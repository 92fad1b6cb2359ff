"""The morning greeting: today's weather and each source's briefing, once a day."""

from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ...desk.desk import Posted
from ...desk.freshness import GREETING_ENDS
from ...desk.notice import MAX_TEXT, Kind, Notice
from ...runtime.household import Household
from ...runtime.protocols import BRIEFINGS
from ...runtime.weather import FORECASTS, WordedOutlook
from ...text.language import Phrase

_HELLO = Phrase(ja="おはようございます。", en="Good morning.")
_NO_FORECAST = Phrase(
    ja="天気予報は取得できませんでした。", en="I could not get the forecast."
)


async def async_greet(
    household: Household, weather: str | None, audience: tuple[str, ...]
) -> Posted | None:
    """Post today's greeting, unless the morning is over."""
    now, language, desk = dt_util.now(), household.language, household.desk
    if now.time() >= GREETING_ENDS:
        return None
    key = ":".join(("greeting", now.date().isoformat(), *sorted(audience)))
    if earlier := await desk.history.async_id_of(key):
        return Posted(earlier, duplicate=True)
    outlook = WordedOutlook([])
    if forecasts := household.get(FORECASTS):
        with household.activity.doing("fetch", _HELLO(language)):
            outlook = await forecasts.async_outlook(now.date(), language, weather)
    facts = outlook.sentences.copy() or [_NO_FORECAST(language)]
    for briefing in household.all(BRIEFINGS):
        try:
            facts += await briefing(language)
        except Exception:
            LOGGER.exception("A briefing is left out of the greeting")
    gap, hello = "" if language == "ja" else " ", _HELLO(language)
    while len(text := gap.join((hello, *facts))) > MAX_TEXT:
        facts.remove(max(facts, key=len))
    return await desk.async_post(
        Notice(
            kind=Kind.GREETING,
            text=text,
            facts=tuple(facts),
            # A briefing may tell of a collection, a dose or a danger.
            free_words=facts == outlook.sentences,
            key=key,
            audience=audience,
            detail=outlook.attribution,
        )
    )
