"""These modules turn the bytes of a file into grids of text."""
