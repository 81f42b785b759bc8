"""An event's screen, its form, and its results as text."""
