"""Garbage days."""
