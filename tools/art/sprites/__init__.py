"""Draws the sprites and writes their frame scripts."""
