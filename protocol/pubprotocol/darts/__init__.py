"""The options, notation, views and out chart of darts."""
