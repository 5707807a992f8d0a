"""These modules draw the leaderboard, a player's page, the records and the rivals.

The app and the commands both use them.
"""
