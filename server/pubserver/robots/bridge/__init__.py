"""Bridge robots."""
