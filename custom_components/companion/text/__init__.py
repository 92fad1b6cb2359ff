"""Reading and writing numbers, dates and times, free of Home Assistant."""
