"""Robots for 45s."""
