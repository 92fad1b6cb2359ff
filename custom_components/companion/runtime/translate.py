"""Turning an `InputError` into what a caller or a listener gets."""

from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager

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
        raise _validation_error(async_get_hass(), err) from err


@asynccontextmanager
async def as_worded_error(hass: HomeAssistant) -> AsyncIterator[None]:
    """Do likewise for a page that shows the message untranslated, as calendars do."""
    try:
        yield
    except InputError as err:
        message = await async_explain(hass, err, language_of(hass.config.language))
        raise _validation_error(hass, err, message) from err


def _validation_error(
    hass: HomeAssistant, error: InputError, *message: str
) -> ServiceValidationError:
    return ServiceValidationError(
        *message,
        translation_domain=DOMAIN,
        translation_key=error.key,
        translation_placeholders=in_page_language(hass, error.placeholders),
    )


async def async_explain(
    hass: HomeAssistant, error: InputError, language: Language
) -> str:
    """Return an error's message in a language, or in English where it has no other."""
    messages = await async_get_translations(hass, language, "exceptions", [DOMAIN])
    message = messages[f"component.{DOMAIN}.exceptions.{error.key}.message"]
    return message.format(**_worded(error.placeholders, language))
