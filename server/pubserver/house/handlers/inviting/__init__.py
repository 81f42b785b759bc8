"""Setting a table up, and getting people to it."""
