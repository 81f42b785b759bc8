"""What the pub allows, and how much of it."""
