"""Features, their lifetimes, and what all of them build on."""
