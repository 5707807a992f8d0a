"""This package reads and writes the ledger.

A planner describes a write as a Change, the commit saves the Change, and queries read the ledger.
"""
