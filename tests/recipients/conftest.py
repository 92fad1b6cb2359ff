"""The desk tests' ways of posting."""

from tests.desk.conftest import down, full_disk, post, up

__all__ = ["down", "full_disk", "post", "up"]
