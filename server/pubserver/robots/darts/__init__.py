"""Darts robots. They choose only an aim: the rules scatter the dart."""
