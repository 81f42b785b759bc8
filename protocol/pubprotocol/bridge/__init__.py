"""Bridge: options, notation and views."""
