"""The bodies that monitors post."""
