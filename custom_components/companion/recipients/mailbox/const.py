"""What is known of the mailbox before any of it is loaded."""

SUBENTRY_TYPE = "mailbox"
PATH = "/api/companion/mailbox"
ROBOT_PATH = f"{PATH}/robrick"
PROGRAMS_PATH = "/api/companion/robrick"
