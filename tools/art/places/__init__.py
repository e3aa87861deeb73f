"""The backdrops, light, walls and props of the five places."""
