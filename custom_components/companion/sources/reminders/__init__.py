"""Reminders and recurring jobs that survive a restart."""
