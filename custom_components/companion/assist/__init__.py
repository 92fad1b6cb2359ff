"""The engine for sentences and model tools. Each source brings its own."""
