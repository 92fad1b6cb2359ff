"""Everything that has something to say."""
