"""This package turns a grid of text into games or totals, whichever way it is laid out."""
