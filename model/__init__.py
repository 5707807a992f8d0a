"""The ledger file: planners that return a Change, one commit, and queries."""
