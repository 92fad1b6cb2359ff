"""The sidebar panel's commands, and its built page."""
