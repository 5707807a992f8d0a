"""This package holds the rules of the ledger and of poker.

It does no I/O, reads no clock and contains no user-facing text.
"""
