"""This feature lets the user type in a new game or edit a saved one, and previews it before it is saved.

It also resolves a miscount, which is a game whose amounts do not sum to zero.
"""
