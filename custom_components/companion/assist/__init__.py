"""Sentences and LLM tools, over the same functions as the actions."""
