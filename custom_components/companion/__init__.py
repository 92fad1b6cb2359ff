"""Companion, a household member that speaks first."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE, Platform
from homeassistant.core import Event, HassJob, HomeAssistant
from homeassistant.exceptions import ConfigEntryError
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.typing import ConfigType
from homeassistant.setup import async_wait_component

from .const import DOMAIN
from .desk.desk import Desk
from .desk.rows import write_record
from .panel.feature import register_panel
from .recipients.new_kinds import give_new_kinds
from .runtime.features import FEATURES
from .runtime.household import spoken_language
from .runtime.issues import clear_issues
from .runtime.lifetimes import ManagedHousehold, async_set_up_features
from .services import async_setup_services
from .storage.backups import async_detect_restore
from .storage.database import NewerJournalError
from .storage.journal import Journal, journal_path
from .storage.journal_files import delete_journal

type CompanionConfigEntry = ConfigEntry[ManagedHousehold]

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
# As `after_dependencies`, these would also keep the alert address shut while they load.
_AWAITED = ("ai_task", "automation", "tts")
PLATFORMS = [
    Platform.BINARY_SENSOR,
    Platform.BUTTON,
    Platform.CALENDAR,
    Platform.CONVERSATION,
    Platform.EVENT,
    Platform.IMAGE,
    Platform.NOTIFY,
    Platform.NUMBER,
    Platform.SENSOR,
    Platform.SWITCH,
    Platform.TIME,
    Platform.TODO,
]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what outlasts a reload."""
    await async_set_up_features(hass, FEATURES)
    for feature in FEATURES:
        async_setup_services(hass, feature.actions)
        if feature.panel:
            register_panel(hass, feature.panel)
    return True


async def async_migrate_entry(hass: HomeAssistant, entry: CompanionConfigEntry) -> bool:
    """Bring up to date what an earlier release stored."""
    if entry.version > 1:
        return False
    give_new_kinds(hass, entry)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: CompanionConfigEntry) -> bool:
    """Open the journal and start the household."""
    for domain in _AWAITED:
        await async_wait_component(hass, domain)
    # Only a household that has run before has entities.
    has_run = bool(
        er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    )
    journal = Journal(
        hass, journal_path(hass, entry.entry_id), write_record, expected=has_run
    )
    try:
        await journal.async_open()
    except NewerJournalError as err:
        raise ConfigEntryError(
            translation_domain=DOMAIN, translation_key="journal_newer"
        ) from err
    await async_detect_restore(hass, journal)
    desk = await Desk.async_open(
        hass, journal, lambda: spoken_language(hass, entry.options)
    )
    entry.runtime_data = household = ManagedHousehold(
        hass, entry, journal, desk, FEATURES
    )
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    entry.async_on_unload(entry.add_update_listener(_async_follow_changes))
    try:
        await household.async_start()
    except BaseException:
        await async_unload_entry(hass, entry)
        raise

    async def close_journal(_event: Event) -> None:
        await journal.async_close()

    entry.async_on_unload(hass.async_add_shutdown_job(HassJob(household.async_halt)))
    entry.async_on_unload(
        hass.bus.async_listen(EVENT_HOMEASSISTANT_FINAL_WRITE, close_journal)
    )
    return True


async def _async_follow_changes(
    hass: HomeAssistant, entry: CompanionConfigEntry
) -> None:
    await entry.runtime_data.async_sync()


async def async_unload_entry(hass: HomeAssistant, entry: CompanionConfigEntry) -> bool:
    """Stop the household, and close its journal."""
    await entry.runtime_data.async_halt()
    unloaded = await hass.config_entries.async_unload_platforms(entry, PLATFORMS)
    await entry.runtime_data.journal.async_close()
    # The next start knows nothing of these, and raises again those that still hold.
    for subentry_id in entry.runtime_data.parts:
        clear_issues(hass, about=subentry_id)
    return unloaded


async def async_remove_entry(hass: HomeAssistant, entry: CompanionConfigEntry) -> None:
    """Delete the journal, its copy and the repairs. Blueprints and characters stay."""
    clear_issues(hass)
    await hass.async_add_executor_job(
        delete_journal, journal_path(hass, entry.entry_id)
    )
