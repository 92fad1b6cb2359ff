"""Looking into something in the background."""
