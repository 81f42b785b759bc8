"""45s: options, ranks, notation and views."""
