"""The bridge table."""
