"""Sockets: everything between the network and the house."""
