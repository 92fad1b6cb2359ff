"""A real Home Assistant, and the stand-ins that it talks to."""

import re

import pytest

from devkit.instance import Instance
from devkit.standins.bridge import Bridge
from devkit.standins.line import Line

_OUR_COMPLAINT = re.compile(r"(?:ERROR|WARNING).*[Cc]ompanion.*|.*blocking call.*")
_EXPECTED = re.compile("has not been tested by Home Assistant|Could not reach")


@pytest.fixture
async def home(tmp_path):
    """Companion, set up in a real Home Assistant that logs no complaint of it."""
    async with Instance(tmp_path / "config") as instance:
        await instance.add_companion()
        yield instance
    complaints = _OUR_COMPLAINT.findall(instance.log)
    assert [line for line in complaints if not _EXPECTED.search(line)] == []


@pytest.fixture
async def bridge():
    async with Bridge() as standin:
        yield standin
    assert standin.violations == []


@pytest.fixture
async def line():
    async with Line() as standin:
        yield standin
    assert standin.violations == []
