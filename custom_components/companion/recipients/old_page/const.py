"""What is known of the page before any of it is loaded."""

SUBENTRY_TYPE = "old_page"
ROOT = "/api/companion/page"
