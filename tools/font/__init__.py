"""Bakes the game's bitmap font from Fusion Pixel 12px."""
