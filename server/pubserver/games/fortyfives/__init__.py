"""The rules of 45s."""
