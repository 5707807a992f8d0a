"""This package reads and writes the ledger: planners return a Change, one commit saves it, queries read."""
