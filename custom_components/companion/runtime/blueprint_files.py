"""Installs the bundled blueprints, and updates only those that nobody has edited."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from homeassistant.util.file import WriteError, write_utf8_file_atomic

from ..const import DOMAIN, LOGGER
from .feature import Feature
from .part import Part

_BUNDLED = Path(__file__).parents[1] / "blueprints" / "automation"


def blueprint_path(name: str) -> str:
    """Return the path by which automations use one of our blueprints."""
    return f"{DOMAIN}/{name}.yaml"


def _install(folder: Path, installed: Mapping[str, str]) -> dict[str, str]:
    """Copy what is missing or outdated. Return the digest of each current file."""
    current = {}
    folder.mkdir(parents=True, exist_ok=True)
    for bundled in _BUNDLED.glob("*.yaml"):
        content, target = bundled.read_bytes(), folder / bundled.name
        digest = sha256(content).hexdigest()
        found = sha256(target.read_bytes()).hexdigest() if target.exists() else None
        if found not in (None, digest, installed.get(bundled.name)):
            continue
        if found != digest:
            write_utf8_file_atomic(str(target), content, mode="wb")
        current[bundled.name] = digest
    return current


async def _async_start(part: Part) -> None:
    hass = part.hass
    installed = await part.household.journal.async_stored_dict("blueprints")
    folder = Path(hass.config.path("blueprints", "automation", DOMAIN))
    try:
        current = await hass.async_add_executor_job(_install, folder, dict(installed))
    except (OSError, WriteError) as err:
        LOGGER.error("Could not install the blueprints: %s", err)
        return
    installed.update(current.items() - installed.items())


FEATURE = Feature(start=_async_start)
