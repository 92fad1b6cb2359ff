"""Hears the home's monitors, and turns what they say into notices."""
