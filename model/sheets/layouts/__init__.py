"""This package reads games, or players' totals, from the cells of an imported file.

It handles several layouts, such as one game per row or one result per row.
"""
