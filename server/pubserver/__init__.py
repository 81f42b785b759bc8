"""The pub: one authoritative server for every table."""
