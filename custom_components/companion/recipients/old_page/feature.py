"""What this folder adds to Companion."""

from ...feature import Feature

FEATURE = Feature()
