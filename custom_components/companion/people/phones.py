"""The phones with Home Assistant's app, which a person's form offers as recipients."""

from itertools import count
from types import MappingProxyType

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.const import CONF_NAME, CONF_TARGET, Platform
from homeassistant.core import HomeAssistant
from homeassistant.util import slugify

from ..desk.notice import Level
from ..runtime.values import frozen
from ..text.language import comparable
from .person import ATTR_USER_ID, PERSON


@frozen()
class Phone:
    """A phone that can be notified."""

    action: str
    name: str
    # The name of the Home Assistant person who is logged in on it.
    holder: str | None

    @property
    def label(self) -> str:
        """Return what a list calls it."""
        return f"＋ {self.name} ({self.holder})" if self.holder else f"＋ {self.name}"


def phones(hass: HomeAssistant, entry: ConfigEntry) -> list[Phone]:
    """Return the phones that are not recipients yet."""
    used = {x.data[CONF_TARGET] for x in entry.get_subentries_of_type(Platform.NOTIFY)}
    return [each for each in _every_phone(hass) if each.action not in used]


def phones_held_by(hass: HomeAssistant, entry: ConfigEntry, holder: str) -> list[str]:
    """Return the ids of the recipients that are a Home Assistant person's phones."""
    held = {each.action for each in _every_phone(hass) if each.holder == holder}
    recipients = entry.get_subentries_of_type(Platform.NOTIFY)
    return [each.subentry_id for each in recipients if each.data[CONF_TARGET] in held]


def _every_phone(hass: HomeAssistant) -> list[Phone]:
    holders = {
        each.attributes.get(ATTR_USER_ID): each.name
        for each in hass.states.async_all(PERSON)
    }
    found = []
    for app in hass.config_entries.async_entries("mobile_app"):
        name = app.data["device_name"]
        service = slugify(f"mobile_app_{name}")
        action = f"{Platform.NOTIFY}.{service}"
        if hass.services.has_service(Platform.NOTIFY, service):
            found.append(Phone(action, name, holders.get(app.data[ATTR_USER_ID])))
    return found


def add_phone(hass: HomeAssistant, entry: ConfigEntry, phone: Phone) -> str:
    """Make a phone a recipient with the usual settings, and return its id."""
    taken = {comparable(each.title) for each in entry.subentries.values()}
    names = (phone.name if n == 1 else f"{phone.name} {n}" for n in count(1))
    name = next(each for each in names if comparable(each) not in taken)
    data = {
        CONF_NAME: name,
        CONF_TARGET: phone.action,
        "lowest_level": Level.INFO.value,
    }
    subentry = ConfigSubentry(
        data=MappingProxyType(data),
        subentry_type=Platform.NOTIFY.value,
        title=name,
        unique_id=None,
    )
    hass.config_entries.async_add_subentry(entry, subentry)
    return subentry.subentry_id
