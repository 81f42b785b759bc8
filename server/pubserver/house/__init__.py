"""People, invitations, tables and talk. Knows no socket, no SQL and no single game."""
