"""The room for those at no table, its lists, and ringing."""
