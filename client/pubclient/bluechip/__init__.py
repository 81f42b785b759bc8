"""The Blue Chip door: a table manager that seats outside bridge programs at a pub's table."""
