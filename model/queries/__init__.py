"""This package reads what the screens and commands show from the ledger, with one module per subject."""
