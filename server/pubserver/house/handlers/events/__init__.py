"""Setting events up, running them, and directing them."""
