"""What the server and the client share. No I/O and no game state."""

__version__ = "1.0.0"
