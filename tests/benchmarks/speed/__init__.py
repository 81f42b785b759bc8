"""`make bench`: what a move, a key and a connection cost, and what a crash loses."""
