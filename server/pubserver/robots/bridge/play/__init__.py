"""Choosing a card: by rules of thumb, or by solving deals that fit what has been seen."""
