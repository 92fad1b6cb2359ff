"""Companion, a household member that speaks first."""
