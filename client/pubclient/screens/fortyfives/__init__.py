"""The 45s screen."""
