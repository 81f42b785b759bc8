"""What is done at a table."""
