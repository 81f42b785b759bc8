"""The tables in memory, who sits where, and what each is sent."""
