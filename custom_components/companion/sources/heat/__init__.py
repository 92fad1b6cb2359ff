"""The heat watch: WBGT outdoors and in rooms, and warnings ahead of danger."""
