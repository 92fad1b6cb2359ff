"""What reminders say."""

from homeassistant.util import dt as dt_util

from ...desk.recipient import local_time
from ...people.messages import signed
from ...people.person import Person
from ...text.language import Language, Phrase, sentence
from ...text.spoken import stamp
from .reminder import Reminder

NO_RECIPIENT = Phrase(
    ja="届け先が削除されています。", en="Its recipient has been removed."
)
NO_AGENT = Phrase(
    ja="会話エージェント {agent} が見つかりません。",
    en="The conversation agent {agent} was not found.",
)
AGENT_SILENT = Phrase(
    ja="会話エージェントから返事がありませんでした。",
    en="The conversation agent gave no answer.",
)
AGENT_ERROR = Phrase(
    ja="会話エージェントがエラーを返しました（{error}）。",
    en="The conversation agent reported an error ({error}).",
)

_DUE = Phrase(ja="リマインダーです。{message}", en="Reminder: {message}")
_MISSED = Phrase(
    ja="{when}のリマインダー「{name}」を、時間どおりにお知らせできませんでした。",
    en="I missed the reminder for {when}: {name}",
)
_MISSED_SEVERAL = Phrase(
    ja="{first}から{last}までのリマインダー「{name}」を、お知らせできませんでした。",
    en="I missed the reminders from {first} to {last}: {name}",
)
_UNKNOWN = Phrase(
    ja="バックアップから復元したため、{when}のリマインダー「{name}」をお知らせしたかは分かりません。",
    en="After a restore, I cannot tell if I gave the reminder for {when}: {name}",
)
_PASSED_OVER = Phrase(
    ja="{first}からの回はお知らせできなかったので、この1回にまとめました。",
    en="The runs from {first} were missed, and this one stands for them.",
)
_FAILED = Phrase(
    ja="リマインダー「{name}」を実行できませんでした。{cause}",
    en="The reminder “{name}” could not run. {cause}",
)
_PAUSED = Phrase(
    ja="リマインダー「{name}」は{count}回続けて失敗したので、一時停止しました。{cause}",
    en="The reminder “{name}” failed {count} times in a row, so I paused it. {cause}",
)


def _when(run: float, language: Language) -> str:
    return stamp(local_time(run), dt_util.now(), language)


def _said(reminder: Reminder, language: Language) -> str:
    if not (reminder.says_title and reminder.title):
        return reminder.message
    gap = "" if language == "ja" else " "
    return sentence(reminder.title, language) + gap + reminder.message


def due(reminder: Reminder, sender: Person | None, language: Language) -> str:
    """Return the line for a run."""
    said = _said(reminder, language)
    if reminder.signed and sender:
        return signed(said, sender, language)
    return _DUE(language, message=said)


def unknown(reminder: Reminder, first: float, last: float, language: Language) -> str:
    """Return the history's line for runs of which a restored backup knows nothing."""
    when = " – ".join(_when(run, language) for run in dict.fromkeys((first, last)))
    return _UNKNOWN(language, when=when, name=reminder.name)


def missed(reminder: Reminder, first: float, last: float, language: Language) -> str:
    """Return the line for a stretch of runs that did not happen."""
    # Nobody heard a one-shot's message, so its title will not do.
    name = reminder.name if reminder.is_job else _said(reminder, language)
    if first == last:
        return _MISSED(language, when=_when(first, language), name=name)
    # After a date, a bare time would be read as on that same day.
    until = stamp(local_time(last), local_time(first), language)
    return _MISSED_SEVERAL(
        language, first=_when(first, language), last=until, name=name
    )


def failed(reminder: Reminder, cause: str, language: Language) -> str:
    """Return the line for a run that failed."""
    return _FAILED(language, name=reminder.name, cause=cause)


def paused(reminder: Reminder, cause: str, language: Language) -> str:
    """Return the line for a job that keeps failing."""
    return _PAUSED(language, name=reminder.name, count=reminder.failures, cause=cause)


def passed_over(first: float, language: Language) -> str:
    """Return the history's note on a run that also stands for earlier ones."""
    return _PASSED_OVER(language, first=_when(first, language))


def cut(text: str, limit: int) -> str:
    """Return text within a limit, cut where no figure is split."""
    if len(text) <= limit:
        return text
    return text[: limit - 1].rstrip("0123456789.,:０１２３４５６７８９．，：") + "…"
