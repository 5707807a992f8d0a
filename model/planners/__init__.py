"""This package holds the planners, one for each operation, such as adding a game.

A planner is a function that reads the ledger through a Session and writes nothing. It returns a Change, which
describes the writes to make, or raises Refused if the request is invalid.
"""
