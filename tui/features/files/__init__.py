"""This feature imports and exports files, and checks, backs up and recovers the ledger."""
