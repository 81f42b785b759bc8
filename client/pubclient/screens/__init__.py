"""Screens: views in, text out."""
