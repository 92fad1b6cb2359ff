"""A mailbox for terminals that fetch, such as a RoBoHoN running Robrick."""
