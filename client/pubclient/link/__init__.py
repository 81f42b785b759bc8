"""Finding the pub, identity, the connection, and reconnecting."""
