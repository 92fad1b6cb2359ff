"""Turning an `InputError` into what a caller or a listener gets."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from homeassistant.core import HomeAssistant, async_get_hass
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.translation import async_get_translations

from ..const import DOMAIN
from ..text.errors import InputError
from ..text.language import Language, language_of
from ..text.reasons import explain


def in_page_language(
    hass: HomeAssistant, placeholders: Mapping[str, str]
) -> dict[str, str]:
    """Return the values for a form, an error or a repair, any `reason` in words."""
    return _worded(placeholders, language_of(hass.config.language))


def _worded(values: Mapping[str, str], language: Language) -> dict[str, str]:
    return {k: explain(v, language) if k == "reason" else v for k, v in values.items()}


@contextmanager
def as_validation_error() -> Iterator[None]:
    """Raise bad input as the translated error that Home Assistant shows."""
    try:
        yield
    except InputError as err:
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key=err.key,
            translation_placeholders=in_page_language(
                async_get_hass(), err.placeholders
            ),
        ) from err


async def async_explain(
    hass: HomeAssistant, error: InputError, language: Language
) -> str:
    """Return an error's message in a language, or in English where it has no other."""
    messages = await async_get_translations(hass, language, "exceptions", [DOMAIN])
    message = messages[f"component.{DOMAIN}.exceptions.{error.key}.message"]
    return message.format(**_worded(error.placeholders, language))
