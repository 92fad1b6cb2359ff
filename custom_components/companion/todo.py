"""The todo platform, to which each feature adds its own entities."""

from .runtime.household import async_attach_platform

PARALLEL_UPDATES = 0

async_setup_entry = async_attach_platform
