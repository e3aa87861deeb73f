"""The level list's house, and the pictures of the story."""
