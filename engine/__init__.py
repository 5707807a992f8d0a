"""The rules of the ledger and of poker. Pure: no I/O, clock or wording."""
