"""A model that may add to the heat watch's notices."""
