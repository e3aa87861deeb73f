"""Synthesises the sound effects and the music."""
