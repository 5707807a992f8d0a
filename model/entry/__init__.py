"""This package holds a game or a poker hand while it is being entered.

It also keeps unsaved games and chip counts on disk, so that they survive a dropped connection.
"""
