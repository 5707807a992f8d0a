"""The entry grid, for a new game or an edit."""
