"""Collection rules: their text, their meaning and their dates."""
