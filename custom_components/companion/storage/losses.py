"""The repair that says what a damaged or missing journal has lost."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers.issue_registry import IssueSeverity

from ..const import LOGGER
from ..runtime.issues import clear_issue, raise_issue
from ..text.language import Phrase, language_of
from .journal_files import Loss

_ENTERED = Phrase(
    ja="リマインダー、ごみの日の変更とお知らせの時刻、言い回しの学習",
    en="reminders, changes to garbage days and their times, lessons in wording",
)
_NOTICES = Phrase(ja="履歴、未配達のお知らせ", en="the history, undelivered notices")
_OTHERS = Phrase(
    ja="発生中の障害、最近の会話、取り込んだごみの品目",
    en="open faults, recent conversations, imported garbage items",
)
_NOTHING = Phrase(ja="なし", en="nothing")


def report_loss(hass: HomeAssistant, loss: Loss) -> None:
    """Log a loss, and raise its repair."""
    language = language_of(hass.config.language)
    parts = (
        (_ENTERED, loss.entered),
        (_NOTICES, loss.notices),
        (_OTHERS, loss.other_documents),
    )
    lost = [phrase(language) for phrase, gone in parts if gone] or [_NOTHING(language)]
    placeholders = {"lost": ("、" if language == "ja" else ", ").join(lost)}
    if loss.aside:
        LOGGER.error("The journal was damaged, and is kept as %s", loss.aside)
        placeholders["file"] = loss.aside.name
    else:
        LOGGER.error("The journal was missing or empty, and is begun again")
    key = "journal_damaged" if loss.aside else "journal_missing"
    # An earlier one that was ignored must not hide this one.
    clear_issue(hass, key)
    raise_issue(hass, key, placeholders, persistent=True, severity=IssueSeverity.ERROR)
