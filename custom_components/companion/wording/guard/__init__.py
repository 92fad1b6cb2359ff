"""The guard of a model's free words."""
