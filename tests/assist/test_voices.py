"""A source plugs its sentences and tools in from its own folder."""

from collections import Counter
import importlib

import pytest

from custom_components.companion.assist.grammar import lexicon
from custom_components.companion.assist.grammar.grammar import Grammar
from custom_components.companion.assist.situation import Situation
from custom_components.companion.assist.voice import Voice, load_voices
from custom_components.companion.runtime.features import FEATURES
from custom_components.companion.runtime.part import Part
from custom_components.companion.text.tokens import read_words
from custom_components.companion.text.words import WORDS

VOICES = load_voices(FEATURES)


@pytest.mark.parametrize("language", ["ja", "en"])
async def test_no_folder_redefines_a_word_of_another(home, language):
    packages = [lexicon.__package__, *(each.package for each in VOICES)]
    words = Counter(x for each in packages for x in lexicon.words_of(each, language))
    words.update(read_words(WORDS[language].splitlines()).keys())
    assert [word for word, count in words.items() if count > 1] == []


async def test_a_new_folder_is_understood(home, tmp_path, monkeypatch):
    (folder := tmp_path / "doors").mkdir()
    (folder / "__init__.py").write_text("async def async_locked(caller): ...")
    (folder / "words_ja.txt").write_text("DOOR: ドア\nLOCKED: (閉|し)まって[い]る")
    (folder / "frames.txt").write_text("async_locked: DOOR LOCKED|STATE; @inquiry NOW")
    monkeypatch.syspath_prepend(tmp_path)
    household = home.entry.runtime_data
    voices = [*VOICES, Voice("doors")]
    grammar = await home.hass.async_add_executor_job(Grammar, voices)

    request, _ = grammar.understand(
        "ねえ、ドア閉まってる？", Situation(Part(household))
    )
    assert request.ability is importlib.import_module("doors").async_locked
