"""Looking after someone: signs of life, calls for help and a weekly note."""
