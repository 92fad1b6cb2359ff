"""Why a service could not be reached, in the language of Home Assistant's pages."""

from collections.abc import Mapping

from homeassistant.core import HomeAssistant

from ..text.language import language_of

# Reasons are logged and stored in English. `{}` is an entity or a quantity, and a
# code such as HTTP 500 reads the same in both languages.
_JAPANESE = {
    "cannot connect": "接続できません",
    "no answer": "応答がありません",
    "unexpected answer": "想定外の応答です",
    "no text-to-speech voice": "読み上げの音声がありません",
    "monthly limit": "今月の上限に達しました",
    "text-to-speech did not answer": "音声合成の応答がありません",
    "text-to-speech did not accept it": "音声合成に断られました",
    "text-to-speech failed": "音声合成に失敗しました",
    "{} is missing": "{} が見つかりません",
    "{} is unavailable": "{} を利用できません",
    "{} did not answer": "{} の応答がありません",
    "{} did not accept it": "{} に断られました",
    "{} failed": "{} でエラーが起きました",
    "{} leads back to Companion": "{} の送り先が Companion 自身です",
    "{} has an unknown unit": "{} の単位がわかりません",
    "not JSON, or too long": "応答が JSON でないか、長すぎます",
    "not a forecast": "応答が天気予報ではありません",
    "no temperature for these days": "この数日の気温がありません",
    "no temperature or humidity for now": "現在の気温か湿度がありません",
}


def in_page_language(
    hass: HomeAssistant, placeholders: Mapping[str, str]
) -> dict[str, str]:
    """Return the values for an error or a repair, with any `reason` translated."""
    values = dict(placeholders)
    if "reason" in values and language_of(hass.config.language) == "ja":
        reason = values["reason"]
        subject, _, rest = reason.partition(" ")
        if japanese := _JAPANESE.get(reason) or _JAPANESE.get(f"{{}} {rest}"):
            values["reason"] = japanese.format(subject)
    return values
