"""The journal of 0.1.0 is migrated whole, or stays as it was."""

from contextlib import closing
import json
from pathlib import Path
import shutil
import sqlite3
import subprocess
import sys
from unittest.mock import patch

import pytest

from custom_components.companion.storage.database import VERSION, Database
from custom_components.companion.storage.journal_files import JournalFiles

RELEASED = Path(__file__).parents[1] / "released/0.1.0/journal.db"
DIE_MIDWAY = """
import os, pathlib, sys
from custom_components.companion.storage import journal_files, migration
split = migration.split_notice
migration.split_notice = lambda row: split(row) if row[0] < 3 else os._exit(9)
journal_files.JournalFiles(pathlib.Path(sys.argv[1]), expected=True).open()
"""


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(RELEASED, tmp_path / "companion.x.db"))


def select(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def old_content(path):
    records = [json.loads(x) for (x,) in select(path, "SELECT record FROM notices")]
    states = [(x["id"], d["state"]) for x in records for d in x["deliveries"]]
    return sorted(states), select(path, "SELECT * FROM shelves")


def new_content(path):
    rows = select(path, "SELECT id, body FROM deliveries JOIN notices USING (id)")
    states = [(notice, json.loads(body)["state"]) for notice, body in rows]
    return sorted(states), select(path, "SELECT * FROM documents")


def open_and_close(path):
    with closing(JournalFiles(path, expected=True)) as files:
        return files.open()


def test_a_crash_midway_loses_nothing(path):
    before = old_content(path)
    died = subprocess.run([sys.executable, "-c", DIE_MIDWAY, path], check=False)
    assert (died.returncode, old_content(path)) == (9, before)

    assert open_and_close(path) is None
    assert new_content(path) == before
    assert select(path, "PRAGMA user_version") == [(VERSION,)]
    assert not list(path.parent.glob("*.new*"))


def test_a_full_disk_leaves_the_old_journal(path):
    before, full = old_content(path), sqlite3.OperationalError("disk is full")
    with patch.object(Database, "fill", side_effect=full), pytest.raises(type(full)):
        open_and_close(path)

    assert old_content(path) == before


def test_a_backup_taken_while_running_keeps_what_is_in_its_log(path, tmp_path):
    restored = tmp_path / "restored"
    with closing(sqlite3.connect(path)) as running:
        with running:
            running.execute("INSERT INTO shelves VALUES ('a', 'b', x'31')")
        restored.mkdir()
        for name in (path.name, f"{path.name}-wal"):
            shutil.copy(tmp_path / name, restored)

    assert open_and_close(restored / path.name) is None
    assert new_content(restored / path.name) == old_content(path)


def test_a_damaged_notice_costs_no_other(path):
    states, documents = old_content(path)
    ((first,),) = select(path, "SELECT id FROM notices WHERE position = 1")
    select(path, "UPDATE notices SET record = '{}' WHERE position = 1")
    loss = open_and_close(path)

    assert (loss.notices, loss.entered, loss.other_documents) == (True, False, False)
    assert new_content(path) == ([x for x in states if x[0] != first], documents)


def test_a_correction_becomes_the_text(path):
    select(
        path,
        """UPDATE notices SET record = json_set(CAST(record AS TEXT), '$.notes.review',
        json_object('outcome', 'edited', 'text', 'ナオシタ')) WHERE position = 1""",
    )
    open_and_close(path)
    ((search, record),) = select(path, "SELECT text, record FROM notices LIMIT 1")
    notice = json.loads(record)["notice"]

    assert (search, notice["text"]) == ("なおした", "ナオシタ")
    assert notice["detail"].startswith("庭の暑さ指数")
