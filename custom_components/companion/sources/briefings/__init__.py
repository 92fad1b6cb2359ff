"""The day ahead: briefings, the family's calendars, and idle chat."""
