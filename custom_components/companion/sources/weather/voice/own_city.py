"""「名古屋の天気」 is the home's forecast, for a home in Nagoya."""

from math import dist
import re

from ....assist.grammar.sentence import Sentence

_CENTRES = {
    "札幌|Sapporo": (43.06, 141.35),
    "仙台|Sendai": (38.27, 140.87),
    "東京|Tokyo": (35.69, 139.73),
    "横浜|Yokohama": (35.45, 139.6),
    "名古屋|Nagoya": (35.17, 136.92),
    "京都|Kyoto": (35.01, 135.77),
    "大阪|Osaka": (34.68, 135.51),
    "神戸|Kobe": (34.69, 135.19),
    "広島|Hiroshima": (34.39, 132.46),
    "福岡|Fukuoka": (33.59, 130.4),
}
# In degrees, which is about 15 km.
_NEAR = 0.15
CITIES = "|".join(_CENTRES)


def without_own_city(sentence: Sentence) -> Sentence:
    """Return a sentence less the name of the city that the home is in."""
    config, raw = sentence.household.hass.config, sentence.utterance.raw
    for names, centre in _CENTRES.items():
        if dist(centre, (config.latitude, config.longitude)) < _NEAR:
            named = (
                f"(?i)(?: in | for )?(?<!東)(?:{names})(?:[都市]内?)?(?:の|は|って)?"
            )
            return sentence.anew(re.sub(named, "", raw) or raw)
    return sentence
