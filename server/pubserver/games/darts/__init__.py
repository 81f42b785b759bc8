"""The rules of darts."""
