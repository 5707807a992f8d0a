"""This package turns the bytes of a file into grids of text."""
