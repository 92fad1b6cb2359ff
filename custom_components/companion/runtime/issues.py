"""Raising and clearing repairs."""

from collections.abc import Mapping

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..text.markdown import as_text
from .translate import in_page_language


def raise_issue(
    hass: HomeAssistant,
    key: str,
    placeholders: Mapping[str, str] | None = None,
    *,
    about: str | None = None,
    fixable: bool = False,
    persistent: bool = False,
    severity: ir.IssueSeverity = ir.IssueSeverity.WARNING,
) -> None:
    """Raise the repair `key`, once for each thing that it is `about`."""
    ir.async_create_issue(
        hass,
        DOMAIN,
        _issue_id(key, about),
        data={"key": key, "about": about},
        is_fixable=fixable,
        is_persistent=persistent,
        severity=severity,
        translation_key=key,
        translation_placeholders={
            name: as_text(value)
            for name, value in in_page_language(hass, placeholders or {}).items()
        },
    )


def clear_issue(hass: HomeAssistant, key: str, *, about: str | None = None) -> None:
    """Clear a repair, whether or not it was raised."""
    ir.async_delete_issue(hass, DOMAIN, _issue_id(key, about))


def clear_issues(hass: HomeAssistant, *, about: str | None = None) -> None:
    """Clear every repair about one thing, or all of Companion's."""
    for (domain, issue_id), issue in list(ir.async_get(hass).issues.items()):
        if domain == DOMAIN and (about is None or issue_id.endswith(f"_{about}")):
            ir.async_delete_issue(hass, DOMAIN, issue.issue_id)


def _issue_id(key: str, about: str | None) -> str:
    return f"{key}_{about}" if about else key
