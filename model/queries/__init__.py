"""This package reads the ledger for the views, with one module per subject. SQL sums and the engine ranks."""
