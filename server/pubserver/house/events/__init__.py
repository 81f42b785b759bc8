"""The events in memory, and what is shown of them."""
