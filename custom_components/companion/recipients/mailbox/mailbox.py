"""A mailbox's form, and its start."""

from collections.abc import Mapping
import secrets
from typing import Any

from homeassistant.const import CONF_TOKEN
from homeassistant.core import HomeAssistant

from ...runtime.part import Part
from ..settings import ALOUD
from . import views
from .entities import async_add_entities
from .form import TerminalForm
from .robrick import PROGRAMS
from .terminal import Terminal


def _directions(hass: HomeAssistant, data: Mapping[str, Any]) -> dict[str, str]:
    links = views.links(hass, data)
    # The frontend would take a Markdown link for one of its own pages.
    anchors = {
        f"{name}_link": f'<a href="{links[f"robrick_{name}"]}" target="_blank">'
        for name in PROGRAMS
    }
    return links | anchors | {"link_end": "</a>", CONF_TOKEN: data[CONF_TOKEN]}


class MailboxForm(TerminalForm):
    """Adds or changes a mailbox."""

    manner = ALOUD
    new_token = staticmethod(lambda: secrets.token_hex(24))
    directions = staticmethod(_directions)


async def async_start(part: Part) -> None:
    """Enrol a mailbox."""
    await async_add_entities(await Terminal.async_start(part, ALOUD, views.links))
