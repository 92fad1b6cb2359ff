"""Sentences and tools about people."""

from ...assist.voice import Voice

VOICE = Voice(__name__)
