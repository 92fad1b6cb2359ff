"""What a stranger installs: the last commit, outside the checkout, on each release."""

from pathlib import Path
import shutil
import subprocess

import pytest

from devkit.instance import Instance, until

from .conftest import complaints
from .test_main_job import TUESDAY_EVENING, run_main_job

ROOT = Path(__file__).parent.parent
ENVIRONMENTS = {"2026.10": "test", "2026.12": "live"}


def from_zip(target, scratch):
    subprocess.run([ROOT / "dev", "zip", scratch / "companion.zip"], check=True)
    shutil.unpack_archive(scratch / "companion.zip", target)


def from_clone(target, scratch):
    subprocess.run(["git", "clone", "-q", ROOT.as_uri(), scratch / "clone"], check=True)
    shutil.copytree(scratch / "clone" / "custom_components" / "companion", target)


async def is_at_rest(home, automation):
    state = await home.state(automation)
    return state["state"] == "on" and state["attributes"]["current"] == 0


@pytest.mark.at(TUESDAY_EVENING)
@pytest.mark.parametrize("release", ENVIRONMENTS)
@pytest.mark.parametrize("install", [from_zip, from_clone])
async def test_the_main_job_and_removal(tmp_path, clock, release, install):
    python = ROOT / ".tools" / ENVIRONMENTS[release] / "bin" / "python"
    instance = Instance(
        tmp_path / "config", integration=None, python=str(python), shares_clock=True
    )
    install(instance.folder / "custom_components" / "companion", tmp_path)
    async with instance as home:
        assert (await home.get("/api/config"))["version"].startswith(release)
        await home.add_companion()
        alerts = await run_main_job(home, outage=1)
        await until(lambda: is_at_rest(home, "automation.garbage_reminder"))

        entry = f"/api/config/config_entries/entry/{home.entry_id}"
        async with home.session.delete(entry) as answer:
            assert await answer.json() == {"require_restart": False}
        async with home.session.post(alerts, data="late") as answer:
            assert answer.status == 404
        entities = await home.command("config/entity_registry/list")
        assert [each for each in entities if each["platform"] == "companion"] == []
        assert "companion" not in await home.command("get_panels")
        assert list(home.folder.glob(".storage/companion*")) == []

    assert complaints(home) == []
