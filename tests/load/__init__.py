"""Many light clients playing at a real server, for the tests of faults and for `make bench`."""
