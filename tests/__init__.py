"""Tests, which act through actions, flows and HTTP."""
