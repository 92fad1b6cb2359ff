"""Turning an `InputError` into what a caller or a listener gets."""

from collections.abc import Iterator
from contextlib import contextmanager

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.translation import async_get_translations

from ..const import DOMAIN
from ..text.errors import InputError
from ..text.language import Language


@contextmanager
def as_validation_error() -> Iterator[None]:
    """Raise bad input as the translated error that Home Assistant shows."""
    try:
        yield
    except InputError as err:
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key=err.key,
            translation_placeholders=err.placeholders,
        ) from err


async def async_explain(
    hass: HomeAssistant, error: InputError, language: Language
) -> str:
    """Return an error's message in a language, to say or to send."""
    messages = await async_get_translations(hass, language, "exceptions", [DOMAIN])
    message = messages[f"component.{DOMAIN}.exceptions.{error.key}.message"]
    return message.format(**error.placeholders)
