"""This package implements the language of the house formulas.

Its arithmetic is exact, its inputs and results are limited in size, and it never calls `eval`.
"""
