"""Posting as a source does, and a disk that fails."""

import sqlite3
from unittest.mock import patch

import pytest

from custom_components.companion.desk.notice import Kind, Level, Notice, Status
from custom_components.companion.desk.policy import Policy
from custom_components.companion.desk.push import Pusher
from custom_components.companion.storage.database import Database
from custom_components.companion.storage.journal import journal_path

from .wire import Wire


@pytest.fixture
async def wire(desk):
    wire = Wire()
    wire.pusher = Pusher(desk().enrol("wire", "wire", Policy(), speaks=True), wire)
    yield wire
    await wire.pusher.async_stop()


@pytest.fixture
def post(home):
    async def post(text, kind=Kind.ALERT, level=Level.ALERT, patience=3.0, **fields):
        notice = Notice(kind=kind, level=level, text=text, **fields)
        posted = await home.entry.runtime_data.desk.async_post(notice)
        await home.settle(patience)
        return posted

    return post


@pytest.fixture
def down(post):
    async def down(name="nas", **fields):
        await post(f"{name} is down", topic=name, status=Status.DOWN, **fields)

    return down


@pytest.fixture
def up(post):
    async def up(name="nas", **fields):
        await post(
            f"{name} is up", level=Level.INFO, topic=name, status=Status.UP, **fields
        )

    return up


@pytest.fixture
def full_disk():
    """Returns a context in which no commit succeeds."""
    error = sqlite3.OperationalError("database or disk is full")
    return lambda: patch.object(Database, "write", side_effect=error)


@pytest.fixture
def path(home):
    return journal_path(home.hass, home.entry.entry_id)


@pytest.fixture
def desk(home):
    """Returns the desk, which a restart replaces."""
    return lambda: home.entry.runtime_data.desk
