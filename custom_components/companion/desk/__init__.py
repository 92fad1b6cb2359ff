"""Records every notice, and sees it to each recipient once and in order."""
